import { describe, expect, test } from "vitest";
import { demoEncounter } from "../../../packs/demo/encounter.ts";
import { COUNTER_PATHS, LIST_PATHS } from "../../../src/rules/engine/changes.ts";
import { copyForPlay } from "../../../src/rules/engine/copy.ts";
import { muster } from "../../../src/rules/forecast/fight.ts";
import {
  addTally,
  emptyTally,
  forecastFrom,
  forecastHere,
  intervalOf,
  playBlock,
} from "../../../src/rules/forecast/tally.ts";
import { PRESETS } from "../../../src/rules/registry.ts";
import { creature, hero, item, ogre, refusal, srd } from "../powers/support.js";

const forecast = (party, foes, settings) => forecastHere(demoEncounter({ party, foes, fights: 200, ...settings }));

describe("a duel whose odds can be worked out", () => {
  const PLAIN = { ...PRESETS["first-blood"], "combat-options": false, "weapon-degradation": false };
  const duelist = (name, { hp, ac, toHit, damage }) => {
    const blade = item("Mace", {
      properties: [],
      attackBonus: toHit - 2,
      damage: { formula: String(damage), types: ["force"] },
    });
    return creature(name, {
      kind: "npc",
      type: "construct",
      hp,
      gear: [blade],
      system: { attributes: { ac: { flat: ac } } },
    });
  };
  // A hits on a 9 and needs three blows. B hits on a 12 and needs two. Flat damage makes a critical no worse.
  const [a, b] = [12 / 20, 9 / 20];
  const duel = () => [
    [duelist("A", { hp: 10, ac: 15, toHit: 4, damage: 4 })],
    [duelist("B", { hp: 12, ac: 13, toHit: 3, damage: 5 })],
  ];

  /** A's chance with `mine` blows to land and `theirs` to bear, where A strikes next or B does. */
  function chance(mine, theirs, isMyTurn) {
    if (mine === 0 || theirs === 0) return Number(mine === 0);
    const [ifILand, ifTheyLand] = [chance(mine - 1, theirs, false), chance(mine, theirs - 1, true)];
    const first = (a * ifILand + (1 - a) * b * ifTheyLand) / (1 - (1 - a) * (1 - b));
    return isMyTurn ? first : b * ifTheyLand + (1 - b) * first;
  }

  test("the forecast's margin holds the exact chance", () => {
    const exact = (chance(3, 2, true) + chance(3, 2, false)) / 2;
    const { win, totalLoss, margin } = forecast(...duel(), { choices: PLAIN, fights: 10_000 });
    expect(margin).toBeCloseTo(0.0098, 4);
    expect(Math.abs(win - exact)).toBeLessThan(margin);
    expect(win + totalLoss).toBeCloseTo(1, 10);
  });

  test("so does the chance that it ends in the second round", () => {
    // Only B can win by then, with two hits out of two.
    const { rounds, margin } = forecast(...duel(), { choices: PLAIN, fights: 4000 });
    expect(rounds.shares[1]).toBe(0);
    expect(Math.abs(rounds.shares[2] - b * b)).toBeLessThan(margin);
  });
});

test("a seed gives the same figures in whatever order its blocks are played, and changes no creature", () => {
  const encounter = demoEncounter({ fights: 28, seed: 5 });
  const before = JSON.stringify(encounter);
  const tally = emptyTally(4);
  for (const block of [2, 0, 1]) addTally(tally, playBlock(muster(encounter), block));
  expect(forecastFrom(tally, encounter)).toEqual(forecastHere(encounter));
  expect([tally.fights, JSON.stringify(encounter)]).toEqual([28, before]);
});

test("a fight's copy shares nothing that play changes in place", () => {
  const original = ogre();
  const holders = [
    ...Object.values(COUNTER_PATHS).map((path) => path.split(".").slice(0, -1)),
    ...Object.values(LIST_PATHS).map((path) => path.split(".")),
  ];
  const at = ({ system }, path) => path.reduce((branch, name) => branch[name], system);
  expect(holders.filter((path) => at(copyForPlay(original), path) === at(original, path))).toEqual([]);
});

