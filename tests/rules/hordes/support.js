import { creatureFrom } from "../../../src/rules/actor-source.ts";
import { makeHorde, makeSwarm } from "../../../src/rules/hordes/template.ts";
import { creature, item } from "../powers/support.js";

export * from "../powers/support.js";

export const sourceOf = ({ name, kind, system, items }) => ({ name, type: kind, system, items });

/** 10 hit points, Dex 14 and CR 1/8, with a mace of 1d8 and a shortbow. */
export const levy = (options) =>
  sourceOf(creature("Levy", { kind: "npc", cr: 0.125, dex: 14, gear: ["Mace", "Shortbow"], ...options }));

export const bite = (changes) => ({
  ...item("Mace", { category: "natural", properties: [], damage: { formula: "1", types: ["piercing"] }, ...changes }),
  name: "Bite",
});

/** Tiny, with 4 hit points, Str 6 and Dex 12. */
export const rat = (options) =>
  sourceOf(
    creature("Rat", {
      kind: "npc",
      type: "beast",
      hp: 4,
      str: 6,
      dex: 12,
      gear: [bite()],
      system: { traits: { size: "tiny" } },
      ...options,
    }),
  );

function seated(source, { name = source.name, hurtTo } = {}) {
  const made = creatureFrom({ ...source, name });
  made.system.attributes.hp.value = hurtTo ?? made.system.attributes.hp.max;
  return made;
}

/** 120 hit points. Its DC is 13 with Strength and 12 with Dexterity. */
export const horde = (options) => seated(makeHorde(levy(options?.of)), options);

/** 32 hit points, a bite of 2d6 at +2, and DC 11. */
export const swarm = (options) => seated(makeSwarm(rat(options?.of), options), options);

export const attacksIn = (card) => card.steps.filter(({ kind }) => kind === "declareAttack").length;
