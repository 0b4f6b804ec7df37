import { expect, test } from "vitest";
import { presentAc } from "../../../src/rules/core/armor-class.ts";
import { speedOf } from "../../../src/rules/core/speed.ts";
import { saveBonus, skillBonus } from "../../../src/rules/figures.ts";
import {
  ada,
  camp,
  d4,
  d6,
  d8,
  d10,
  d12,
  d20,
  fight,
  hero,
  NO_TABLES,
  ogre,
  refusal,
  spent,
  srd,
  use,
} from "./support.js";

function acOf(creature) {
  const [table, seat] = camp(creature);
  return presentAc(seat.data, seat.figures.defense, table.rules).total;
}

test("Rage adds damage, halves blows and has its uses until a long rest", async () => {
  const [table, brute, foe] = fight(hero("Barbarian", 1, { has: ["Rage"], gear: ["Mace"] }), ogre());
  await use(table, brute, "Rage");
  await table.attack(brute, "Mace", foe, { dice: [d20(10), d8(3)] });
  await table.damage(brute, 5, "slashing");
  expect([foe.hp, brute.hp]).toEqual([95, 10]);
  await use(table, brute, "Rage");
  expect(await refusal(use(table, brute, "Rage"))).toMatch(/Rage has 0 left/);
  await table.endCombat();
  await table.do("partyRest", { kind: "short", members: [{ actor: brute.id }] });
  expect([brute.has("affected"), brute.item("Rage").system.used]).toEqual([false, 2]);
  await table.do("partyRest", { kind: "long", members: [{ actor: brute.id }] });
  expect(brute.item("Rage").system.used).toBe(0);
});

test("Rage ends when its bearer falls, and allows no spell", async () => {
  const [table, brute, foe] = fight(hero("Barbarian", 1, { has: ["Rage", "Fire Bolt"] }), ogre(), { seed: 1 });
  await use(table, brute, "Rage");
  expect(await refusal(use(table, brute, "Fire Bolt", foe))).toMatch(/Rage/);
  await table.damage(brute, 12, "fire");
  expect(brute.has("affected")).toBe(false);
});

test("Sneak Attack needs advantage or an ally, a subtle weapon, and comes once a turn", async () => {
  const [table, rogue, foe] = fight(hero("Rogue", 3, { has: ["Sneak Attack"], gear: ["Dagger", "Mace"] }), ogre());
  await table.attack(rogue, "Dagger", foe, { dice: [d20(10), d4(1)] });
  await table.attack(rogue, "Mace", foe, { allyBeside: true, dice: [d20(10), d8(1)] });
  await table.attack(rogue, "Dagger", foe, { allyBeside: true, disadvantage: ["Dark"], dice: [d20(10, 10), d4(1)] });
  await table.attack(rogue, "Dagger", foe, { allyBeside: true, dice: [d20(10), d4(1), d6(3, 3)] });
  await table.attack(rogue, "Dagger", foe, { allyBeside: true, dice: [d20(10), d4(1)] });
  expect(foe.hp).toBe(89);
  await table.startTurn(foe);
  await table.attack(rogue, "Dagger", foe, { advantage: ["Unseen"], dice: [d20(10, 10), d4(1), d6(1, 1)] });
  expect(foe.hp).toBe(86);
});

test("Divine Smite spends the slot chosen, adds a die against the undead, and may be declined", async () => {
  const [table, knight, foe] = fight(
    hero("Paladin", 5, { has: ["Divine Smite"], gear: ["Mace"] }),
    ogre({ type: "undead" }),
  );
  const card = await table.attack(knight, "Mace", foe, { dice: [d20(10), d8(1), d8(2, 2, 2, 2)], choices: ["spell2"] });
  await table.attack(knight, "Mace", foe, { dice: [d20(10), d8(1)], choices: ["decline"] });
  expect([foe.hp, spent(knight, "spell2")]).toEqual([90, 1]);
  await table.undo(card);
  expect(spent(knight, "spell2")).toBe(0);
});

test("Extra Attack gives a second attack, and Action Surge two more whenever it is used", async () => {
  const [table, fighter, foe] = fight(
    hero("Fighter", 5, { has: ["extra-attack-fighter", "Action Surge"], gear: ["Mace"] }),
    ogre(),
  );
  await table.startTurn(fighter);
  await use(table, fighter, "Action Surge");
  const warned = [];
  for (let swing = 0; swing < 5; swing++) {
    const { notes } = await table.attack(fighter, "Mace", foe, { dice: [d20(2)] });
    warned.push(notes.some(({ tone }) => tone === "warning"));
  }
  expect(warned).toEqual([false, false, false, false, true]);
});

test("Second Wind heals a d10 and the fighter's level", async () => {
  const [table, fighter] = fight(hero("Fighter", 3, { hurtTo: 1, has: ["Second Wind", srd("Rogue", { levels: 2 })] }));
  await use(table, fighter, "Second Wind", [], { dice: [d10(6)] });
  expect([fighter.hp, fighter.has("bonusSpent")]).toEqual([10, true]);
});

