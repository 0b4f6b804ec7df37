import { describe, expect, test } from "vitest";
import { creatureFrom } from "../../../src/rules/actor-source.ts";
import {
  attacksIn,
  creature,
  d4,
  d6,
  d8,
  d20,
  fight,
  horde,
  levy,
  ogre,
  refusal,
  swarm,
  totalling,
  use,
} from "./support.js";

const huge = () => ogre({ name: "Giant", system: { traits: { size: "huge" } } });
const marksOf = (seat, key) => seat.system.conditions.filter((entry) => entry.key === key);

async function surrounded(options) {
  const seats = fight(horde(options), ogre());
  await seats[0].act(seats[1], "surround", { target: seats[2], dice: [d20(11)] });
  return seats;
}

describe("a horde", () => {
  test("stampedes at its members' speed, against Strength DC 13", async () => {
    const [table, mob, weak, strong, giant] = fight(horde(), ogre(), ogre({ name: "Other" }), huge());
    const card = await use(table, mob, "Stampede", [weak, strong], { dice: [d20(12), d20(13)] });
    expect([weak.has("prone"), strong.has("prone")]).toEqual([true, false]);
    expect(card.text).toContain("30");
    expect(await refusal(use(table, mob, "Stampede", giant))).toContain("too big");
  });

  test("surrounds those who fail Dexterity DC 12, and undo takes it all back", async () => {
    const [table, mob, slow, quick, giant] = fight(horde(), ogre(), ogre({ name: "Other" }), huge());
    const before = table.snapshot();
    const card = await table.act(mob, "surround", { threats: [slow, quick, giant], dice: [d20(11), d20(12)] });
    expect([slow, quick, giant].map((seat) => seat.has("surrounded"))).toEqual([true, false, false]);
    await table.undo(card);
    expect(table.snapshot()).toEqual(before);
  });

  test("lets the surrounded neither Dash nor Disengage, and strikes at one who moves", async () => {
    const [table, , foe] = await surrounded();
    await table.startTurn(foe);
    expect(await refusal(table.act(foe, "dash"))).toContain("Surrounded");
    await table.act(foe, "disengage").catch(() => {});
    expect(foe.has("disengaged")).toBe(false);
    const moved = await table.do("trackTurn", { actor: foe, cost: "movement", spent: true });
    expect(moved.waiting).toEqual(["Levy Horde"]);
    const blow = await table.resume(moved, { choices: ["Opportunity attack"], dice: [d20(10), d8(4)] });
    expect([foe.hp, blow.waiting]).toEqual([93, []]);
  });

  test("gives a save at the turn's end only to one who hurt it", async () => {
    const [table, mob, foe] = await surrounded();
    await table.startTurn(foe);
    await table.attack(foe, "Mace", mob, { dice: [d20(3)] });
    expect((await table.endTurn(foe)).waiting).toEqual([]);
    for (const [save, stays] of [
      [11, true],
      [12, false],
    ]) {
      await table.startTurn(foe);
      await table.attack(foe, "Mace", mob, { dice: [d20(15), d8(2)] });
      await table.endTurn(foe, { dice: [d20(save)] });
      expect(foe.has("surrounded")).toBe(stays);
    }
  });

  test("gives no save for another's blow with the same kind of weapon", async () => {
    const [table, mob, foe] = await surrounded();
    const other = table.add(ogre({ name: "Other" }));
    await table.startTurn(foe);
    await table.attack(other, "Mace", mob, { dice: [d20(15), d8(2)] });
    expect([mob.hp < 120, foe.has("foughtBack")]).toEqual([true, false]);
  });

  test("assaults only the surrounded, with four times the dice or twice while Bloodied", async () => {
    const [table, mob, foe] = await surrounded();
    const other = table.add(ogre({ name: "Other" }));
    expect(await refusal(use(table, mob, "Assault", other))).toContain("has not surrounded Other");
    expect(await refusal(use(table, mob, "Assault (Bloodied)", foe))).toContain("not Bloodied");
    await use(table, mob, "Assault", foe, { dice: [totalling(4, 8, 20), d20(12)] });
    await table.damage(mob, 60, "fire");
    expect(await refusal(use(table, mob, "Assault", foe))).toContain("Bloodied");
    await use(table, mob, "Assault (Bloodied)", foe, { dice: [d8(4, 4), d20(13)] });
    expect(foe.hp).toBe(76);
  });

  test("looses a volley if it has bows, but not at a spread horde", async () => {
    const [table, mob, foe, thin] = fight(horde(), ogre(), horde({ name: "Thin", of: { gear: ["Mace"] } }));
    await use(table, mob, "Volley", foe, { dice: [totalling(4, 6, 14), d20(12)] });
    expect(foe.hp).toBe(93);
    expect(() => thin.item("Volley")).toThrow();
    await table.act(thin, "spread");
    expect(await refusal(use(table, mob, "Volley", thin))).toContain("Thin is spread out");
  });

  test("protects three, until it is Bloodied", async () => {
    const wards = ["A", "B", "C", "D"].map((name) => ogre({ name }));
    const [table, mob, foe, ...seats] = fight(horde(), creatureFrom(levy()), ...wards);
    for (const target of seats.slice(0, 3)) await table.act(mob, "protect", { target });
    expect(await refusal(table.act(mob, "protect", { target: seats[3] }))).toContain("3 creatures");
    const acOf = async (target) =>
      (await table.attack(foe, "Shortbow", target, { dice: [d20(2)] })).sum("Armor Class").total;
    expect(await acOf(seats[0])).toBe(15);
    expect(await refusal(table.attack(foe, "Mace", seats[0]))).toContain("keeps everybody away");
    await table.act(seats[1], "disengage");
    expect(await acOf(seats[1])).toBe(10);
    await table.damage(mob, 60, "fire");
    expect(await acOf(seats[0])).toBe(10);
  });

  test("lets go as it spreads, and can surround again once it has closed ranks", async () => {
    const [table, mob, foe] = await surrounded();
    await table.act(mob, "spread");
    expect(foe.has("surrounded")).toBe(false);
    expect(await refusal(table.act(mob, "surround", { target: foe }))).toContain("spread out");
    await table.act(mob, "closeRanks");
    await table.act(mob, "surround", { target: foe, dice: [d20(2)] });
    await table.damage(mob, 120, "fire");
    expect(foe.has("surrounded")).toBe(false);
  });

  test("collides, and the stronger assaults at once", async () => {
    const [table, mob, rival] = fight(horde(), horde({ name: "Rival" }));
    const card = await table.act(mob, "collide", {
      target: rival,
      dice: [d20(9), d20(10), totalling(4, 8, 20), d20(2)],
    });
    expect(card.sum("Strength check").total).toBe(14);
    expect([mob.hp, rival.hp, mob.has("surrounded"), rival.has("surrounded")]).toEqual([100, 120, true, true]);
    expect(await refusal(table.act(rival, "collide", { target: mob }))).toContain("Surrounded");
  });

  test("has no actions of its own while the rule is off", async () => {
    const [table, mob] = fight(horde(), { rules: { hordes: false } });
    expect(await refusal(table.act(mob, "spread"))).toContain("spread");
  });
});

