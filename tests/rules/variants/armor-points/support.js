import { monsters } from "../../../../packs/srd/monsters/index.ts";
import { presentAc } from "../../../../src/rules/core/armor-class.ts";
import { armorPoints } from "../../../../src/rules/variants/armor-points/points.ts";
import { creature } from "../../powers/support.js";

export * from "../../powers/support.js";

const PLAIN = {
  wounds: false,
  injuries: false,
  "critical-hits": false,
  "combat-options": false,
  "raise-shield": false,
  "exceptional-success": false,
};
export const under = (...ids) => ({
  rules: { ...PLAIN, ...Object.fromEntries(["armor-points", ...ids].map((id) => [id, true])) },
});

export function monster(name) {
  const { system, items } = structuredClone(monsters.documents.find((actor) => actor.name === name));
  return creature(name, { kind: "npc", system, gear: items });
}

/** Head, body, right arm and right leg. */
export const pointsOf = (made, locations = ["head", "body", "rightArm", "rightLeg"]) =>
  locations.map((location) => armorPoints(made.data ?? made, location).total);

export const acOf = (table, seat) => presentAc(seat.data, seat.figures.defense, table.rules).total;
export const lost = (seat) => seat.system.attributes.hp.max - seat.hp;