test.each([
  ["a barbarian", "unarmored-defense-barbarian", [], 15],
  ["a barbarian with a shield", "unarmored-defense-barbarian", ["Shield"], 17],
  ["a barbarian in armor", "unarmored-defense-barbarian", ["Aketon"], 13],
  ["a monk", "unarmored-defense-monk", [], 13],
  ["a monk with a shield", "unarmored-defense-monk", ["Shield"], 14],
  ["Defense in armor", "fighting-style-defense", ["Aketon"], 14],
  ["Defense in none", "fighting-style-defense", [], 12],
])("the AC of %s", (_, feature, gear, ac) => {
  expect(acOf(hero("Fighter", 1, { dex: 14, con: 16, wis: 12, has: [feature], gear }))).toBe(ac);
});

test("Archery adds to a bow's roll, and Dueling to a lone weapon's damage", async () => {
  const styled = hero("Fighter", 1, { has: ["fighting-style-archery", "fighting-style-dueling"], gear: ["Mace"] });
  const archer = hero("Ranger", 2, { has: ["fighting-style-archery"], gear: ["Shortbow", "Arrow"] });
  const [table, duelist, shooter, foe] = fight(styled, archer, ogre());
  expect((await table.attack(shooter, "Shortbow", foe, { dice: [d20(2)] })).sum("Attack").total).toBe(6);
  expect((await table.attack(duelist, "Mace", foe, { dice: [d20(10), d8(3)] })).sum("Attack").total).toBe(12);
  expect(foe.hp).toBe(95);
});

test("Great Weapon Fighting rolls a 2 again, and Two-Weapon Fighting keeps the modifier", async () => {
  const great = hero("Fighter", 1, { has: ["fighting-style-great-weapon-fighting"], gear: ["Broadaxe"] });
  const paired = hero("Ranger", 2, {
    str: 14,
    has: ["fighting-style-two-weapon-fighting"],
    gear: ["Dagger", "Hatchet"],
  });
  const [table, axeman, ranger, foe] = camp(great, paired, ogre());
  await table.attack(axeman, "Broadaxe", foe, { dice: [d20(10), d10(2), d10(9)] });
  await table.attack(ranger, "Hatchet", foe, { maneuver: "offHand", dice: [d20(10), d4(1)] });
  expect(foe.hp).toBe(88);
});

test("Protection turns a hit on an ally, for the protector's reaction", async () => {
  const guard = hero("Fighter", 1, { has: ["fighting-style-protection"], gear: ["Shield"] });
  const [table, fighter, friend, foe] = fight(guard, ada(), ogre());
  await table.attack(foe, "Mace", friend, { dice: [d20(15), d20(3)], choices: ["protect"] });
  expect([friend.hp, fighter.has("reactionSpent")]).toEqual([30, true]);
  await table.attack(foe, "Mace", friend, { dice: [d20(15), d8(1)] });
  expect(friend.hp).toBe(29);
});

test("Evasion leaves nothing of a saved blast, and half of a failed one", async () => {
  const [table, rogue] = fight(hero("Rogue", 7, { has: ["Evasion"] }));
  await table.damage(rogue, 10, "fire", { save: { ability: "dex", dc: 10 }, dice: [d20(10)] });
  await table.damage(rogue, 10, "fire", { save: { ability: "dex", dc: 10 }, dice: [d20(9)] });
  await table.damage(rogue, 4, "cold", { save: { ability: "con", dc: 10 }, dice: [d20(10)] });
  expect(rogue.hp).toBe(38 - 5 - 2);
});

test("Uncanny Dodge halves one hit a round", async () => {
  const [table, rogue, foe] = fight(hero("Rogue", 5, { has: ["Uncanny Dodge"] }), ogre());
  await table.attack(foe, "Mace", rogue, { dice: [d20(10), d8(7)], choices: ["uncannyDodge"] });
  await table.attack(foe, "Mace", rogue, { dice: [d20(10), d8(7)] });
  expect(rogue.hp).toBe(28 - 3 - 7);
});

test("Improved Critical makes a 19 a critical, and Brutal Critical adds a die", async () => {
  const champion = hero("Barbarian", 9, { has: ["Improved Critical", "Brutal Critical"], gear: ["Mace"] });
  const [table, fighter, foe] = fight(champion, ogre({ system: { attributes: { ac: { flat: 30 } } } }), NO_TABLES);
  await table.attack(fighter, "Mace", foe, { dice: [d20(18)] });
  await table.attack(fighter, "Mace", foe, { dice: [d20(19), d8(1, 2), d8(4)] });
  expect(foe.hp).toBe(93);
});

