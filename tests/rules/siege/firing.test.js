import { describe, expect, test } from "vitest";
import { buildRuleset } from "../../../src/rules/registry.ts";
import { bearingBetween } from "../../../src/rules/siege/data.ts";
import { siegeAc } from "../../../src/rules/siege/siege-ac.ts";
import { impactDc, impactRadius, missilePrice, SHOT_PRICES } from "../../../src/rules/siege/tables.ts";
import {
  ada,
  ballista,
  bandit,
  camp,
  creature,
  d6,
  d20,
  fight,
  gunOf,
  rabinet,
  refused,
  thing,
  totalling,
  trebuchet,
  work,
} from "./support.js";

const ogre = (name = "Ogre") => creature(name, { kind: "npc", type: "giant", hp: 200 });

describe("Siege AC", () => {
  const rules = buildRuleset();
  const ac = (sighting, target, aims = []) =>
    siegeAc(trebuchet({ aims }).items[0].system, target, { cover: "none", light: "day", ...sighting }, rules).total;
  const walker = (walk) => ada({ system: { attributes: { movement: { walk } } } });

  test("by size", () => {
    const sizes = ["med", "lg", "huge", "grg", "colossal", "titanic"];
    expect(sizes.map((size) => ac({ size }))).toEqual([25, 20, 15, 10, 7, 5]);
    expect(ac({}, thing("Castle"))).toBe(5);
  });

  test("by speed, at the end of near range and past it", () => {
    const at = (distance) => [0, 20, 30, 50, 55].map((walk) => ac({ distance }, walker(walk)) - 25);
    expect(at(800)).toEqual([0, 5, 10, 10, 15]);
    expect(at(801)).toEqual([0, 10, 15, 15, 20]);
    expect(ac({ distance: 801 }, walker(55), ["predict"])).toBe(25);
    expect(ac({}, { ...walker(30), inCombat: true })).toBe(25);
  });

  test("by natural armor and Dexterity, and not by armor that is worn", () => {
    const still = (options) => ac({ pace: "stationary" }, ada(options)) - 25;
    const hide = (flat) => still({ system: { attributes: { ac: { flat, natural: true } } } });
    expect([12, 13, 15, 16].map(hide)).toEqual([0, 1, 1, 2]);
    expect([6, 12, 14, 18].map((dex) => still({ dex }))).toEqual([0, 0, 1, 2]);
    expect(still({ gear: ["Aketon", "Coat of Plates"] })).toBe(0);
  });

  test("by cover or darkness, and Calculate Trajectory", () => {
    const covers = (more, aims) =>
      ["half", "threeQuarters", "almostTotal"].map(
        (cover) => ac({ size: "grg", cover, ...more }, undefined, aims) - 10,
      );
    expect(covers()).toEqual([2, 5, 10]);
    expect(covers({}, ["trajectory"])).toEqual([0, 0, 10]);
    expect(covers({ overhead: true }, ["trajectory"])).toEqual([2, 5, 10]);
    expect(covers({ light: "moon" })).toEqual([5, 5, 10]);
    expect(["fires", "moon", "cloudy"].map((light) => ac({ size: "grg", light }) - 10)).toEqual([2, 5, 10]);
  });
});

test("impact radius and save DC at the edges of their tables", () => {
  const radii = [2, 3, 4, 5, 7, 8, 11, 12, 16, 17, 30, 31].map((count) => impactRadius({ count, type: "crushing" }));
  expect(radii).toEqual([0, 5, 5, 10, 10, 20, 20, 30, 30, 60, 60, 120]);
  expect([8, 10, 12, 20].map((faces) => impactDc({ faces }))).toEqual([11, 13, 15, 17]);
});

test("bearings go clockwise from the top of the map", () => {
  const points = [
    [0, -9],
    [8, -9],
    [9, 1],
    [-1, 9],
    [-9, 9],
    [-9, -8],
  ];
  expect(points.map(([x, y]) => bearingBetween({ x: 0, y: 0 }, { x, y }))).toEqual(["n", "ne", "e", "s", "sw", "nw"]);
});

