import { expect, test } from "vitest";
import { monsters } from "../../../../packs/srd/monsters/index.ts";
import { creatureFrom } from "../../../../src/rules/actor-source.ts";
import { formatFormula } from "../../../../src/rules/dice/formula.ts";
import { workOutPower } from "../../../../src/rules/powers/working.ts";
import { ada, camp, creature, d20, english, fight, hero, ogre, srd, use } from "../../powers/support.js";

const rules = { "reduced-hit-points": true };
const seated = (made) => camp(made, { rules })[1];
const maxOf = (made) => seated(made).system.attributes.hp.max;
const monster = (name) => ({
  ...creatureFrom(structuredClone(monsters.documents.find((one) => one.name === name))),
  id: name,
});

test.each([
  ["Barbarian", 12, 4],
  ["Fighter", 10, 3],
  ["Cleric", 8, 2],
  ["Wizard", 6, 1],
])("a %s starts with %i and gains %i, with Constitution once", (name, first, later) => {
  expect([1, 5].map((level) => maxOf(hero(name, level, { con: 14 })))).toEqual([first + 2, first + 2 + 4 * later]);
});

test("a second class gives only later levels, and one with no class goes by its Hit Die", () => {
  expect(maxOf(hero("Wizard", 2, { has: [srd("Barbarian", { levels: 2, first: false })] }))).toBe(6 + 1 + 8);
  expect(maxOf(ada())).toBe(8 + 2 + 3 * 2);
});

test.each([
  ["Rat", 1],
  ["Goblin", 3],
  ["Bandit", 5],
  ["Ogre", 24],
  ["Hill Giant", 44],
  ["Tarrasque", 175],
  ["Swarm of Rats", 13],
])("the %s has %i", (name, max) => expect(maxOf(monster(name))).toBe(max));

test("hit points typed with no Hit Dice to match count as the dice that would give them", () => {
  expect(maxOf(ogre({ hp: 45 }))).toBe(20);
});

test.each([
  ["Dwarven Toughness", 5],
  ["Draconic Resilience", 5],
  ["Berserker Greataxe", 4],
])("%s adds %i at level 9", (name, more) => {
  const has = [srd(name, name.endsWith("axe") ? { attunement: "attuned" } : {})];
  expect(maxOf(hero("Sorcerer", 9, { has }))).toBe(14 + more);
});

test.each([
  ["Sleep", { level: 1 }, "5d4"],
  ["Sleep", { level: 2 }, "7d4"],
  ["Color Spray", { level: 2 }, "4d10"],
  ["False Life", { level: 3 }, "1d4 + 4"],
  ["Fiendish Vigor", {}, "1d4"],
  ["Heroism", { again: true }, "2"],
  ["Dark One's Blessing", {}, "7"],
])("%s with %o comes to %s", (name, choices, formula) => {
  const who = seated(hero("Warlock", 5, { cha: 20, has: [name] }));
  expect(formatFormula(workOutPower(who.data, who.item(name), choices).terms[0].formula)).toBe(formula);
});

test("Aid adds 2 a level, and the stored spell is as it was", async () => {
  const [table, priest, friend] = camp(hero("Cleric", 5, { has: ["Aid"] }), ada(), { rules });
  await table.setRules(rules);
  await use(table, priest, "Aid", friend, { level: 3 });
  expect([friend.hp, friend.system.attributes.hp.max]).toEqual([20, 20]);
  expect(priest.item("Aid")).toEqual(srd("Aid"));
});

test.each([
  ["Power Word Kill", 50, "dead"],
  ["Power Word Stun", 75, "stunned"],
])("%s reaches %i hit points", async (name, limit, outcome) => {
  for (const value of [limit, limit + 1]) {
    const [table, mage, foe] = camp(hero("Wizard", 17, { has: [name] }), ogre({ hp: 450 }), { rules });
    await table.setRules(rules);
    await table.do("editHitPoints", { actor: foe, value });
    await use(table, mage, name, foe);
    expect(foe.has(outcome)).toBe(value === limit);
  }
});

test("the solar's bow slays up to 45, and a golem's text gets a note", () => {
  const solar = seated(monster("Solar"));
  expect(workOutPower(solar.data, solar.item("Slaying Longbow (Effect)")).delivery.effects.hitPointsAtMost).toBe("45");
  const golem = seated(monster("Clay Golem"));
  expect(english(golem.data.reading.items[golem.item("Berserk")._id].note)).toMatch(/half/);
});

test("a troll regenerates 5, even out of critical damage", async () => {
  const made = monster("Troll");
  made.system.details.important = true;
  const [table, troll] = fight(made, { rules: { ...rules, "critical-damage": true } });
  await table.setRules({ ...rules, "critical-damage": true });
  await table.damage(troll, 10, "cold");
  await table.startTurn(troll);
  expect(troll.hp).toBe(29 - 5);
  await table.damage(troll, 26, "cold", { dice: [d20(19, 7)] });
  await table.startTurn(troll);
  expect(troll.system.vitality.criticalDamage).toBe(1);
});

test("a shield guardian regenerates 5", async () => {
  const [table, guardian] = fight(monster("Shield Guardian"), { rules });
  await table.setRules(rules);
  const whole = guardian.hp;
  await table.damage(guardian, 10, "cold");
  await table.startTurn(guardian);
  expect(guardian.hp).toBe(whole - 5);
});

test("a poor Constitution leaves at least 1", () => {
  expect(maxOf(creature("Moth", { kind: "npc", con: 1, hp: 1, system: { traits: { size: "tiny" } } }))).toBe(1);
});
