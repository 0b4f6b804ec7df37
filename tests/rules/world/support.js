import * as v from "valibot";
import { ACTIONS, PROCEDURES } from "../../../src/rules/procedures.ts";
import { asCoins, heldBy } from "../../../src/rules/world/money.ts";
import { blankSettlementData } from "../../../src/rules/world/settlement.ts";
import { creature } from "../support/creatures.js";
import { english } from "../support/english.js";

/** Options for a creature that has so many copper pieces' worth: `ada(purse(500))`. */
export const purse = (copper) => ({ system: { currency: asCoins(copper) } });

export const copperOf = (table, { id }) => heldBy(table.stage.find(id));

/** A party of the creatures with these names. `gear` takes its stores, its settlements and its other items. */
export function party(members, { copper = 0, gear = [], name = "Party" } = {}) {
  return creature(name, { kind: "npc", gear, system: { members, currency: asCoins(copper) } });
}

export function settlement(name, changes = {}) {
  return { _id: name, name, type: "settlement", system: { ...blankSettlementData(), here: true, ...changes } };
}

/** Plays a function of a Play as a card of its own, with the table's script and Undo. */
export function playOn(table, run, options) {
  const action = {
    kind: "undertakeByTest",
    consequence: true,
    askedBy: "gm",
    schema: v.object({}),
    title: () => "Test",
    run,
  };
  for (const registry of [ACTIONS, PROCEDURES]) registry.set(action.kind, action);
  return table.do(action, {}, options);
}

/** The script for a step that is played `unattended`. */
export const seed = (result) => ({ dice: [{ faces: 1_000_000, result }] });

/** The colour of the last line that holds these words. */
export const toneOf = ({ notes }, words) => notes.findLast(({ text }) => text && english(text).includes(words))?.tone;
