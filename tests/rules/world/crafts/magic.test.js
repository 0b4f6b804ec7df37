import { describe, expect, test } from "vitest";
import { gaugesOf } from "../../../../src/rules/core/gauges.ts";
import { attune } from "../../../../src/rules/world/camp/magic-chores.ts";
import { concealed } from "../../../../src/rules/world/camp/unidentified.ts";
import { CRAFTS_ACTIVITIES } from "../../../../src/rules/world/crafts/activities.ts";
import { GRADES } from "../../../../src/rules/world/crafts/essence.ts";
import { riteOf } from "../../../../src/rules/world/crafts/foci.ts";
import { rest } from "../../body/rest-support.js";
import { hero as classed, ogre, spent as slotsSpent, srd, use } from "../../powers/support.js";
import { d4, d6, d8, d10, d20, d100, english, refusal, totalling } from "../../support/index.js";
import { toneOf } from "../support.js";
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
    const card = await work(days, ...Array(rolls - 3).fill(dc - 6), ...Array(3).fill(dc - 5));
    expect(toneOf(card, `Finishes ${pattern}`)).toBe("good");
    expect(hero.item(pattern).system).toMatchObject({ kind: "potion", price: { value: 2 * gold } });
  });

  test("a better laboratory costs the difference", async () => {
    const { hero, act, spent, undoes, preview } = workshop("potions");
    await act("furnishLaboratory");
    expect([spent(), await preview("furnishLaboratory")]).toEqual([500, "Costs 4500 gp."]);
    await undoes(() => act("furnishLaboratory"));
    await act("furnishLaboratory", { laboratory: "3" });
    expect([spent(), hero.data.items.map(({ name }) => name)]).toEqual([50_000, ["Grand Laboratory"]]);
    expect(await refusal(() => act("furnishLaboratory"))).toMatch(/Laboratory/);
  });

  test("only the potion's own healing overflows, and only Vitality helps Hit Dice", async () => {
    const name = "Potion of Superior Healing";
    const { table, hero } = workshop("potions", { hurtTo: 6, gear: [thing(name)] });
    await use(table, hero, name, hero, { dice: totalling(12, 4, 12) });
    await table.heal(hero, 9);
    expect([hero.hp, hero.temp, hero.has("vital")]).toEqual([30, 0, false]);
  });

  test("a second potion starts the hours again", async () => {
    const name = "Potion of Superior Healing";
    const { table, hero } = workshop("potions", { gear: [thing(name, { quantity: 2 })] });
    await use(table, hero, name, hero, { dice: totalling(12, 4, 13) });
    await table.damage(hero, 2, "psychic");
    await table.passTime(HOUR);
    await use(table, hero, name, hero, { dice: totalling(12, 4, 12) });
    await table.passTime(7 * HOUR);
    expect(hero.temp).toBe(24);
  });

  test("more temporary hit points from another source outlast the potion's", async () => {
    const name = "Potion of Superior Healing";
    const { table, hero } = workshop("potions", { gear: [thing(name)] });
    await use(table, hero, name, hero, { dice: totalling(12, 4, 12) });
    hero.system.attributes.hp.temp = 25;
    await table.passTime(8 * HOUR);
    expect(hero.temp).toBe(25);
  });

  test("a second Potion of Vitality starts its day again", async () => {
    const name = "Potion of Vitality";
    const { table, hero } = workshop("potions", { gear: [thing(name, { quantity: 2 })] });
    await use(table, hero, name, hero);
    await table.passTime(HOUR);
    await use(table, hero, name, hero);
    expect(hero.system.conditions.map(({ endsAt }) => endsAt)).toEqual([DAY + HOUR]);
  });

  test("a laboratory is of no use in the wilds", async () => {
    const { act } = workshop("potions", { gear: [laboratory("grand")], place: null });
    expect(await refusal(() => act("beginPotion", { pattern: "Potion of Vitality" }))).toMatch(/not in a settlement/);
  });
});

