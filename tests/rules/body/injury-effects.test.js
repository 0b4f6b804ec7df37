import { describe, expect, test } from "vitest";
import { levelOf } from "../../../src/rules/modules/degradation/levels.ts";
import { bandit, d4, d6, d8, d10, d12, d20, d100, item, refusal } from "../support/index.js";
import { DAY, drop, maximum, rest, scoring, suffer, ward } from "./injury-support.js";

describe("pain", () => {
  async function inPain(...names) {
    const [table, hero, doc] = await ward(...names);
    table.startCombat();
    return [table, hero, doc];
  }
  const OVERCOMING = { rules: { "overcoming-pain": true } };

  test("a save that meets the DC keeps the action", async () => {
    const [table, hero] = await inPain("Broken Ribs");
    await table.act(hero, "dodge", { dice: [d20(8)] });
    expect([hero.has("dodging"), hero.has("wincing")]).toEqual([true, false]);
  });

  test("a failure costs the action, and reactions until the next turn", async () => {
    const [table, hero] = await inPain("Broken Ribs");
    const card = await table.act(hero, "dodge", { dice: [d20(7)] });
    expect([hero.has("dodging"), hero.has("actionSpent"), hero.has("wincing")]).toEqual([false, true, true]);
    expect(card.waiting).toEqual([]);
    await table.startTurn(hero);
    expect(hero.has("wincing")).toBe(false);
  });

  test("several injuries ask for one save, at the highest DC", async () => {
    const [table, hero] = await inPain("Broken Ribs", "Organ Damage");
    expect((await table.act(hero, "dodge", { dice: [d20(12)] })).text).toContain("Organ Damage: fails against DC 15");
  });

  test("two attacks of one action ask for one save", async () => {
    const [table, hero] = await inPain("Broken Ribs", {
      patient: { gear: ["Mace"], system: { attributes: { attacks: 2 } } },
    });
    const foe = table.add(bandit());
    await table.attack(hero, "Mace", foe, { dice: [d20(8), d20(2)] });
    expect((await table.attack(hero, "Mace", foe, { dice: [d20(2)] })).text).not.toContain("Broken Ribs");
  });

  test("outside a fight there is no save", async () => {
    const [table, hero] = await ward("Broken Ribs");
    expect((await table.act(hero, "dash")).text).not.toContain("Broken Ribs");
  });

  test.each([
    ["Broken Ribs", d4(3)],
    ["Organ Damage", d8(3)],
  ])("overcoming %s costs its die and the proficiency bonus, whatever resists it", async (name, die) => {
    const patient = { resists: ["bludgeoning", "piercing"] };
    const [table, hero] = await inPain(name, { ...OVERCOMING, patient });
    await table.act(hero, "dodge", { dice: [d20(1), die], choices: ["overcome"] });
    expect([hero.hp, hero.has("dodging"), hero.has("wincing")]).toEqual([25, true, true]);
  });

  test("yielding to it costs no hit points", async () => {
    const [table, hero] = await inPain("Broken Ribs", OVERCOMING);
    await table.act(hero, "dodge", { dice: [d20(1)], choices: ["yield"] });
    expect([hero.hp, hero.has("dodging")]).toEqual([30, false]);
  });

  test("the offer to overcome it, left open as the fight ends, does not give the action back", async () => {
    const [table, hero] = await inPain("Broken Ribs", OVERCOMING);
    const card = await table.act(hero, "dodge", { dice: [d20(1)] });
    await table.endCombat();
    await table.resume(card);
    expect([hero.has("dodging"), hero.hp, card.waiting]).toEqual([false, 30, []]);
    expect(card.text).toContain("fails against DC 10");
  });

  test("surgery gives the save advantage for a week", async () => {
    const [table, hero, doc] = await ward("Major Organ Necrosis");
    await table.act(doc, "surgery", { target: hero, ...scoring(24) });
    await table.passTime(7 * DAY - 1);
    table.startCombat();
    expect((await table.act(hero, "dodge", { dice: [d20(1, 13)] })).text).toContain("succeeds against DC 15");
    await table.passTime(1);
    expect((await table.act(hero, "dodge", { dice: [d20(1)] })).text).toContain("fails against DC 15");
  });

  test("surgery on one of two that hurt alike gives no advantage", async () => {
    const [table, hero, doc] = await ward("Major Organ Necrosis", "Organ Damage");
    await table.act(doc, "surgery", { target: hero, item: "Major Organ Necrosis", ...scoring(24) });
    table.startCombat();
    expect((await table.act(hero, "dodge", { dice: [d20(1)] })).text).toContain("Organ Damage: fails");
  });
});

