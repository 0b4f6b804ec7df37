import { expect, test } from "vitest";
import { catalog } from "../../../../packs/srd/index.ts";
import { monsters } from "../../../../packs/srd/monsters/index.ts";
import { creatureFrom } from "../../../../src/rules/actor-source.ts";
import { presentAc } from "../../../../src/rules/core/armor-class.ts";
import { asRevised } from "../../../../src/rules/reading.ts";
import { concealed } from "../../../../src/rules/world/camp/unidentified.ts";
import { REVISIONS, revises } from "../../../../src/rules/world/lore/revisions.ts";
import { rest } from "../../body/rest-support.js";
import { copperOf, purse } from "../support.js";
import { buttons, d4, d6, d10, d12, d20, english, item, ruling, spent, srd, study, use } from "./support.js";

test.each(Object.keys(REVISIONS))(
  "%s is a shipped spell with words for its change, and stays as it is stored",
  (key) => {
    const stored = catalog.find("spell", key);
    expect(english(revises(stored).note)).toMatch(/\.$/);
    expect(stored).toEqual(catalog.find("spell", key));
  },
);

test.each([
  ["Arcane Sword", ({ level }) => level, 7, 6],
  ["Resistance", ({ power }) => power.concentration, true, false],
  ["Stoneskin", ({ materials }) => /\d+ gp/.exec(materials)[0], "100 gp", "10 gp"],
  ["Continual Flame", ({ materials }) => /ruby|any gem/i.exec(materials)[0], "Ruby", "any gem"],
  ["Find Traps", ({ power }) => power.area.size, 0, 120],
  ["Enthrall", ({ power }) => power.seconds, 60, 600],
  ["Acid Arrow", ({ power }) => power.amounts[1].formula, "2d4", "4d4"],
  ["Find Familiar", ({ power }) => power.minutes, 60, 240],
  ["Animal Messenger", ({ power }) => power.grants[0]?.value, undefined, "10"],
  ["Druidcraft", ({ power }) => power.grants[0]?.key, undefined, "advantage"],
])("%s is changed only under the rule", (name, read, plain, changed) => {
  const figures = [false, true].map((spells) => {
    const [table, mage] = study(name, { rules: { spells } });
    return read(asRevised(mage.data, mage.item(name), table.rules).system);
  });
  expect(figures).toEqual([plain, changed]);
});

test.each([
  ["Barkskin", { cold: 8, slashing: 8, fire: 10, psychic: 10 }],
  ["Stoneskin", { fire: 6, slashing: 1, psychic: 10 }],
  ["Mage Armor", { psychic: 9 }],
  ["Shield of Faith", { fire: 9 }],
  ["Warding Bond", { fire: 4 }],
])("%s leaves %o of 10 damage, until the rule is off", async (name, left) => {
  const [table, mage, foe] = study(name, { level: 7 });
  await use(table, mage, name, foe);
  const taken = async (type) => {
    const { hp } = foe;
    await table.damage(foe, 10, type);
    return hp - foe.hp;
  };
  for (const [type, amount] of Object.entries(left)) expect(await taken(type), type).toBe(amount);
  await table.setRules({ wounds: false, injuries: false });
  expect(await taken("cold")).toBe(name === "Warding Bond" ? 5 : 10);
});

test("Shield takes 5 off force", async () => {
  const [table, mage] = study("Shield");
  await use(table, mage, "Shield");
  const { hp } = mage;
  await table.damage(mage, { force: 7, fire: 3 });
  expect(hp - mage.hp).toBe(4);
});

test("Mage Armor is 10 and the caster's proficiency, and Arcane Sword takes a 6th-level slot", async () => {
  const [table, mage, foe] = study(["Mage Armor", "Arcane Sword"], { level: 11 });
  await use(table, mage, "Mage Armor", foe);
  await use(table, mage, "Arcane Sword");
  expect([presentAc(foe.data, foe.figures.defense, table.rules).total, spent(mage, "spell6")]).toEqual([14, 1]);
});

test("Bane's own save loses 1d4", async () => {
  const [table, mage, foe] = study("Bane");
  await use(table, mage, "Bane", foe, { dice: [d4(2), d20(12)] });
  expect(foe.has("affected")).toBe(true);
});

