import { describe, expect, test } from "vitest";
import { attune } from "../../../../src/rules/world/camp/magic-chores.ts";
import { concealed } from "../../../../src/rules/world/camp/unidentified.ts";
import { CRAFTS_ACTIVITIES } from "../../../../src/rules/world/crafts/activities.ts";
import { rest } from "../../body/rest-support.js";
import { hero as classed, ogre, spent as slotsSpent, use } from "../../powers/support.js";
import { d4, d6, d8, d10, d20, d100, english, refusal, totalling } from "../../support/index.js";
import { crafted, DAY, laboratory, modifiersOn, thing, workshop } from "./support.js";

const HOUR = 3600;
const wizard = (levels, ...has) => classed("Wizard", levels, { has });

describe("potions", () => {
  test.each([
    ["Potion of Healing", 3, 6],
    ["Potion of Greater Healing", 6, 12],
    ["Potion of Superior Healing", 12, 24],
    ["Potion of Supreme Healing", 15, 45],
  ])("%s rolls %id4, and heals %i at the least", async (name, dice, least) => {
    const { table, hero } = workshop("potions", { hp: 100, hurtTo: 1, gear: [thing(name)] });
    await use(table, hero, name, hero, { dice: totalling(dice, 4, dice) });
    expect([hero.hp, hero.temp]).toEqual([1 + least, 0]);
  });

  test.each([
    ["Potion of Superior Healing", 12, 20, 8],
    ["Potion of Supreme Healing", 15, 41, 24],
  ])("what %s heals past the maximum stays for a time", async (name, dice, temp, hours) => {
    const { table, hero, undoes } = workshop("potions", { hurtTo: 26, gear: [thing(name)] });
    const drink = () => use(table, hero, name, hero, { dice: totalling(dice, 4, dice) });
    await undoes(drink);
    await drink();
    await table.passTime(hours * HOUR - 1);
    expect([hero.hp, hero.temp]).toEqual([30, temp]);
    await table.passTime(1);
    expect(hero.temp).toBe(0);
  });

  test("Vitality ends exhaustion and poison, and Hit Dice then give their most", async () => {
    const { table, hero } = workshop("potions", { hurtTo: 16, exhaustion: 3, gear: [thing("Potion of Vitality")] });
    await table.switchOn(hero, "poisoned");
    await use(table, hero, "Potion of Vitality", hero);
    await rest(table, hero, "short", { healDice: 1 });
    expect([hero.exhaustion, hero.has("poisoned"), hero.hp]).toEqual([0, false, 26]);
  });

  test.each([
    ["Potion of Healing", thing("Herbalist's Kit"), 25, 1, 10, 7],
    ["Potion of Greater Healing", thing("Herbalist's Kit"), 125, 3, 15, 6],
    ["Potion of Superior Healing", laboratory("minor"), 600, 10, 20, 5],
    ["Potion of Supreme Healing", laboratory("major"), 2000, 30, 25, 4],
    ["Potion of Vitality", laboratory("minor"), 1500, 20, 20, 5],
  ])("%s is brewed by its recipe", async (pattern, needed, gold, days, dc, rolls) => {
    const bare = workshop("potions", { gear: dc === 25 ? [laboratory("minor")] : [] });
    expect(await refusal(() => bare.act("beginPotion", { pattern }))).toMatch(/it takes a/);
    const options = { gear: [needed], skills: {}, int: 20, wis: 20 };
    const { hero, act, work, spent, project } = workshop("potions", options);
    await act("beginPotion", { pattern });
    expect([spent(), project().days]).toEqual([gold, days]);
    await work(days, ...Array(rolls - 2).fill(dc - 6));
    expect(hero.data.items).toHaveLength(1);
    await act("beginPotion", { pattern });
    await work(days, ...Array(rolls - 3).fill(dc - 6), ...Array(3).fill(dc - 5));
    expect(hero.item(pattern).system).toMatchObject({ kind: "potion", price: { value: 2 * gold } });
  });

  test("a better laboratory costs the difference", async () => {
    const { hero, act, spent, undoes } = workshop("potions");
    await act("furnishLaboratory");
    expect(spent()).toBe(500);
    await undoes(() => act("furnishLaboratory"));
    await act("furnishLaboratory", { laboratory: "3" });
    expect([spent(), hero.data.items.map(({ name }) => name)]).toEqual([50_000, ["Grand Laboratory"]]);
    expect(await refusal(() => act("furnishLaboratory"))).toMatch(/Laboratory/);
  });
});