describe("an injury suffered twice", () => {
  test.each([
    ["thunder", 11, "Major Concussion", "thunder-major-concussion"],
    ["radiant", 14, "Second Degree Burns", "radiant-second-degree-burns"],
    ["fire", 4, "Third Degree Burns", "fire-third-degree-burns"],
    ["radiant", 3, "Fourth Degree Burns", "fire-fourth-degree-burns"],
  ])("%s %i becomes %s", async (type, roll, name, key) => {
    const [table, hero] = await ward();
    await suffer(table, hero, type, roll);
    const before = table.snapshot();
    const card = await suffer(table, hero, type, roll);
    expect([hero.injuries, hero.item(name).system.key]).toEqual([[name], key]);
    await table.undo(card);
    expect(hero.data.items).toEqual(before.Ada.items);
  });

  test("it counts across tables, and for one dropped on the sheet", async () => {
    const [table, hero] = await ward("force-minor-concussion");
    await drop(table, hero, "bludgeoning-minor-concussion");
    expect(hero.injuries).toEqual(["Major Concussion"]);
  });

  test("burns go on worsening through the degrees that are already there", async () => {
    const [, hero] = await ward("Second Degree Burns", "First Degree Burns", "First Degree Burns");
    expect(hero.injuries).toEqual(["Third Degree Burns"]);
  });

  test.each([
    [13, false],
    [12, true],
  ])("second fourth degree burns are a DC 15 save against death (%i)", async (die, dies) => {
    const [table, hero] = await ward("Fourth Degree Burns");
    await suffer(table, hero, "fire", 2, d20(20, die));
    expect([hero.has("dead"), hero.injuries]).toEqual([dies, ["Fourth Degree Burns"]]);
  });

  test.each(["Partial Blindness", "Lose an Eye", "Ocular Damage"])("%s blinds, until it is cured", async (name) => {
    const [table, hero, doc] = await ward(name, name);
    expect(hero.has("blinded")).toBe(true);
    await table.act(doc, "healingMagic", { target: hero, variant: "regenerate" });
    expect([hero.injuries, hero.has("blinded")]).toEqual([[], false]);
  });

  test("one lost hand leaves no room for a shield beside a weapon, and two leave no hand", async () => {
    for (const [names, gear] of [
      [["Withered Hand"], ["Mace", "Shield"]],
      [["Withered Hand", "Destroyed Hand"], ["Mace"]],
    ]) {
      const [table, hero, doc] = await ward(...names, { patient: { gear } });
      expect(await refusal(table.attack(hero, "Mace", doc))).toContain("hand");
    }
  });
});

describe("what sets an injury off", () => {
  test("a passed save does not stun, and a failed one stuns through the next turn", async () => {
    const [table, hero] = await ward("Brain Injury");
    const save = { ability: "con", dc: 10 };
    table.startCombat();
    await table.damage(hero, 2, "force", { save, dice: [d20(8)] });
    expect(hero.has("stunned")).toBe(false);
    await table.damage(hero, 2, "force", { save, dice: [d20(7)] });
    await table.startTurn(hero);
    expect(hero.has("stunned")).toBe(true);
    await table.endTurn(hero);
    expect(hero.has("stunned")).toBe(false);
  });

  test("a limp stays upright on a 10", async () => {
    const [table, hero] = await ward("Hamstrung");
    await table.act(hero, "dash", { dice: [d20(10)] });
    expect(hero.has("prone")).toBe(false);
  });

  test("bruises add nothing to damage that was wholly stopped", async () => {
    const patient = { system: { traits: { di: { value: ["force"] } } } };
    const [table, hero] = await ward("Severe Bruising", { patient });
    await table.damage(hero, 5, "force");
    expect(hero.hp).toBe(30);
  });

  test.each([
    [[], 24],
    [["poison"], 27],
  ])("drink harms a bad liver once, and resistance counts (%j)", async (resists, hp) => {
    const [table, hero] = await ward("Major Liver Damage", { patient: { resists } });
    await table.act(hero, "drink", { dice: [d6(6)] });
    expect(hero.hp).toBe(hp);
  });

  test("a jolt breaks the Fragile weapon in hand", async () => {
    const [table, hero, doc] = await ward("Neurodegenerative Disorder", { patient: { gear: [item("Sickle")] } });
    await table.attack(hero, "Sickle", doc, { dice: [d20(9)] });
    expect(levelOf(hero.item("Sickle").system)).toBe("broken");
  });

  test("a bad night poisons until a good one", async () => {
    const [table, hero] = await ward("Pierced Stomach");
    await rest(table, hero, "long", { dice: [d20(7)] });
    await rest(table, hero, "short");
    expect(hero.has("poisoned")).toBe(true);
    await rest(table, hero, "long", { dice: [d20(8)] });
    expect(hero.has("poisoned")).toBe(false);
  });

  test("disrupted sleep comes to the exhausted", async () => {
    const [table, hero] = await ward("Sleep Disruption", { patient: { exhaustion: 1 } });
    await rest(table, hero, "long");
    expect(hero.exhaustion).toBe(0);
  });

  test("a weak heart's level from fear goes with rest, and its own does not", async () => {
    const [table, hero] = await ward("Cardiac Injury");
    const test = { kind: "save", ability: "wis", against: "fear" };
    await table.do("test", { actor: hero, test, dc: 10 }, { dice: [d20(9)] });
    expect(hero.exhaustion).toBe(2);
    await rest(table, hero, "full", { days: 3 });
    expect(hero.exhaustion).toBe(1);
  });

  test("a festering wound kills when no maximum is left", async () => {
    const [table, hero] = await ward("Festering Wound");
    await table.passTime(29 * DAY);
    expect([hero.hp, maximum(hero), hero.has("dead")]).toEqual([1, 1, false]);
    await table.passTime(DAY);
    expect(hero.has("dead")).toBe(true);
  });

  test("small tumors grow after a year, and bring on Systemic Damage once, half a year later", async () => {
    const [table, hero] = await ward("Small Skin Tumors");
    const seen = [];
    for (const days of [364, 1, 181, 1, 1000]) {
      await table.passTime(days * DAY);
      seen.push(hero.injuries.join(" and "));
    }
    const [small, large, worst] = ["Small Skin Tumors", "Large Skin Tumors", "Large Skin Tumors and Systemic Damage"];
    expect(seen).toEqual([small, large, large, worst, worst]);
  });
});

