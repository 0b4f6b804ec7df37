import { describe, expect, test } from "vitest";
import { english } from "../support/english.js";
import { camp, d4, d6, d8, d20, fight, hero, ogre, spent, totalling, use } from "./support.js";

const wizard = (has, options) => hero("Wizard", 5, { has, int: 16, hp: 40, ...options });
const cleric = (has, options) => hero("Cleric", 5, { has, wis: 16, hp: 40, ...options });
const thug = (options) => ogre({ name: "Thug", type: "humanoid", ...options });
const running = ({ system }) => system.conditions.flatMap(({ origin }) => origin?.name ?? []);
const QUIET = { rules: { "critical-hits": false } };

describe("saves", () => {
  test("cover adds to a Dexterity save, for each target its own, but not against Sacred Flame", async () => {
    const [table, mage, hid, open] = camp(wizard(["Fireball", "Sacred Flame"]), ogre(), thug());
    const ground = [{ cover: "half" }, { cover: "none" }];
    await use(table, mage, "Fireball", [hid, open], { ground, dice: [totalling(8, 6, 10), d20(12, 12)] });
    expect([hid.hp, open.hp]).toEqual([95, 90]);
    await use(table, mage, "Sacred Flame", hid, { cover: "threeQuarters", dice: [d8(1, 1), d20(12)] });
    expect(hid.hp).toBe(93);
  });

  test("a save that was made stays made when the damage that felled its roller is rolled again", async () => {
    const [table, mage, friend] = camp(wizard(["Fireball"]), cleric([], { hurtTo: 5 }));
    table.party.inspiration = 1;
    const card = await use(table, mage, "Fireball", friend, { dice: [totalling(8, 6, 12), d20(19)] });
    expect(friend.hp).toBe(0);
    const label = card.steps.find(({ kind }) => kind === "deliverPower").twists[0].label;
    await table.twist(card, english(label), { dice: [totalling(8, 6, 8)] });
    expect(friend.hp).toBe(1);
  });

  test("Indomitable and Bardic Inspiration are offered on a failed save, and paid for", async () => {
    const [table, mage, bard, fighter] = camp(
      wizard(["Hold Person"]),
      hero("Bard", 3, { has: ["Bardic Inspiration"] }),
      hero("Fighter", 9, { has: ["Indomitable"] }),
    );
    await expect(use(table, bard, "Bardic Inspiration", bard)).rejects.toThrow();
    await use(table, bard, "Bardic Inspiration", fighter);
    const card = await use(table, mage, "Hold Person", fighter, { dice: [d20(12)] });
    await table.twist(card, "Indomitable", { dice: [d20(10)] });
    expect([fighter.has("paralyzed"), fighter.item("Indomitable").system.used]).toEqual([true, 1]);
    await table.twist(card, "Bardic Inspiration", { dice: [d6(4)] });
    expect([fighter.has("paralyzed"), fighter.item("Indomitable").system.used]).toEqual([false, 1]);
    expect(running(fighter)).toEqual([]);
  });

  test("a death save gains from Lucky and Beacon of Hope, and nothing from Bless", async () => {
    const [table, priest, downed] = camp(cleric(["Bless", "Beacon of Hope"]), wizard(["Lucky"], { hurtTo: 1 }));
    await use(table, priest, "Bless", downed);
    await table.damage(downed, 1, "cold");
    await table.do("deathSave", { actor: downed }, { dice: [d20(1, 11)] });
    await use(table, priest, "Beacon of Hope", downed);
    await table.do("deathSave", { actor: downed }, { dice: [d20(3, 12)] });
    expect(downed.deathSaves).toEqual({ passed: 1, failed: 1 });
  });
});