describe("survivors", () => {
  test.each([
    [9, 0],
    [10, 3],
  ])("of 5 damage, on a save of %i, are %i", async (save, count) => {
    const [table, mob] = fight(horde({ hurtTo: 5 }));
    const before = table.snapshot();
    const blow = await table.damage(mob, 5, "fire");
    expect(blow.steps.find(({ ask }) => ask).ask.actor).toBeNull();
    await table.resume(blow, { choices: ["Roll for survivors"], dice: [d20(save), count ? d4(count) : []] });
    expect(marksOf(mob, "survivor")).toHaveLength(count);
    await table.undo(blow);
    expect(table.snapshot()).toEqual(before);
  });

  test("cannot be undone once one has been hurt", async () => {
    const [table, mob] = fight(horde({ hurtTo: 5 }));
    const blow = await table.damage(mob, 5, "fire", { choices: ["roll"], dice: [d20(15), d4(1)] });
    const conditions = [{ ...marksOf(mob, "survivor")[0], key: "survived" }];
    const hurt = await table.damage(table.add(ogre({ system: { conditions } })), 1, "fire");
    expect(await refusal(table.undo(blow))).toContain("Damage");
    await table.undo(hurt);
    await table.undo(blow);
    expect(mob.hp).toBe(5);
  });
});

