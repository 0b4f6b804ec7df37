import { expect, test } from "vitest";
import { effectiveChallenge, rateEncounter } from "../../../src/rules/opponents/rating.ts";
import { creature, english, hero } from "./support.js";

const pc = (level) => creature(`Level ${level}`, { level });
const npc = (cr, system) => creature("Foe", { kind: "npc", cr, system });

test("every row of the book's two tables", () => {
  const levels = Array.from({ length: 20 }, (_, index) => rateEncounter([pc(index + 1)], []).party.total);
  expect(levels.join(" ")).toBe("1 1.5 2.5 3 5 6 7 8 9 10 11 12 13 14 16 18 20 22 24 26");
  const challenges = [0, 1 / 8, 1 / 4, 1 / 2, ...Array.from({ length: 30 }, (_, index) => index + 1)];
  expect(challenges.map((cr) => rateEncounter([], [npc(cr)]).encounter.total).join(" ")).toBe(
    "0.33 0.5 1 1.5 2 4 6 8 11 13 15 18 21 24 28 32 36 40 44 48 52 56 60 64 76 88 104 120 136 152 168 184 200 216",
  );
});

test.each([
  [8, 40, "Very Easy"],
  [9, 45, "Medium"],
  [12, 60, "Medium"],
  [16, 80, "Hard"],
  [20, 100, "Deadly"],
  [25, 125, "Challenging"],
  [30, 150, "Punishing"],
])("%i foes of CR 1/4 against four of 5th level are %i%%: %s", (count, percent, name) => {
  const rating = rateEncounter(Array(4).fill(pc(5)), Array(count).fill(npc(1 / 4)));
  expect([rating.percent, english(rating.difficulty.name)]).toEqual([percent, name]);
});

test("an empty side has no difficulty, an NPC ally counts by its CR, and the dead do not count", () => {
  expect(rateEncounter([], [npc(1)])).toMatchObject({ percent: null, difficulty: null, warnings: [] });
  const rating = rateEncounter([pc(4), npc(2)], [npc(1), { ...npc(5), statuses: ["dead"] }]);
  expect([rating.party.total, rating.encounter.total]).toEqual([7, 2]);
});

test("modifiers, crowds and characters change the CR that counts", () => {
  expect(effectiveChallenge(npc(7), { resistant: true })).toBe(9);
  expect(effectiveChallenge(npc(1 / 2), { ground: 2, cunning: true })).toBe(3);
  expect(effectiveChallenge(npc(1 / 4, { crowd: { kind: "horde" } }))).toBe(5);
  expect(effectiveChallenge(npc(1, { crowd: { kind: "swarm" } }))).toBe(4);
  expect(effectiveChallenge(hero("Fighter", 7))).toBe(4);
  expect(effectiveChallenge(hero("Wizard", 7), { optimized: 1 })).toBe(6);
  expect(rateEncounter([], [npc(1), hero("Fighter", 2)], { byFoe: { Foe: { cunning: true } } }).encounter.total).toBe(
    6,
  );
});

test("one creature more than 3 above the average level draws a warning", () => {
  expect(rateEncounter([pc(3), pc(5)], [npc(7)]).warnings).toEqual([]);
  expect(rateEncounter([pc(3), pc(5)], [npc(8), npc(8)]).warnings.map(english)).toEqual([
    "Foe counts as CR 8, more than 3 above the party's average level of 4.",
  ]);
});
