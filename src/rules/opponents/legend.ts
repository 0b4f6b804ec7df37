import type { Listed } from "../catalog";
import type { Power } from "../powers/data";
import { t } from "../text";
import { CONDITIONING } from "./legendary-reactions";
import { type FeatureParts, feature, type Say, striking } from "./parts";

const ACTIONS = "legendary-actions";
const REACTIONS = "legendary-reactions";

interface Means {
  weapons: Listed<"weapon">[];
  attacks: number;
  spells: Listed<"spell">[];
  abilities: Listed<"feature">[];
}

/** The book's legendary actions that it can pay for and has the means for, and its legendary reactions. */
export function legendaryFeatures(tier: number, { weapons, attacks, spells, abilities }: Means, say: Say) {
  if (tier === 0) return [];
  const made = (key: string, parts: FeatureParts) =>
    feature(key, say(t(`opponent.made.${key}.name`)), {
      description: say(t(`opponent.made.${key}.hint`)),
      ...parts,
    });
  const declared: Partial<Power> = { activation: "legendary", target: "none" };
  const actsAgain: Partial<Power> = { ...declared, effects: [{ key: "extraAction", value: "" }] };
  const multiattack = attacks > 1 && striking("legendary", attacks, weapons);
  const actions: [string, number, Partial<Power> | false][] = [
    ["attack", 1, striking("legendary", 1, weapons)],
    ["move", 1, declared],
    ["cantrip", 1, spells.some(({ system }) => system.level === 0) && actsAgain],
    ["multiattack", 2, multiattack],
    ["ability", 2, abilities.some(({ system }) => system.power.activation === "action") && actsAgain],
    ["spell", 2, spells.some(({ system }) => system.level > 0) && actsAgain],
    ["all-out", 3, multiattack],
  ];
  return [
    made(ACTIONS, { limit: { max: String(tier), per: "turn" } }),
    ...actions.flatMap(([id, cost, power]) =>
      power && cost <= tier ? made(`legendary-${id}`, { power, limit: { pool: ACTIONS, cost } }) : [],
    ),
    made(REACTIONS, { limit: { max: String(tier), per: "day" } }),
    made("legendary-resistance", {
      boons: [{ key: "legendaryResistance", value: "", when: "" }],
      limit: { pool: REACTIONS },
    }),
    made(CONDITIONING, { power: { activation: "free", target: "none" }, limit: { pool: REACTIONS } }),
  ];
}
