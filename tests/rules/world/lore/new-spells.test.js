import { expect, test } from "vitest";
import { newSpells } from "../../../../packs/lore/index.ts";
import { presentAc } from "../../../../src/rules/core/armor-class.ts";
import {
  checkAmount,
  checkBoonValue,
  checkCircumstances,
  checkEffectValue,
} from "../../../../src/rules/powers/check-values.ts";
import { bear } from "../../body/rest-support.js";
import { buttons, d4, d6, d8, d12, d20, d100, english, ruling, spell, spent, srd, study, use } from "./support.js";

const FAILS = { dice: [d20(2)] };
const toneOf = ({ notes }, words) => notes.find(({ text }) => text && english(text).includes(words)).tone;
const check = (table, actor, skill, dice, flip) =>
  table.do("test", { actor, test: { kind: "skill", skill }, situation: { flip } }, { dice });

// The book gives Goodbacon and Know Alignment no level, and Boggle, Entropy and the vacuum no range.
test.each([
  ["Bend Arrow and Bolt", 1, "abjuration", "artificer wizard", "reaction", 0, 0],
  ["Boggle", 1, "enchantment", "bard wizard", "action", 60, 12],
  ["Coin a Phrase", 0, "enchantment", "artificer bard warlock", "action", 5, 0],
  ["Lesser Contingency", 3, "enchantment", "wizard", "10 minutes", 0, 86400],
  ["Entropy", 2, "necromancy", "warlock wizard", "reaction", 60, 0],
  ["Foreshadow", 0, "divination", "bard cleric druid sorcerer warlock wizard", "action", 0, 60],
  ["Fumble Fingers", 0, "enchantment", "bard warlock wizard", "action", 60, 0],
  ["Goodbacon", 1, "conjuration", "artificer cleric paladin wizard", "action", 5, 3600],
  ["Hoodwink", 0, "enchantment", "artificer bard warlock wizard", "bonus", 0, 0],
  ["Icy Patch", 0, "evocation", "druid sorcerer wizard", "action", 30, 60],
  ["Know Alignment", 2, "divination", "cleric druid", "10 minutes", 10, 60],
  ["Magnificent Vacuum", 8, "evocation", "sorcerer wizard", "action", 60, 60],
  ["Penny for Your Thoughts", 0, "divination", "artificer bard warlock", "action", 10, 0],
  ["Protection from Cantrips", 1, "abjuration", "artificer bard cleric druid sorcerer warlock wizard", "action", 0, 60],
  ["Sanitize", 0, "transmutation", "cleric druid", "action", 5, 300],
  ["Shadow of Misfortune", 0, "enchantment", "sorcerer warlock wizard", "action", 60, 0],
  ["Shrink Leather", 2, "transmutation", "artificer druid warlock wizard", "action", 60, 60],
  ["Sticky Fingers", 0, "enchantment", "bard wizard", "action", 30, 0],
  ["Tongue-Tied", 0, "enchantment", "bard warlock wizard", "action", 30, 0],
  ["Warp Wood", 2, "transmutation", "artificer druid warlock wizard", "action", 30, 0],
  ["Whim", 1, "divination", "druid sorcerer", "bonus", 0, 0],
])("%s: level %i %s for %s; %s, %i feet, %i seconds", (name, ...heading) => {
  const { level, school, lists, power } = spell(name).system;
  const time = power.activation === "time" ? `${power.minutes} minutes` : power.activation;
  expect([level, school, lists.join(" "), time, power.range, power.seconds]).toEqual(heading);
});

test.each([
  ["Coin a Phrase", "Charisma"],
  ["Fumble Fingers", "Constitution"],
  ["Icy Patch", "Dexterity"],
  ["Penny for Your Thoughts", "Charisma"],
  ["Sticky Fingers", "Strength"],
  ["Tongue-Tied", "Intelligence"],
])("%s calls for a %s save", async (name, ability) => {
  const [table, mage, foe] = study(name);
  expect((await use(table, mage, name, foe)).waiting.join()).toContain(`${ability} save`);
});