test("Color Spray blinds whatever the hit points, a round for each level", async () => {
  const [table, mage, foe] = study("Color Spray");
  await use(table, mage, "Color Spray", foe, { level: 3, dice: [d20(2)] });
  await table.passTime(17);
  expect(foe.has("blinded")).toBe(true);
  await table.passTime(1);
  expect(foe.has("blinded")).toBe(false);
});

test("Counterspell feeds back 1d4 a level, and water scours an elemental", async () => {
  const [table, mage, foe] = study(["Counterspell", "Create or Destroy Water"], { foe: { type: "elemental" } });
  await use(table, mage, "Counterspell", foe, { choices: ["Stopped level 2"], dice: [d4(3, 4)] });
  await use(table, mage, "Create or Destroy Water", foe, {
    level: 2,
    choices: ["Scour fire or water"],
    dice: [d12(4, 6), d20(11)],
  });
  expect(foe.hp).toBe(88);
});

test("Enhance Ability adds 2 to the score, and Lesser Restoration lifts exhaustion", async () => {
  const [table, mage, foe] = study(["Enhance Ability", "Lesser Restoration"], { foe: { exhaustion: 2 } });
  await use(table, mage, "Enhance Ability", foe, { variant: "wis" });
  expect(foe.system.conditions[0].origin.boons).toContainEqual({ key: "scoreBonus", value: "wis 2", when: "" });
  await use(table, mage, "Lesser Restoration", foe, { variant: "exhausted" });
  expect(foe.exhaustion).toBe(1);
});

test("a goodberry is a bonus action, gains nothing from Disciple of Life, and needs an eater who is awake", async () => {
  const [table, mage, foe] = study("Goodberry", {
    className: "Cleric",
    more: ["Disciple of Life"],
    foe: { hurtTo: 50 },
  });
  await use(table, mage, "Goodberry");
  table.startCombat();
  await use(table, mage, "Goodberry", foe, { again: true });
  expect([foe.hp, mage.has("bonusSpent")]).toEqual([51, true]);
  await table.switchOn(foe, "unconscious");
  await expect(use(table, mage, "Goodberry", foe, { again: true })).rejects.toThrow();
});

test("a fumbled Inflict Wounds lands on its caster", async () => {
  const [table, mage, foe] = study("Inflict Wounds");
  const { hp } = mage;
  await use(table, mage, "Inflict Wounds", foe, { dice: [d20(1), d10(1, 2, 3)] });
  expect([hp - mage.hp, foe.hp]).toEqual([6, 100]);
});

test("a familiar lends hit points, and its death hurts by tier", async () => {
  const [table, mage] = study("Find Familiar");
  await expect(table.act(mage, "familiarDies")).rejects.toThrow();
  await use(table, mage, "Find Familiar");
  expect([mage.temp, mage.system.conditions[0].origin.hitPoints]).toEqual([3, 3]);
  await table.act(mage, "familiarDies", { dice: [d6(1, 1)] });
  expect([mage.temp, mage.has("stunned"), mage.has("affected")]).toEqual([1, true, false]);
});

test.each([
  ["mundane", 5],
  ["common", 5],
  ["uncommon", 8],
  ["rare", 12],
  ["veryRare", 15],
  ["legendary", 20],
  ["artifact", 30],
])("Identify needs, for what is %s, %i", async (rarity, dc) => {
  const [table, mage] = study("Identify", {
    more: [concealed(srd("Ring of Protection", { rarity }), "Ring")],
    own: { int: dc > 20 ? 30 : 10 },
  });
  const needed = Math.min(dc, 20);
  const { hp } = mage;
  await use(table, mage, "Identify", [], { dice: [d20(needed - 1), d4(2)] });
  expect([hp - mage.hp, (await use(table, mage, "Identify")).waiting]).toEqual([2, []]);
  await table.passTime(86400);
  await use(table, mage, "Identify", [], { dice: [d20(needed)] });
  expect(mage.item("Ring of Protection").system.secret).toBeNull();
});

test("no familiar answers after one has died, until a full rest", async () => {
  const [table, mage] = study("Find Familiar");
  await use(table, mage, "Find Familiar");
  await table.act(mage, "familiarDies", { dice: [d6(1, 1)] });
  await rest(table, mage, "long");
  await table.passTime(6);
  expect(await ruling(use(table, mage, "Find Familiar"))).toMatch(/full rest/);
  await rest(table, mage, "full", { ignoreLimits: true });
  expect(await ruling(use(table, mage, "Find Familiar"))).toBe("allowed");
});

