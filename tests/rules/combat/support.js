import { attackOrder } from "../../../src/rules/core/attack.ts";
import { setUpAttack } from "../../../src/rules/core/attack-setup.ts";
import { speedOf } from "../../../src/rules/core/speed.ts";
import { stackEdges } from "../../../src/rules/dice/d20.ts";
import { sumOf } from "../../../src/rules/text.ts";
import { creature, english, fight, item, refusal } from "../support/index.js";

export * from "../support/index.js";

/** A 1d8 bludgeoning weapon with only the properties named. */
export function weapon(name, properties = [], changes = {}) {
  const made = item("Club", { properties: properties.map((key) => ({ key, value: "" })), ...changes });
  return { ...made, _id: name, name };
}

export const club = (...properties) => weapon("Club", properties);
export const sling = () => weapon("Sling", [], { ranged: true, range: { normal: 80, long: 320 } });
export const bolt = (...components) =>
  weapon("Bolt", [], { category: "spell", ranged: true, components, range: { normal: 120, long: 120 } });
export const pole = () => weapon("Pole", ["reach"], { group: "polearm" });
export const sized = (size) => ({ system: { traits: { size } } });
export const superiority = (value) => ({ system: { resources: { superiority: { value, max: value } } } });

const QUIET = { wounds: false, injuries: false, "combat-conditions": false, "exceptional-success": false };

/**
 * Ada against Bandit, with Cade and Thug standing by. Each has 100 hit points, AC 10, every modifier at 0 and a Club at
 * +2, so every passive DC is 10. No wounds are rolled, and a reaction that is not scripted is declined.
 */
export function duel(hero = {}, foe = {}, { rules, ...options } = {}) {
  const fighter = (name, kind, more) => creature(name, { kind, hp: 100, gear: [club()], ...more });
  return fight(
    fighter("Ada", "character", hero),
    fighter("Bandit", "npc", foe),
    fighter("Cade", "character"),
    fighter("Thug", "npc"),
    { automatic: true, ...options, rules: { ...QUIET, ...rules } },
  );
}

/** How an attack with the first weapon would stand now, with nothing rolled. `lean` is 1 with advantage, -1 with disadvantage. */
export function prospect(table, attacker, target, more = {}) {
  const stage = { rules: table.rules, find: (id) => structuredClone(table.creatures.get(id)) };
  const held = attacker.data.items.find(({ type }) => type === "weapon")?._id ?? "unarmed";
  const [{ aim }] = setUpAttack(stage, attackOrder(attacker.data, held, [target.id], more)).aimings;
  const { holder, why } = aim.dominance;
  return { lean: stackEdges(aim.edges, table.rules).sign, ac: sumOf(aim.ac), dominance: [holder, english(why)] };
}

export const lean = (...attack) => prospect(...attack).lean;
export const speed = (table, seat) => speedOf(seat.data, table.rules).total;
export const diceLeft = (seat) => seat.system.resources.superiority.value;
export const initiativeOf = (seat) => seat.data.place.initiative;

/** The labels of the buttons that are open on these cards. */
export const offers = (cards) =>
  cards.steps.flatMap(({ ask }) => ask?.options ?? []).map(({ label }) => english(label));

export const spent = (seat) =>
  seat.system.conditions.filter(({ key }) => key.endsWith("Spent")).map(({ key }) => key.replace("Spent", ""));

/** The reason for a refusal. Throws if the attempt changed anything. */
export async function refusedFreely(table, attempt) {
  const state = () => JSON.stringify([table.snapshot(), table.party, table.history.size]);
  const before = state();
  const reason = await refusal(attempt);
  if (state() !== before) throw new Error(`"${reason}" was refused, but cost something`);
  return reason;
}

/** What `read` gives just before the seat's next turn ends, and just after. */
export async function aroundTurnEnd(table, seat, read) {
  await table.startTurn(seat);
  const before = await read();
  await table.endTurn(seat);
  return [before, await read()];
}

/** The same for the start of its next turn. */
export async function aroundTurnStart(table, seat, read) {
  await table.endTurn(seat);
  const before = await read();
  await table.startTurn(seat);
  return [before, await read()];
}

/** Takes a hold as far as `stage`: "grapple", "restrain" or "pin". The last two need Strength 13. */
export async function hold(table, holder, target, stage = "grapple") {
  const stages = ["grapple", "restrain", "pin"];
  let card;
  for (const move of stages.slice(0, stages.indexOf(stage) + 1))
    card = await table.act(holder, move, { target, dice: [{ faces: 20, result: 15 }] });
  return card;
}
