import { groundOnBoard } from "../../../src/rules/zones/ground.ts";
import { engagedWith, zoneOf } from "../../../src/rules/zones/position.ts";
import { english } from "../support/english.js";
import { fight } from "../support/index.js";

export * from "../powers/support.js";

const zone = (id, more) => ({ id, name: id, light: "bright", difficult: false, features: [], ...more });
const feature = (id, cover) => ({ id, name: id, cover });

/** All are Far from each other, but the Tower is Very Far from the Yard. */
const BOARD = {
  zones: [
    zone("Yard", { features: [feature("Cart", "half"), feature("Gate", "threeQuarters"), feature("Wall", "total")] }),
    zone("Road"),
    zone("Tower"),
    zone("Bog", { difficult: true }),
    zone("Barn", { light: "dim", features: [feature("Hay", "half")] }),
  ],
  gaps: [{ between: ["Tower", "Yard"], dashes: 2 }],
};

/** A fight with everybody in the Yard. */
export async function inYard(...entries) {
  const [table, ...seats] = fight(...entries);
  table.board = structuredClone(BOARD);
  await put(table, seats, { zone: "Yard" });
  return [table, ...seats];
}

export const put = (table, actors, where) => table.do("placeOnBoard", { actors: [actors].flat(), ...where });
export const go = (table, actor, way, where, options) => table.do("moveOnBoard", { actor, way, ...where }, options);
export const zoneHolding = (seat) => zoneOf(seat.data);
export const foesOf = (seat) => engagedWith(seat.data);

export function ground(table, actor, targets) {
  return groundOnBoard(
    table.stage,
    actor.id,
    [targets].flat().map(({ id }) => id),
  );
}

/** The sources of advantage and disadvantage on an attack that misses. */
export async function edgesOn(table, attacker, weapon, target, more) {
  const order = { ...ground(table, attacker, target), hold: true, ...more };
  const card = await table.attack(attacker, weapon, target, order);
  const [aim] = card.steps.find(({ input }) => input.aims).input.aims;
  await table.undo(card);
  return aim.edges.map(({ label, sign }) => `${["-", "", "+"][sign + 1]}${english(label)}`);
}

/** Who has which buttons on a card. */
export const offers = ({ steps }) =>
  steps.flatMap(({ ask }) => (ask?.options ? `${ask.actor}: ${english(ask.options[0].label)}` : []));

export const refusalOf = (attempt) =>
  attempt.then(
    () => "allowed",
    (error) => (error.reason ? english(error.reason) : Promise.reject(error)),
  );
