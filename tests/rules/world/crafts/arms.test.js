import { describe, expect, test } from "vitest";
import { attackOrder } from "../../../../src/rules/core/attack.ts";
import { setUpAttack } from "../../../../src/rules/core/attack-setup.ts";
import { speedOf } from "../../../../src/rules/core/speed.ts";
import { ogre } from "../../powers/support.js";
import { d6, d10, d12, d20, refusal } from "../../support/index.js";
import { household } from "../downtime/support.js";
import { seed } from "../support.js";
import { armorClassOf, crafted, DAY, edgesOn, modifiersOn, thing, workshop } from "./support.js";

describe("refitting", () => {
  const borrowed = (craft = {}, size = "med") => crafted("Chain Shirt", { fitted: { to: "Bo", size }, ...craft });

  test("another's armor costs 1 AC, 5 feet and three skills, while the rule is on", async () => {
    const { table, hero, notes } = workshop("armour-refit", { gear: [borrowed()] });
    const figures = () => [armorClassOf(hero.data, table.rules), speedOf(hero.data, table.rules).total];
    expect([...figures(), notes("Chain Shirt")]).toEqual([11, 25, ["Ill-fitting"]]);
    expect(
      ["ste", "ath", "acr", "slt"].map((skill) => edgesOn(table, hero, { skill }).includes("Ill-fitting")),
    ).toEqual([true, true, true, false]);
    await table.setRules({});
    expect([...figures(), notes("Chain Shirt")]).toEqual([12, 30, []]);
  });

  test("armor that is given stays the giver's, unless it is magic", async () => {
    const { table, hero, bo, notes } = workshop("armour-refit", {
      gear: [thing("Chain Shirt"), thing("Chain Shirt +1")],
    });
    const give = (actor, to, name) => table.do("handOver", { actor, to, items: [{ id: actor.item(name)._id }] });
    await give(hero, bo, "Chain Shirt");
    await give(hero, bo, "Chain Shirt +1");
    expect([notes("Chain Shirt", bo), notes("Chain Shirt +1", bo)]).toEqual([["Ill-fitting"], []]);
    await give(bo, hero, "Chain Shirt");
    expect(notes("Chain Shirt")).toEqual([]);
    await table.act(hero, "madeForAnother", { item: "Chain Shirt" });
    expect(notes("Chain Shirt")).toEqual(["Ill-fitting"]);
  });

  test.each([
    [0, [3, 3, d12(7)], true],
    [0, [3, 2, d12(7)], false],
    [1, [10, 10, d12(7), d12(1)], true],
    [1, [9, d12(7), d12(1)], false],
  ])("at grade %i, %j alters it: %s", async (grade, dice, fits) => {
    const { act, notes, spent } = workshop("armour-refit", { gear: [borrowed({ grade })] });
    await act("refitArmor", {}, 15, ...dice);
    // Materials are 15% of its 40 gp, and twice that for masterwork.
    expect(spent()).toBe(grade ? 12 : 6);
    expect(notes("Chain Shirt")).toEqual(fits ? [] : ["Ill-fitting"]);
  });

  test("an artisan asks a quarter of its price, and nobody alters another size's", async () => {
    const { act, spent, undoes } = workshop("armour-refit", { gear: [borrowed()], tools: [] });
    expect(await refusal(() => act("refitArmor"))).toMatch(/takes proficiency/);
    await undoes(() => act("refitArmor", { byArtisan: true }, d12(1)));
    await act("refitArmor", { byArtisan: true }, d12(1));
    expect(spent()).toBe(10);
    const small = workshop("armour-refit", { gear: [borrowed({}, "sm")] });
    expect(await refusal(() => small.act("refitArmor"))).toMatch(/another size/);
  });

  test.each([
    ["lean", false, true],
    ["stout", true, true],
    ["athletic", false, false],
  ])("on the lean, a %s cuirass hinders attacks: %s, and stays on: %s", async (fit, hinders, stays) => {
    const gear = [thing("Chainmail", { fit, equipped: true })];
    const { table, hero } = workshop([], { gear, system: { details: { build: "lean" } } });
    const plain = edgesOn(table, hero, { kind: "attack" }).length;
    await table.setRules({ "armour-fit": true });
    expect([edgesOn(table, hero, { kind: "attack" }).length > plain, hero.item("Chainmail").system.equipped]).toEqual([
      hinders,
      stays,
    ]);
  });
});

