import { expect, test } from "vitest";
import { checkChoices } from "../../../../src/rules/choices.ts";
import { RULE_MODULES } from "../../../../src/rules/registry.ts";
import { moveDc } from "../../../../src/rules/world/chases/track.ts";
import { bandit, camp, creature, d4, d20, refusal, totalling } from "../../support/index.js";
import { counted, expectExactUndo, turnOf, upNext } from "./support.js";

const run = turnOf("runTrack");
const rules = { "chase-track": true };

/** Both have a Move DC of 14 and add nothing. The fox goes first. */
async function chase(order = {}, more = {}) {
  const [table, fox, hound] = camp(creature("Fox", { hp: 30 }), bandit({ name: "Hound", gear: [] }), {
    rules: { ...rules, ...more },
  });
  await table.do("beginTrack", { first: [fox], second: [hound], ...order }, { dice: d20(15, 5) });
  return [table, fox, hound];
}
const places = (...seats) => seats.map((seat) => counted(seat, "place"));

test("the two chases exclude each other", () => {
  expect(() => checkChoices({ ...rules, chase: true }, RULE_MODULES)).toThrow("rulesExclude");
});

test.each([
  [40, 1, 12],
  [80, 1, 4],
  [100, 1, 0],
  [120, 1, 0],
  [60, 2, 14],
  [80, 4, 16],
])("a speed of %i at scale %i has a Move DC of %i", async (speed, scale, dc) => {
  const [table, fox] = await chase({ scale });
  expect((await table.do("adjustRunner", { actor: fox, place: 0, speed })).text).toContain(`speed of ${speed} ft`);
  expect(moveDc(fox.data, table.rules).total).toBe(dc);
});

test.each([
  [13, 3, "Drops back to Medium"],
  [14, 2, "Stays at Short"],
  [18, 2, "Stays at Short"],
  [19, 1, "Gains ground, to Point-Blank"],
])("a Move Check of %i against 14 takes a runner from Short to section %i", async (roll, section, said) => {
  const [table, fox, hound] = await chase();
  await run(table, fox, d20(14));
  expect((await run(table, hound, d20(roll))).text).toContain(said);
  expect(places(fox, hound)).toEqual([0, section]);
});

test("a gain in Front drops the others, and a loss there brings them up", async () => {
  const [table, fox, hound] = await chase();
  await run(table, fox, d20(19));
  expect(places(fox, hound)).toEqual([0, 3]);
  await run(table, hound, d20(14));
  await run(table, fox, d20(2));
  expect(places(fox, hound)).toEqual([0, 2]);
});

test("an action gives disadvantage, a bonus Dash advantage, and acting after getting up fails", async () => {
  const [table, fox, hound] = await chase();
  expect((await run(table, fox, d20(20, 14), { pace: "act" })).sum("Move Check").edges).toEqual(["Took an action"]);
  await run(table, hound, d20(2, 19), { pace: "bonusDash" });
  expect(places(fox, hound)).toEqual([0, 1]);
  await table.switchOn(fox, "prone");
  await run(table, fox, [], { pace: "act" });
  expect([...places(fox, hound), fox.has("prone")]).toEqual([0, 0, false]);
});

test("Beyond takes DC 15 and then 17 to keep the trail, and a change of course gives disadvantage", async () => {
  const [table, fox, hound] = await chase({ section: 5 });
  await run(table, fox, d20(14));
  await run(table, hound, d20(15, 14));
  expect((await run(table, fox, d20(14), { pace: "veer" })).text).toContain("Changes course");
  expect(await refusal(() => run(table, hound, [], { pace: "veer" }))).toMatch(/Front/);
  expect((await run(table, hound, d20(20, 16))).text).toMatch(/DC 17\nLoses the trail\nThe quarry escapes$/);
  expect(await refusal(() => run(table, fox, []))).toMatch(/already decided/);
});

test("a pursuer seizes only a quarry in its section, which ends the chase until the hold is broken", async () => {
  const [table, fox, hound] = await chase();
  await run(table, fox, d20(14));
  expect(await refusal(() => run(table, hound, [], { pace: "seize" }))).toMatch(/no quarry is in its section/);
  await table.do("adjustRunner", { actor: hound, place: 0, speed: 0 });
  expect((await run(table, hound, d20(10), { pace: "seize" })).text).toMatch(/The quarry is caught/);
  await table.act(hound, "release");
  expect(upNext(table, fox)).toBe("Fox");
});

test("a melee attack from Point-Blank on the Front has disadvantage", async () => {
  const [table, fox, hound] = await chase({ section: 1 });
  expect((await table.attack(hound, "unarmed", fox, { dice: d20(19, 2) })).sum("Attack").edges).toEqual([
    "Point-Blank",
  ]);
});

