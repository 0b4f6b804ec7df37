import { describe, expect, test } from "vitest";
import { HOUR, MINUTE } from "../../../../src/rules/core/clock.ts";
import { has, isDead } from "../../../../src/rules/creature.ts";
import { sumOf } from "../../../../src/rules/text.ts";
import { parrying } from "../../../../src/rules/variants/armor-points/guards.ts";
import {
  acOf,
  ada,
  camp,
  creature,
  d6,
  d8,
  d20,
  fight,
  lost,
  ogre,
  pointsOf,
  refusal,
  srd,
  under,
  use,
} from "./support.js";

const STANDARD = { rules: { ...under().rules, "armor-points": false } };
const REDUCED = { rules: { ...STANDARD.rules, "reduced-hit-points": true } };
const BOTH = (standard, reduced) => [
  ["the standard rules", standard, STANDARD],
  ["Reduced Hit Points", reduced, REDUCED],
];

const attuned = (name, more) => srd(name, { attunement: "attuned", proficient: true, ...more });
const bearer = (name, options) => creature("Ada", { hp: 30, gear: [attuned(name)], ...options });

/** A foe of this type with just so many hit points left, whatever the rules make of its maximum. */
async function duel(weapon, type, left, rules) {
  const [table, hero, foe] = fight(bearer(weapon), ogre({ type, hp: 400 }), rules);
  await table.setRules(rules.rules);
  await table.startTurn(hero);
  foe.system.attributes.hp.value = left;
  return [table, hero, foe, (...dice) => table.attack(hero, weapon, foe, { dice })];
}

describe.each(BOTH(25, 12))("under %s the maces destroy at %i hit points", (_, limit, rules) => {
  // 1 bludgeoning and 2 radiant.
  const DISRUPTS = [d20(15), d8(1), d6(1, 1)];

  test("Disruption, on a failed DC 15 Wisdom save", async () => {
    const [table, , foe, hit] = await duel("Mace of Disruption", "undead", limit + 3, rules);
    const before = table.snapshot();
    const cards = await hit(...DISRUPTS, d20(14));
    expect(isDead(foe.data)).toBe(true);
    await table.undo(cards);
    expect(table.snapshot()).toEqual(before);
  });

  test("Disruption frightens one that saves, until the wielder's next turn ends", async () => {
    const [table, hero, foe, hit] = await duel("Mace of Disruption", "fiend", limit + 3, rules);
    await hit(...DISRUPTS, d20(15));
    await table.endTurn(hero);
    await table.startTurn(foe);
    await table.endTurn(foe);
    await table.startTurn(hero);
    expect([foe.hp, has(foe.data, "frightened")]).toEqual([limit, true]);
    await table.endTurn(hero);
    expect(has(foe.data, "frightened")).toBe(false);
  });

  test("Disruption asks no save a point above that, or of the living", async () => {
    const [, , , strong] = await duel("Mace of Disruption", "undead", limit + 4, rules);
    const [, , , living] = await duel("Mace of Disruption", "giant", limit, rules);
    for (const { waiting, text } of [await strong(...DISRUPTS), await living(d20(15), d8(1))]) {
      expect(waiting).toEqual([]);
      expect(text).not.toContain("No effect");
    }
  });

  test.each([
    [0, true],
    [1, false],
  ])("Smiting, on a 20 that leaves a construct %i above it: %s", async (above, isDestroyed) => {
    // The critical's 2d8, +3, and 4d6 more.
    const [, , foe, hit] = await duel("Mace of Smiting", "construct", limit + above + 9, rules);
    await hit(d20(20), d8(1, 1), d6(1, 1, 1, 1));
    expect([isDead(foe.data), foe.hp]).toEqual([isDestroyed, isDestroyed ? 0 : limit + 1]);
  });

  test("Smiting destroys nothing on a 19", async () => {
    const [, , foe, hit] = await duel("Mace of Smiting", "construct", 10, rules);
    await hit(d20(19), d8(1));
    expect(foe.hp).toBe(10 - 4);
  });
});

test.each([
  ["Mace of Smiting", 2 + 1 + 7],
  ["Vicious Mace", 2 + 7],
])("a 20 with the %s adds 2d6, which are not doubled", async (name, damage) => {
  const [, , foe, hit] = await duel(name, "giant", 20, STANDARD);
  await hit(d20(20), d8(1, 1), d6(3, 4));
  expect(foe.hp).toBe(20 - damage);
});

describe("a Sword of Life Stealing", () => {
  const SWORD = "Shortsword of Life Stealing";

  test.each(BOTH(11, 5))(
    "under %s gives %i temporary hit points for 11 necrotic, from a kill too",
    async (_, gain, rules) => {
      for (const left of [20, 5]) {
        const [, hero, foe, hit] = await duel(SWORD, "giant", left, rules);
        await hit(d20(20), d6(1, 1), d6(2, 4, 5));
        expect([foe.hp, hero.system.attributes.hp.temp]).toEqual([Math.max(0, left - 13), gain]);
      }
    },
  );

  test.each([
    ["undead", [d20(20), d6(1, 1)]],
    ["construct", [d20(20), d6(1, 1)]],
    ["giant", [d20(19), d6(2)]],
  ])("steals nothing from this %s", async (type, dice) => {
    const [, hero, foe, hit] = await duel(SWORD, type, 20, STANDARD);
    await hit(...dice);
    expect([foe.hp, hero.system.attributes.hp.temp]).toEqual([18, 0]);
  });
});

