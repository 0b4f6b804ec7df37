import { classesOf } from "../../advancement/classes";
import { setAside } from "../../advancement/set-aside";
import { typedHitPoints } from "../../build";
import { itemKey, keyOf } from "../../catalog";
import type { Creature } from "../../creature";
import { type ItemOf, itemsOfType } from "../../items";
import { SLOT_KEYS } from "../../powers/data";
import { type Reading, readItem } from "../../reading";
import { t } from "../../text";
import { ABILITIES, isOneOf } from "../../vocabulary";
import { CAP, HIGHEST_SPELL, hitPointsOf, keptDice, readProficiency, type Step, stepsOf } from "./limits";
import { reachIn } from "./milestones";

const PROFICIENCY = [0, 2, 2, 2, 2, 3];
const BEYOND = t("illegal.beyondHardGrit");

const isCounted = ({ own }: Step) => own <= CAP;

/** A class or a subclass, the class whose levels it goes by, and the last of them that counts. */
interface Path {
  source: ItemOf<"class"> | ItemOf<"subclass">;
  owner?: string;
  reach: number;
}

function pathsOf(creature: Creature): Path[] {
  const classes = classesOf(creature);
  return [
    ...classes.map((source) => ({ source, owner: source._id, reach: CAP })),
    ...itemsOfType(creature, "subclass").map((source) => ({
      source,
      owner: classes.find((item) => itemKey(item) === keyOf(source.system.class))?._id,
      reach: reachIn(creature, source._id),
    })),
  ];
}

/** The record says what each level gave. With none, as for an imported character, the grants still tell the features. */
function readFeatures(creature: Creature, steps: Step[], level: number, into: Reading): void {
  const paths = pathsOf(creature);
  const late = creature.system.advancement.gifts.filter((gift) => {
    const path = paths.find(({ source }) => source._id === gift.source);
    return path && steps.some(({ item, own, at }) => item._id === path.owner && at === gift.level && own > path.reach);
  });
  setAside(creature, late, ["feature"], BEYOND, into);
  const grants = paths.flatMap(({ source, reach }) =>
    source.system.grants.flatMap(({ kind, level, from }) => (kind === "feature" ? { level, from, reach } : [])),
  );
  for (const feature of itemsOfType(creature, "feature")) {
    const key = itemKey(feature);
    const listing = grants.filter(({ from }) => from.some((entry) => entry === key || keyOf(entry) === key));
    const open = listing.filter(({ level, reach }) => Math.max(level, feature.system.requires.level) <= reach);
    if (listing.length > 0 && open.length === 0) readItem(into, feature._id, { idle: BEYOND });
    readItem(into, feature._id, { level: Math.max(level, open[0]?.level ?? 0) });
  }
}

/** With no class, its typed hit points are shared among its typed levels. */
function readTyped(creature: Creature, fields: Record<string, number>, into: Reading): void {
  const { details, attributes } = creature.system;
  if (attributes.casterLevel > CAP) fields["attributes.casterLevel"] = CAP;
  if (details.level <= CAP) return;
  const typed = typedHitPoints(creature);
  fields["details.level"] = CAP;
  into.hitPoints = [
    { label: t("hardGrit.share", { typed, level: details.level }), value: Math.ceil((typed * CAP) / details.level) },
  ];
}

export function readCareer(creature: Creature, into: Reading): void {
  if (creature.kind !== "character") return;
  into.fields ??= {};
  const { fields } = into;
  const steps = stepsOf(creature);
  if (steps.length === 0) {
    readTyped(creature, fields, into);
    return;
  }
  const counted = steps.filter(isCounted);
  fields["details.level"] = counted.length;
  into.hitDice = keptDice(counted).map(({ faces }) => faces);
  readFeatures(creature, steps, counted.length, into);
  for (const { _id, system } of classesOf(creature)) {
    if (system.levels > CAP) readItem(into, _id, { level: CAP });
    const saves = system.grants.flatMap(({ kind, level, choose, from }) =>
      kind === "save" && level === 1 && !choose ? from : [],
    );
    for (const key of saves) if (isOneOf(ABILITIES, key)) fields[`abilities.${key}.proficient`] = 1;
  }
}

/** After `readCareer`, whose level and scores it goes by. */
export function readLimits(creature: Creature, into: Reading): void {
  if (creature.kind !== "character") return;
  readProficiency(creature, into, PROFICIENCY);
  if (into.hitDice)
    into.hitPoints = hitPointsOf(creature, stepsOf({ ...creature, reading: undefined }).filter(isCounted));
  into.slots = Object.fromEntries(SLOT_KEYS.slice(HIGHEST_SPELL, 9).map((key) => [key, 0]));
  for (const { _id, system } of itemsOfType(creature, "spell"))
    if (system.level > HIGHEST_SPELL) readItem(into, _id, { idle: t("illegal.highSpell") });
}