test.each([
  ["Boggle", "arc", 2],
  ["Fumble Fingers", "slt", 2],
  ["Tongue-Tied", "itm", 2],
  ["Tongue-Tied", "per", 2],
  ["Tongue-Tied", "prf", 2],
  ["Sticky Fingers", "ath", 18, ["Sticky Fingers"]],
])("under %s, a check of %s on 2 and 18 comes to %i", async (name, skill, total, flip) => {
  const [table, mage, foe] = study(name);
  await use(table, mage, name, foe, name === "Boggle" ? {} : FAILS);
  const { notes } = await check(table, foe, skill, [d20(2, 18)], flip);
  expect(notes.find((note) => note.total).total).toBe(total);
});

test.each(newSpells.documents)(
  "$name can be read, is cast and undone, and is refused while the rule is off",
  async ({ name, system: { power } }) => {
    for (const { formula } of power.amounts) checkAmount(formula);
    for (const effect of power.effects) checkEffectValue(effect);
    for (const boon of power.grants) {
      checkBoonValue(boon, true);
      checkCircumstances(boon.when, []);
    }
    const [table, mage, foe] = study(name, { level: 15 });
    const before = table.snapshot();
    await table.undo(await use(table, mage, name, foe, { dice: { Whim: [d100(1)] }[name] }));
    expect(table.snapshot()).toEqual(before);
    await table.setRules({});
    await expect(use(table, mage, name, foe)).rejects.toThrow();
  },
);

test.each([
  ["Tongue-Tied", "Light"],
  ["Fumble Fingers", "Fire Bolt"],
  ["Sticky Fingers", "Light"],
])("%s stops %s, and a save is proof for ten minutes", async (name, stopped) => {
  const [table, mage, foe] = study(name, { foe: { casts: [stopped] } });
  await use(table, mage, name, foe, { dice: [d20(11)] });
  await table.passTime(599);
  await expect(use(table, mage, name, foe)).rejects.toThrow();
  await table.passTime(1);
  await use(table, mage, name, foe, { dice: [d20(10)] });
  expect(foe.has("shruggedOff")).toBe(false);
  await expect(use(table, foe, stopped, mage)).rejects.toThrow();
});

test("Boggle wastes a casting but not its slot, for a round to each point of proficiency", async () => {
  const [table, mage, foe] = study("Boggle", { foe: { casts: ["Mage Armor"] } });
  await use(table, mage, "Boggle", foe);
  await table.passTime(17);
  await use(table, foe, "Mage Armor", foe, { dice: [d20(10)] });
  expect([spent(foe, "spell1"), foe.system.conditions.length]).toEqual([0, 1]);
  await use(table, foe, "Mage Armor", foe, { dice: [d20(11)] });
  await table.passTime(1);
  expect([spent(foe, "spell1"), foe.system.conditions.map(({ origin }) => origin.name)]).toEqual([1, ["Mage Armor"]]);
});

test("Bend Arrow and Bolt turns a ranged hit into a miss, for a slot", async () => {
  const [table, mage, foe] = study("Bend Arrow and Bolt", { foe: { casts: ["Fire Bolt"] } });
  table.startCombat();
  const { hp } = mage;
  const cards = await use(table, foe, "Fire Bolt", mage, { dice: [d20(15)], choices: ["bendMissile"] });
  expect(cards.waiting.join()).not.toMatch(/damage/i);
  expect([mage.hp, spent(mage, "spell1"), mage.has("reactionSpent")]).toEqual([hp, 1, true]);
});

test.each([
  ["sp", [2, 11], true],
  ["ep", [11], true],
  ["gp", [11, 2], false],
])("Coin a Phrase with %s", async (coin, dice, saves) => {
  const [table, mage, foe] = study("Coin a Phrase");
  const cards = await use(table, mage, "Coin a Phrase", foe, { choices: [coin], dice: [d20(...dice)] });
  expect(cards.sum("Charisma").total >= 11).toBe(saves);
  expect(cards.text).toMatch(/^An? \w+ coin$/m);
});

test.each([
  [13, 1],
  [12, 0],
])("Entropy at %i against 10 and a 2nd-level spell spends %i slots", async (die, slots) => {
  const [table, mage, foe] = study("Entropy");
  const cards = await use(table, mage, "Entropy", foe, { choices: ["2"], dice: [d20(die, 10)] });
  expect(toneOf(cards, slots ? "Entropy succeeds" : "Entropy fails")).toBe(slots ? "good" : "bad");
  expect([spent(mage, "spell2"), mage.system.conditions.length]).toEqual([slots, slots]);
});

