import { describe, expect, test } from "vitest";
import { horde } from "../hordes/support.js";
import { hero as classed, srd, use } from "../powers/support.js";
import {
  ada,
  ballista,
  bandit,
  camp,
  d4,
  d8,
  d20,
  english,
  fight,
  rabinet,
  refused,
  thing,
  totalling,
  trebuchet,
  work,
} from "./support.js";

describe("objects", () => {
  test("a weapon is hit on a 10, and harmed only past its threshold, by the whole hit", async () => {
    const [table, gun, foe] = camp(ballista(), bandit());
    await table.attack(foe, "Mace", gun, { dice: d20(7) });
    const card = await table.attack(foe, "Mace", gun, { dice: [d20(8), d8(8)] });
    expect(card.sum("bludgeoning damage taken").total).toBe(0);
    await table.damage(gun, 10, "fire");
    await table.damage(gun, { fire: 10, poison: 30 });
    expect(gun.hp).toBe(50);
    await table.damage(gun, { slashing: 6, fire: 5 });
    expect(gun.hp).toBe(39);
  });

  test.each([
    ["Timber Gate", [15, 20, 15, 20]],
    ["Stone House", [12, 12, 20, 20]],
    ["Iron Gate", [10, 10, 10, 10]],
  ])("of 20 ordinary, impaling, crushing and explosive damage, a %s takes %j", async (name, expected) => {
    const [table, wall, ...guns] = camp(thing(name), ballista(), trebuchet(), rabinet());
    const left = [wall.hp];
    await table.damage(wall, 20, "piercing");
    left.push(wall.hp);
    for (const gun of guns) {
      const { count, faces } = gun.data.items[0].system.damage;
      await work(table, "fire", gun, { target: wall, dice: [d20(15), totalling(count, faces, 20)] });
      left.push(wall.hp);
    }
    expect(left.slice(1).map((hp, index) => left[index] - hp)).toEqual(expected);
  });

  test("they take no wounds, conditions, death saves or rests", async () => {
    const [table, gun] = camp(ballista());
    expect((await table.damage(gun, 30, "slashing")).lines.at(-1)).toBe("Battered");
    await table.switchOn(gun, "stunned");
    await expect(table.do("ownRest", { kind: "short", members: [{ actor: gun.id }] })).rejects.toMatchObject(
      refused("illegal"),
    );
    expect([gun.wounds, gun.risks, gun.tokens, gun.system.conditions]).toEqual([[], [], [], []]);
    expect((await table.damage(gun, 20, "fire", { save: { ability: "dex", dc: 1 } })).lines.at(-1)).toBe(
      "Is destroyed",
    );
    expect(gun.has("dying")).toBe(false);
  });

  test("they are never Bloodied or Beaten, and do not tire in a fight", async () => {
    const [table, gun] = fight(ballista());
    expect((await table.damage(gun, 40, "slashing")).lines.at(-1)).toBe(english({ key: "siege.state.failing" }));
    expect([gun.statuses, gun.system.conditions]).toEqual([[], []]);
    await table.damage(gun, 200, "slashing");
    expect(gun.statuses).toEqual(["dead"]);
  });
});

describe("a horde under bombardment", () => {
  test("saves with advantage and takes double from an area that covers it", async () => {
    const [table, gun, mob] = camp(trebuchet(), horde());
    await work(table, "fire", gun, { target: mob, dice: [d20(20), totalling(13, 10, 40), d20(2, 3)] });
    expect(mob.hp).toBe(40);
  });

  test("takes a narrower blast as anyone does", async () => {
    const [table, gun, mob] = camp(rabinet(), horde());
    await work(table, "fire", gun, { target: mob, dice: [d20(20), totalling(5, 12, 40), d20(2)] });
    expect(mob.hp).toBe(80);
  });
});