describe("masterwork", () => {
  test.each([
    ["Longsword", {}, 10, 3, 20],
    ["Longsword", { grandmasterwork: true }, 10, 5, 25],
    ["Longsword", { apprentice: true, journeyman: true }, 16, 2, 20],
    ["Aketon", { exotic: true }, 12.5, 10, 15],
    ["Chain Shirt", {}, 40, 30, 20],
    ["Full Plate", { apprentice: true }, 1788, 45, 25],
    ["Shield", {}, 10, 10, 15],
    ["Smith's Tools", {}, 20, 6, 20],
  ])("%s with %j takes %d gp and %i days at DC %i", async (pattern, choices, gold, days, dc) => {
    const { act, spent, project } = workshop("masterwork");
    await act("beginMasterwork", { pattern, ...choices });
    expect([spent(), project().days, project().dc]).toEqual([gold, days, dc]);
  });

  test.each([
    [{ pattern: "Longsword", viciousMake: true, keen: true }, {}, /3.25 points, and it has 3/],
    [{ pattern: "Aketon", hardened: true, exotic: true }, {}, /2 points, and it has 1.5/],
    [{ pattern: "Longsword", coldIron: true, silverAlloy: true }, {}, /one alloy/],
    [{ pattern: "Longsword" }, { tools: [] }, /takes proficiency/],
    [{ pattern: "Longsword" }, { place: null }, /not in a settlement/],
    [{ pattern: "Dagger of Venom" }, {}, /To make/],
    [{ pattern: "Nothing" }, {}, /To make/],
  ])("%j is refused with %j", async (choices, options, reason) => {
    const { act, spent } = workshop("masterwork", options);
    expect(await refusal(() => act("beginMasterwork", choices))).toMatch(reason);
    expect(spent()).toBe(0);
  });

  test("a sword keeps and shows its days, and each step can be undone", async () => {
    const { table, hero, act, work, notes, undoes } = workshop("masterwork");
    const begin = () => act("beginMasterwork", { pattern: "Longsword", keen: true });
    await undoes(begin);
    await begin();
    await undoes(() => act("workOnProject"));
    await work(2);
    expect(notes("Longsword")).toEqual(["Unfinished: 2 of 3 days"]);
    await table.setRules({ potions: true });
    expect(await refusal(() => act("workOnProject"))).toMatch(/Project/);
    await table.setRules({ masterwork: true });
    await undoes(() => act("workOnProject", {}, 18));
    await work(9, 18);
    expect(notes("Longsword")).toEqual(["Masterwork", "Keen", "Pristine"]);
    expect([hero.data.items.length, hero.item("Longsword").system.price.value]).toEqual([1, 30]);
  });

  test("downtime carries a project on from one stay to the next", async () => {
    const { table, hero, group, act, project, undoes } = workshop("masterwork", {
      gear: [household({ plan: { activity: "workOnProject" } })],
    });
    await act("beginMasterwork", { pattern: "Chain Shirt" });
    const pass = (days) => table.do("passDowntime", { party: group, days }, seed(1));
    await undoes(() => pass(31));
    expect((await pass(12)).text).toContain("12 of 30 days");
    await pass(17);
    expect(project().done).toBe(29);
    await pass(1);
    expect([project(), hero.item("Chain Shirt").type]).toEqual([undefined, "armor"]);
  });

  test.each([
    ["Longsword", [17], []],
    ["Aketon", [13, 12, 13, 13], ["Masterwork", "Lightened"]],
    ["Aketon", [12, 13, 13, 12], []],
  ])("%s with %j comes out as %j", async (pattern, dice, expected) => {
    const { hero, act, work, notes } = workshop("masterwork");
    await act("beginMasterwork", { pattern, lightened: true });
    await work(10, ...dice);
    expect(notes(pattern)).toEqual(expected);
    expect(hero.item(pattern).system.weight).toBe(thing(pattern).system.weight * (expected.length ? 0.75 : 1));
  });

  function duel(craft, { type = "giant", foeGear = [], weapon = "Longsword" } = {}) {
    const shop = workshop("masterwork", { gear: [crafted(weapon, craft)], others: [ogre({ type, gear: foeGear })] });
    const [foe] = shop.rest;
    async function strike(natural, ...dice) {
      const before = foe.hp;
      await shop.table.attack(shop.hero, weapon, foe, { dice: [d20(natural), ...dice] });
      return before - foe.hp;
    }
    return { ...shop, strike };
  }

  test.each([
    [[], "giant", 7, [], 0],
    [["keen"], "giant", 7, [4], 4],
    [["weighted"], "giant", 9, [4], 5],
    [["coldIron"], "fey", 9, [4], 5],
    [["coldIron"], "undead", 9, [4], 4],
    [["silverAlloy"], "undead", 9, [4], 5],
  ])("%j against a %s, on %i and %j, deals %i", async (improvements, type, natural, dice, damage) => {
    expect(await duel({ improvements }, { type }).strike(natural, ...dice.map((face) => d10(face)))).toBe(damage);
  });

  test("Vicious widens criticals and Far-reaching the range", () => {
    const { table, hero } = duel({ improvements: ["viciousMake", "farReaching"] }, { weapon: "Dagger" });
    const { weapon } = setUpAttack(table.stage, attackOrder(hero.data, "Dagger", ["Ogre"])).setup;
    expect([weapon.criticalFrom.value, weapon.range]).toEqual([19, { normal: 23, long: 69 }]);
  });

  test("Durable bears one strain", async () => {
    const { table, hero } = duel({ improvements: ["durable"] });
    const misuse = () =>
      table.act(hero, "misuse", { item: "Longsword" }).then(() => hero.item("Longsword").system.degradation);
    expect([await misuse(), await misuse()]).toEqual([0, 1]);
  });

  test("a honed edge keeps the better roll for a minute from its first blow", async () => {
    const { table, act, strike, notes, undoes } = duel({});
    await act("honeEdge", {}, 7);
    expect(notes("Longsword")).toEqual([]);
    await undoes(() => act("honeEdge", {}, 8));
    await act("honeEdge", {}, 8);
    await table.passTime(DAY);
    expect(await strike(9, d10(2), d10(6))).toBe(6);
    await table.passTime(59);
    expect(await strike(9, d10(5), d10(1))).toBe(5);
    await table.passTime(1);
    expect(await strike(9, d10(2))).toBe(2);
  });

  test("magic armor turns a pristine edge", async () => {
    const { strike } = duel(
      { edge: { seconds: DAY, until: null } },
      { foeGear: [thing("Light Cloak", { magicBonus: 1, equipped: true })] },
    );
    expect(await strike(10, d10(2))).toBe(2);
  });

  test("armor's and tools' improvements act", async () => {
    const improvements = ["hardened", "flexibleMake", "exotic", "wicked"];
    const gear = [crafted("Chain Shirt", { improvements }), crafted("Smith's Tools", { grade: 1 })];
    const {
      table,
      hero,
      act,
      rest: [foe],
    } = workshop("masterwork", { gear: [...gear, thing("Dagger")], dex: 18, others: [ogre()] });
    await table.damage(hero, { fire: 5, poison: 5 });
    expect([hero.hp, armorClassOf(hero.data, table.rules)]).toEqual([21, 15]);
    expect(modifiersOn(table, hero, { skill: "per", ability: "cha" }).parts.map(({ value }) => value)).toEqual([1]);
    expect((await act("honeEdge", {}, 7)).text).toContain("has a pristine edge");
    foe.system.conditions.push({
      id: "held",
      key: "grappled",
      other: hero.id,
      item: "",
      ends: "never",
      endsAt: null,
      manual: true,
    });
    await table.startTurn(foe, { dice: [d6(4)] });
    expect(foe.hp).toBe(96);
  });
});

