import { itemKey, type Listed } from "../catalog";
import { UNARMED } from "../core/weapon";
import { type AnyItem, type ItemOf, itemsOfType } from "../items";
import { type FeatureParts, feature as madeFeature } from "../opponents/parts";
import type { Power } from "../powers/data";
import { type Phrase, t, type Worded, written } from "../text";

/** The keys by which the rules know the features that a template or a command gives. */
export const KEYS = {
  multiattack: "crowd-attacks-",
  assault: "horde-assault",
  volley: "horde-volley",
  stampede: "horde-stampede",
  swarming: "swarm-attack",
  attack: "command-attack",
  charge: "command-charge",
  rally: "command-rally",
  legendary: "legendary-actions",
} as const;
export const WHILE_BLOODIED = "-bloodied";

/** A creature has each of these items once, so its key can make its id. */
export const idFrom = (key: string): string => key.replaceAll("-", "").padEnd(16, "0").slice(0, 16);

export const wordsOf = (id: string, values?: Phrase["with"]): Worded => ({
  name: t(`crowdFeature.${id}.name`),
  text: t(`crowdFeature.${id}.text`, values),
});

export function feature(key: string, { name, text }: Worded, parts: FeatureParts = {}): Listed<"feature"> {
  return { ...madeFeature(key, written(name), { description: written(text), ...parts }), _id: idFrom(key) };
}

/** The weapons that deal damage, those in hand first. */
export function armsOf(owner: { items: readonly AnyItem[] }): ItemOf<"weapon">[] {
  return itemsOfType(owner, "weapon")
    .filter(({ system }) => system.damage.formula !== "" && system.category !== "spell")
    .sort((a, b) => Number(b.system.equipped) - Number(a.system.equipped));
}

/** So many attacks with whichever weapon the user picks. */
export function strikes(count: number, arms: readonly ItemOf<"weapon">[]): Partial<Power> {
  const keys = arms.length > 0 ? [...new Set(arms.map(itemKey))] : [UNARMED];
  return { target: "creatures", effects: [{ key: "strikes", value: keys.map((key) => `${count} ${key}`).join("/") }] };
}

/** The pool of one legendary action, and what it buys. */
export function commandFeatures(leader: "commander" | "hivemind", arms: readonly ItemOf<"weapon">[]) {
  const order = (id: "attack" | "charge" | "rally", power: Partial<Power> = {}) =>
    feature(KEYS[id], wordsOf(`${leader}.${id}`), {
      power: { activation: "legendary", target: "none", ...power },
      limit: { pool: KEYS.legendary },
    });
  return [
    feature(KEYS.legendary, wordsOf(`${leader}.legendary`), { limit: { max: "1", per: "turn" } }),
    order("attack", strikes(1, arms)),
    order("charge"),
    ...(leader === "commander" ? [order("rally")] : []),
  ];
}