describe("madness", () => {
  async function mad(roll, form) {
    const [table, hero] = await ward();
    await suffer(table, hero, "psychic", roll, d100(form), d10(1));
    return [table, hero];
  }

  test.each([
    [20, "paralyzed"],
    [21, "incapacitated"],
    [40, "frightened"],
    [41, "gagged"],
    [90, "stunned"],
    [91, "unconscious"],
  ])("a short one of %i keeps its bearer %s while it lasts", async (form, key) => {
    const [table, hero] = await mad(8, form);
    expect([hero.has(key), hero.has("prone")]).toEqual([true, key === "unconscious"]);
    await table.passTime(120);
    expect(hero.has(key)).toBe(false);
  });

  test("pain ends the withdrawal", async () => {
    const [table, hero] = await mad(8, 1);
    await table.damage(hero, 1, "fire");
    expect([hero.injuries, hero.has("paralyzed")]).toEqual([[], false]);
  });

  test.each([
    [15, false],
    [14, true],
  ])("scattered wits take a DC 15 Wisdom save after damage (%i)", async (die, confused) => {
    const [table, hero] = await mad(5, 86);
    const card = await table.damage(hero, 1, "fire", { dice: [d20(die)] });
    expect(card.lines.includes("Is confused for a minute")).toBe(confused);
  });

  test("a missing charm is a switch on attacks too", async () => {
    const [table, hero] = await mad(5, 50);
    const situation = { flip: ["Long-Term Madness"] };
    const card = await table.attack(hero, "unarmed", table.add(bandit()), { situation, dice: [d20(2, 19)] });
    expect(card.sum("Attack").edges).toEqual(["Long-Term Madness"]);
  });
});

describe("the GM's calls", () => {
  test("damage above half the maximum offers tokens, as many as the GM likes", async () => {
    const [table, hero] = await ward({ patient: { hp: 20 } });
    expect((await table.damage(hero, 10, "fire")).waiting).toEqual([]);
    await table.heal(hero, 10);
    const card = await table.damage(hero, 11, "fire");
    expect(hero.tokens).toEqual([]);
    await table.resume(card, { choices: ["token", "token"] });
    expect(hero.tokens).toEqual(["fire", "fire"]);
    await table.undo(card);
    expect([hero.tokens, hero.hp]).toEqual([[], 20]);
  });

  test.each([
    [[3, 12], false],
    [[12, 2], true],
  ])("each token past the fourth offers a d12 against death (%j)", async (dice, doomed) => {
    const [table, hero] = await ward();
    await table.give(hero, "tokens", "slashing", { count: 6 });
    const card = await table.do("resolveInjuries", { actor: hero }, { dice: [d12(7), d20(18)] });
    expect(hero.has("doomed")).toBe(false);
    await table.resume(card, { choices: ["roll"], dice: [d12(...dice)] });
    expect([hero.has("doomed"), hero.injuries]).toEqual([doomed, ["Minor Scar"]]);
  });
});