describe("attunement", () => {
  const RING = "Ring of Protection";
  const study = (item, options) =>
    workshop("attunement", { skills: { arc: 1, his: 1 }, int: 26, gear: [item], ...options });

  test.each([
    ["common", 5, 1],
    ["uncommon", 10, 1],
    ["rare", 15, 2],
    ["veryRare", 20, 2],
    ["legendary", 25, 3],
    ["artifact", 25, 3],
  ])("%s takes DC %i and 3 more, %i times", async (rarity, dc, rolls) => {
    const { hero, act, undoes } = study(thing(RING, { rarity }), { int: 18, system: { bonuses: { check: dc - 15 } } });
    const passes = Array(rolls).fill([12, 9]).flat();
    for (const dice of [[11], passes.with(-1, 8)])
      await undoes(async () => {
        const cards = await act("studyItem", {}, ...dice);
        expect(cards.text).toContain("keeps its secrets");
        return cards;
      });
    expect((await act("studyItem", {}, ...passes)).text).toContain("Attunes to");
    expect(hero.item(RING).system.attunement).toBe("attuned");
  });

  test("a second try waits for a night, is harder, and is the last", async () => {
    const { table, hero, act, preview } = study(thing(RING));
    expect(attune.variants({ stage: table.stage, actor: hero.data })).toEqual([]);
    expect((await act("studyItem", {}, 2)).text).toContain("one more try");
    expect(await refusal(() => act("studyItem"))).toMatch(/night's rest/);
    await rest(table, hero, "long");
    expect(await preview("studyItem")).toMatch(/Arcana at DC 18.*Religion at DC 18/);
    await act("studyItem", {}, 8, 7);
    expect(await refusal(() => act("studyItem"))).toMatch(/two tries/);
  });

  test("the untrained have disadvantage, and what is unidentified hides its DC until it is known", async () => {
    const { hero, act, undoes, preview } = study(concealed(thing(RING, { rarity: "uncommon" }), "A ring"), {
      skills: { arc: 1 },
    });
    expect(await preview("studyItem")).toBe("");
    await undoes(() => act("studyItem", {}, 3, 2, 20));
    expect((await act("studyItem", {}, 3, 2, 20)).text).not.toMatch(/DC|13/);
    expect(hero.item(RING).system).toMatchObject({ secret: null, attunement: "attuned" });
  });

  test("Identify needs no roll up to rare", async () => {
    const { hero, act } = workshop("attunement", { who: wizard(1, "Identify", thing(RING)) });
    expect((await act("studyItem")).text).toContain("Identify");
    expect(hero.item(RING).system.attunement).toBe("attuned");
  });

  test("above rare, Identify adds 10", async () => {
    const { act } = workshop("attunement", { who: wizard(1, "Identify", thing(RING, { rarity: "veryRare" })) });
    expect((await act("studyItem", {}, 2, 2)).sum(RING).total).toBe(12);
  });

  test("the best lore is chosen, and a major laboratory gives advantage", async () => {
    const gear = [thing(RING, { rarity: "common" }), laboratory("major")];
    const { act } = workshop("attunement", {
      gear,
      skills: { arc: 1, rel: 1 },
    });
    expect((await act("studyItem", {}, 1, 6, 1, 3)).text).toContain("(Religion): succeeds");
  });

  test("what needs no attunement is only identified, and a fourth item waits for room", async () => {
    const bag = study(concealed(thing("Bag of Holding"), "A bag"));
    await bag.act("studyItem", {}, 20, 20);
    expect(bag.hero.item("Bag of Holding").system).toMatchObject({
      secret: null,
      attunement: thing("Bag of Holding").system.attunement,
    });
    const worn = ["Orb", "Chalk", "Crowbar"].map((name) => thing(name, { attunement: "attuned" }));
    const { hero, act } = study(null, { gear: [thing(RING), ...worn] });
    expect((await act("studyItem", {}, 20, 20, 20, 20)).text).toContain("once there is room");
    expect(hero.item(RING).system.attunement).toBe("required");
  });
});

describe("magic items", () => {
  const essence = (rarity) => thing("Chalk", { key: `essence-${rarity.toLowerCase()}` });

  test.each([
    [0, undefined],
    [0.125, "Common Essence"],
    [1, "Common Essence"],
    [2, "Uncommon Essence"],
    [4, "Uncommon Essence"],
    [5, "Rare Essence"],
    [10, "Rare Essence"],
    [11, "Very Rare Essence"],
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
    const keepsEssence = pattern.startsWith("Potion") && !choices.withEssence;
    expect(hero.data.items.some(({ name }) => name === "Chalk")).toBe(keepsEssence);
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
    const { hero, act, work, project, undoes, preview } = workshop("magic-crafting", {
      gear: [base, essence("rare")],
      place: { size: "smallCity" },
    });
    await undoes(() => act("beginMagicItem", order, d100(1)));
    expect(await preview("beginMagicItem", order)).toMatch(/Costs 100 gp.*Uses up Longsword.*75%/);
    expect((await act("beginMagicItem", order, d100(76), d100(75))).text).toContain("adds 7 days");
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

  test("magic armor takes a masterwork of its own kind, and stays as light as that was made", async () => {
    const order = { itemRarity: "rare", pattern: "Chain Shirt +1" };
    const shop = (...gear) => workshop("magic-crafting", { gear: [essence("rare"), ...gear] });
    const others = [thing("Chain Shirt"), crafted("Aketon", { grade: 1 }), crafted("Longsword", { grade: 1 })];
    expect(await refusal(() => shop(...others).act("beginMagicItem", order))).toMatch(/masterwork piece/);
    const { hero, act, work } = shop(
      crafted("Chain Shirt", { grade: 1, improvements: ["lightened"] }, { weight: 7.5 }),
    );
    await act("beginMagicItem", order, d100(1));
    await work(50);
    expect(hero.item("Chain Shirt +1").system.weight).toBe(7.5);
  });

  test("a consumable takes a laboratory, and a common item 25 gp and 5 days", async () => {
    const order = { itemRarity: "common", pattern: "Potion of Climbing" };
    expect(await refusal(() => workshop("magic-crafting").act("beginMagicItem", order))).toMatch(/laboratory/);
    expect(GRADES[0]).toMatchObject({ gold: 25, days: 5 });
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
    const { hero, act, work, spent, preview } = workshop("spell-research", { who });
    for (const pattern of ["Cure Wounds", "Ice Storm"])
      expect(await refusal(() => act("beginResearch", { pattern }))).toMatch(/To make/);
    await act("beginResearch", { pattern: "Fireball", fromScroll: true });
    expect(await preview("workOnProject", { daysAtATime: 8 })).toContain("Costs 200 gp");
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
      expect((await work(4, roll)).text).toContain(index < 2 ? "start again" : "no further");
      expect([hero.exhaustion, project().done]).toEqual([index + 1, 0]);
    }
    expect(notes("Jump")).toEqual(["Failed for good"]);
    expect(await refusal(() => act("workOnProject"))).toMatch(/three times/);
    expect(await refusal(() => act("beginResearch", { pattern: "Jump" }))).toMatch(/already been begun/);
  });

  test.each([
    ["Cleric", "Cure Wounds", "Celestial"],
    ["Wizard", "Magic Missile", "Draconic"],
    ["Wizard", "Grease", "Infernal"],
    ["Cleric", "Inflict Wounds", "Abyssal"],
    ["Wizard", "Silent Image", "Sylvan"],
    ["Wizard", "Sleep", "Sylvan"],
    ["Wizard", "Jump", "Giant"],
  ])("a %s's %s is 2 easier in %s", async (className, pattern, language) => {
    const who = classed(className, 1);
    who.system.traits.languages = [language];
    const terms = await workshop("spell-research", { who }).preview("beginResearch", { pattern });
    expect(terms).toMatch(new RegExp(`25 gp a day, 100 gp in all.*DC 19.*lower for knowing ${language}`));
  });

  test.each([
    ["Wizard", "unprepared"],
    ["Sorcerer", "prepared"],
  ])("a %s's new spell is its class's, and %s", async (className, preparation) => {
    const { hero, act, work } = workshop("spell-research", {
      who: classed(className, 1, { has: [laboratory("minor")] }),
    });
    await act("beginResearch", { pattern: "Jump", fromScroll: true, familiarOrNotes: true });
    await work(2, 1, 11);
    expect(hero.item("Jump").system).toMatchObject({ class: className.toLowerCase(), preparation });
  });
});

describe("foci and planes", () => {
  test("a focus takes the highest slot and 10 gp a level, and serves for a week", async () => {
    const { table, hero, act, spent, undoes, notes, preview } = workshop("foci-planes", {
      who: wizard(9, "Jump", thing("Orb")),
    });
    const cast = () => use(table, hero, "Jump", hero);
    expect(await refusal(cast)).toMatch(/focus imbued/);
    await undoes(() => act("imbueFocus", {}, 10));
    expect(await preview("imbueFocus")).toBe("Takes a slot of level 5. Arcana check at DC 10. Costs 50 gp.");
    expect(toneOf(await act("imbueFocus", {}, 10), "is imbued")).toBe("good");
    expect(notes("Orb")).toEqual(["Imbued to level 5 · days left: 7"]);
    expect([spent(), slotsSpent(hero, "spell5")]).toEqual([50, 1]);
    expect(await refusal(() => act("imbueFocus"))).toMatch(/no slot of level 5/);
    await table.passTime(7 * DAY - 1);
    await cast();
    await table.passTime(1);
    expect(await refusal(cast)).toMatch(/focus imbued/);
    expect(notes("Orb")).toEqual(["Not imbued"]);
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
    ["earthPlane", "Acid Splash", [d20(2)], 6],
    ["airPlane", "Acid Splash", [d20(2)], 1],
    ["airPlane", "Shocking Grasp", [d20(9)], 8],
    ["earthPlane", "Shocking Grasp", [d20(9)], 1],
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
    expect(bo.has("airPlane")).toBe(true);
    await act("changePlane", { plane, wholeParty: true });
    await use(table, hero, spell, foe, { dice });
    expect([100 - foe.hp, bo.has("airPlane")]).toEqual([damage, plane === "airPlane"]);
  });

  test.each([
    ["Wizard", "arc", "force"],
    ["Sorcerer", "per", "fire"],
    ["Warlock", "per", "fire"],
    ["Bard", "prf", "thunder"],
    ["Cleric", "rel", "psychic"],
    ["Paladin", "rel", "psychic"],
    ["Druid", "nat", "lightning"],
    ["Ranger", "nat", "lightning"],
  ])("a %s imbues with %s, and its focus bursts with %s", (className, skill, type) => {
    expect(riteOf(classed(className, 2))).toMatchObject({ skill, type });
  });

  test("an NPC needs no focus", async () => {
    const { table, hero } = workshop("foci-planes", { who: classed("Wizard", 1, { kind: "npc", has: ["Jump"] }) });
    await use(table, hero, "Jump", hero);
    expect(slotsSpent(hero, "spell1")).toBe(1);
  });

  test.each([
    ["upperPlanes", "Sacred Flame", 12],
    ["middlePlanes", "Vicious Mockery", 12],
    ["lowerPlanes", "Burning Hands", 12],
    ["feyPlane", "Charm Person", 12],
    ["feyPlane", "Hypnotic Pattern", 12],
    ["astralPlane", "Vicious Mockery", 12],
    ["shadowPlane", "Sacred Flame", 8],
  ])("on %s the DC of %s goes from 10 to %i", async (plane, spell, dc) => {
    const who = wizard(1, srd(spell, { preparation: "innate" }));
    const {
      table,
      hero,
      act,
      preview,
      rest: [foe],
    } = workshop("foci-planes", { who, others: [ogre({ type: "humanoid" })] });
    expect([await preview("changePlane"), await preview("changePlane", { plane })]).toEqual([
      "",
      expect.stringMatching(/DC/),
    ]);
    await act("changePlane", { plane });
    const dice = { "Sacred Flame": d8(5), "Vicious Mockery": d4(3), "Burning Hands": d6(3, 3, 3) }[spell] ?? [];
    const card = await use(table, hero, spell, foe, { dice });
    expect(card.waiting.join()).toContain(`DC ${dc}`);
    expect([toneOf(card, "2 higher"), toneOf(card, "2 lower")]).toEqual(
      dc > 10 ? ["good", undefined] : [undefined, "bad"],
    );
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

test("the sheet names a character's manna, and one with no class has none", () => {
  const shown = ({ table, hero }) =>
    gaugesOf(hero.data, table.rules).map(({ label, note }) => `${english(label)}: ${english(note)}`);
  expect(shown(workshop("manna", { who: classed("Monk", 5) }))).toEqual(["Qi manna: lightning, psychic"]);
  expect(shown(workshop("manna"))).toEqual([]);
});

test.each(CRAFTS_ACTIVITIES)("$id has its words, and is refused while its rule is off", async ({ id, inputs }) => {
  const keys = [`activity.${id}.name`, `activity.${id}.hint`, ...inputs.map(({ name }) => `field.${name}`)];
  for (const key of keys) expect(english({ key })).not.toBe("");
  expect(await refusal(() => workshop([]).act(id))).toMatch(/ off/);
});