describe("Shield", () => {
  const duel = (spell) => fight(wizard([spell]), hero("Sorcerer", 3, { has: ["Shield"] }), ogre(), QUIET);

  test("stops every dart at its caster, and no other", async () => {
    const [table, mage, foe, other] = duel("Magic Missile");
    await use(table, mage, "Magic Missile", [foe, foe, other], { dice: [d4(2)], choices: ["Shield"] });
    expect([foe.hp, other.hp, spent(foe, "spell1"), foe.has("reactionSpent")]).toEqual([14, 97, 1, true]);
    expect((await table.startTurn(foe)).lines).toEqual(["Shield ends"]);
  });

  test("declined, it lets the darts through", async () => {
    const [table, mage, foe] = duel("Magic Missile");
    await use(table, mage, "Magic Missile", foe, { dice: [d4(2)] });
    expect(foe.hp).toBe(5);
  });

  test("raised against one ray, it counts against those that were already aimed", async () => {
    const [table, mage, foe] = duel("Scorching Ray");
    const card = await use(table, mage, "Scorching Ray", foe, { hold: true });
    await table.resume(card, { dice: [d20(5, 5, 9), d6(1, 2)], choices: ["ward"] });
    expect(foe.hp).toBe(11);
    await table.undo(card);
    expect([foe.hp, foe.ac, spent(foe, "spell1"), spent(mage, "spell2")]).toEqual([14, 10, 0, 0]);
  });
});

describe("what lasts", () => {
  test("undoing a lost concentration does not bring it back beside a later one", async () => {
    const [table, priest, foe] = camp(cleric(["Bless", "Hold Person"]), thug());
    await use(table, priest, "Hold Person", foe, { dice: [d20(2)] });
    const blow = await table.damage(priest, 2, "cold", { dice: [d20(2)] });
    await use(table, priest, "Bless", priest);
    await table.undo(blow);
    expect([running(priest), foe.has("paralyzed")]).toEqual([["Bless", "Bless"], false]);
  });

  test("no undo brings back a spell whose slot was refunded", async () => {
    const [table, priest] = camp(cleric(["Bless", "Shield of Faith"]));
    const first = await use(table, priest, "Bless", priest);
    const second = await use(table, priest, "Shield of Faith", priest);
    await expect(table.undo(first)).rejects.toThrow("undoLaterStep");
    const blow = await table.damage(priest, 2, "cold", { dice: [d20(2)] });
    await table.undo(second);
    await table.undo(blow);
    expect([running(priest), spent(priest, "spell1")]).toEqual([["Bless", "Bless"], 1]);
  });

  test("a spell whose caster was deleted ends by its target's next turn", async () => {
    const [table, priest, foe] = fight(cleric(["Hold Person"]), thug());
    await use(table, priest, "Hold Person", foe, { dice: [d20(2)] });
    table.creatures.delete(priest.id);
    await table.startTurn(foe, { settle: false });
    expect(running(foe)).toEqual([]);
  });

  test("a condition taken off by hand cannot be put back once its spell is over", async () => {
    const [table, priest, foe] = camp(cleric(["Hold Person"]), thug());
    await use(table, priest, "Hold Person", foe, { dice: [d20(2)] });
    const freed = await table.do("switchCondition", { actor: foe, key: "paralyzed", on: false });
    await table.passTime(60);
    await table.undo(freed);
    expect(foe.has("paralyzed")).toBe(false);
  });

  test("Aid from two casters counts once, and the first one's end takes nothing", async () => {
    const [table, first, second] = camp(cleric(["Aid"]), hero("Paladin", 5, { has: ["Aid"] }));
    const { hp } = first;
    await use(table, first, "Aid", first);
    await table.passTime(3600);
    await use(table, second, "Aid", first);
    await table.passTime(7.5 * 3600);
    expect([first.hp, first.system.attributes.hp.max]).toEqual([hp + 5, hp + 5]);
  });

  test("Aid that has run out cannot be undone, which would take its hit points twice", async () => {
    const [table, priest] = camp(cleric(["Aid"]));
    const { hp } = priest;
    const card = await use(table, priest, "Aid", priest);
    await table.passTime(9 * 3600);
    await expect(table.undo(card)).rejects.toThrow();
    expect(priest.hp).toBe(hp);
  });

  test("Sleep goes on when one of its targets is deleted before the roll", async () => {
    const [table, mage, gone, foe] = camp(wizard(["Sleep"]), ogre(), thug({ hp: 5 }));
    const card = await use(table, mage, "Sleep", [gone, foe], { hold: true });
    table.creatures.delete(gone.id);
    await table.resume(card, { dice: [totalling(5, 8, 20)] });
    expect(foe.unconscious).toBe(true);
  });

  test("Haste gives one attack after the action, and no second", async () => {
    const [table, mage, foe] = fight(wizard(["Haste"], { gear: ["Dagger"] }), ogre());
    await table.startTurn(mage);
    await use(table, mage, "Haste", mage);
    const swing = async () =>
      (await table.attack(mage, "Dagger", foe, { dice: [d20(2)] })).notes.map(({ tone }) => tone);
    expect(await swing()).not.toContain("warning");
    expect(await swing()).toContain("warning");
  });

  test.each([
    [14, false],
    [15, true],
  ])("at level %i, a rage outlasts an idle turn: %s", async (level, outlasts) => {
    const has = level < 15 ? ["Rage"] : ["Rage", "Persistent Rage"];
    const [table, brute, foe] = fight(hero("Barbarian", level, { has, gear: ["Mace"], hp: 90 }), ogre());
    const turn = async (act) => {
      await table.startTurn(brute);
      await act?.();
      await table.endTurn(brute);
      return running(brute).includes("Rage");
    };
    expect(await turn(() => use(table, brute, "Rage"))).toBe(true);
    expect(await turn(() => table.attack(brute, "Mace", foe, { dice: [d20(2)] }))).toBe(true);
    await table.damage(brute, 2, "cold");
    expect(await turn()).toBe(true);
    expect(await turn()).toBe(outlasts);
  });
});

