import { describe, expect, test } from "vitest";
import { attackOrder } from "../../../../src/rules/core/attack.ts";
import { setUpAttack } from "../../../../src/rules/core/attack-setup.ts";
import { speedOf } from "../../../../src/rules/core/speed.ts";
import { ARMOR_IMPROVEMENTS, WEAPON_IMPROVEMENTS } from "../../../../src/rules/world/crafts/improvements.ts";
import { repairGear } from "../../../../src/rules/world/crafts/repair.ts";
import { asCoins } from "../../../../src/rules/world/money.ts";
import { bear, rest } from "../../body/rest-support.js";
import { ogre } from "../../powers/support.js";
import { d6, d10, d12, d20, english, refusal } from "../../support/index.js";
import { household } from "../downtime/support.js";
import { copperOf, seed, toneOf } from "../support.js";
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

  test("altering gives a cuirass its wearer's build", async () => {
    const gear = [thing("Chainmail", { fit: "stout" })];
    const lean = { system: { details: { build: "lean" } } };
    const soft = workshop("armour-refit", { gear: [thing("Chain Shirt", { fit: "stout" })], ...lean });
    expect(await refusal(() => soft.act("refitArmor"))).toMatch(/Item/);
    const { hero, act, preview } = workshop("armour-refit", { gear, ...lean });
    expect(await preview("refitArmor")).toMatch(/DC 5, and 1d12 hours/);
    expect(await preview("refitArmor", { byArtisan: true })).toBe("Costs 16 gp, 2 sp, 5 cp.");
    await act("refitArmor", { byArtisan: true }, d12(1));
    expect(hero.item("Chainmail").system.fit).toBe("lean");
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
    ["Smith's Tools", { exotic: true }, 20, 6, 20],
    ["Lute", {}, 35, 12, 20],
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
    [{ pattern: "Crowbar" }, {}, /To make/],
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
    [["silverAlloy"], "fiend", 9, [4], 5],
    [["coldIron"], "fiend", 9, [4], 5],
  ])("%j against a %s, on %i and %j, deals %i", async (improvements, type, natural, dice, damage) => {
    expect(await duel({ improvements }, { type }).strike(natural, ...dice.map((face) => d10(face)))).toBe(damage);
  });

  test("Vicious widens criticals, Far-reaching the range, and a silver alloy counts as silvered", () => {
    const { table, hero } = duel({ improvements: ["viciousMake", "farReaching", "silverAlloy"] }, { weapon: "Dagger" });
    const { weapon } = setUpAttack(table.stage, attackOrder(hero.data, "Dagger", ["Ogre"])).setup;
    expect(weapon).toMatchObject({ criticalFrom: { value: 19 }, range: { normal: 23, long: 69 }, silvered: true });
  });

  test("Durable bears one strain", async () => {
    const { table, hero } = duel({ improvements: ["durable"] });
    const misuse = () =>
      table.act(hero, "misuse", { item: "Longsword" }).then(() => hero.item("Longsword").system.degradation);
    expect([await misuse(), await misuse()]).toEqual([0, 1]);
  });

  test("a honed edge keeps the better roll for a minute from its first blow", async () => {
    const { table, act, strike, notes, undoes } = duel({});
    expect((await act("honeEdge", {}, 7)).text).toContain("takes no edge");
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
    expect(toneOf(await act("honeEdge", {}, 7), "has a pristine edge")).toBe("good");
    await table.startTurn(foe);
    bear(foe, "grappled", { other: hero.id, manual: true });
    expect((await table.startTurn(foe, { dice: [d6(4)] })).text).toContain("spikes on Ada's armor");
    expect(foe.hp).toBe(96);
  });

  test("the improvements cost the book's points", () => {
    expect(WEAPON_IMPROVEMENTS).toMatchObject({
      durable: 0.5,
      silverAlloy: 0.5,
      coldIron: 0.5,
      keen: 1.25,
      weighted: 1.25,
      viciousMake: 2,
    });
    expect(ARMOR_IMPROVEMENTS).toEqual({
      exotic: 0.5,
      fanciful: 0.5,
      wicked: 0.5,
      lightened: 1,
      hardened: 1.5,
      flexibleMake: 1.5,
    });
  });

  test.each([
    ["Longsword", /Smith's tools check at DC 20.* of 3 points/],
    ["Longbow", /Woodcarver's tools/],
    ["Quarterstaff", /Woodcarver's tools/],
    ["Aketon", /Three checks at DC 15, two with Leatherworker's tools.* of 1.5 points/],
    ["Chain Shirt", /two with Smith's tools.* of 3 points/],
    ["Chainmail", / of 4.5 points/],
    ["Buckler", / of 1.5 points/],
    ["Shield", / of 3 points/],
    ["Tower Shield", / of 4.5 points/],
    ["Lute", /Tinker's tools check at DC 20.$/],
  ])("the terms for a %s are %s", async (pattern, terms) => {
    expect(await workshop("masterwork").preview("beginMasterwork", { pattern })).toMatch(terms);
  });

  test("an assistant gives advantage, and a grandmasterwork is worth five plain ones", async () => {
    const { hero, act, work, notes } = workshop("masterwork");
    await act("beginMasterwork", { pattern: "Longsword", grandmasterwork: true, journeyman: true });
    hero.system.abilities.str.value = hero.system.abilities.int.value = 16;
    await work(5, 1, 20);
    expect([notes("Longsword")[0], hero.item("Longsword").system.price.value]).toEqual(["Grandmasterwork", 50]);
  });

  test("spikes add 10 lb, and masterwork armor is worth two plain suits", async () => {
    const { hero, act, work } = workshop("masterwork");
    await act("beginMasterwork", { pattern: "Aketon", wicked: true });
    await work(10, 20, 20, 20);
    expect(hero.item("Aketon").system).toMatchObject({ weight: 18, price: { value: 20 } });
  });

  test("an eleventh project is refused", async () => {
    const { act } = workshop("masterwork");
    for (let begun = 0; begun < 10; begun++) await act("beginMasterwork", { pattern: "Dagger" });
    expect(await refusal(() => act("beginMasterwork", { pattern: "Dagger" }))).toMatch(/10/);
  });

  test("a night's rest ends an edge only once it has been used", async () => {
    const { table, hero, strike, notes } = duel({ edge: { seconds: DAY, until: null } });
    await rest(table, hero, "long");
    await strike(2);
    expect(notes("Longsword")).toEqual(["Pristine"]);
    await rest(table, hero, "long", { ignoreLimits: true });
    expect(notes("Longsword")).toEqual([]);
  });

  test("Flexible adds nothing where the frame does not hold Dexterity back", () => {
    const { table, hero } = workshop("masterwork", {
      gear: [crafted("Chain Shirt", { improvements: ["flexibleMake"] })],
    });
    expect(armorClassOf(hero.data, table.rules)).toBe(12);
  });

  test("a masterwork instrument adds 1, and a focus that is named for a trade does not", () => {
    const gear = [crafted("Lute", { grade: 1 }), crafted("Orb", { grade: 1 }, { key: "smiths-orb" })];
    const { table, hero } = workshop("masterwork", { gear });
    const labels = (tool) => modifiersOn(table, hero, { facts: [tool] }).parts.map(({ label }) => english(label));
    expect(["instrument", "smith"].map((tool) => labels(tool).includes("Masterwork tools"))).toEqual([true, false]);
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
    const { text } = await act("repairGear", {}, roll, ...(wear < 3 ? [d6(2)] : []));
    expect(text).toContain(wear < 3 ? "Wear left: 1" : "no better");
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

  test.each([
    ["Longsword", { degradation: 1 }, {}, "Costs 1 gp. Smith's tools check at DC 10. Hours of work: 4."],
    ["Chain Shirt", { sundered: true }, {}, "Costs 2 gp. Smith's tools check at DC 12."],
    ["Chain Shirt", { sundered: true, masterwork: 1 }, {}, "Costs 2 gp. Smith's tools check at DC 14."],
    ["Chain Shirt", { sundered: true, magicBonus: 1 }, {}, "Costs 2 gp. Smith's tools check at DC 17."],
    ["Chain Shirt", { upkeep: "wornOut" }, { byArtisan: true }, "Costs 5 gp."],
  ])("the terms for a %s with %j and %j", async (name, state, choices, terms) => {
    expect(await workshop("repair", { gear: [thing(name, state)] }).preview("repairGear", choices)).toBe(terms);
  });

  test.each([
    ["Chain Shirt", { upkeep: "broken", sundered: true }],
    ["Shield", { wear: 2 }],
    ["Crowbar", { sundered: true }],
  ])("a %s with %j is not for mending", async (name, state) => {
    expect(await refusal(() => workshop("repair", { gear: [thing(name, state)] }).act("repairGear"))).toMatch(/Item/);
  });

  test("a bench repair restrings a bow, and lets Durable bear another strain", async () => {
    const gear = [crafted("Longbow", { strained: true }, { unstrung: true })];
    const { hero, act, notes } = workshop(["repair", "masterwork"], { gear });
    expect(notes("Longbow")).toEqual(["Strained"]);
    await act("repairGear", { skilledHelper: true }, 1, 8);
    expect([notes("Longbow"), hero.item("Longbow").system.unstrung]).toEqual([[], false]);
  });

  test("a companion's armor is mended too, and the party pays what the doer cannot", async () => {
    const { table, hero, bo, group, act } = workshop("repair");
    bo.data.items.push(thing("Chain Shirt", { upkeep: "wornOut" }));
    hero.data.items.push(thing("Dagger", { degradation: 1 }));
    const options = repairGear.inputs[0].options({ stage: table.stage, actor: hero.data, party: group.data });
    expect(options.map(({ id, label }) => [id, english(label)])).toEqual([
      ["Dagger", "Dagger"],
      ["Bo.Chain Shirt", "Chain Shirt (Bo)"],
    ]);
    hero.system.currency = asCoins(100);
    group.system.currency = asCoins(1000);
    expect((await act("repairGear", { workpiece: "Bo.Chain Shirt", byArtisan: true })).text).toContain("Pays 5 gp");
    expect([bo.item("Chain Shirt").system.upkeep, copperOf(table, hero), copperOf(table, group)]).toEqual([
      "sound",
      0,
      600,
    ]);
  });
});
