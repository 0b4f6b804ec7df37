import { expect, test } from "vitest";
import { camp, creature, d20, fight, refusal } from "../../support/index.js";
import { party } from "../support.js";
import { counted, upNext } from "./support.js";

const rules = { "chase-track": true, brawl: true };
const cast = (...names) => names.map((name) => creature(name));
const quit = (table, actor) => table.do("quitBout", { actor });

test.each([
  ["beginTrack", rules, d20(5, 15), "Bob"],
  ["beginBrawl", rules, d20(15, 5), "Ann"],
  ["beginDistance", { chase: true }, [], "Ann"],
])("%s takes its rule, and says who goes first", async (kind, needed, dice, name) => {
  const [table, ann, bob] = camp(...cast("Ann", "Bob"));
  const begin = (options) => table.do(kind, { first: [ann], second: [bob], lead: 30 }, options);
  await expect(begin()).rejects.toThrow("ruleIsOff");
  await table.setRules(needed);
  expect((await begin({ dice })).lines.at(-1)).toBe(`Next, in round 1: ${name}`);
});

test("an initiative from the tracker is kept, and a hidden creature's turn is not announced", async () => {
  const [table, ann, bob] = fight(creature("Ann"), creature("Bob", { hidden: true }), { rules });
  bob.data.place.initiative = 12;
  const { text } = await table.do("beginTrack", { first: [ann], second: [bob] }, { dice: d20(11) });
  expect([upNext(table, ann), text.includes("Bob")]).toEqual(["Bob", false]);
});

test("neither the unconscious nor a whole party can take part", async () => {
  const [table, ann, bob, group] = camp(...cast("Ann", "Bob"), party([]), { rules });
  await table.switchOn(bob, "unconscious");
  for (const unfit of [bob, group])
    await expect(table.do("beginBrawl", { first: [ann], second: [unfit] })).rejects.toThrow("unfitForBout");
});

test("a chase whose rule was switched off leaves nothing in the next bout", async () => {
  const [table, ann, bob] = camp(...cast("Ann", "Bob"), { rules });
  await table.do("beginTrack", { first: [ann], second: [bob] }, { dice: d20(15, 5) });
  await table.setRules({ brawl: true });
  await table.do("beginBrawl", { first: [ann], second: [bob] }, { dice: d20(15, 5) });
  expect([bob.has("racing"), counted(bob, "place")]).toEqual([false, 0]);
});

test("a pursuer that holds one quarry is out, and the other gets away", async () => {
  const [table, ann, bob, cy] = camp(...cast("Ann", "Bob", "Cy"), { rules });
  await table.do("beginTrack", { first: [ann, bob], second: [cy], section: 0 }, { dice: d20(5, 4, 15) });
  const { lines } = await table.do("runTrack", { actor: cy, deeds: 0, pace: "seize" }, { dice: d20(20) });
  expect([lines.at(-1), upNext(table, ann)]).toEqual(["Some of the quarry escape", undefined]);
});

test("one who gives up is out for good, and with both sides out a brawl is a draw", async () => {
  const [table, ann, bob] = camp(...cast("Ann", "Bob"), { rules });
  await table.do("beginBrawl", { first: [ann], second: [bob] }, { dice: d20(15, 5) });
  expect((await quit(table, ann)).lines).toEqual(["Gives up", "The challenged win the brawl"]);
  expect(await refusal(() => quit(table, ann))).toMatch(/already out/);
  expect(await refusal(() => table.do("drinkMug", { actor: ann, mugs: 0 }))).toMatch(/already out/);
  await table.switchOn(bob, "unconscious");
  expect((await table.do("endBout", { member: ann })).lines).toEqual(["Nobody is left standing"]);
});
