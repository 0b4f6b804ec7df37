import { placeArea } from "../../foundry/area";
import { modeNamed } from "../../foundry/visibility";
import { type CreatureActor, isOnPartySide } from "../../referee/actors";
import { rehearse, start } from "../../referee/requests";
import { snapshotStage } from "../../referee/snapshot";
import { setUpAttack } from "../../rules/core/attack-setup";
import { costWarning } from "../../rules/core/economy";
import { condition, conditionName } from "../../rules/creature";
import { parseInput } from "../../rules/engine/action";
import type { Stage } from "../../rules/engine/play";
import type { UsableItem } from "../../rules/items";
import { withAttackBoons } from "../../rules/powers/foreseen";
import { type PowerOrder, planPower, requireUsable, sketchPower } from "../../rules/powers/plan";
import { powerAttacks, usePower } from "../../rules/powers/use";
import { effectOf } from "../../rules/powers/working";
import { asRevised } from "../../rules/reading";
import { Refusal } from "../../rules/text";
import { say, word } from "../../words";
import { describeAim } from "../dialogs/attack-preview";
import { Prompt } from "../dialogs/prompt";
import { modeFrom, type RollOptions, situationFrom } from "../dialogs/situation";
import { type Target, targeted, targetedFriends, uuidsOf } from "../targets";
import { describeWorking } from "./describe";
import { isHelpful } from "./intent";
import { groundFor, powerSections, readPowerOrder, waysToUse, wayTaken } from "./power-fields";

export type PowerOptions = RollOptions &
  Partial<
    Pick<PowerOrder, "slot" | "level" | "again" | "variant" | "damageType" | "spent" | "cover" | "calledShot">
  > & {
    targets?: Target[];
  };

function preview(stage: Stage, order: PowerOrder): string[] {
  const plan = planPower(stage, order);
  const { user, item, costs, most, shots, targets, shotsAt } = plan;
  const held = item.system.power.concentration && !order.again ? condition(user, "concentrating") : undefined;
  const aims = [...new Map(powerAttacks(plan, order).map((attack) => [attack.targets[0], attack])).values()];
  const share = (id: string) =>
    word("power.share", { name: stage.find(id)?.name ?? "", count: shotsAt.filter((other) => other === id).length });
  return [
    describeWorking(item, withAttackBoons(user, item, plan)),
    ...aims.flatMap((attack) => setUpAttack(stage, attack).aimings.flatMap(describeAim)),
    shots > 1 && targets.length > 1 && targets.map(share).join(", "),
    shots === 0 && most > 1 && word("power.upTo", { count: most }),
    order.slot === "ritual" && word("power.ritualTakes"),
    user.inCombat &&
      costs.length > 0 &&
      word("sheet.costs", { costs: costs.map((cost) => word(`cost.${cost}`)).join(", ") }),
    held && word("power.wouldEnd", { status: conditionName(held) }),
    ...costs.flatMap((cost) => costWarning(user, cost) ?? []).map(say),
  ].filter((line): line is string => Boolean(line));
}

/** Resolves to null where the user gave up aiming an area. */
async function chooseTargets(
  actor: CreatureActor,
  { name, system }: UsableItem,
  given: PowerOptions,
): Promise<string[] | null> {
  const { target, area, range } = system.power;
  if (given.targets) return uuidsOf(given.targets);
  const placed = target === "area" && !given.again ? await placeArea(actor, name, area, range) : undefined;
  // What spreads from its user and calls for a save spares the user.
  if (placed !== undefined)
    return placed?.targets.filter((id) => id !== actor.uuid || range > 0 || system.power.save === "none") ?? null;
  if (!isHelpful(system)) return targeted();
  const friends = targetedFriends(isOnPartySide(actor));
  return friends.length === 0 && effectOf(system.power, "notSelf") === undefined ? [actor.uuid] : friends;
}

/** Casts a spell, or uses a feature or an item. */
export async function useItemPower(actor: CreatureActor, stored: UsableItem, options: PowerOptions) {
  const stage = snapshotStage();
  const user = stage.find(actor.uuid);
  if (!user) throw new Refusal("missingCreature");
  const item = asRevised(user, stored, stage.rules);
  const isSaid = options.slot !== undefined || options.level !== undefined || options.again !== undefined;
  const way = isSaid ? {} : wayTaken(waysToUse(user, item)[0]?.value);
  const bare: PowerOrder = parseInput(usePower.schema, {
    ...way,
    ...options,
    actor: actor.uuid,
    item: item._id,
    targets: [],
    situation: situationFrom(options),
  });
  // What no choice of targets could mend is refused before an area is aimed or a window opens.
  requireUsable(sketchPower(stage, bare), bare);
  const targets = await chooseTargets(actor, item, { ...options, again: bare.again });
  if (!targets) return null;
  const given = { ...bare, targets, ...groundFor(item, actor.uuid, [...new Set(targets)]) };
  const hasChoices = powerSections(stage, given, targets, "public").some(({ fields }) =>
    fields.some(({ name, options: all }) => name !== "mode" && (name !== "way" || Number(all?.length) > 1)),
  );
  const answer =
    options.skipDialog || !hasChoices
      ? { order: given, mode: modeFrom(options) }
      : await Prompt.ask({
          title: `${user.name}: ${item.name}`,
          submit: word(item.type === "spell" ? "power.castButton" : "power.useButton"),
          sections: (entries) =>
            powerSections(stage, entries ? readPowerOrder(given, entries) : given, targets, modeFrom(options)),
          preview: (entries) => preview(stage, readPowerOrder(given, entries)),
          async read(entries) {
            const order = readPowerOrder(given, entries);
            await rehearse(usePower, order);
            return { order, mode: modeNamed(entries.text("mode")) };
          },
        });
  if (!answer) return null;
  const isAttack = item.system.power.attack !== "none";
  if (isAttack && !Hooks.call("gritAndGlory.preAttack", actor.items.get(item._id) ?? null, answer.order)) return null;
  // Rays would otherwise want two more presses each.
  const presses = sketchPower(stage, answer.order).shots > 1 ? "all" : "first";
  return start(usePower, answer.order, { mode: answer.mode, presses });
}