describe("a commander", () => {
  const chief = (options) => creature("Chief", { kind: "npc", cr: 4, cha: 16, gear: ["Mace"], ...options });
  async function led(options) {
    const seats = fight(horde(), chief(options), ogre());
    return [...seats, await seats[0].act(seats[1], "appointCommander", { target: seats[2] })];
  }

  test.each([
    [{}, 7],
    [{ cr: 0.5, cha: 8 }, 1],
    [{ kind: "character", cr: 0, level: 5 }, 6],
  ])("rallies once a round", async (options, temp) => {
    const [table, mob, leader, foe] = await led(options);
    await use(table, leader, "Commander: Rally");
    expect(mob.temp).toBe(temp);
    expect(await refusal(use(table, leader, "Commander: Charge"))).toContain("0 left");
    await table.startTurn(leader);
    expect(await refusal(use(table, leader, "Commander: Charge"))).toContain("another creature's turn");
    await table.startTurn(foe);
    expect((await use(table, leader, "Commander: Charge")).text).toMatch(/30 feet\n.*25 feet/);
  });

  test("attacks together with its horde, and has no orders once that has fallen", async () => {
    const [table, mob, leader, foe] = await led();
    const card = await use(table, leader, "Commander: Attack", foe, { dice: [d20(10), d8(2), d20(10), d8(1)] });
    expect([attacksIn(card), foe.hp]).toEqual([2, 94]);
    await table.startTurn(leader);
    await table.startTurn(foe);
    await table.damage(mob, 120, "fire");
    expect(await refusal(use(table, leader, "Commander: Rally"))).toContain("no horde left");
  });

  test("loses its features to an undo, or to a successor", async () => {
    const [table, mob, leader, other, card] = await led();
    await table.undo(card);
    expect(leader.data.items).toHaveLength(1);
    await table.act(mob, "appointCommander", { target: leader });
    await table.act(mob, "appointCommander", { target: other });
    expect([leader.data.items.length, other.data.items.length]).toEqual([1, 5]);
  });

  test("that is a hivemind has no Rally, and fails while the swarm is Bloodied", async () => {
    const [table, rats, few, foe] = fight(
      swarm({ hivemind: true }),
      swarm({ hivemind: true, name: "Few", hurtTo: 16 }),
      ogre(),
    );
    expect(() => rats.item("Hivemind: Rally")).toThrow();
    expect(attacksIn(await use(table, rats, "Hivemind: Attack", foe, { hold: true }))).toBe(1);
    expect(await refusal(use(table, few, "Hivemind: Attack", foe))).toContain("Bloodied");
  });
});

describe("a swarm", () => {
  async function covered() {
    const seats = fight(swarm(), ogre(), huge());
    await seats[0].act(seats[1], "cover", { target: seats[2], dice: [d20(10)] });
    return seats;
  }

  test("deals double to one that it covers", async () => {
    const [table, rats, foe, giant] = await covered();
    await table.attack(rats, "Bite", foe, { dice: [d20(10), d6(2, 3)] });
    await table.attack(giant, "Mace", foe, { dice: [d20(10), d8(3)] });
    expect(foe.hp).toBe(87);
    expect(await refusal(table.act(rats, "cover", { target: giant }))).toContain("too big");
    expect(await refusal(table.act(rats, "topple", { target: giant }))).toContain("not covering");
  });

  test.each([
    [14, false],
    [15, true],
  ])("topples with %i against 10", async (roll, falls) => {
    const [table, rats, foe] = await covered();
    await table.act(rats, "topple", { target: foe, dice: [d20(roll), d20(10)] });
    expect(foe.has("prone")).toBe(falls);
    const swing = await table.attack(foe, "Mace", rats, { dice: [d20(3, 4)] });
    expect(swing.sum("Attack roll").edges).toContain("Off balance");
  });

  test("that fails to topple can be shaken off with a reaction", async () => {
    const [table, rats, foe] = await covered();
    await table.act(rats, "topple", { target: foe, choices: ["Shake it off"], dice: [d20(10), d20(10), d20(11)] });
    expect([foe.has("covered"), foe.has("reactionSpent")]).toEqual([false, true]);
  });

  test.each([
    ["follow", true],
    ["stay", false],
  ])("may %s when its victim moves", async (choice, stays) => {
    const [table, rats, foe] = await covered();
    await table.startTurn(foe);
    const moved = await table.do("trackTurn", { actor: foe, cost: "movement", spent: true });
    await table.resume(moved, { choices: [choice] });
    expect([foe.has("covered"), rats.has("reactionSpent")]).toEqual([stays, stays]);
  });
});