test("a monk's fists use the martial arts die and Dexterity, and ki pays for a flurry and a stunning strike", async () => {
  const has = ["Martial Arts", "Ki", "Flurry of Blows", "Stunning Strike", "Unarmored Movement"];
  const [table, monk, foe] = fight(hero("Monk", 5, { dex: 16, has }), ogre());
  await use(table, monk, "Flurry of Blows", foe, {
    dice: [d20(2), d20(5), d6(4), d20(10)],
    choices: ["Stunning Strike"],
  });
  expect([foe.hp, foe.has("stunned"), monk.item("Ki").system.used]).toEqual([93, true, 2]);
  expect(speedOf(monk.data, table.rules).total).toBe(40);
  await table.startTurn(monk);
  await table.endTurn(monk);
  expect(foe.has("stunned")).toBe(false);
});

test("Deflect Missiles takes its roll off an arrow", async () => {
  const [table, monk, foe] = fight(hero("Monk", 3, { has: ["Deflect Missiles"] }), ogre({ gear: ["Shortbow"] }));
  await table.attack(foe, "Shortbow", monk, { dice: [d20(10), d10(1), d6(6)], choices: ["deflection"] });
  expect(monk.hp).toBe(18 - 2);
});

test("Lay on Hands heals what is spent from its pool", async () => {
  const [table, knight, friend] = camp(hero("Paladin", 2, { has: ["Lay on Hands"] }), ada({ hurtTo: 1 }));
  await use(table, knight, "Lay on Hands", friend, { spent: 7 });
  expect(friend.hp).toBe(8);
  expect(await refusal(use(table, knight, "Lay on Hands", friend, { spent: 4 }))).toMatch(/3 left/);
});

test("Relentless Endurance holds once, and Lucky rolls a 1 again", async () => {
  const [table, orc] = fight(hero("Fighter", 1, { has: ["Relentless Endurance", "Lucky"] }), { seed: 1 });
  const check = await table.do(
    "test",
    { actor: orc, test: { kind: "check", ability: "str" } },
    { dice: [d20(1), d20(8)] },
  );
  expect(check.sum("Strength").total).toBe(8);
  await table.damage(orc, 11, "fire");
  expect(orc.hp).toBe(1);
  await table.damage(orc, 1, "fire");
  expect(orc.has("dying")).toBe(true);
});

test("a flat bonus is in the sheet's figures, once, and a ring gives it only when attuned", async () => {
  const ring = (attunement) => srd("Ring of Protection", { attunement });
  const [table, bard] = camp(hero("Bard", 2, { has: ["Jack of All Trades", ring("attuned")] }));
  const save = await table.do("test", { actor: bard, test: { kind: "save", ability: "con" } }, { dice: [d20(10)] });
  expect([
    saveBonus(bard.data, "con").total,
    save.sum("Constitution").total,
    skillBonus(bard.data, "ath").total,
  ]).toEqual([1, 11, 1]);
  expect([acOf(bard.data), acOf(hero("Bard", 2, { has: [ring("required")] }))]).toEqual([11, 10]);
});

test("one of two classes spends its largest Hit Dice first", async () => {
  const [table, mixed] = camp(hero("Barbarian", 1, { con: 14, hurtTo: 1, has: [srd("Wizard", { levels: 2 })] }));
  await table.do(
    "partyRest",
    { kind: "short", members: [{ actor: mixed.id, healDice: 2 }] },
    { dice: [d12(1), d6(1)] },
  );
  expect(mixed.hp).toBe(7);
});

test("Bardic Inspiration waits for the roll that its bearer picks, and comes back sooner with Font of Inspiration", async () => {
  const [table, bard, friend] = camp(hero("Bard", 5, { has: ["Bardic Inspiration", "Font of Inspiration"] }), ada());
  const check = { actor: friend, test: { kind: "check", ability: "str" } };
  await use(table, bard, "Bardic Inspiration", friend);
  await table.do("test", check, { dice: [d20(5)] });
  const card = await table.do(
    "test",
    { ...check, situation: { flip: ["Bardic Inspiration"] } },
    { dice: [d8(4), d20(5)] },
  );
  expect([card.sum("Strength").total, friend.has("affected")]).toEqual([9, false]);
  await table.do("partyRest", { kind: "short", members: [{ actor: bard.id }] });
  expect(bard.item("Bardic Inspiration").system.used).toBe(0);
});

test("Stoneskin halves a plain blow and not a magical one, and holy water harms only the unholy", async () => {
  const foe = ogre({ gear: ["Mace", srd("Longsword +1")] });
  const [table, mage, giant] = camp(hero("Wizard", 7, { has: ["Stoneskin", srd("Holy Water")] }), foe, {
    seed: 1,
  });
  await use(table, mage, "Stoneskin", mage);
  await table.attack(giant, "Mace", mage, { dice: [d20(10), d8(6), d20(20)] });
  await table.attack(giant, "Longsword +1", mage, { dice: [d20(10), d10(5), d20(20)] });
  expect(mage.hp).toBe(30 - 3 - 6);
  await use(table, mage, mage.data.items.at(-1).name, giant, { dice: [d20(10)] });
  expect(giant.hp).toBe(100);
});
