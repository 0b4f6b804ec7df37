import { itemKey, type Listed } from "../catalog";
import { UNARMED } from "../core/weapon";
import { type AnyItem, type ItemOf, itemsOfType } from "../items";
import { type FeatureParts, feature as madeFeature } from "../opponents/parts";
import type { Power } from "../powers/data";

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

export function feature(key: string, name: string, description: string, parts: FeatureParts = {}): Listed<"feature"> {
  return { ...madeFeature(key, name, { description, ...parts }), _id: idFrom(key) };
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
export function commandFeatures(leader: "Commander" | "Hivemind", arms: readonly ItemOf<"weapon">[]) {
  const order = (key: string, name: string, description: string, power: Partial<Power>) =>
    feature(key, `${leader}: ${name}`, description, {
      power: { activation: "legendary", target: "none", ...power },
      limit: { pool: KEYS.legendary },
    });
  const leads = leader === "Commander";
  const who = leads ? "The commander and its horde each" : "The swarm";
  const terms = leads ? "within 60 feet of its horde" : "while it is not Bloodied";
  return [
    feature(KEYS.legendary, "Legendary Action", `One legendary action a round, ${terms}.`, {
      limit: { max: "1", per: "turn" },
    }),
    order(KEYS.attack, "Attack", `${who} can strike or shoot once.`, strikes(1, arms)),
    order(KEYS.charge, "Charge", `${who} can move as far as its speed.`, {}),
    ...(leads
      ? [order(KEYS.rally, "Rally", "Temporary hit points for the horde: the commander's CR and Charisma.", {})]
      : []),
  ];
}
