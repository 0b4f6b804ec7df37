import { d20 } from "../../support/index.js";

/** The d20s of a roll that succeeds on its first die, and fails on the second where it has disadvantage. */
export const hindered = (isHindered) => (isHindered ? d20(15, 3) : d20(15));

/** The d20s of a roll that fails on its first die, and succeeds on the second where it has advantage. */
export const helped = (isHelped) => (isHelped ? d20(3, 15) : d20(3));

/** The dice of a formula such as "2d4 piercing", all showing 2, and what it then comes to. */
export function twos(formula) {
  const [, count, faces] = /^(\d+)(?:d(\d+))?/.exec(formula).map(Number);
  return faces ? { dice: Array(count).fill({ faces, result: 2 }), total: 2 * count } : { dice: [], total: count };
}

/** Whether a skill check of DC 10 succeeds. */
export async function passes({ table, hero }, skill, dice, flip = []) {
  const order = { actor: hero, test: { kind: "skill", skill }, dc: 10, situation: { flip } };
  return /succeeds/.test((await table.do("test", order, { dice })).text);
}
