import * as v from "valibot";
import { activeBoons } from "../boons/circumstances";
import { headsOf } from "../boons/head-count";
import { wordsIn } from "../boons/held";
import { untrainedArmor } from "../boons/rolls";
import { itemKey, keyOf } from "../catalog";
import { cannotConcentrate } from "../core/concentration";
import { effectsOf, requireAbleToAct } from "../core/conditions";
import { COVERS } from "../core/cover";
import type { Cost } from "../core/economy";
import { groundSchema } from "../core/ground-schema";
import { meleeWeapons, wielded } from "../core/hands";
import { why } from "../core/moves";
import { figureIn } from "../core/trait-tools";
import { UNARMED } from "../core/weapon";
import { type Condition, type Creature, has } from "../creature";
import { situationSchema } from "../dice/d20";
import { parseFormula } from "../dice/formula";
import { flag, MAX_AMOUNT, MAX_TARGETS, reference, references, wholeNumber, words } from "../engine/action";
import type { Stage } from "../engine/play";
import { drawCosts } from "../inventory/draw";
import { type ItemOf, isGear, isUsable, itemById, itemsOfType, type UsableItem } from "../items";
import { asRevised } from "../reading";
import type { Ruleset } from "../ruleset";
import { type Phrase, Refusal, t } from "../text";
import { AMOUNT_TYPES, SLOT_KEYS } from "./data";
import { anchorOf } from "./lasting";
import { usesOf } from "./limit";
import { slotWorkRefusal } from "./slot-work";
import { castingClass, type SlotPool, slotsOf } from "./slots";
import { type Delivery, effectOf, variantsOf, type Working, workOutPower } from "./working";

const MOST_STRIKES = 20;

export const powerOrderSchema = v.object({
  actor: reference,
  item: reference,
  /** With rays or darts, a target is named once for each that goes to it. Any left over are shared out in turn. */
  targets: v.optional(v.pipe(v.array(reference), v.maxLength(MAX_TARGETS)), []),
  /** The slot to spend, or "ritual". Left out, it is the lowest that will do, of at least `level`. */
  slot: v.optional(v.picklist([...SLOT_KEYS, "ritual"])),
  level: v.optional(wholeNumber(0, 9)),
  /** A repeat of a power that is running. */
  again: flag,
  variant: v.optional(words),
  damageType: v.optional(v.picklist(AMOUNT_TYPES)),
  spent: v.optional(wholeNumber(1, MAX_AMOUNT)),
  /** For each of the targets, each counted once. */
  ground: v.pipe(groundSchema, v.maxLength(MAX_TARGETS)),
  cover: v.optional(v.picklist(COVERS), "none"),
  calledShot: v.optional(reference),
  allyBeside: flag,
  threats: v.optional(references, []),
  situation: situationSchema,
});

/** `costs` comes only from a card's own follow-ups; a request cannot carry it. */
export type PowerOrder = v.InferOutput<typeof powerOrderSchema> & { costs?: Cost[] };

export function powerOrder(user: Creature, item: string, more: Partial<PowerOrder> = {}): PowerOrder {
  return { ...v.parse(powerOrderSchema, { actor: user.id, item }), ...more };
}

export interface PowerPlan extends Working {
  user: Creature;
  item: UsableItem;
  costs: Cost[];
  slot?: SlotPool;
  /** The running power that this repeats. */
  anchor?: Condition;
  /** Each target once, and then once for each ray, dart or strike. */
  targets: string[];
  shotsAt: string[];
  /** The weapon of each strike. */
  strikes: string[];
}

export const heedsCover = ({ delivery: { save, effects } }: Working): boolean =>
  save?.ability === "dex" && !("ignoresCover" in effects);

export const takesSlot = (item: UsableItem): boolean =>
  item.type === "spell" && item.system.level > 0 && item.system.preparation !== "innate";

/** The slots that a spell could be cast with now, the lowest first, and of two alike the one that comes back sooner. */
export function slotsFor(user: Creature, item: UsableItem): SlotPool[] {
  if (item.type !== "spell" || !takesSlot(item)) return [];
  const pools = slotsOf(user).filter(({ level, left }) => left > 0 && level >= item.system.level);
  return pools.toReversed().sort((a, b) => a.level - b.level);
}