describe("attunement", () => {
  const RING = "Ring of Protection";
  const study = (item, options) =>
    workshop("attunement", { skills: { arc: 1, his: 1 }, int: 26, gear: [item], ...options });

  test.each([
    ["uncommon", 10, 1],
    ["rare", 15, 2],
    ["veryRare", 20, 2],
    ["legendary", 25, 3],
  ])("%s takes DC %i and 3 more, %i times", async (rarity, dc, rolls) => {
    const { hero, act, undoes } = study(thing(RING, { rarity }), { int: 18, system: { bonuses: { check: dc - 15 } } });
    const passes = Array(rolls).fill([12, 9]).flat();
    for (const dice of [[11], passes.with(-1, 8)])
      await undoes(async () => {
        const cards = await act("studyItem", {}, ...dice);
        expect(cards.text).toContain("keeps its secrets");
        return cards;
      });
    await act("studyItem", {}, ...passes);
    expect(hero.item(RING).system.attunement).toBe("attuned");
  });

  test("a second try waits for a night, is harder, and is the last", async () => {
    const { table, hero, act } = study(thing(RING));
    expect(attune.variants({ stage: table.stage, actor: hero.data })).toEqual([]);
    await act("studyItem", {}, 2);
    expect(await refusal(() => act("studyItem"))).toMatch(/night's rest/);
    await rest(table, hero, "long");
    await act("studyItem", {}, 8, 7);
    expect(await refusal(() => act("studyItem"))).toMatch(/two tries/);
  });

  test("the untrained have disadvantage, and what is unidentified hides its DC until it is known", async () => {
    const { hero, act, undoes } = study(concealed(thing(RING, { rarity: "uncommon" }), "A ring"), {
      skills: { arc: 1 },
    });
    await undoes(() => act("studyItem", {}, 3, 2, 20));
    expect((await act("studyItem", {}, 3, 2, 20)).text).not.toMatch(/DC|13/);
    expect(hero.item(RING).system).toMatchObject({ secret: null, attunement: "attuned" });
  });

  test("Identify needs no roll up to rare", async () => {
    const { hero, act } = workshop("attunement", { who: wizard(1, "Identify", thing(RING)) });
    await act("studyItem");
    expect(hero.item(RING).system.attunement).toBe("attuned");
  });
});

describe("magic items", () => {
  const essence = (rarity) => thing("Chalk", { key: `essence-${rarity.toLowerCase()}` });

  test.each([
    [0, undefined],
    [0.125, "Common Essence"],
    [1, "Common Essence"],
    [2, "Uncommon Essence"],
    [20, "Very Rare Essence"],
    [21, "Legendary Essence"],
  ])("CR %d yields %s, once", async (cr, name) => {
    const {
      table,
      hero,
      act,
      undoes,
      rest: [foe],
    } = workshop("magic-crafting", { others: [ogre({ cr })] });
    await table.switchOn(foe, "dead");
    await table.passTime(600);
    await undoes(() => act("harvestEssence", {}, 13));
    await act("harvestEssence", {}, 13);
    expect(hero.data.items[0]?.name).toBe(name);
    expect(await refusal(() => act("harvestEssence"))).toMatch(/Body/);
  });

  test("essence is gone after ten minutes", async () => {
    const {
      table,
      act,
      rest: [foe],
    } = workshop("magic-crafting", { others: [ogre()] });
    await table.switchOn(foe, "dead");
    await table.passTime(601);
    expect(await refusal(() => act("harvestEssence"))).toMatch(/Body/);
  });

  test.each([
    ["Bag of Holding", "uncommon", {}, 100, 10],
    ["Ring of Protection", "rare", { arcaneAssistant: true }, 1100, 25],
    ["Ring of Regeneration", "veryRare", {}, 10_000, 125],
    ["Ring of Invisibility", "legendary", {}, 50_000, 250],
    ["Potion of Climbing", "common", {}, 12.5, 3],
    ["Potion of Climbing", "common", { withEssence: true }, 6.25, 3],
  ])("%s, %s, with %j takes %d gp and %i days", async (pattern, rarity, choices, gold, days) => {
    const { hero, act, work, spent, project } = workshop("magic-crafting", {
      gear: [essence(rarity), laboratory("minor")],
    });
    await act("beginMagicItem", { itemRarity: rarity, pattern, ...choices }, d100(25));
    expect([spent(), project().days]).toEqual([gold, days]);
    await work(days);
    expect(hero.item(pattern).system.rarity).toBe(rarity);
  });

  test("a sword uses up a masterwork and an essence, keeps its improvements, and waits for materials", async () => {
    const order = { itemRarity: "uncommon", pattern: "Longsword +1" };
    const base = crafted("Longsword", { grade: 1, improvements: ["keen"] });
    const refused = (gear, choices = order, more = {}) =>
      refusal(() => workshop("magic-crafting", { gear, ...more }).act("beginMagicItem", choices));
    expect(await refused([thing("Longsword"), essence("rare")])).toMatch(/masterwork piece/);
    expect(await refused([base, essence("common")])).toMatch(/essence/);
    expect(await refused([base, essence("rare")], order, { skills: {} })).toMatch(/Arcana/);
    expect(await refused([base, essence("rare")], { itemRarity: "rare", pattern: "Longsword +2" })).toMatch(
      /grandmasterwork/,
    );
    const { hero, act, work, project, undoes } = workshop("magic-crafting", {
      gear: [base, essence("rare")],
      place: { size: "smallCity" },
    });
    await undoes(() => act("beginMagicItem", order, d100(1)));
    await act("beginMagicItem", order, d100(76), d100(75));
    expect(project().days).toBe(17);
    await work(17);
    expect(hero.data.items.map(({ name, system }) => [name, system.craft.improvements])).toEqual([
      ["Longsword +1", ["keen"]],
    ]);
  });

  test("a staff comes with the further spells that spend its charges", async () => {
    const { hero, act, work } = workshop("magic-crafting", {
      gear: [essence("veryRare"), crafted("Quarterstaff", { grade: 1 })],
    });
    await act("beginMagicItem", { itemRarity: "veryRare", pattern: "Staff of Fire" }, d100(1));
    await work(125);
    expect(hero.data.items.filter(({ type }) => type === "spell")).toHaveLength(2);
  });
});

describe("spell research", () => {
  test.each([
    ["Jump", "minor", 4, 21],
    ["Haste", "minor", 16, 23],
    ["Disintegrate", "major", 128, 26],
    ["Wish", "grand", 1024, 29],
  ])("%s takes a %s laboratory and %i days at DC %i", async (pattern, grade, days, dc) => {
    const lesser = { minor: [], major: [laboratory("minor")], grand: [laboratory("major")] }[grade];
    const cramped = workshop("spell-research", { who: wizard(17, ...lesser) });
    expect(await refusal(() => cramped.act("beginResearch", { pattern }))).toMatch(/laboratory/);
    const { act, project } = workshop("spell-research", { who: wizard(17, laboratory(grade)) });
    await act("beginResearch", { pattern });
    expect(project()).toMatchObject({ days, dc, daily: 2500 });
  });

  test("a scroll and the language help, and the spell is learned", async () => {
    const who = wizard(5, laboratory("minor"));
    who.system.traits.languages = ["Draconic"];
    const { hero, act, work, spent } = workshop("spell-research", { who });
    for (const pattern of ["Cure Wounds", "Ice Storm"])
      expect(await refusal(() => act("beginResearch", { pattern }))).toMatch(/To make/);
    await act("beginResearch", { pattern: "Fireball", fromScroll: true });
    await work(8, 11);
    expect([spent(), hero.item("Fireball").type]).toEqual([200, "spell"]);
  });

  test("days that were paid for are undone neither after the end nor along with the beginning", async () => {
    const { table, hero, act, work } = workshop("spell-research", { who: wizard(1, laboratory("minor")) });
    const begun = await act("beginResearch", { pattern: "Jump" });
    const day = await act("workOnProject", { daysAtATime: 1 });
    expect(await refusal(() => act("workOnProject"))).toMatch(/takes another 1 day\./);
    await table.passTime(DAY);
    expect(await refusal(table.undo(begun))).toMatch(/a later card/);
    table.creatures.get(hero.id).system.abilities.int.value = 30;
    await work(3, 20);
    expect(await refusal(table.undo(day))).toMatch(/Undo the later step first/);
  });

  test("one who could not learn the spell cannot carry its research on", async () => {
    const { table, hero, bo, group, act } = workshop("spell-research", { who: wizard(1, laboratory("minor")) });
    await act("beginResearch", { pattern: "Jump" });
    await table.do("handOver", { actor: hero, to: bo, items: [{ id: hero.item("Jump")._id }] });
    const order = { actor: bo, party: group, activity: "workOnProject" };
    expect(await refusal(() => table.do("undertake", order))).toMatch(/could learn/);
  });

  test("each failure is more exhausting and lowers the DC, and the third ends it", async () => {
    const { table, hero, act, work, project, notes } = workshop("spell-research", {
      who: wizard(1, laboratory("minor")),
    });
    await act("beginResearch", { pattern: "Jump" });
    for (const [index, roll] of [20, 15, 10].entries()) {
      table.creatures.get(hero.id).system.attributes.exhaustion = 0;
      await work(4, roll);
      expect([hero.exhaustion, project().done]).toEqual([index + 1, 0]);
    }
    expect(notes("Jump")).toEqual(["Failed for good"]);
    expect(await refusal(() => act("workOnProject"))).toMatch(/three times/);
    expect(await refusal(() => act("beginResearch", { pattern: "Jump" }))).toMatch(/already been begun/);
  });
});

describe("foci and planes", () => {
  test("a focus takes the highest slot and 10 gp a level, and serves for a week", async () => {
    const { table, hero, act, spent, undoes } = workshop("foci-planes", { who: wizard(9, "Jump", thing("Orb")) });
    const cast = () => use(table, hero, "Jump", hero);
    expect(await refusal(cast)).toMatch(/focus imbued/);
    await undoes(() => act("imbueFocus", {}, 10));
    await act("imbueFocus", {}, 10);
    expect([spent(), slotsSpent(hero, "spell5")]).toEqual([50, 1]);
    expect(await refusal(() => act("imbueFocus"))).toMatch(/no slot of level 5/);
    await table.passTime(7 * DAY - 1);
    await cast();
    await table.passTime(1);
    expect(await refusal(cast)).toMatch(/focus imbued/);
  });

  test("a failed rite waits a week, and a pouch needs none", async () => {
    const { table, hero, act } = workshop("foci-planes", {
      who: wizard(1, "Jump", thing("Orb"), thing("Component Pouch")),
    });
    await act("imbueFocus", {}, 9);
    expect(await refusal(() => act("imbueFocus"))).toMatch(/rite has failed/);
    await use(table, hero, "Jump", hero);
    expect(slotsSpent(hero, "spell1")).toBe(2);
  });

  test("a shattered focus deals 1d4 a level", async () => {
    const { table, hero } = workshop("foci-planes", {
      who: wizard(9, crafted("Orb", { focus: { level: 5, until: DAY } })),
    });
    const before = hero.hp;
    await table.act(hero, "shatterFocus", { item: "Orb", dice: totalling(5, 4, 9) });
    expect([before - hero.hp, hero.data.items.length]).toEqual([9, 1]);
  });

  test.each([
    ["materialPlane", "Burning Hands", [d6(1), d6(2), d6(3), d20(11)], 3],
    ["lowerPlanes", "Burning Hands", [d6(1), d6(2), d6(3), d6(1), d6(6), d20(11)], 10],
    ["firePlane", "Burning Hands", [d20(2)], 18],
    ["waterPlane", "Burning Hands", [d20(2)], 3],
    ["lowerPlanes", "Fire Bolt", [d20(9), d10(2), d10(7)], 7],
    ["firePlane", "Fire Bolt", [d20(9)], 10],
    ["upperPlanes", "Fire Bolt", [d20(9), d10(2)], 2],
    ["materialPlane", "Vicious Mockery", [d4(3), d20(11)], 0],
    ["feyPlane", "Vicious Mockery", [d4(3), d20(11)], 3],
    ["astralPlane", "Vicious Mockery", [d4(3), d20(11)], 3],
    ["materialPlane", "Sacred Flame", [d8(5), d20(9)], 5],
    ["shadowPlane", "Sacred Flame", [d8(5), d20(9)], 0],
  ])("on %s, %s with %j deals %i", async (plane, spell, dice, damage) => {
    const {
      table,
      hero,
      bo,
      act,
      undoes,
      rest: [foe],
    } = workshop("foci-planes", { who: wizard(1, spell), others: [ogre()] });
    await undoes(() => act("changePlane", { plane: "airPlane" }));
    await act("changePlane", { plane: "airPlane", wholeParty: true });
    await act("changePlane", { plane, wholeParty: true });
    await use(table, hero, spell, foe, { dice });
    expect([100 - foe.hp, bo.has("airPlane")]).toEqual([damage, false]);
  });
});

test.each([
  [4, ["lightning"]],
  [5, ["lightning", "psychic"]],
  [11, ["lightning", "psychic", "force"]],
  [17, ["lightning", "psychic", "force", "bludgeoning"]],
])("a monk of level %i has manna against %j", async (levels, warded) => {
  const { table, hero } = workshop("manna", { who: classed("Monk", levels) });
  for (const type of ["lightning", "psychic", "force", "bludgeoning"]) {
    const [before, ward] = [hero.hp, Number(warded.includes(type))];
    await table.damage(hero, 2, type);
    const { parts } = modifiersOn(table, hero, { kind: "save", facts: [type] });
    expect([before - hero.hp, parts.length]).toEqual([2 - ward, ward]);
  }
});

test.each(CRAFTS_ACTIVITIES)("$id has its words, and is refused while its rule is off", async ({ id, inputs }) => {
  const keys = [`activity.${id}.name`, `activity.${id}.hint`, ...inputs.map(({ name }) => `field.${name}`)];
  for (const key of keys) expect(english({ key })).not.toBe("");
  expect(await refusal(() => workshop([]).act(id))).toMatch(/ off/);
});
