import { type AttackOrder, attackOrder, declareAttack } from "../core/attack";
import { setUpAttack } from "../core/attack-setup";
import { spend } from "../core/economy";
import { type DamageTerm, makeshift, UNARMED } from "../core/weapon";
import { defineAction, MAX_AMOUNT } from "../engine/action";
import type { Play } from "../engine/play";
import { bonusPart } from "../figures";
import { itemById } from "../items";
import { explained, t } from "../text";
import { deliverPower, doesSomething } from "./deliver";
import { powerFigures } from "./figures";
import { endEarly, extend, leavesSomething, sustain } from "./lasting";
import { spendUses } from "./limit";
import { costIn, heedsCover, type PowerOrder, type PowerPlan, planPower, powerOrderSchema } from "./plan";
import { startSlotWork } from "./slot-work";
import { spendSlot } from "./slots";
import { isDamage, type Term } from "./working";

const LONGEST_READING = 400;

/** The attacks that a power makes, one for each ray or strike. They cost nothing more. */
export function powerAttacks(
  { user, item, figures, terms, delivery, facts, targets, shotsAt, strikes, isWaiting }: PowerPlan,
  order: PowerOrder,
): AttackOrder[] {
  const { attack, range } = item.system.power;
  const { situation, threats, cover } = order;
  const at = (weapon: string, target: string, more: Partial<AttackOrder> = {}) =>
    attackOrder(user, weapon, [target], {
      costs: [],
      situation,
      threats,
      cover,
      allyBeside: order.allyBeside,
      calledShot: order.calledShot,
      ground: order.ground.slice(targets.indexOf(target)).slice(0, 1),
      ...more,
    });
  if (strikes.length > 0) return shotsAt.map((target, index) => at(strikes[index] ?? UNARMED, target));
  if (attack === "none" || isWaiting) return [];
  const reach = order.again ? MAX_AMOUNT : range;
  const stand = makeshift(item._id, item.name, "", "force", {
    category: "spell",
    ranged: attack === "ranged",
    ability: figures.ability,
    components: [],
    range: { normal: reach, long: 0 },
  });
  // Damage that a save can lessen, or that spares some creatures, comes after the hit with the rest.
  const isPicky = "only" in delivery.effects || "except" in delivery.effects;
  const isDirect = (term: Term): term is DamageTerm =>
    isDamage(term) && !isPicky && (!delivery.save || delivery.onSave !== "half");
  const use = {
    toHit: explained([...figures.toHit.parts, bonusPart(user.system.bonuses.attack)]).parts,
    damage: terms.filter(isDirect),
    magic: delivery.facts.includes("magic"),
    rider: { delivery, terms: terms.filter((term) => !isDirect(term)) },
  };
  return shotsAt.map((target) => at(item._id, target, { cast: { item: stand, use, facts } }));
}

/** Cover adds to a Dexterity save as it does to AC. One for each of `shotsAt`. */
function coversIn(plan: PowerPlan, { ground, cover }: PowerOrder): PowerOrder["cover"][] | undefined {
  if (!heedsCover(plan)) return undefined;
  return plan.shotsAt.map((id) => ground[plan.targets.indexOf(id)]?.cover ?? cover);
}

function pay(play: Play, { user, item, slot }: PowerPlan, order: PowerOrder): void {
  if (order.again) return;
  spendUses(play, user, item, costIn(item, order));
  if (order.slot === "ritual") play.log?.say(user, t("power.asRitual"), "aside");
  if (slot) spendSlot(play, user, slot);
  if (item.type !== "equipment" || !item.system.consumable || item.system.limit.max !== "") return;
  if (item.system.quantity > 1) play.addToItem(user, item._id, "quantity", -1, "used");
  // As it is stored, and not as the rules read it, since that is what an undo puts back.
  else play.remove(user, "items", itemById(user, item._id) ?? item, "used");
}

/** A power that the rules can do nothing more with is read out, for the table to play. */
function describe(play: Play, { user, item, terms, delivery }: PowerPlan, { again }: PowerOrder): void {
  const { power, description } = item.system;
  const isWorked = terms.length > 0 || power.grants.length + power.effects.length > 0;
  const isRead = !isWorked && description !== "" && user.kind === "character";
  const text = t(again ? "power.again" : item.type === "spell" ? "power.cast" : "power.used", { name: item.name });
  play.log?.say(
    user,
    text,
    undefined,
    isRead
      ? {
          detail:
            description.length > LONGEST_READING
              ? `${description.slice(0, LONGEST_READING).replace(/\s+\S*$/, "")}…`
              : description,
        }
      : {},
  );
  if (delivery.save) play.log?.explain(user, { label: t("field.dc"), ...powerFigures(user, item).dc });
}

export const usePower = defineAction({
  kind: "usePower",
  askedBy: "owner",
  acts: true,
  schema: powerOrderSchema,
  title: ({ actor, item }, stage) => stage.find(actor)?.items.find(({ _id }) => _id === item)?.name ?? "",
  run(play, order: PowerOrder) {
    const plan = planPower(play.stage, order);
    const { user, item, costs, anchor, targets, terms, delivery } = plan;
    // An attack that could not be made must refuse the whole use, before its slot is gone.
    for (const attack of powerAttacks(plan, order)) setUpAttack(play.stage, attack);
    if (!costs.every((cost) => spend(play, user, cost, { other: targets.find((id) => id !== user.id) }))) return;
    describe(play, plan, order);
    pay(play, plan, order);
    if (play.rules.on.spoilsPower.some((hook) => hook(play, plan))) return;
    for (const hook of play.rules.on.powerUsed) hook(play, plan);
    if (item.type === "spell" && item.system.power.attack === "none") endEarly(play, user, "endsOnAttack");
    if ("extraAction" in delivery.effects && user.inCombat) {
      play.addCondition(user, "surging", "condition", { ends: "turnEnd" });
      play.log?.say(user, t("power.surges"), "good");
    }
    startSlotWork(play, plan);
    if (plan.shots > 0) delivery.location = order.calledShot;
    delivery.anchor = anchor
      ? extend(play, user, anchor, delivery, targets)
      : sustain(play, user, item, delivery, targets);

    const attacks = powerAttacks(plan, order);
    const salvo = play.log && attacks.length > 1 ? { traits: [{ key: "salvo", value: "" }] } : {};
    for (const [index, attack] of attacks.entries()) play.next(declareAttack, { ...attack, ...salvo }, index);
    const isAttack = attacks.length > 0 || item.system.power.attack !== "none";
    const isForSelf = targets.length === 1 && targets[0] === user.id;
    const isIdle = terms.length === 0 && (targets.length === 0 || (isForSelf && !doesSomething(delivery)));
    // An area whose amounts all come later asks for no save as it is laid down.
    const waits =
      plan.isWaiting ||
      (!order.again && terms.length === 0 && !leavesSomething(delivery) && item.system.power.amounts.length > 0);
    if (!isAttack && !isIdle && !waits && (targets.length > 0 || !("repeats" in delivery.effects)))
      play.next(deliverPower, {
        actor: user.id,
        targets: plan.shotsAt,
        delivery,
        terms,
        covers: coversIn(plan, order),
      });
  },
});
