import { describe, expect, test } from "vitest";
import { slotsOf } from "../../../src/rules/powers/slots.ts";
import {
  ada,
  camp,
  creature,
  d4,
  d6,
  d8,
  d10,
  d20,
  d100,
  fight,
  hero,
  item,
  ogre,
  refusal,
  spent,
  srd,
  totalling,
  use,
} from "./support.js";

/** Level 5: +6 to hit and DC 14. */
const wizard = (...has) => hero("Wizard", 5, { int: 16, has });
const cleric = (...has) => hero("Cleric", 5, { wis: 16, has });
const thug = (name = "Thug") => ogre({ name, type: "humanoid", system: { wounds: { suffers: false } } });

describe("slots", () => {
  const maxima = (...classes) => {
    const gear = classes.map(([name, levels]) => srd(name, { levels }));
    return slotsOf(creature("Caster", { gear }))
      .flatMap(({ key, level, max }) => (max > 0 ? `${max}${key === "pact" ? `p${level}` : ""}` : []))
      .join(" ");
  };
  test.each([
    [[["Paladin", 1]], ""],
    [[["Paladin", 5]], "4 2"],
    [[["Wizard", 20]], "4 3 3 3 3 2 2 1 1"],
    [
      [
        ["Ranger", 4],
        ["Wizard", 3],
      ],
      "4 3 2",
    ],
    [
      [
        ["Paladin", 5],
        ["Sorcerer", 1],
      ],
      "4 2",
    ],
    [[["Warlock", 11]], "3p5"],
    [
      [
        ["Warlock", 3],
        ["Bard", 1],
      ],
      "2 2p2",
    ],
  ])("%j has %s", (classes, expected) => expect(maxima(...classes)).toBe(expected));

  test("a spell takes the lowest slot that will do, and is refused with none left", async () => {
    const [table, mage, foe] = fight(hero("Wizard", 1, { has: ["Magic Missile"] }), ogre(), { seed: 1 });
    await use(table, mage, "Magic Missile", foe);
    await use(table, mage, "Magic Missile", foe);
    expect(spent(mage, "spell1")).toBe(2);
    expect(await refusal(use(table, mage, "Magic Missile", foe))).toMatch(/no slot of level 1/);
  });

  test("pact slots cast at their own level and come back with a short rest, and the others with a long one", async () => {
    const both = hero("Warlock", 3, { has: ["Burning Hands", srd("Wizard")] });
    const [table, mage, foe] = camp(both, ogre());
    await use(table, mage, "Burning Hands", foe, { slot: "pact", dice: [d6(1, 1, 1, 1), d20(1)] });
    await use(table, mage, "Burning Hands", foe, { dice: [d6(1, 1, 1), d20(1)] });
    await table.do("partyRest", { kind: "short", members: [{ actor: mage.id }] });
    expect([spent(mage, "pact"), spent(mage, "spell1")]).toEqual([0, 1]);
    await table.do("partyRest", { kind: "long", members: [{ actor: mage.id }] });
    expect(spent(mage, "spell1")).toBe(0);
  });

  test("an unprepared spell is refused, but a spellbook's ritual is cast with no slot", async () => {
    const book = ["Detect Magic", "Shield"].map((name) => srd(name, { preparation: "unprepared" }));
    const [table, mage] = camp(wizard(...book));
    expect(await refusal(use(table, mage, "Shield"))).toMatch(/not prepared/);
    await use(table, mage, "Detect Magic", [], { slot: "ritual" });
    expect([spent(mage, "spell1"), mage.has("concentrating")]).toEqual([0, true]);
  });

  test("a gag, or armor that the caster has no training in, stops a spell", async () => {
    const [table, mage, mailed, foe] = fight(
      wizard("Fire Bolt"),
      hero("Sorcerer", 1, { has: ["Fire Bolt"], gear: ["Chain Shirt"], system: {} }),
      ogre(),
    );
    await table.switchOn(mage, "gagged");
    expect(await refusal(use(table, mage, "Fire Bolt", foe))).toMatch(/Gagged/);
    expect(await refusal(use(table, mailed, "Fire Bolt", foe))).toMatch(/Chain Shirt/);
  });
});