describe("the siege injury table", () => {
  /** Ada has a maximum of 40, and fails any save. Wounds are off, so that the tokens are the table's and the drop's. */
  async function struck(weapon, damage, rolls, hurtTo = 20) {
    const [table, gun, hero] = camp(weapon, ada({ hp: 40, hurtTo }), { rules: { wounds: false } });
    const before = table.snapshot();
    const { count, faces, type } = gun.data.items[0].system.damage;
    const dice = [d20(20), totalling(count, faces, damage), type === "impaling" ? [] : d20(1), d20(...rolls)];
    const card = await work(table, "fire", gun, { target: hero, dice });
    return { table, hero, card, before };
  }

  test.each([
    [1, "Obliterated"],
    [2, "Obliterated"],
    [3, "Scattered"],
    [5, "Scattered"],
    [6, "Torn apart"],
    [8, "Torn apart"],
    [9, "Killed"],
    [13, "Killed"],
  ])("%i is %s, and undo brings her back", async (roll, name) => {
    const { table, hero, card, before } = await struck(trebuchet(), 21, [roll]);
    expect(card.text).toContain(name);
    expect([hero.has("dead"), hero.has("siegeRemains")]).toEqual([true, roll < 9]);
    await table.undo(card);
    expect(table.snapshot()).toEqual(before);
  });

  test.each([
    [14, 2],
    [16, 2],
    [17, 1],
    [20, 1],
  ])("%i leaves her dying, with %i failures and as many more tokens", async (roll, count) => {
    const { hero } = await struck(trebuchet(), 21, [roll]);
    expect([hero.has("dying"), hero.deathSaves.failed, hero.tokens.length]).toEqual([true, count, count + 1]);
  });

  test("where there are no death saves, it costs blood and says so", async () => {
    const [table, gun, hero] = camp(trebuchet(), ada({ hp: 40, hurtTo: 20 }), {
      rules: { "body-grit": true },
      seed: 1,
    });
    const { count, faces } = gun.data.items[0].system.damage;
    const dice = [d20(20), totalling(count, faces, 21), d20(1), d20(17)];
    const { records } = await work(table, "fire", gun, { target: hero, dice });
    const notes = records.flatMap(({ steps }) => steps.flatMap((step) => step.notes));
    const details = notes.flatMap(({ detail }) => (detail ? english(detail) : [])).join(" ");
    expect(details).toContain("one round's blood already lost");
    expect(details).not.toContain("death save");
  });

  test("it needs more than half the maximum, and a drop to 0", async () => {
    expect((await struck(trebuchet(), 20, [])).hero.deathSaves.failed).toBe(0);
    expect((await struck(trebuchet(), 20, [], 40)).hero.tokens).toEqual([]);
    expect((await struck(trebuchet(), 21, [], 40)).hero.tokens).toEqual(["bludgeoning"]);
  });

  test("impaling has advantage and explosive disadvantage, and one killed outright stays dead", async () => {
    expect((await struck(ballista(), 21, [2, 18])).card.text).toContain("Felled");
    expect((await struck(rabinet(), 21, [2, 18])).card.text).toContain("True Resurrection");
    expect((await struck(trebuchet(), 60, [20])).card.text).toContain("Killed");
  });

  test("tokens are rolled for on stabilizing, and three more come on a return to life", async () => {
    const dying = await struck(trebuchet(), 21, [17]);
    const stable = await dying.table.switchOn(dying.hero, "stable", { dice: d4(1) });
    expect(stable.steps.map(({ kind }) => kind)).toContain("severity");
    const { table, hero } = await struck(trebuchet(), 21, [9]);
    const raised = await table.do("switchCondition", { actor: hero, key: "dead", on: false }, { dice: d4(1) });
    expect([hero.tokens.length, raised.waiting.length]).toEqual([4, 1]);
  });

  test.each([
    [trebuchet, [8], "Raise Dead", "Resurrection"],
    [rabinet, [1, 1], "Resurrection", "True Resurrection"],
  ])("ruined remains are beyond a lesser spell (%#)", async (make, rolls, tooLow, enough) => {
    const { table, hero } = await struck(make(), 21, rolls);
    const cleric = table.add(
      classed("Cleric", 17, { has: [tooLow, enough].map((name) => srd(name, { preparation: "innate" })) }),
    );
    const refusal = await use(table, cleric, tooLow, hero).catch(({ reason }) => english(reason));
    expect(refusal).toContain("too little is left of Ada");
    await use(table, cleric, enough, hero);
    expect([hero.has("dead"), hero.has("siegeRemains")]).toEqual([false, false]);
  });
});