describe("the Fire check", () => {
  test("meets the Siege AC or does nothing, unloads either way, and is undone exactly", async () => {
    const [table, gun, door, hero] = fight(ballista({ aims: ["predict"] }), thing("Wooden Door"), ada({ dex: 16 }));
    const before = table.snapshot();
    const miss = await work(table, "fire", gun, { actor: hero, target: door, dice: d20(11) });
    expect([door.hp, gunOf(gun).loaded, gunOf(gun).aims, hero.has("actionSpent")]).toEqual([30, 0, [], true]);
    await table.undo(miss);
    const hit = await work(table, "fire", gun, { actor: hero, target: door, dice: [d20(12), totalling(4, 10, 30)] });
    expect(hit.sum("Siege AC").total).toBe(25);
    expect(hit.lines.at(-1)).toBe("Is destroyed");
    await table.undo(hit);
    expect(table.snapshot()).toEqual(before);
  });

  test("a miss says who was shot at", async () => {
    const [table, gun, hero] = camp(ballista(), ada());
    const card = await work(table, "fire", gun, { target: hero.id, dice: d20(2) });
    expect(card.lines).toEqual(["The shot misses", "Is not hit"]);
  });

  test("a reaction has disadvantage, whose lost 20 is no sure hit", async () => {
    const [table, gun, hero] = fight(ballista(), ada());
    const card = await work(table, "fire", gun, { actor: hero, cost: "reaction", size: "med", dice: d20(20, 5) });
    expect(card.lines).toEqual(["The shot misses"]);
    expect([hero.has("reactionSpent"), hero.has("actionSpent")]).toEqual([true, false]);
  });

  test.each([
    [[3, 20, 7], true],
    [[1, 20, 7], false],
    [[20, 1, 20], true],
  ])("two Precise Targetings roll %j against an AC out of reach", async (faces, hits) => {
    const [table, gun] = camp(ballista({ aims: ["precise", "precise"] }));
    const dice = [d20(...faces), hits ? totalling(4, 10, 20) : []];
    const card = await work(table, "fire", gun, { size: "med", pace: "fast", dice });
    expect(card.sum("Fire check").total).toBe(32);
    expect(card.lines[0]).toBe(hits ? "The shot hits on a natural 20" : "The shot misses");
  });

  test("range, facing and the count of targets are checked before any die", async () => {
    const [table, gun, ...foes] = camp(trebuchet({ facing: "n" }), ...[..."ABCDEFG"].map((name) => bandit({ name })));
    const fire = (order) => work(table, "fire", gun, { size: "lg", ...order });
    for (const distance of [249, 1001])
      await expect(fire({ distance })).rejects.toMatchObject(refused("siegeOutOfRange"));
    await expect(fire({ bearing: "ne" })).rejects.toMatchObject(refused("siegeFacesAway"));
    await expect(fire({ caught: foes })).rejects.toMatchObject(refused("siegeTooMany"));
    await expect(fire({ size: undefined })).rejects.toMatchObject(refused("siegeNoMark"));
    for (const order of [
      { distance: 250, caught: foes.slice(1) },
      { distance: 1000, bearing: "n", caught: foes, placed: true },
    ]) {
      const card = await fire(order);
      expect(card.waiting).toEqual(["Fire check"]);
      await table.undo(card);
    }
  });
});

describe("impact", () => {
  /** At a stone house, Siege AC 15, with two ogres beside it: the first saves and the second just fails. */
  async function losses(weapon, check, damage, saves, order) {
    const [table, gun, house, ...ogres] = camp(weapon, thing("Stone House"), ogre(), ogre("Other"));
    const {
      aim,
      damage: { count, faces },
    } = gunOf(gun);
    const dice = [d20(check - aim - 2), damage ? totalling(count, faces, damage) : [], d20(...saves)];
    await work(table, "fire", gun, { target: house, caught: ogres, placed: true, dice, ...order });
    return [270 - house.hp, ...ogres.map(({ hp }) => 200 - hp)];
  }

  test("crushing: a save avoids all, and a near miss harms only structures", async () => {
    expect(await losses(trebuchet(), 15, 60, [13, 12])).toEqual([60, 0, 60]);
    expect(await losses(trebuchet(), 13, 60, [])).toEqual([30, 0, 0]);
    expect(await losses(trebuchet(), 12, 0, [])).toEqual([0, 0, 0]);
  });

  test("explosive: a save halves, and a miss by 2, or by 4 when aimed for, is collateral", async () => {
    expect(await losses(rabinet(), 15, 40, [15, 14])).toEqual([40, 20, 40]);
    expect(await losses(rabinet(), 13, 40, [15, 14])).toEqual([20, 0, 40]);
    expect(await losses(rabinet(), 12, 0, [])).toEqual([0, 0, 0]);
    expect(await losses(rabinet({ aims: ["collateral"] }), 11, 40, [15, 14])).toEqual([20, 0, 40]);
    expect(await losses(rabinet({ aims: ["collateral"] }), 10, 0, [])).toEqual([0, 0, 0]);
  });

  test("shrapnel raises the DC by 3, and a save only halves", async () => {
    expect(await losses(trebuchet(), 15, 60, [16, 15], { shot: "shrapnel" })).toEqual([60, 30, 60]);
  });

  test("burning shot deals 1d6 a turn, for as many rounds as the weapon has dice", async () => {
    const [table, gun, foe] = fight(ballista(), ogre());
    await work(table, "fire", gun, { target: foe, shot: "burning", dice: [d20(13), totalling(4, 10, 20)] });
    for (let round = 0; round < 4; round++) await table.startTurn(foe, { dice: d6(3) });
    await table.startTurn(foe);
    expect([foe.hp, foe.has("siegeBurning")]).toEqual([168, false]);
  });
});

test("a shot is priced by the pound, with 50 gp more to burn and 100 gp for shrapnel", () => {
  const tenPounds = ["bolt", "boulder", "stoneBall", "ironBall"].map((missile) =>
    missilePrice({ missile, calibre: 10 }),
  );
  expect(tenPounds).toEqual([600, 200, 2000, 800]);
  expect(SHOT_PRICES).toEqual({ plain: 0, burning: 5000, shrapnel: 10_000 });
});
