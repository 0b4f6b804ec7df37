import { describe, expect, test } from "vitest";
import { ada, bandit, camp, d6, d8, d10, d20, d100, fight, gauge, only, refusal } from "./support.js";

const fighter = (more) => ada({ gear: ["Mace", "Shortbow", "Arrow"], ...more });
const rat = (name, more) => bandit({ name, hp: 3, gear: [], ...more });

describe("Cleaving", () => {
  const RULES = only("cleaving-through-creatures");

  test("what is left goes on from one unhurt foe to the next, and undo takes it all back", async () => {
    const [table, hero, ...foes] = fight(fighter(), rat("A"), rat("B"), rat("C"), rat("D"), RULES);
    const before = table.snapshot();
    const card = await table.attack(hero, "Mace", foes[0], { dice: [d20(10), d8(8)], choices: ["B", "C"] });
    expect(foes.map(({ hp }) => hp)).toEqual([0, 0, 1, 3]);
    expect(card.waiting).toEqual([]);
    await table.undo(card);
    expect(table.snapshot()).toEqual(before);
  });

  test.each([
    [14, 0],
    [16, 3],
  ])("an attack total of 12 against Dexterity %i leaves %i", async (dex, hp) => {
    const [table, hero, first, second] = fight(fighter(), rat("A"), rat("B", { dex }), RULES);
    await table.attack(hero, "Mace", first, { dice: [d20(10), d8(8)], choices: ["B"] });
    expect(second.hp).toBe(hp);
  });

  test("damage that went on into Wound points is not dealt a second time", async () => {
    const rules = only("cleaving-through-creatures", "wounds-and-vigor");
    const [table, hero, first] = fight(fighter(), rat("A", { con: 3 }), rat("B"), rules);
    const card = await table.attack(hero, "Mace", first, { dice: [d20(10), d8(8)] });
    expect([first.has("dead"), card.waiting]).toEqual([true, []]);
  });

  test.each([
    ["a foe that was already hurt", "Mace", { hurtTo: 2 }, d8(6)],
    ["a shot", "Shortbow", {}, d6(6)],
    ["a blow with nothing left over", "Mace", {}, d8(3)],
  ])("nothing carries from %s", async (_, weapon, more, damage) => {
    const [table, hero, first] = fight(fighter(), rat("A", more), rat("B"), RULES);
    const card = await table.attack(hero, weapon, first, { dice: [d20(10), damage] });
    expect([first.hp, card.waiting]).toEqual([0, []]);
  });
});

test.each([
  [29, 30, false],
  [30, 30, true],
  [29, 1, false],
])("Instant Death: %i damage at %i of 30 hit points", async (amount, hurtTo, isDead) => {
  const [table, hero] = camp(ada({ hurtTo }), only("instant-death"));
  await table.damage(hero, amount, "psychic");
  expect(hero.has("dead")).toBe(isDead);
});

describe("Lingering Injuries", () => {
  const RULES = only("lingering-injuries");

  test.each([
    [[1], "Lose an Eye"],
    [[2], "Lose an Arm or a Hand"],
    [[3], "Lose a Foot or Leg"],
    [[4], "Limp"],
    [[5, 7], "Internal Injury"],
    [[8, 10], "Broken Ribs"],
    [[11, 13], "Horrible Scar"],
    [[14, 16], "Festering Wound"],
    [[17, 20], "Minor Scar"],
  ])("a drop to 0 and a roll of %j is %s", async (edges, name) => {
    for (const roll of edges) {
      const [table, hero] = camp(ada(), RULES);
      await table.damage(hero, 30, "psychic", { dice: d20(roll) });
      expect(hero.injuries).toEqual([name]);
    }
  });

  test("a drop gives one to a sleeper too, and under Body and Grit", async () => {
    const [table, sleeper] = camp(ada(), RULES);
    await table.switchOn(sleeper, "unconscious");
    await table.damage(sleeper, 30, "psychic", { dice: d20(4) });
    const [other, hero] = camp(ada(), only("lingering-injuries", "body-grit"));
    await other.damage(hero, 31, "psychic", { dice: d20(4) });
    await other.damage(hero, 1, "psychic");
    expect([sleeper.injuries, hero.injuries]).toEqual([["Limp"], ["Limp"]]);
  });

  test("a critical hit gives one, but not to a lesser NPC", async () => {
    const [table, hero, foe] = fight(fighter(), bandit({ gear: ["Mace"] }), RULES);
    await table.attack(foe, "Mace", hero, { choices: ["decline"], dice: [d20(20), d8(1, 1), d20(4)] });
    await table.attack(hero, "Mace", foe, { choices: ["decline"], dice: [d20(20), d8(1, 1)] });
    expect([hero.injuries, foe.injuries]).toEqual([["Limp"], []]);
  });

  test.each([
    [[7], 1],
    [[6, 4], 2],
  ])("a DC 11 death save with dice %j leaves %i in all", async (dice, count) => {
    const [table, hero] = camp(ada(), RULES);
    await table.damage(hero, 30, "psychic", { dice: d20(20) });
    await table.do("deathSave", { actor: hero }, { dice: d20(...dice) });
    expect(hero.injuries).toHaveLength(count);
  });

  test("one killed outright rolls none", async () => {
    const [table, hero] = camp(ada(), RULES);
    await table.damage(hero, 60, "psychic");
    expect([hero.has("dead"), hero.injuries]).toEqual([true, []]);
  });
});

describe("Madness", () => {
  test.each([
    ["short-term", 3 * 60],
    ["long-term", 30 * 3600],
  ])("%s madness with a d10 of 3 lasts %i seconds", async (kind, seconds) => {
    const [table, hero] = camp(ada(), only("madness"));
    const card = await table.do("inflictMadness", { actors: [hero], kind }, { dice: [d100(100), d10(3)] });
    expect(JSON.stringify(card.notes)).not.toContain("twice");
    await table.passTime(seconds - 1);
    expect(hero.unconscious).toBe(true);
    await table.passTime(1);
    expect([hero.unconscious, hero.injuries]).toEqual([false, []]);
  });

  test("each makes their own save", async () => {
    const [table, ...party] = camp(ada(), ada({ name: "Bram", cha: 12 }), only("madness"));
    const order = { actors: party, kind: "indefinite", dc: 12, ability: "cha" };
    await table.do("inflictMadness", order, { dice: [d20(11), d100(50), d20(11)] });
    expect(party.map(({ injuries }) => injuries)).toEqual([["Indefinite Madness"], []]);
  });

  test("is refused while its rule is off", async () => {
    const [table, hero] = camp(ada());
    expect(await refusal(() => table.do("inflictMadness", { actors: [hero], kind: "indefinite" }))).toContain(
      "Madness",
    );
  });
});

test.each([
  ["corruption", "corruption", "Corruption"],
  ["sanity", "sanityLost", "Sanity lost"],
])("%s is a count that is stepped by hand, and kept while its rule is off", async (rule, counter, name) => {
  const [table, hero] = camp(ada(), only(rule));
  await table.do("stepGauge", { actor: hero, counter, by: 1 });
  await table.setRules({});
  expect(gauge(table, hero, name)).toBeUndefined();
  await table.setRules(only(rule).rules);
  expect(gauge(table, hero, name)).toBe(1);
});