test("Protection from Cantrips stops a cantrip's attack and its save", async () => {
  const [table, mage, foe] = study("Protection from Cantrips", { foe: { casts: ["Fire Bolt", "Acid Splash"] } });
  await use(table, mage, "Protection from Cantrips");
  expect((await use(table, foe, "Fire Bolt", mage)).waiting).toEqual([]);
  await use(table, foe, "Acid Splash", [mage, foe], { dice: [d6(4), d20(2)] });
  expect([mage.hp, foe.hp]).toEqual([mage.system.attributes.hp.max, 96]);
});

test("Shadow of Misfortune has advantage on the cursed", async () => {
  const [table, mage, foe] = study(["Shadow of Misfortune", "Bane"]);
  await use(table, mage, "Bane", foe, { dice: [d4(1), d20(2)] });
  await use(table, mage, "Shadow of Misfortune", foe, { dice: [d20(2, 9), d4(1, 2, 3, 4)] });
  expect(foe.hp).toBe(90);
});

test("Warp Wood withers a plant, and takes 4 off a weapon", async () => {
  const [grove, druid, tree] = study("Warp Wood", { foe: { type: "plant" } });
  await use(grove, druid, "Warp Wood", tree, { choices: ["Wither it"], dice: [d6(1, 1, 1, 1, 1)] });
  const [table, mage, foe] = study("Warp Wood");
  await use(table, mage, "Warp Wood", foe, { choices: ["Warp the Mace"] });
  const cards = await table.attack(foe, "Mace", mage, { dice: [d20(9)] });
  expect([tree.hp, cards.sum("Attack").total]).toEqual([95, 7]);
});

test.each([
  [1, 25, "comes true"],
  [1, 26, "Nothing"],
  [3, 35, "comes true"],
])("Whim at level %i on %i", async (level, die, said) => {
  const [table, mage] = study("Whim");
  const cards = await use(table, mage, "Whim", [], { level, dice: [d100(die)] });
  expect(toneOf(cards, said)).toBe(said === "Nothing" ? "bad" : "good");
});

test("Know Alignment rolls Insight for each aura", async () => {
  const [table, mage, foe] = study("Know Alignment");
  await use(table, mage, "Know Alignment");
  expect((await use(table, mage, "Know Alignment", foe, { again: true, ...FAILS })).text).toMatch(/aura.*Insight.*10/s);
});

test("the vacuum burns each round, calls for a save from the second and kills in the sixth", async () => {
  const [table, mage, foe] = study("Magnificent Vacuum", { level: 15, foe: { con: 30 } });
  await use(table, mage, "Magnificent Vacuum", foe);
  table.startCombat();
  await table.startTurn(foe);
  await table.endTurn(foe, { dice: [d12(7)] });
  expect(foe.hp).toBe(93);
  for (const threat of ["incapacitated", "blinded", "stunned", "paralyzed"]) {
    await table.startTurn(foe, { dice: [d20(2)] });
    expect(foe.has(threat), threat).toBe(true);
  }
  await table.startTurn(foe);
  expect(foe.has("dead")).toBe(true);
});

test("Sanitize gives a hit point, and advantage to whoever treats its target", async () => {
  const [table, mage, foe] = study("Sanitize", { rules: { wounds: true }, foe: { kind: "character" } });
  table.startCombat();
  await table.give(foe, "wounds", "slashing");
  await use(table, mage, "Sanitize", foe);
  const cards = await table.do("stopBleeding", { actor: mage, patient: foe }, { dice: [d20(2, 3)] });
  expect([foe.temp, JSON.stringify(cards.records).includes('{"label":"Sanitize","sign":1}')]).toEqual([1, true]);
});

test("Sanitize cleans a wound once the fight is over", async () => {
  const [table, mage, foe] = study("Sanitize", {
    rules: { "body-grit": true, "old-school-bleeding": true, "medical-aid": true },
  });
  bear(foe, "uncleaned");
  table.startCombat();
  await use(table, mage, "Sanitize", foe);
  expect(foe.has("uncleaned")).toBe(true);
  await table.endCombat();
  await use(table, mage, "Sanitize", foe);
  expect(foe.has("uncleaned")).toBe(false);
});