describe("attacks", () => {
  test("a cantrip has two dice at level 5, and wounds as a weapon would", async () => {
    const [table, mage, foe] = fight(wizard("Fire Bolt"), ada());
    const card = await use(table, mage, "Fire Bolt", foe, { dice: [d20(4), d10(7, 7)] });
    expect(card.sum("Attack").total).toBe(10);
    expect([foe.hp, foe.risks]).toEqual([16, ["fire"]]);
  });

  test("a natural 20 doubles the dice and rolls on the spell table", async () => {
    const [table, mage, foe] = fight(wizard("Fire Bolt"), ogre(), { seed: 3 });
    const card = await use(table, mage, "Fire Bolt", foe, { dice: [d20(20), d100(1), d10(1, 2, 3, 4)] });
    expect(foe.hp).toBe(90);
    expect(card.text).toMatch(/spell/i);
  });

  test("each ray is an attack of its own, and an upcast adds one", async () => {
    const [table, mage, first, second] = fight(wizard("Scorching Ray"), ogre(), ogre({ name: "Second" }));
    const dice = [d20(10), d6(1, 1), d20(10), d6(2, 2), d20(2), d20(10), d6(3, 3)];
    await use(table, mage, "Scorching Ray", [first, second], { level: 3, dice });
    expect([first.hp, second.hp, spent(mage, "spell3")]).toEqual([98, 90, 1]);
  });

  test("Acid Arrow deals half on a miss, and burns on at the end of the target's turn after a hit", async () => {
    const [table, mage, foe] = fight(wizard("Acid Arrow"), ogre());
    await use(table, mage, "Acid Arrow", foe, { dice: [d20(2), d4(2, 2, 2, 3)] });
    expect(foe.hp).toBe(96);
    await use(table, mage, "Acid Arrow", foe, { dice: [d20(10), d4(1, 1, 1, 1)] });
    await table.startTurn(foe);
    await table.endTurn(foe, { dice: [d4(3, 3)] });
    expect([foe.hp, foe.has("affected")]).toEqual([86, false]);
  });

  test("Spiritual Weapon strikes again for a bonus action and no slot", async () => {
    const [table, priest, foe] = fight(cleric("Spiritual Weapon"), ogre());
    expect(await refusal(use(table, priest, "Spiritual Weapon", foe, { again: true }))).toMatch(/not running/);
    await use(table, priest, "Spiritual Weapon", foe, { dice: [d20(10), d8(4)] });
    await table.startTurn(priest);
    await use(table, priest, "Spiritual Weapon", foe, { again: true, dice: [d20(10), d8(2)] });
    expect([foe.hp, spent(priest, "spell2"), priest.has("bonusSpent")]).toEqual([88, 1, true]);
  });

  test("a target out of range is refused before the slot is spent", async () => {
    const [table, priest, foe] = fight(cleric("Inflict Wounds"), ogre());
    expect(await refusal(use(table, priest, "Inflict Wounds", foe, { ground: [{ distance: 10 }] }))).toMatch(
      /10 feet away/,
    );
    expect(spent(priest, "spell1")).toBe(0);
  });

  test("Shield is offered against a hit, turns it, and lasts until the caster's turn", async () => {
    const [table, mage, foe] = fight(wizard("Shield"), ogre());
    const before = mage.hp;
    await table.attack(foe, "Mace", mage, { dice: [d20(12)], choices: ["ward"] });
    await table.attack(foe, "Mace", mage, { dice: [d20(12)] });
    expect([mage.hp, spent(mage, "spell1")]).toEqual([before, 1]);
    await table.startTurn(mage);
    expect(mage.has("affected")).toBe(false);
  });
});

describe("saves", () => {
  test("one roll of Fireball serves all, a save halves it, and undo gives everything back", async () => {
    const [table, mage, first, second] = fight(wizard("Fireball"), ogre(), ogre({ name: "Second" }));
    const before = table.snapshot();
    const card = await use(table, mage, "Fireball", [first, second], { dice: [totalling(8, 6, 29), d20(13), d20(14)] });
    expect([first.hp, second.hp]).toEqual([71, 86]);
    await table.undo(card);
    expect(table.snapshot()).toEqual(before);
  });

  test("Hold Person paralyzes a humanoid until it saves at the end of its turn", async () => {
    const [table, mage, foe, giant] = fight(wizard("Hold Person"), thug(), ogre());
    expect(await refusal(use(table, mage, "Hold Person", [foe, giant]))).toMatch(/1/);
    await use(table, mage, "Hold Person", [foe, giant], { level: 3, dice: [d20(13)] });
    expect([foe.has("paralyzed"), giant.has("paralyzed")]).toEqual([true, false]);
    await table.endTurn(foe, { dice: [d20(13)] });
    expect(foe.has("paralyzed")).toBe(true);
    await table.endTurn(foe, { dice: [d20(14)] });
    expect(foe.has("paralyzed")).toBe(false);
  });

  test("a lost concentration frees the target, and undoing the blow binds it again", async () => {
    const [table, mage, foe] = fight(wizard("Hold Person"), thug());
    await use(table, mage, "Hold Person", foe, { dice: [d20(1)] });
    const blow = await table.damage(mage, 3, "fire", { dice: [d20(9)] });
    expect(foe.system.conditions).toEqual([]);
    await table.undo(blow);
    expect([foe.has("paralyzed"), mage.has("concentrating")]).toEqual([true, true]);
  });

  test("a second concentration spell ends the first, and so does the end of its time", async () => {
    const [table, mage, foe] = camp(wizard("Web", "Hold Person"), thug());
    await use(table, mage, "Web", foe);
    await use(table, mage, "Web", foe, { again: true, dice: [d20(1)] });
    expect(foe.has("restrained")).toBe(true);
    await use(table, mage, "Hold Person", foe, { dice: [d20(1)] });
    expect([foe.has("restrained"), foe.has("paralyzed")]).toEqual([false, true]);
    await table.passTime(60);
    expect(foe.system.conditions).toEqual([]);
  });

  test("Sleep takes the weakest first, and damage wakes", async () => {
    const [table, mage, ...foes] = fight(wizard("Sleep"), ...[12, 7, 9].map((hp) => ogre({ name: `Foe ${hp}`, hp })));
    await use(table, mage, "Sleep", foes, { dice: [totalling(5, 8, 20)] });
    expect(foes.map((foe) => foe.unconscious)).toEqual([false, true, true]);
    await table.damage(foes[1], 1, "fire");
    expect(foes[1].unconscious).toBe(false);
  });
});

