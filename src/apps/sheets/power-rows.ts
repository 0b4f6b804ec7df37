import { activeRules } from "../../active-rules";
import { itemView, viewOf } from "../../referee/actors";
import { start } from "../../referee/requests";
import { switchCondition } from "../../rules/core/switch-condition";
import type { Creature } from "../../rules/creature";
import { parseInput } from "../../rules/engine/action";
import { isGear, isUsable, type UsableItem } from "../../rules/items";
import { hasUsesLeft, usesOf } from "../../rules/powers/limit";
import { asRevised, revisionOf } from "../../rules/reading";
import { Refusal } from "../../rules/text";
import { dotted, say, timeUntil, word } from "../../words";
import { optionsFrom } from "../dialogs/situation";
import { describePower } from "../powers/describe";
import { TOUCH } from "../powers/intent";
import type { Pictures } from "./gear-context";
import { requireItem, type SheetTab } from "./tab";

const IN_A_TURN = ["action", "bonus", "reaction", "attack", "free", "legendary"];

function usesShown(creature: Creature, item: UsableItem) {
  const uses = usesOf(creature, item);
  if (!uses) return undefined;
  const { holder, left, max, cost } = uses;
  const isOwn = holder?._id === item._id;
  const { per, pool } = item.system.limit;
  const note = isOwn ? word(`craft.recovery.${per}`) : word("spellbook.spends", { cost, name: holder?.name ?? pool });
  return { left, max, isOwn, note };
}

function timeTaken({ system: { power } }: UsableItem): string {
  if (power.activation === "none") return "";
  return word(`spellbook.takes.${power.activation}`, { minutes: power.minutes });
}

function reachOf({ system: { power } }: UsableItem): string {
  if (power.target === "self" || power.range === 0 || power.activation === "hit") return "";
  return power.range <= TOUCH ? word("spellbook.touch") : word("spellbook.feet", { feet: power.range });
}

export function revisionShown(creature: Creature, item: UsableItem): string | undefined {
  const revision = revisionOf(creature, item, activeRules());
  return revision && say(revision.note);
}

/** A spell, a feature or a magic item, as a row with a button shows it. */
export function powerRow(creature: Creature, stored: UsableItem, pictures: Pictures) {
  const item = asRevised(creature, stored, activeRules());
  const { idle, note = idle } = creature.reading?.items[item._id] ?? {};
  const isUsed = !idle && item.system.power.activation !== "none";
  const use = isUsed ? [timeTaken(item), reachOf(item), describePower(creature, item)] : [];
  return {
    id: item._id,
    name: item.name,
    img: pictures(item._id),
    description: item.system.description,
    isUsed,
    isSpent: !hasUsesLeft(creature, item),
    summary: dotted([...use, note && say(note)]),
    uses: idle ? undefined : usesShown(creature, item),
  };
}

/** The powers that a creature keeps up, or has laid on itself. */
export function runningPowers(creature: Creature) {
  const { id, system, items } = creature;
  return system.conditions.flatMap(({ id: entry, key, origin, other, item, endsAt }) => {
    if (origin?.anchor !== "" || (other && other !== id)) return [];
    const stored = items.filter(isUsable).find(({ _id }) => _id === item);
    const source = stored && asRevised(creature, stored, activeRules());
    return {
      entry,
      name: origin.name,
      isConcentration: key === "concentrating",
      left: endsAt === null ? "" : word("spellbook.timeLeft", { time: timeUntil(endsAt) }),
      repeats: source?.system.power.effects.some((effect) => effect.key === "repeats") && source._id,
    };
  });
}

function isForCombat(item: UsableItem): boolean {
  const { activation, attack, save } = item.system.power;
  if (!IN_A_TURN.includes(activation)) return false;
  if (item.type === "spell") return item.system.level === 0 && (attack !== "none" || save !== "none");
  return !isGear(item) || (item.system.equipped && item.system.quantity > 0);
}

export function combatPowers(creature: Creature, pictures: Pictures) {
  return creature.items
    .filter(isUsable)
    .filter((item) => isForCombat(item) && !creature.reading?.items[item._id]?.idle)
    .map((item) => powerRow(creature, item, pictures));
}

export const POWER_CLICKS: SheetTab["clicks"] = {
  /** Unlike `useItem`, this asks a staff for its power and not for a blow. */
  usePower: (click) => requireItem(click).use({ ...optionsFrom(click.event), power: true }),
  repeatPower: (click) => requireItem(click).use({ ...optionsFrom(click.event), power: true, again: true }),
  endPower({ actor, data }) {
    const key = actor.system.conditions.find(({ id }) => id === data.key)?.key;
    if (!key) throw new Refusal("missingEntry");
    return start(
      switchCondition,
      parseInput(switchCondition.schema, { actor: actor.uuid, key, id: data.key, on: false }),
    );
  },
  countUses(click) {
    const item = itemView(requireItem(click));
    const uses = isUsable(item) ? usesOf(viewOf(click.actor), item) : undefined;
    if (!uses) return undefined;
    const used = Math.max(0, Math.min(uses.max, uses.max - uses.left - Number(click.data.key)));
    return requireItem(click).update({ system: { used } });
  },
};