describe("repair", () => {
  test.each([
    [{ degradation: 2 }, 8, 1, 4, 0],
    [{ degradation: 2 }, 7, 1, 4, 2],
    [{ degradation: 3, permanent: 1 }, 13, 5, 8, 1],
    [{ degradation: 3, masterwork: 1 }, 12, 5, 24, 3],
  ])(
    "a sword with %j and a roll of %i takes %i gp and %i hours, and is left at %i",
    async (state, roll, gold, hours, level) => {
      const { hero, act, spent } = workshop("repair", { gear: [thing("Longsword", state)] });
      expect((await act("repairGear", {}, roll)).text).toContain(`Hours of work: ${hours}.`);
      expect([spent(), hero.item("Longsword").system.degradation]).toEqual([gold, level]);
    },
  );

  test.each([
    [9, 3],
    [12, 1],
  ])("a day on a shield at DC 14 with %i leaves %i wear", async (roll, wear) => {
    const { hero, act, spent } = workshop("repair", { gear: [thing("Tower Shield", { wear: 3 })] });
    await act("repairGear", {}, roll, ...(wear < 3 ? [d6(2)] : []));
    expect([spent(), hero.item("Tower Shield").system.wear, hero.has("occupied")]).toEqual([1.5, wear, true]);
  });

  test.each([
    [0, 10],
    [1, 15],
  ])("an artisan mends sundered mail of masterwork %i for %i gp", async (masterwork, gold) => {
    const { hero, act, spent, undoes } = workshop("repair", {
      gear: [thing("Chain Shirt", { sundered: true, masterwork })],
    });
    await undoes(() => act("repairGear", { byArtisan: true }));
    await act("repairGear", { byArtisan: true });
    expect([spent(), hero.item("Chain Shirt").system.sundered]).toEqual([gold, false]);
  });

  test.each([
    [{ degradation: 1, magicBonus: 1 }, {}, /expertise/],
    [{ degradation: 3 }, { place: null }, /not in a settlement/],
    [{ degradation: 5 }, {}, /Item/],
  ])("%j is refused with %j", async (state, options, reason) => {
    const { act } = workshop("repair", { gear: [thing("Longsword", state)], ...options });
    expect(await refusal(() => act("repairGear"))).toMatch(reason);
  });
});