test("Foreshadow helps one Insight or Investigation check", async () => {
  const [table, mage] = study("Foreshadow");
  await use(table, mage, "Foreshadow");
  expect((await check(table, mage, "inv", [d20(2, 18)])).sum("Investigation").total).toBe(18);
  expect((await check(table, mage, "ins", [d20(2)])).sum("Insight").total).toBe(2);
});

test.each([
  ["Hoodwink", {}],
  ["Fumble Fingers", FAILS],
  ["Shrink Leather", { dice: [d6(1, 1)] }],
])("%s gives the foe's attack disadvantage", async (name, script) => {
  const [table, mage, foe] = study(name);
  await use(table, mage, name, foe, script);
  expect((await table.attack(foe, "Mace", mage, { dice: [d20(18, 2)] })).sum("Attack").total).toBe(4);
});

test("Shrink Leather deals 3d6 from a 3rd-level slot, and again for a bonus action", async () => {
  const [table, mage, foe] = study("Shrink Leather");
  table.startCombat();
  await use(table, mage, "Shrink Leather", foe, { level: 3, dice: [d6(1, 2, 3)] });
  await use(table, mage, "Shrink Leather", foe, { again: true, dice: [d6(1, 1, 1)] });
  expect([foe.hp, mage.has("bonusSpent"), mage.has("concentrating")]).toEqual([91, true, true]);
});

test("Icy Patch is a 5-foot square that trips, and trips again while it lasts", async () => {
  const [table, mage, foe] = study("Icy Patch");
  await use(table, mage, "Icy Patch", foe, { dice: [d20(11)] });
  expect([foe.has("prone"), mage.item("Icy Patch").system.power.area.size]).toEqual([false, 5]);
  await use(table, mage, "Icy Patch", foe, { again: true, dice: [d20(10)] });
  expect(foe.has("prone")).toBe(true);
});

test("Goodbacon gives 1d4 temporary hit points and +1 to AC and saves, and in a fight costs its eater a round", async () => {
  const [table, mage, foe] = study("Goodbacon");
  await use(table, mage, "Goodbacon", foe, { dice: [d4(3)] });
  const save = await table.do("test", { actor: foe, test: { kind: "save", ability: "wis" } }, { dice: [d20(9)] });
  const ac = presentAc(foe.data, foe.figures.defense, table.rules).total;
  expect([foe.temp, ac, save.sum("Wisdom").total, foe.has("incapacitated")]).toEqual([3, 11, 10, false]);
  table.startCombat();
  await use(table, mage, "Goodbacon", foe, { dice: [d4(3)] });
  expect(foe.has("incapacitated")).toBe(true);
});

test("Shadow of Misfortune has disadvantage against a target in the sun", async () => {
  const [table, mage, foe] = study("Shadow of Misfortune");
  const situation = { flip: ["GG.casting.sunlit", "casting.sunlit"] };
  const cards = await use(table, mage, "Shadow of Misfortune", foe, { situation, dice: [d20(18, 2)] });
  expect(cards.sum("Attack").total).toBe(5);
});

test("Warp Wood heals a plant by 5d4", async () => {
  const [table, druid, tree] = study("Warp Wood", { foe: { type: "plant", hurtTo: 50 } });
  await use(table, druid, "Warp Wood", tree, { choices: ["Mend it"], dice: [d4(2, 2, 2, 2, 2)] });
  expect(tree.hp).toBe(60);
});

test("the vacuum's collapse deals 6d4 and ends the spell", async () => {
  const [table, mage, foe] = study("Magnificent Vacuum", { level: 15 });
  await use(table, mage, "Magnificent Vacuum", foe, { choices: ["It ends early"], dice: [d4(1, 1, 1, 1, 1, 1)] });
  expect([foe.hp, foe.has("deafened"), mage.has("concentrating")]).toEqual([94, false, false]);
});

test("the vacuum, 10 feet in radius, deafens the undead but does not kill them", async () => {
  const [table, mage, foe] = study("Magnificent Vacuum", { level: 15, foe: { type: "undead", con: 30 } });
  await use(table, mage, "Magnificent Vacuum", foe);
  table.startCombat();
  for (let round = 0; round < 2; round++) await table.startTurn(foe);
  const { area } = mage.item("Magnificent Vacuum").system.power;
  expect([foe.has("deafened"), foe.has("incapacitated"), area.size]).toEqual([true, false, 10]);
});