describe("features", () => {
  test.each([
    ["Arcane Recovery", "Wizard"],
    ["Natural Recovery", "Druid"],
  ])("%s brings back slots of half the class level, and is not wasted on none", async (name, className) => {
    const [table, mage] = camp(hero(className, 5, { has: [name] }));
    await expect(use(table, mage, name)).rejects.toThrow();
    for (const key of ["spell1", "spell2", "spell3"]) mage.system.spells[key].spent = 2;
    const card = await use(table, mage, name, [], { choices: ["spell2"] });
    expect(["spell1", "spell2", "spell3"].map((key) => spent(mage, key))).toEqual([1, 1, 2]);
    expect(mage.item(name).system.used).toBe(1);
    await table.undo(card);
    expect([spent(mage, "spell1"), spent(mage, "spell2"), mage.item(name).system.used]).toEqual([2, 2, 0]);
  });

  test("Eldritch Master brings back the pact slots", async () => {
    const [table, warlock] = camp(hero("Warlock", 20, { has: ["Eldritch Master"] }));
    warlock.system.spells.pact.spent = 3;
    await use(table, warlock, "Eldritch Master");
    expect(spent(warlock, "pact")).toBe(0);
  });

  test("Font of Magic makes a 2nd-level slot for 3 points, and 1 point of a 1st-level slot", async () => {
    const [table, mage] = camp(hero("Sorcerer", 4, { has: ["Font of Magic"] }));
    const state = () => [spent(mage, "spell1"), spent(mage, "spell2"), mage.item("Font of Magic").system.used];
    await expect(use(table, mage, "Font of Magic")).rejects.toThrow();
    mage.system.spells.spell2.spent = 1;
    await use(table, mage, "Font of Magic", [], { choices: ["buy spell2"] });
    expect(state()).toEqual([0, 0, 3]);
    await use(table, mage, "Font of Magic", [], { choices: ["sell spell1"] });
    expect(state()).toEqual([1, 0, 2]);
  });

  test.each([
    [4, [false, false]],
    [5, [true, false]],
    [8, [true, true]],
  ])("a level %i cleric's turning destroys undead of challenge 1/2 and 1: %j", async (level, dead) => {
    const undead = [0.5, 1].map((cr) => ogre({ name: `Undead ${cr}`, type: "undead", cr }));
    const [table, priest, ...foes] = camp(
      hero("Cleric", level, { has: ["Channel Divinity", "Turn Undead"] }),
      ...undead,
    );
    await use(table, priest, "Turn Undead", foes, { dice: [d20(2, 2)] });
    expect(foes.map((foe) => foe.has("dead"))).toEqual(dead);
  });
});

test("a card grows in step with its targets, and a request cannot pad it", async () => {
  const size = async (count) => {
    const crowd = Array.from({ length: count }, (_, index) => ogre({ name: `Ogre ${index}` }));
    const [table, mage, ...foes] = camp(wizard(["Fireball"]), ...crowd, { seed: 1 });
    await expect(use(table, mage, "Fireball", foes, { ground: Array(201).fill({}) })).rejects.toThrow();
    return JSON.stringify((await use(table, mage, "Fireball", foes)).records).length;
  };
  expect(await size(20)).toBeLessThan(2.2 * (await size(10)));
});