test.each([
  [3, /Entanglement.*DC 15/],
  [6, /Entanglement/],
  [7, /Move Check/],
  [14, /Move Check/],
  [15, /Herd.*DC 15/],
  [18, /Herd/],
])("a complication roll of %i asks for %s", async (total, asked) => {
  const [table, fox] = await chase({}, { "chase-complications": true });
  expect((await run(table, fox, totalling(3, 6, total))).waiting[0]).toMatch(asked);
});

test("a crowd tramples and trips on 14, and a net holds until a DC 10 Strength check", async () => {
  const [table, fox, hound] = await chase({}, { "chase-complications": true });
  await run(table, fox, [totalling(3, 6, 15), d20(14), d4(2, 3), d20(20, 14)]);
  expect(fox.hp).toBe(25);
  await run(table, hound, [totalling(3, 6, 6), d20(14, 9)]);
  expect([hound.has("restrained"), counted(hound, "place")]).toEqual([true, 3]);
  await run(table, fox, [totalling(3, 6, 10), d20(14)]);
  await run(table, hound, [totalling(3, 6, 10), d20(10, 14, 14)]);
  expect([hound.has("restrained"), counted(hound, "place")]).toEqual([false, 3]);
});

test("a turn out of order, a second press, a second chase and bad sides are refused", async () => {
  const [table, fox, hound] = await chase();
  const begin = (first, second) => refusal(() => table.do("beginTrack", { first, second }));
  expect(await refusal(() => run(table, hound, []))).toMatch(/not Hound's turn/);
  await run(table, fox, d20(14));
  await run(table, hound, d20(14));
  expect(await refusal(() => run(table, fox, [], { deeds: 0 }))).toMatch(/has been taken/);
  expect(await refusal(() => table.do("adjustRunner", { actor: fox, place: 6, speed: 0 }))).toMatch(/place/);
  expect(await begin([fox], [hound])).toMatch(/already in a chase/);
  expect(await begin([fox], [fox])).toMatch(/nobody can be on both/);
  expect(await begin([fox], [])).toMatch(/Each side needs/);
  expect(
    await begin(
      [fox],
      Array.from({ length: 20 }, (_, index) => `Hound ${index}`),
    ),
  ).toMatch(/at most 20/);
  await table.setRules({});
  expect(await refusal(() => run(table, fox, []))).toMatch(/Chase track/);
});

test("every step is undone exactly, latest first, and the end leaves nothing", async () => {
  const [table, fox, hound] = camp(creature("Fox"), creature("Hound"), { rules });
  const before = table.snapshot();
  const begin = () => table.do("beginTrack", { first: [fox], second: [hound] }, { dice: d20(15, 5) });
  await expectExactUndo(table, begin);
  await begin();
  await expectExactUndo(table, () => run(table, fox, d20(19)));
  await expectExactUndo(table, () => table.do("adjustRunner", { actor: fox, place: 4, speed: 60 }));
  await expectExactUndo(table, () => table.do("quitBout", { actor: hound }));
  const first = await run(table, fox, d20(14));
  await run(table, hound, d20(14));
  expect(await refusal(() => table.undo(first))).toMatch(/A turn in the chase/);
  await expectExactUndo(table, () => table.do("endBout", { member: fox }));
  await table.do("endBout", { member: hound });
  expect(table.snapshot()).toEqual(before);
  expect(await refusal(() => table.do("endBout", { member: fox }))).toMatch(/in no such chase/);
});

test("a pursuer keeps level with the quarry, whether it would gain or the quarry falls back", async () => {
  const [table, fox, hound] = await chase({ section: 0 });
  await run(table, fox, d20(2));
  expect(places(fox, hound)).toEqual([0, 0]);
  expect((await run(table, hound, d20(20))).text).toContain("Stays at Front");
  expect(await refusal(() => run(table, fox, [], { pace: "seize" }))).toMatch(/no quarry/);
  await table.do("adjustRunner", { actor: fox, place: 3, speed: 0 });
  expect(places(fox, hound)).toEqual([0, 0]);
});

test("somebody at Long gives advantage on the trail, whose DC starts again after a return from Beyond", async () => {
  const [table, fox, hound, cur] = camp(creature("Fox"), creature("Hound"), creature("Cur"), { rules });
  await table.do("beginTrack", { first: [fox], second: [hound, cur], section: 4 }, { dice: d20(5, 15, 10) });
  for (const _ of [1, 2]) {
    await table.do("adjustRunner", { actor: hound, place: 5, speed: 0 });
    expect((await run(table, hound, d20(1, 15, 19))).text).toMatch(/succeeds against DC 15/);
    await run(table, cur, d20(14));
    await run(table, fox, d20(14));
  }
});

test("one who is stunned cannot run, whatever speed the GM has given it", async () => {
  const [table, fox] = await chase();
  await table.do("adjustRunner", { actor: fox, place: 0, speed: 60 });
  await table.switchOn(fox, "incapacitated");
  expect((await run(table, fox, [])).text).toContain("Cannot run");
});