test.each([
  [4, 60],
  [10, 240],
  [11, 480],
  [17, 720],
])("at level %i the familiar's rite takes %i minutes, and its bond adds 2 to concentration", (level, minutes) => {
  const [table, mage] = study("Find Familiar", { level });
  const { power } = asRevised(mage.data, mage.item("Find Familiar"), table.rules).system;
  expect([power.minutes, power.grants[0]]).toEqual([minutes, { key: "bonus", value: "2", when: "concentration" }]);
});

test.each([
  ["Bend Arrow and Bolt", 5, "1 gp, 5 sp", 150],
  ["Continual Flame", 5, "50 gp", 5000],
  ["Find Familiar", 4, "10 gp", 1000],
  ["Find Familiar", 5, "50 gp", 5000],
  ["Find Familiar", 11, "100 gp", 10000],
  ["Find Familiar", 17, "500 gp", 50000],
  ["Lesser Contingency", 5, "10 gp", 1000],
  ["Protection from Cantrips", 5, "1 sp", 10],
  ["Sanitize", 5, "2 cp", 2],
  ["Stoneskin", 7, "10 gp", 1000],
])("%s at level %i offers to pay %s for its materials", async (name, level, price, copper) => {
  const [table, mage] = study(name, { level, own: purse(50000) });
  const cards = await use(table, mage, name, mage);
  expect(copperOf(table, mage)).toBe(50000);
  await table.resume(cards, { choices: [`Pay ${price} for the materials`] });
  expect(copperOf(table, mage)).toBe(50000 - copper);
});

test("materials that cannot be paid for take no coin, and an NPC is not asked", async () => {
  const [table, mage, foe] = study("Continual Flame", { own: purse(4999), foe: { casts: ["Sanitize"] } });
  const cards = await use(table, mage, "Continual Flame", mage);
  expect([buttons(cards), cards.text]).toEqual([[], expect.stringMatching(/50 gp.*more than the purse/)]);
  expect([copperOf(table, mage), buttons(await use(table, foe, "Sanitize", foe))]).toEqual([4999, []]);
});