describe("a Defender", () => {
  const SWORD = "Defender Shortsword";

  async function shifted(rules) {
    const [table, hero, foe] = fight(bearer(SWORD), ogre(), rules);
    await table.startTurn(hero);
    const swing = (more) => table.attack(hero, SWORD, foe, { dice: [d20(2)], ...more });
    return { table, hero, foe, swing };
  }

  test("is +1 and gives +2 AC until the next turn, as in the SRD's example", async () => {
    const { table, hero, foe, swing } = await shifted(STANDARD);
    const dice = [d20(10), d6(4)];
    // The second attack of the turn asks nothing.
    for (const choices of [["Move 2"], []])
      expect((await swing({ dice, choices })).sum("Attack").total).toBe(10 + 2 + 1);
    expect([lost(foe), acOf(table, hero)]).toEqual([2 * (4 + 1), 12]);
    await table.endTurn(hero);
    await table.startTurn(hero);
    expect(acOf(table, hero)).toBe(10);
    expect((await swing({ dice, choices: ["Move nothing"] })).sum("Attack").total).toBe(10 + 2 + 3);
  });

  test("guards only while it is held", async () => {
    const { table, hero, swing } = await shifted(STANDARD);
    await swing({ choices: ["Move 3"] });
    expect(acOf(table, hero)).toBe(13);
    hero.item(SWORD).system.equipped = false;
    expect(acOf(table, hero)).toBe(10);
  });

  test("gives it to Parry under Hit Locations, and neither to AC nor to Armor Points", async () => {
    const { table, hero, swing } = await shifted(under("dodge-and-parry"));
    const parry = () => sumOf(parrying(hero.data, true, table.rules).bonus);
    const before = parry();
    await swing({ choices: ["Move 2"] });
    expect([parry() - before, acOf(table, hero), pointsOf(hero)]).toEqual([2, 15, [0, 0, 0, 0]]);
  });

  test("asks nothing where there is no Parry for it to go to", async () => {
    const { swing } = await shifted({ ...under(), automatic: false });
    expect((await swing()).waiting).toEqual([]);
  });
});

test.each([
  ["AC", STANDARD, (table, seat) => [acOf(table, seat)], [11], [10]],
  [
    "an Armor Point",
    under(),
    (table, seat) => [acOf(table, seat), ...pointsOf(seat)],
    [15, 1, 1, 1, 1],
    [15, 0, 0, 0, 0],
  ],
])("a Rod of Alertness gives %s and +1 to saves for ten minutes, once a day", async (_, rules, read, lit, dark) => {
  const [table, hero, friend] = camp(bearer("Rod of Alertness"), creature("Bram"), rules);
  await use(table, hero, "Rod of Alertness", [hero, friend]);
  await table.passTime(10 * MINUTE - 1);
  expect([read(table, hero), read(table, friend)]).toEqual([lit, lit]);
  expect(friend.system.conditions[0].origin.boons).toContainEqual({ key: "bonus", value: "1", when: "save" });
  await table.passTime(1);
  expect(read(table, friend)).toEqual(dark);
  expect(await refusal(() => use(table, hero, "Rod of Alertness", hero))).toMatch(/left/);
});

describe("a Ring of Regeneration", () => {
  const wearer = (rules) => camp(bearer("Ring of Regeneration"), rules);

  test("heals 1d6 every ten minutes from the blow on, and stops at the maximum", async () => {
    const [table, hero] = wearer(STANDARD);
    await table.passTime(HOUR);
    await table.damage(hero, 12, "fire");
    await table.passTime(10 * MINUTE - 1);
    expect(hero.hp).toBe(18);
    await table.passTime(1, { dice: [d6(4)] });
    expect(hero.hp).toBe(22);
    await table.passTime(8 * HOUR, { dice: [d6(3), d6(6)] });
    expect([hero.hp, hero.system.conditions]).toEqual([30, []]);
  });

  test("does nothing unattuned", async () => {
    const [table, hero] = camp(ada({ gear: [srd("Ring of Regeneration")] }), STANDARD);
    await table.damage(hero, 12, "fire");
    await table.passTime(HOUR);
    expect(hero.hp).toBe(18);
  });

  test("does nothing at 0 hit points, and begins as its wearer wakes", async () => {
    const [table, hero] = wearer({ ...STANDARD, seed: 1 });
    await table.damage(hero, 30, "bludgeoning", { nonlethal: true });
    const { endsAt } = hero.system.conditions.find(({ key }) => key === "stable");
    await table.passTime(endsAt + 10 * MINUTE, { dice: [d6(5)] });
    expect(hero.hp).toBe(1 + 5);
  });

  test("heals critical damage at 1 an hour, and then goes on as usual", async () => {
    const [table, hero] = wearer({ rules: { ...STANDARD.rules, "critical-damage": true } });
    await table.damage(hero, 33, "fire", { dice: [d20(15), d20(10)] });
    const state = () => [hero.system.vitality.criticalDamage, hero.hp];
    await table.passTime(2 * HOUR - 1);
    expect(state()).toEqual([2, 0]);
    await table.passTime(2 * HOUR + 1 + 10 * MINUTE, { dice: [d6(4)] });
    expect(state()).toEqual([0, 1 + 4]);
  });
});