/** A spellbook's rituals need no preparing. */
export function canBeRitual(user: Creature, item: UsableItem): boolean {
  if (item.type !== "spell" || user.inCombat) return false;
  const read = user.reading?.items[item._id];
  if (read?.ritual) return true;
  if (read?.idle || !item.system.ritual) return false;
  const casting = castingClass(user, item.system)?.system.casting;
  return (casting?.rituals ?? true) && (item.system.preparation !== "unprepared" || casting?.repertoire === "book");
}

function castingRefusal(user: Creature, { system }: ItemOf<"spell">): Phrase | undefined {
  const silenced = effectsOf(user).find(
    ({ effects }) => effects.silences && system.components.includes(effects.silences),
  );
  const isPinned = has(user, "pinned") && system.components.some((part) => part !== "verbal");
  const key = silenced?.key ?? (isPinned ? "pinned" : undefined);
  const status = key ? t(`status.${key}`) : activeBoons(user, "noSpells")[0]?.name;
  if (status) return why("unable", { status });
  const armor = untrainedArmor(user);
  return armor && why("untrainedArmor", { item: armor.name });
}

function supplyRefusal(
  user: Creature,
  item: UsableItem,
  order: PowerOrder,
  slot: SlotPool | undefined,
): Phrase | undefined {
  const { activation, concentration } = item.system.power;
  if (isGear(item) && item.system.quantity < 1) return why("noneLeft");
  if (isGear(item) && item.system.attunement === "required") return why("notAttuned");
  if (activation === "legendary" && user.place?.current) return why("ownTurn");
  if (activation === "time" && user.inCombat) return why("inCombat");
  const uses = usesOf(user, item);
  if (uses && uses.left < costIn(item, order))
    return why("noUses", { name: uses.holder?.name ?? item.system.limit.pool, left: uses.left });
  const hindrance = concentration && cannotConcentrate(user);
  if (hindrance) return why("unable", { status: hindrance });
  if (item.type !== "spell") return undefined;
  if (order.slot === "ritual") return canBeRitual(user, item) ? castingRefusal(user, item) : why("noRitual");
  if (item.system.preparation === "unprepared" && item.system.level > 0) return why("unprepared");
  if (takesSlot(item) && !slot)
    return why("noSlot", {
      level: Math.max(item.system.level, order.level ?? 0, SLOT_KEYS.slice(0, 9).indexOf(order.slot ?? "pact") + 1),
    });
  return castingRefusal(user, item);
}

export function costIn({ system }: UsableItem, { spent }: Pick<PowerOrder, "spent">): number {
  return effectOf(system.power, "variableCost") === undefined ? system.limit.cost : (spent ?? 1);
}

function turnCosts(user: Creature, item: UsableItem, { again }: PowerOrder, rules: Ruleset): Cost[] {
  const way = again ? effectOf(item.system.power, "repeats") : item.system.power.activation;
  const own = (["action", "bonus", "reaction", "attack"] as const).filter((cost) => cost === way);
  return again ? own : [...drawCosts(user, item, rules), ...own];
}

function targetRefusal(
  stage: Stage,
  { item, targets, most, shots, delivery }: PowerPlan,
  order: PowerOrder,
): Phrase | undefined {
  const { target, range } = item.system.power;
  const mayWait = "repeats" in delivery.effects && !order.again;
  if (target === "creatures" && targets.length === 0 && !mayWait) throw new Refusal("noTarget");
  if ("notSelf" in delivery.effects && targets.includes(order.actor)) return why("othersOnly");
  if (most > 0 && (shots > 0 ? order.targets : targets).length > most) return why("overTargeted", { limit: most });
  // What is used again, such as a floating blade, is not where its user is.
  if (target !== "creatures" || order.again || range === 0 || "strikes" in delivery.effects) return undefined;
  const far = order.ground.findIndex(({ distance = 0 }) => distance > range);
  const name = stage.find(targets[far] ?? "")?.name;
  return name === undefined
    ? undefined
    : why("tooFar", { name, distance: order.ground[far]?.distance ?? 0, limit: range });
}

