import { itemKey, keyOf } from "../catalog";
import type { Creature } from "../creature";
import { type ItemOf, itemsOfType } from "../items";
import { highestSpellLevel } from "../powers/slots";
import type { Ruleset } from "../ruleset";
import { Refusal, type Text, t } from "../text";
import { isOneOf } from "../vocabulary";
import { classesOf } from "./classes";
import type { Gift, Grant } from "./data";
import { grantsOf, increasesIn, spellEntry, subclassLevel, subclassOf } from "./grants";
import type { Source } from "./interview";
import { figured, Ledger } from "./ledger";
import { countAt, spellsOf } from "./spells";
import { followTraining, TRAINING_KINDS, untrain } from "./training";

type Class = ItemOf<"class">;

/** Everything that the creature's classes and origins give outright at its present levels. */
function standingGrants(ledger: Ledger): Grant[] {
  const { creature } = ledger;
  const upTo = (source: Source | undefined, top: number) =>
    source ? grantsOf(source).filter(({ level, choose }) => level <= top && choose === 0) : [];
  const { level } = figured(creature).system.details;
  return [
    ...classesOf(creature).flatMap((item) =>
      [item, subclassOf(ledger, item)].flatMap((each) => upTo(each, item.system.levels)),
    ),
    ...[...itemsOfType(creature, "race"), ...itemsOfType(creature, "background")].flatMap((each) => upTo(each, level)),
  ];
}

/** With no record, grants are taken back by what they list. Returns the choices that cannot be told from the sheet. */
function withdraw(ledger: Ledger, grants: Grant[]): Text[] {
  const standing = standingGrants(ledger);
  return grants.flatMap(({ kind, choose, from, title }) => {
    const lost = from.filter((key) => !standing.some((other) => other.kind === kind && other.from.includes(key)));
    if (kind === "subclass" || kind === "list") return [];
    if ((kind === "feature" || kind === "spell" || kind === "innate") && from.length > 0) {
      const keys = lost.map((entry) => (kind === "feature" ? keyOf(entry) : spellEntry(entry).key));
      const held = itemsOfType(ledger.creature, kind === "feature" ? kind : "spell").filter((item) =>
        keys.includes(itemKey(item)),
      );
      ledger.discard(held.slice(-choose).map(({ _id }) => _id));
      return [];
    }
    if (choose > 0 || kind === "improvement") return t("builder.byHand", { what: title || t(`builder.kind.${kind}`) });
    if (isOneOf(TRAINING_KINDS, kind)) for (const key of lost) untrain(ledger, kind, key);
    if (kind === "ability")
      for (const { key, score } of increasesIn(from)) ledger.add(`abilities.${key}.value`, -score);
    return [];
  });
}

/** Takes away a race, a background or a subclass with all that it gave. */
export function removeSource(ledger: Ledger, source: Source): Text[] {
  const isRecorded = ledger.creature.system.advancement.gifts.some(({ given }) => given.includes(source._id));
  const { level: top } = figured(ledger.creature).system.details;
  ledger.pause();
  ledger.revoke((gift) => gift.source === source._id);
  ledger.discard([source._id]);
  return isRecorded
    ? []
    : withdraw(
        ledger,
        grantsOf(source).filter(({ level }) => level <= top),
      );
}

/** The class whose level was the last one taken, where that is on record. */
function recordedClass(stored: Creature): Class | undefined {
  const { level } = figured(stored).system.details;
  const { gifts } = stored.system.advancement;
  return classesOf(stored).find(({ _id }) => gifts.some((gift) => gift.source === _id && gift.level === level));
}

/** Levels go in the reverse of their order. With no record of it, any class may lose one, but the first goes last. */
export function lowerable(stored: Creature): Class[] {
  const recorded = recordedClass(stored);
  const classes = classesOf(stored);
  return recorded
    ? [recorded]
    : classes.filter(({ system }, index) => index > 0 || system.levels > 1 || classes.length === 1);
}

function lowerUnrecorded(ledger: Ledger, item: Class, characterLevel: number): Text[] {
  const { levels, casting, hitPoints } = item.system;
  const subclass = subclassOf(ledger, item);
  const origins = [...itemsOfType(ledger.creature, "race"), ...itemsOfType(ledger.creature, "background")];
  const grants = [
    ...[item, ...(subclass ? [subclass] : [])].flatMap(grantsOf).filter(({ level }) => level === levels),
    ...origins.flatMap(grantsOf).filter(({ level }) => level === characterLevel && level > 1),
  ];
  const highest = levels > 1 ? highestSpellLevel(casting, levels - 1) : -1;
  const beyond = spellsOf(ledger.creature, item).filter(({ system }) => system.level > highest);
  ledger.discard(beyond.map(({ _id }) => _id));
  if (subclass && (levels === 1 || levels === subclassLevel(item))) ledger.discard([subclass._id]);
  if (levels === 1) ledger.discard([item._id]);
  ledger.set("levels", levels - 1, item._id);
  ledger.set("hitPoints", hitPoints.slice(0, levels - 1), item._id);
  const learned = [casting.cantrips, casting.known].some(
    (ladder) => countAt(ladder, levels) > countAt(ladder, levels - 1),
  );
  const spells = learned && levels > 1 ? [t("builder.byHand", { what: t("builder.page.spells") })] : [];
  return [...withdraw(ledger, grants), ...spells];
}

/** The creature without its last level, and what of that level is left to be removed by hand. */
export function takeBack(
  stored: Creature,
  classId?: string,
  rules?: Ruleset,
): { after: Creature; subject: Class; warnings: Text[] } {
  const item = lowerable(stored).find(({ _id }) => !classId || _id === classId);
  if (!item) throw new Refusal("noLevelToTake", { name: stored.name });
  const ledger = new Ledger(stored, rules);
  const { level } = figured(stored).system.details;
  const isRecorded = Boolean(recordedClass(stored));
  const isLast = (gift: Gift) => gift.level >= level;
  const restored = stored.system.advancement.gifts
    .filter(isLast)
    .flatMap(({ edits }) => edits.map((edit) => edit.item));
  ledger.revoke(isLast);
  const warnings = isRecorded ? [] : lowerUnrecorded(ledger, item, level);
  // With no class left, a weapon is as it was before there was any training to follow.
  if (classesOf(ledger.creature).length > 0) followTraining(ledger, restored);
  return { after: ledger.close(), subject: item, warnings };
}
