import { fixedAt, rung } from "../boons/vocabulary";
import { type Catalog, itemKey, keyOf, type Listed } from "../catalog";
import { averageOfFormula, parseFormula } from "../dice/formula";
import { addUp } from "../numbers";
import { unlessRefused } from "../text";
import { DAMAGE_TYPES, isOneOf } from "../vocabulary";
import { required } from "./parts";
import { abilityTierAt, casterLevelAt } from "./scaling";

export interface Offered<T extends "feature" | "spell"> {
  item: Listed<T>;
  /** It is taken unless the GM says otherwise. */
  usual: boolean;
  /** A feature's level in its class, which is 0 for a feat; or a spell's. */
  level: number;
  /** It comes from beyond the first five levels of the class itself. */
  advanced?: boolean;
}

export const subclassesOf = (catalog: Catalog, of: Listed<"class">) =>
  catalog.all("subclass").filter(({ system }) => keyOf(system.class) === itemKey(of));

function featuresFrom(catalog: Catalog, source: Listed<"class" | "subclass">, most: number): Offered<"feature">[] {
  return source.system.grants
    .filter(({ kind, level }) => kind === "feature" && level <= most)
    .flatMap(({ from, choose, level }) =>
      from.flatMap((key) => {
        const item = catalog.find("feature", key);
        if (!item || item.system.requires.level > most) return [];
        const { boons, power, limit } = item.system;
        // The number of attacks follows from the damage.
        if (boons.some((boon) => boon.key === "attacks")) return [];
        const acts = boons.length > 0 || power.activation !== "none" || limit.max !== "";
        const advanced = source.type === "subclass" || level > abilityTierAt(1).classLevel;
        return { item, level, advanced, usual: acts && choose === 0 };
      }),
    );
}

/** The class's and subclass's features that a CR allows, and the feats that may stand in for them. */
export function abilitiesOffered(catalog: Catalog, cr: number, of: Listed<"class">, subclass?: Listed<"subclass">) {
  const { classLevel, subclassLevel } = abilityTierAt(cr);
  const feats = catalog.all("feature").filter(({ system }) => system.kind === "feat" && classLevel > 0);
  const all: Offered<"feature">[] = [
    ...featuresFrom(catalog, of, classLevel),
    ...(subclass ? featuresFrom(catalog, subclass, subclassLevel) : []),
    ...feats.map((feat) => ({ item: required(catalog, "feature", itemKey(feat)), level: 0, usual: false })),
  ];
  return all.filter((offer) => offer === all.find(({ item }) => itemKey(item) === itemKey(offer.item)));
}

/** An NPC's level is its number of Hit Dice, so what a feature reads from its class's level is worked out now. */
export function fixAtLevel({ system: { boons, limit, power } }: Listed<"feature">, level: number): void {
  const fixed = (ladder: string) => fixedAt(ladder, level);
  // What has not begun at this level keeps its ladder, since an empty value would mean something else.
  for (const entry of [...boons, ...power.grants, ...power.effects]) entry.value = fixed(entry.value) || entry.value;
  for (const amount of power.amounts) amount.formula = fixed(amount.formula);
  Object.assign(limit, { max: fixed(limit.max), regains: fixed(limit.regains) });
}

/** The mean of what a spell deals at its own level, to one creature. */
export function spellDamage({ system: { power, level } }: Listed<"spell">): number {
  const shots = Number.parseInt(power.effects.find(({ key }) => key === "shots")?.value ?? "1", 10);
  const harms = power.amounts.filter(({ types, when }) => isOneOf(DAMAGE_TYPES, types[0]) && when !== "later");
  const isPool = power.effects.some(({ key }) => key === "pool");
  const means = (isPool ? [] : harms).map(({ formula }) => {
    const read = unlessRefused(() => parseFormula(rung(formula, level), undefined, { mod: 0, slot: level, level }));
    return read ? averageOfFormula(read) : 0;
  });
  return shots * addUp(means);
}

const USUAL_SPELLS_A_LEVEL = 2;

/** The class's spells that it has slots for. The hardest-hitting of each level are the usual ones. */
export function spellsOffered(catalog: Catalog, cr: number, of: Listed<"class">): Offered<"spell">[] {
  const { progression, list } = of.system.casting;
  const highest = progression === "none" ? -1 : Math.ceil(casterLevelAt(cr) / 2);
  const spells = catalog
    .all("spell")
    .filter(({ system }) => system.level <= highest && system.lists.includes(list || itemKey(of)));
  const harmful = spells
    .filter((spell) => spellDamage(spell) > 0 && spell.system.power.activation === "action")
    .sort((a, b) => spellDamage(b) - spellDamage(a));
  return spells.map((item) => {
    const { level } = item.system;
    const best = harmful.filter(({ system }) => system.level === level).slice(0, USUAL_SPELLS_A_LEVEL);
    return { item, level, usual: best.includes(item) };
  });
}

export function taken<T extends "feature" | "spell">(offers: Offered<T>[], keys: readonly string[] | null) {
  return offers.filter(({ item, usual }) => keys?.includes(itemKey(item)) ?? usual);
}