describe("help", () => {
  test("Cure Wounds adds the modifier, a die for each higher slot, and Disciple of Life", async () => {
    const [table, priest, friend] = camp(cleric("Cure Wounds", "Disciple of Life"), ada({ hurtTo: 1 }));
    await use(table, priest, "Cure Wounds", friend, { level: 2, dice: [d8(4, 5)] });
    expect(friend.hp).toBe(1 + 9 + 3 + 4);
  });

  test("a broken arm takes healing of 6th level, and a lost eye Regenerate", async () => {
    const patient = ada({ gear: ["Broken Arm", "Lose an Eye"].map((name) => item(name)) });
    const [table, priest, friend] = camp(hero("Cleric", 13, { has: ["Cure Wounds", "Heal", "Regenerate"] }), patient, {
      seed: 1,
    });
    await use(table, priest, "Cure Wounds", friend, { level: 5 });
    expect(friend.injuries).toHaveLength(2);
    await use(table, priest, "Heal", friend);
    expect(friend.injuries).toEqual(["Lose an Eye"]);
    await use(table, priest, "Regenerate", friend);
    expect(friend.injuries).toEqual([]);
  });

  test("a potion brings a downed friend back and is gone, until that is undone", async () => {
    const [table, giver, friend] = fight(hero("Fighter", 1, { has: ["Potion of Healing"] }), ada({ hurtTo: 3 }), {
      seed: 1,
    });
    await table.damage(friend, 3, "fire");
    const card = await use(table, giver, "Potion of Healing", friend, { dice: [d4(1, 2)] });
    expect([friend.hp, friend.has("dying"), giver.data.items.length]).toEqual([5, false, 1]);
    await table.undo(card);
    expect([friend.has("dying"), giver.item("Potion of Healing").system.quantity]).toEqual([true, 1]);
  });

  test("Bless adds its die to attacks and saves, and not to checks", async () => {
    const [table, priest, friend, foe] = fight(cleric("Bless"), ada({ gear: ["Mace"] }), ogre());
    await use(table, priest, "Bless", friend);
    const attack = await table.attack(friend, "Mace", foe, { dice: [d4(3), d20(2)] });
    expect(attack.sum("Attack").parts).toContainEqual(["Bless", 3]);
    await table.do("test", { actor: friend, test: { kind: "save", ability: "str" } }, { dice: [d4(1), d20(5)] });
    await table.do("test", { actor: friend, test: { kind: "check", ability: "str" } }, { dice: [d20(5)] });
  });

  test("Hunter's Mark adds to hits on the marked one alone", async () => {
    const [table, ranger, marked, other] = fight(
      hero("Ranger", 2, { has: ["Hunter's Mark"], gear: ["Mace"] }),
      ogre(),
      ogre({ name: "Other" }),
    );
    await use(table, ranger, "Hunter's Mark", marked);
    await table.attack(ranger, "Mace", marked, { dice: [d20(10), d8(2), d6(5)] });
    await table.attack(ranger, "Mace", other, { dice: [d20(10), d8(2)] });
    expect([marked.hp, other.hp]).toEqual([93, 98]);
  });

  test("Aid raises the maximum with the hit points, and takes both back", async () => {
    const [table, priest, friend] = camp(cleric("Aid"), ada());
    await use(table, priest, "Aid", friend, { level: 3 });
    expect(friend.system.attributes.hp).toMatchObject({ value: 40, max: 40 });
    await table.passTime(8 * 3600);
    expect(friend.system.attributes.hp).toMatchObject({ value: 30, max: 30 });
  });

  test("Revivify brings the dead back with 1 hit point, and Cure Wounds does not", async () => {
    const [table, priest, friend] = camp(cleric("Revivify", "Cure Wounds"), ada(), { seed: 1 });
    await table.damage(friend, 90, "force");
    await use(table, priest, "Cure Wounds", friend);
    expect(friend.has("dead")).toBe(true);
    await use(table, priest, "Revivify", friend);
    expect([friend.has("dead"), friend.hp]).toEqual([false, 1]);
  });
});