/** "1 bite, 2 claw" is three weapons. */
export function weaponsIn(user: Creature, { strikes = "", eachHead }: Delivery["effects"]): string[] {
  const heads = eachHead === undefined ? undefined : headsOf(user);
  return strikes.split(",").flatMap((entry) => {
    const [count, key] = wordsIn(entry);
    if (!key) return [];
    const named = itemsOfType(user, "weapon").find((weapon) => itemKey(weapon) === key || keyOf(weapon.name) === key);
    if (!named && key !== "weapon" && key !== UNARMED)
      throw new Refusal("noSuchWeapon", { name: user.name, weapon: key });
    const usual = key === "weapon" ? (meleeWeapons(user)[0] ?? wielded(user)[0]) : undefined;
    return Array<string>(Math.min(heads ?? figureIn(count, 1), MOST_STRIKES)).fill((named ?? usual)?._id ?? UNARMED);
  });
}

function levelOfUse(item: UsableItem, slot?: SlotPool, anchor?: Condition): number {
  const own = item.type === "spell" ? Math.max(item.system.level, item.system.castAt) : 0;
  return anchor?.origin?.level ?? slot?.level ?? own;
}

/** A use as it would go. It may yet be refused. */
export function sketchPower(stage: Stage, order: PowerOrder): PowerPlan {
  const user = stage.find(order.actor);
  if (!user || order.targets.some((id) => !stage.find(id))) throw new Refusal("missingCreature");
  const stored = itemById(user, order.item);
  if (!stored) throw new Refusal("missingEntry");
  const item = isUsable(stored) ? asRevised(user, stored, stage.rules) : stored;
  if (!isUsable(item) || item.system.power.activation === "none") throw new Refusal("unusable", { name: item.name });
  const { target } = item.system.power;
  const anchor = order.again ? anchorOf(user, item._id) : undefined;
  const slot = order.again
    ? undefined
    : slotsFor(user, item).find(({ key, level }) => (order.slot ? key === order.slot : level >= (order.level ?? 0)));
  const working = workOutPower(user, item, {
    ...order,
    level: levelOfUse(item, slot, anchor),
    // Only what is paid for counts.
    spent: effectOf(item.system.power, "variableCost") === undefined ? undefined : order.spent,
  });
  const strikes = weaponsIn(user, working.delivery.effects);
  const count = working.shots || strikes.length;
  const named = target === "self" && count === 0 ? [user.id] : target === "none" ? [] : order.targets;
  const targets = [...new Set(named)];
  const shotsAt =
    count > 0 && named.length > 0
      ? Array.from(
          { length: count },
          (_, index) => named[index] ?? targets[(index - named.length) % targets.length] ?? "",
        )
      : targets;
  return {
    ...working,
    user,
    item,
    slot,
    anchor,
    targets,
    shotsAt,
    strikes,
    costs: order.costs ?? turnCosts(user, item, order, stage.rules),
  };
}

function refuse({ user, item }: PowerPlan, refusal: Phrase | undefined): void {
  if (refusal) throw new Refusal("illegal", { name: user.name, what: item.name, why: refusal });
}

/** Refuses a use that its user cannot make or pay for, whatever the targets. */
export function requireUsable(plan: PowerPlan, order: PowerOrder): void {
  const { user, item, slot, anchor, delivery } = plan;
  requireAbleToAct(user);
  parseFormula(order.situation.bonus, user);
  refuse(plan, user.reading?.items[item._id]?.idle);
  if (!order.again) refuse(plan, supplyRefusal(user, item, order, slot) ?? slotWorkRefusal(plan));
  else if (!anchor || !("repeats" in delivery.effects)) refuse(plan, why("notRunning"));
  if (order.variant !== undefined && !variantsOf(item.system.power).includes(order.variant))
    refuse(plan, why("noVariant"));
}

/** Works a use out in full, or refuses it with the reason. Pure: nothing is rolled or paid. */
export function planPower(stage: Stage, order: PowerOrder): PowerPlan {
  const plan = sketchPower(stage, order);
  requireUsable(plan, order);
  refuse(plan, targetRefusal(stage, plan, order));
  for (const hook of stage.rules.on.forbidsPower) refuse(plan, hook(stage, plan));
  return plan;
}