test("the margin near 0 is not 0", () => {
  expect(intervalOf(0, 100)[1]).toBeCloseTo(0.037, 3);
});

test("the active rules count: nobody is injured under First Blood", () => {
  expect(forecastHere(demoEncounter({ fights: 50 })).anyInjury).toBeGreaterThan(0.3);
  expect(forecastHere(demoEncounter({ fights: 50, choices: PRESETS["first-blood"] })).anyInjury).toBe(0);
});

test("foes who focus their fire fell the weakest more often", () => {
  const deaths = (foeTactic) =>
    forecastHere(demoEncounter({ fights: 100, foeTactic })).members.find(({ name }) => name === "Wren").down;
  expect(deaths("focus")).toBeGreaterThan(deaths("spread") + 0.2);
});

describe("what a creature has is used", () => {
  const brute = (options) => ogre({ str: 16, hp: 45, ...options });
  const shrunk = (name) => brute({ name, hp: 12 });
  const withAndWithout = (make, has, foes) => [has, []].map((own) => forecast([make(own)], foes));
  const of = (className, levels, options) => (has) =>
    hero(className, levels, { str: 14, int: 18, wis: 16, gear: ["Mace"], ...options, has });

  test.each([
    ["a fireball", of("Wizard", 5), ["Fireball"], ["A", "B", "C", "D"].map(shrunk)],
    ["a cantrip", of("Wizard", 5, { str: 6 }), ["Fire Bolt"], [brute({ hp: 30 })]],
    ["Shield", of("Wizard", 5), ["Shield"], [brute({ hp: 25 })]],
    ["Rage", of("Barbarian", 2), ["Rage"], [brute({ hp: 30 })]],
    ["Extra Attack", of("Fighter", 5), ["extra-attack-fighter"], [brute()]],
    ["Second Wind and Action Surge", of("Fighter", 3), ["Second Wind", "Action Surge"], [brute({ hp: 30 })]],
    ["Divine Smite", of("Paladin", 5), ["Divine Smite"], [brute()]],
  ])("%s", (_, make, has, foes) => {
    const [better, worse] = withAndWithout(make, has, foes);
    expect(better.win).toBeGreaterThan(worse.win + 0.12);
  });

  test("a healer gets the fallen up", () => {
    const party = (has) => [
      hero("Cleric", 9, { has, gear: ["Mace"], wis: 18, con: 20 }),
      creature("Page", { hp: 6, gear: ["Mace"] }),
    ];
    const left = (has) => forecast(party(has), [brute({ str: 10, hp: 20 })], { foeTactic: "focus" }).members[1].health;
    expect(left(["Healing Word"])).toBeGreaterThan(left([]) + 0.2);
  });

  test("a monster's multiattack and legendary actions", () => {
    const power = (name, activation, strikes, limit = {}) => {
      const { system, ...feature } = srd("Flurry of Blows");
      const own = {
        power: { ...system.power, activation, effects: [{ key: "strikes", value: strikes }] },
        limit: { ...system.limit, pool: "", ...limit },
      };
      return { ...feature, _id: name, name, system: { ...system, ...own } };
    };
    const against = (...features) =>
      forecast([of("Fighter", 8)([])], [brute({ hp: 25, gear: ["Mace", ...features] })]).win;
    expect(against(power("Multiattack", "action", "3 mace"))).toBeLessThan(against() - 0.3);
    expect(against(power("Swipe", "legendary", "1 mace", { max: "1", per: "turn" }))).toBeLessThan(against() - 0.15);
  });

  test("what it never uses is named", () => {
    const [{ repertoire }] = muster(
      demoEncounter({ party: [of("Wizard", 5)(["Fireball", "Hold Person", "Shield"])] }),
    ).roster;
    expect(repertoire.unused).toEqual(["Hold Person"]);
  });
});

test("a side with nobody alive is refused", async () => {
  expect(await refusal(() => forecast([ogre()], []))).toMatch(/foe/);
});