test("Protection from Cantrips lets a 1st-level spell through", async () => {
  const [table, mage, foe] = study("Protection from Cantrips", { foe: { casts: ["Guiding Bolt"] } });
  await use(table, mage, "Protection from Cantrips");
  expect((await use(table, foe, "Guiding Bolt", mage)).waiting.join()).toMatch(/Attack/);
});

test("Bend Arrow and Bolt is not offered against a blow", async () => {
  const [table, mage, foe] = study("Bend Arrow and Bolt");
  table.startCombat();
  const swing = table.attack(foe, "Mace", mage, { dice: [d20(12), d8(1)], choices: ["bendMissile"] });
  await expect(swing).rejects.toThrow("never asked for: bendMissile");
});

test("Know Alignment does not read its own caster, and lays nothing on whom it reads", async () => {
  const [table, mage, foe] = study("Know Alignment");
  expect((await use(table, mage, "Know Alignment", mage)).waiting).toEqual([]);
  const cards = await use(table, mage, "Know Alignment", foe, FAILS);
  expect(cards.lines.filter((line) => /aura|takes effect/.test(line))).toEqual([expect.stringContaining("Ogre")]);
});

test("an innate Entropy that fails has no slot to keep", async () => {
  const innate = spell("Entropy");
  innate.system.preparation = "innate";
  const [table, mage, foe] = study([], { more: [innate] });
  const cards = await use(table, mage, "Entropy", foe, { dice: [d20(2, 10)] });
  expect(cards.lines.at(-1)).toBe("Entropy fails");
});

test("a jinx does not stop a feature", async () => {
  const [table, mage, foe] = study([], { foe: { casts: ["Tongue-Tied"] }, more: ["Action Surge"] });
  await use(table, foe, "Tongue-Tied", mage, FAILS);
  expect(await ruling(use(table, mage, "Action Surge"))).toBe("allowed");
});

test("Lesser Contingency stores three levels of spells for oneself, and a reaction releases them with no word", async () => {
  const unready = srd("Longstrider", { preparation: "unprepared" });
  const known = ["Lesser Contingency", "Mage Armor", "Blur", "Invisibility", "Magic Missile", "Hold Person", "Light"];
  const [table, mage] = study(known, { more: [unready] });
  const cards = await use(table, mage, "Lesser Contingency");
  expect(buttons(cards)).toEqual(["Store Mage Armor", "Store Blur", "Store Invisibility"]);
  await table.resume(cards, { choices: ["Store Blur"] });
  expect(buttons(cards).filter((label) => label.startsWith("Store"))).toEqual(["Store Mage Armor"]);
  await table.resume(cards, { choices: ["Store Mage Armor"] });
  await table.switchOn(mage, "gagged");
  table.startCombat();
  await table.act(mage, "releaseContingency");
  const laid = mage.system.conditions.filter(({ key }) => key === "affected").map(({ origin }) => origin.name);
  expect([laid, mage.has("concentrating"), mage.has("reactionSpent")]).toEqual([["Blur", "Mage Armor"], true, true]);
  expect(["spell1", "spell2", "spell3"].map((slot) => spent(mage, slot))).toEqual([1, 1, 1]);
  expect(await ruling(table.act(mage, "releaseContingency"))).toMatch(/no spell is stored/);
});

test("a stored spell keeps its changes", async () => {
  const [table, mage] = study(["Lesser Contingency", "Enhance Ability"]);
  await use(table, mage, "Lesser Contingency", [], { choices: ["Store Enhance Ability"] });
  await table.act(mage, "releaseContingency");
  expect(mage.system.conditions.at(-1).origin.boons.map(({ key }) => key)).toContain("scoreBonus");
});

test("what Lesser Contingency holds lapses after a day, or with another casting", async () => {
  const [table, mage] = study(["Lesser Contingency", "Blur"]);
  const cast = (choices) => use(table, mage, "Lesser Contingency", [], { slot: "ritual", choices });
  await cast(["Store Blur"]);
  await cast([]);
  expect(mage.has("spellStored")).toBe(false);
  await cast(["Store Blur"]);
  await table.passTime(86399);
  expect(mage.has("spellStored")).toBe(true);
  await table.passTime(1);
  expect(mage.has("spellStored")).toBe(false);
});