test.each([
  ["Continual Flame", /gem's color/],
  ["Find Traps", /green if natural/],
  ["Hunter's Mark", /any distance/],
  ["Locate Animals or Plants", /how many/],
  ["Spike Growth", /could carry it/],
])("the card of %s reads its change out", async (name, words) => {
  const [table, mage, foe] = study(name);
  const { notes } = await use(table, mage, name, foe);
  expect(notes.flatMap(({ detail }) => (detail ? english(detail) : [])).join()).toMatch(words);
});

test("Control Weather shifts one stage at once, and one more for every 10 minutes", async () => {
  const [table, mage] = study("Control Weather", { level: 15 });
  const shift = () => use(table, mage, "Control Weather", [], { again: true });
  expect((await use(table, mage, "Control Weather")).text).toContain("1 so far");
  await table.passTime(599);
  expect(await ruling(shift())).toMatch(/for 1 min/);
  await table.passTime(601);
  expect([(await shift()).text, (await shift()).text].join()).toMatch(/2 so far.*3 so far/s);
  expect(await ruling(shift())).toMatch(/for 10 min/);
});

test.each([
  ["Mimic", 13, true],
  ["Mimic", 14, false],
  ["Gelatinous Cube", 15, true],
])("Find Traps passes over an ogre, and on a %s's Intelligence save of %i shows it: %s", async (name, die, shown) => {
  const [table, mage, foe] = study("Find Traps");
  const lurker = table.add(creatureFrom(monsters.documents.find((other) => other.name === name)));
  await table.switchOn(lurker, "hiding");
  const cards = await use(table, mage, "Find Traps", [foe, lurker], { dice: [d20(die)] });
  expect([cards.text.includes("Glows"), lurker.has("hiding"), cards.waiting]).toEqual([shown, !shown, []]);
  expect(cards.notes.filter(({ about, hidden }) => about !== mage.id && !hidden).length > 0).toBe(shown);
  expect(cards.text).toMatch(shown ? /Intelligence save: fails/ : /Intelligence save: succeeds/);
});

test("Gentle Repose marks a corpse for 10 days from its last casting", async () => {
  const [table, mage, foe] = study("Gentle Repose");
  expect(await ruling(use(table, mage, "Gentle Repose", foe))).toMatch(/not dead/);
  await table.damage(foe, 300, "fire");
  expect((await use(table, mage, "Gentle Repose", foe)).text).not.toContain("No effect");
  await table.passTime(100);
  await use(table, mage, "Gentle Repose", foe);
  const marks = foe.system.conditions.filter(({ key }) => key === "inRepose");
  expect(marks.map(({ since, endsAt }) => endsAt - since)).toEqual([100 + 864000]);
});

test.each([
  [86400, 7],
  [86401, 12],
])("Gentle Repose %i seconds after death leaves the way back at DC %i", async (seconds, dc) => {
  const [table, mage, foe] = study(["Gentle Repose", "Raise Dead"], { level: 9, rules: { resurrection: true } });
  await table.damage(foe, 300, "fire");
  await table.passTime(seconds);
  await use(table, mage, "Gentle Repose", foe);
  const cards = await use(table, mage, "Raise Dead", foe, { dice: [d20(12, 19)] });
  expect(cards.sum("Death save DC").total).toBe(dc);
  await table.startTurn(foe);
  expect(foe.has("inRepose")).toBe(false);
});

test("the caster of an Incendiary Cloud is told to steer it as each turn starts", async () => {
  const [table, mage, foe] = study("Incendiary Cloud", { level: 15 });
  table.startCombat();
  await use(table, mage, "Incendiary Cloud");
  const [own, other] = [await table.startTurn(mage), await table.startTurn(foe)];
  expect([own, other].map(({ text }) => text.includes("Steers"))).toEqual([true, false]);
});

test("Spike Growth says how much a grappler can drag through it", async () => {
  const [table, mage, foe] = study("Spike Growth", { rules: { "realistic-encumbrance": true } });
  await use(table, mage, "Spike Growth");
  await table.act(mage, "grapple", { target: foe, dice: [d20(19)] });
  const drag = () => use(table, mage, "Spike Growth", foe, { again: true, dice: [d4(1, 1)] });
  expect((await drag()).text).toContain("up to 133 lb");
  await table.setRules({ spells: true, wounds: false });
  expect((await drag()).text).toContain("up to 150 lb");
});

test.each([
  [[], 5],
  [["herbalist"], 8],
])("Druidcraft harvests 1d4 + Wisdom doses, and with %j %i", async (tools, doses) => {
  const [table, mage] = study("Druidcraft", { own: { wis: 14, system: { traits: { tools } } } });
  const cards = await use(table, mage, "Druidcraft");
  expect(buttons(cards)).toEqual(["Harvest a plant"]);
  await table.resume(cards, { choices: ["Harvest a plant"], dice: [d4(3)] });
  expect(cards.notes.find((note) => note.total).total).toBe(doses);
});

test.each([
  [4, "1, lifting 5 lb"],
  [5, "2, lifting 10 lb"],
  [16, "3, lifting 15 lb"],
])("Mage Hand at level %i has hands: %s, which do not fight", async (level, hands) => {
  const [table, mage, foe] = study("Mage Hand", { level });
  expect((await use(table, mage, "Mage Hand")).text).toContain(hands);
  expect(await ruling(table.act(mage, "commandHands", { target: foe }))).toMatch(/four hands/);
});

test("for a minute, four mage hands each help or strike with a light weapon, by the casting ability", async () => {
  const more = [item("Dagger", { equipped: false }), item("Longsword")];
  const [table, mage, foe] = study("Mage Hand", { level: 17, more, own: { int: 18 } });
  await use(table, mage, "Mage Hand");
  await use(table, mage, "Mage Hand");
  expect(mage.system.conditions).toHaveLength(1);
  const cards = await table.act(mage, "commandHands", { target: foe });
  expect(buttons(cards)).toEqual(["Hand 1: Help", "Hand 1: Dagger"]);
  await table.resume(cards, { choices: ["Hand 1: Dagger"], dice: [d20(2), d4(3)] });
  await table.resume(cards, { choices: ["Hand 2: Help", "Hand 3: Help", "Hand 4: Help"] });
  expect([cards.sum("Attack").total, foe.hp, foe.has("harried"), buttons(cards)]).toEqual([12, 93, true, []]);
  await table.passTime(60);
  expect(mage.has("mageHands")).toBe(false);
});

const DAMAGED = [
  item("Dagger", { degradation: 3 }),
  item("Longsword", { degradation: 2 }),
  item("Shield", { wear: 1 }),
  item("Mace", { degradation: 1 }),
  item("Club"),
  item("Sickle", { degradation: 5 }),
  item("Greatsword", { degradation: 2, properties: [{ key: "heavy", value: "" }] }),
];

test.each([
  [4, ["Dagger"]],
  [5, ["Dagger", "Longsword", "Shield"]],
  [11, ["Dagger", "Longsword", "Shield", "Greatsword"]],
])("Mending at level %i reaches %j, and sharpens nothing", async (level, names) => {
  const [table, mage] = study("Mending", { level, more: structuredClone(DAMAGED) });
  expect(buttons(await use(table, mage, "Mending", mage))).toEqual(names.map((name) => `Mend the ${name}`));
});

test("Mending takes a level off a friend's weapon, once for each time that it is damaged", async () => {
  const [table, mage, foe] = study("Mending", { foe: { gear: [item("Dagger", { degradation: 3 })] } });
  const mend = () => use(table, mage, "Mending", foe, { choices: ["Mend the Dagger"] });
  await mend();
  expect(foe.item("Dagger").system.degradation).toBe(2);
  const { lines, waiting } = await use(table, mage, "Mending", foe);
  expect([lines.slice(1), waiting]).toEqual([[expect.stringMatching(/^No weapon/)], []]);
  foe.item("Dagger").system.degradation = 4;
  await mend();
  expect([foe.item("Dagger").system.degradation, foe.system.conditions.length]).toEqual([3, 1]);
});

test.each([
  ["turn", (table, mage) => table.startTurn(mage)],
  ["rest", (table, mage) => rest(table, mage, "short")],
])("the mark of Mending goes with the next %s once the item is repaired", async (_, pass) => {
  const [table, mage] = study("Mending", { more: [item("Dagger", { degradation: 3 })] });
  await use(table, mage, "Mending", mage, { choices: ["Mend the Dagger"] });
  mage.item("Dagger").system.degradation = 0;
  await pass(table, mage);
  expect(mage.has("patched")).toBe(false);
});

test("water slows an elemental by 10 feet, or shields its caster from fire", async () => {
  const [table, mage, foe] = study("Create or Destroy Water", { foe: { type: "elemental" } });
  await use(table, mage, "Create or Destroy Water", foe, { choices: ["Slow air or earth"] });
  await use(table, mage, "Create or Destroy Water", [], { choices: ["Raise a sheet of water"] });
  const { hp } = mage;
  await table.damage(mage, 10, "fire");
  expect([hp - mage.hp, foe.system.conditions[0].origin.boons[0]]).toEqual([
    5,
    { key: "speed", value: "-10", when: "" },
  ]);
});

test("Color Spray from a 1st-level slot lasts until its caster's next turn ends", async () => {
  const [table, mage, foe] = study("Color Spray");
  table.startCombat();
  await use(table, mage, "Color Spray", foe, { dice: [d20(2)] });
  await table.startTurn(mage);
  expect(foe.has("blinded")).toBe(true);
  await table.endTurn(mage);
  expect(foe.has("blinded")).toBe(false);
});

test.each([
  ["Inflict Wounds", 2],
  ["Shocking Grasp", 1],
])("%s on a %i does not turn on its caster", async (name, die) => {
  const [table, mage, foe] = study(name);
  expect((await use(table, mage, name, foe, { dice: [d20(die)] })).text).not.toMatch(/turns on/);
});

test("Mending gives a shield a point for each tier", async () => {
  const [table, mage] = study("Mending", { more: [item("Shield", { ac: 4, wear: 3 })] });
  await use(table, mage, "Mending", mage, { choices: ["Mend the Shield"] });
  expect(mage.item("Shield").system.wear).toBe(1);
});

test("there are ten goodberries", async () => {
  const [table, mage] = study("Goodberry");
  const eat = () => use(table, mage, "Goodberry", mage, { again: true });
  await use(table, mage, "Goodberry");
  for (let left = 9; left >= 0; left--) expect((await eat()).text).toContain(`Berries left: ${left}`);
  expect(await ruling(eat())).not.toBe("allowed");
});

test("Counterspell does not claim to take effect", async () => {
  const [table, mage, foe] = study("Counterspell");
  expect((await use(table, mage, "Counterspell", foe)).text).not.toContain("takes effect");
});

test("a feature that has a spell's key is not played as that spell", async () => {
  const [table, mage] = study([], { more: [srd("Action Surge", { key: "mage-hand" })] });
  await use(table, mage, "Action Surge");
  expect(mage.has("mageHands")).toBe(false);
});
