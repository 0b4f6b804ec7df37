import { expect } from "vitest";
import { boutOf, nextUp } from "../../../../src/rules/world/chases/bout.ts";
import { tally } from "../../../../src/rules/world/chases/tally.ts";

export const counted = (seat, name) => tally(seat.data, name);

export function upNext(table, { id }) {
  const { stage } = table;
  return nextUp(boutOf(stage, stage.find(id)))?.id;
}

/** A turn of this kind, as its button would ask for it. The options also take the rest of its order. */
export const turnOf =
  (kind) =>
  (table, actor, dice, options = {}) =>
    table.do(kind, { actor, deeds: counted(actor, "deeds"), ...options }, { dice, ...options });

export async function expectExactUndo(table, play) {
  const before = table.snapshot();
  const cards = await play();
  expect(table.snapshot()).not.toEqual(before);
  await table.undo(cards);
  expect(table.snapshot()).toEqual(before);
}
