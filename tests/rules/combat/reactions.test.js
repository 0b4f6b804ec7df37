import { describe, expect, test } from "vitest";
import { club, d6, d8, d20, diceLeft, duel, offers, pole, sling, spent, superiority, weapon } from "./support.js";

const asking = { automatic: false };
const upperHand = { dominance: "defender" };
const parrier = (more) => ({ gear: [club("parry")], ...more });

describe("the buttons on a hit", () => {
  const flail = { gear: [weapon("Club", [], { group: "flexible" })] };
  const style = { system: { details: { style: ["deflect"] } } };

  test.each([
    ["with Dominance", {}, {}, upperHand, ["Deflect", "Give Ground"]],
    ["without Dominance", {}, {}, {}, ["Give Ground"]],
    ["with Finesse", { gear: [club("finesse")] }, {}, upperHand, ["Give Ground"]],
    ["with Finesse and Parry", { gear: [club("finesse", "parry")] }, {}, {}, ["Deflect", "Give Ground"]],
    ["against a flail", parrier(), flail, {}, ["Give Ground"]],
    ["with only a sling", { gear: [sling()] }, {}, upperHand, ["Give Ground"]],
    ["with a Fighting Style", parrier(style), {}, {}, ["Deflect"]],
    ["with a superiority die", superiority(1), {}, {}, ["Give Ground", "Give Ground with a superiority die"]],
  ])("a defender %s is offered what is legal", async (_, own, other, order, buttons) => {
    const [table, hero, foe] = duel(own, other, { ...asking, rules: { "weapon-degradation": false } });
    const card = await table.attack(foe, "Club", hero, { ...order, dice: [d20(10)] });
    expect([offers(card), hero.hp]).toEqual([[...buttons, "Take the hit"], 100]);
  });

  test.each([
    ["has moved", (table, actor) => table.do("trackTurn", { actor, cost: "movement", spent: true }), [10]],
    ["has reacted", (table, actor) => table.do("trackTurn", { actor, cost: "reaction", spent: true }), [10]],
    ["is prone", (table, hero) => table.switchOn(hero, "prone"), [10, 10]],
    ["is grappled", (table, hero) => table.switchOn(hero, "grappled"), [10, 10]],
    ["is surprised", (table, hero) => table.switchOn(hero, "surprised"), [10]],
  ])("a defender who %s, and has no other reaction, is not asked", async (_, prepare, rolls) => {
    const [table, hero, foe] = duel({}, {}, asking);
    await prepare(table, hero);
    const card = await table.attack(foe, "Club", hero, { dominance: "nobody", dice: [d20(...rolls)] });
    expect(card.waiting).toEqual(["Roll damage"]);
  });

  test("nobody reacts to a shot", async () => {
    const [table, hero, foe] = duel(parrier(), { gear: [sling()] }, asking);
    expect((await table.attack(foe, "Sling", hero, { dice: [d20(10)] })).waiting).toEqual(["Roll damage"]);
  });

  test("an unseen attacker cannot be deflected", async () => {
    const [table, hero, foe] = duel(parrier(), {}, asking);
    await table.switchOn(foe, "invisible");
    expect(offers(await table.attack(foe, "Club", hero, { dice: [d20(10, 10)] }))).toEqual([
      "Give Ground",
      "Take the hit",
    ]);
  });

  test("someone who spent the turn aiming has not moved, and can Give Ground", async () => {
    const [table, hero, foe] = duel({ gear: [sling()] }, {}, asking);
    await table.act(hero, "aim", { target: foe });
    expect(offers(await table.attack(foe, "Club", hero, { dice: [d20(10)] }))).toContain("Give Ground");
  });
});

describe("Deflect", () => {
  test("it takes off the weapon's dice with no modifier, and only Parry ripostes", async () => {
    const [table, hero, foe] = duel({ str: 18 });
    await table.attack(foe, "Club", hero, { ...upperHand, choices: ["Deflect"], dice: [d20(10), d8(3, 7)] });
    expect([hero.hp, spent(hero)]).toEqual([96, ["reaction"]]);
    await table.startTurn(hero);
    const stopped = await table.attack(foe, "Club", hero, {
      ...upperHand,
      choices: ["Deflect"],
      dice: [d20(10), d8(8, 2)],
    });
    expect([hero.hp, offers(stopped)]).toEqual([96, []]);
  });

  test.each([
    [4, []],
    [5, ["Riposte"]],
  ])("a parry of %i against 5 damage offers %j", async (face, buttons) => {
    const [table, hero, foe] = duel(parrier());
    const card = await table.attack(foe, "Club", hero, { choices: ["Deflect"], dice: [d20(10), d8(face, 5)] });
    expect(offers(card)).toEqual(buttons);
  });

  test("a Riposte costs nothing more, and Undo returns the reaction and the superiority die", async () => {
    const [table, hero, foe] = duel(parrier(superiority(1)));
    const before = table.snapshot();
    const choices = ["Deflect with a superiority die", "Riposte"];
    const card = await table.attack(foe, "Club", hero, { choices, dice: [d20(10), d8(3, 2, 5), d20(10), d8(6)] });
    expect([hero.hp, foe.hp, spent(hero), diceLeft(hero)]).toEqual([100, 94, ["reaction"], 0]);
    await table.undo(card);
    expect(table.snapshot()).toEqual(before);
  });

  test("it and its Riposte outlast an amendment made after the weapon was lost", async () => {
    const [table, hero, foe] = duel(parrier());
    const script = { choices: ["Deflect", "Riposte"], dice: [d20(10), d8(5, 5), d20(10), d8(6)] };
    const card = await table.attack(foe, "Club", hero, script);
    await table.startTurn(foe);
    await table.act(foe, "disarm", { target: hero, dice: [d20(15)] });
    await table.amend(card, { bonus: "1" });
    expect([hero.hp, foe.hp]).toEqual([100, 94]);
  });
});

describe("Give Ground", () => {
  test.each([
    [2, 97],
    [6, 99],
  ])("a %i comes off 5 damage, and leaves at least 1", async (face, hp) => {
    const [table, hero, foe] = duel();
    await table.attack(foe, "Club", hero, { choices: ["Give Ground"], dice: [d20(10), d6(face), d8(5)] });
    expect([hero.hp, spent(hero)]).toEqual([hp, ["reaction"]]);
  });

  test("a hit amended back cannot spend a superiority die that has gone elsewhere", async () => {
    const [table, hero, foe] = duel(superiority(1));
    const script = { choices: ["Give Ground with a superiority die"], dice: [d20(10), d8(2), d6(1), d8(8)] };
    const card = await table.attack(foe, "Club", hero, script);
    await table.amend(card, { ac: 5 });
    await table.attack(hero, "Club", foe, { maneuver: "powerAttack", superiority: true, dice: [d8(1), d20(2)] });
    await table.amend(card, { ac: 0 });
    expect([hero.hp, diceLeft(hero)]).toEqual([93, 0]);
  });
});

describe("Counter", () => {
  const nimble = (more) => ({ dex: 20, gear: [club("finesse", "light")], ...more });
  const wild = { ...upperHand, dice: [d20(3)] };

  test.each([
    ["by 10, with Dominance", nimble(), wild, ["Counter"]],
    ["by 10, with Parry", parrier({ dex: 20 }), wild, ["Counter"]],
    ["by 9", nimble(), { ...upperHand, dice: [d20(4)] }, []],
    ["without Dominance", nimble(), { dice: [d20(3)] }, []],
    ["with neither Finesse nor Parry", { dex: 20 }, wild, []],
    ["from beyond reach", nimble(), { ...wild, distance: 10 }, []],
  ])("a defender missed %s is offered what is legal", async (_, own, order, buttons) => {
    const [table, hero, foe] = duel(own, { gear: [pole()] });
    expect(offers(await table.attack(foe, "Pole", hero, order))).toEqual(buttons);
  });

  test("nobody counters while dodging", async () => {
    const [table, hero, foe] = duel(nimble());
    await table.act(hero, "dodge");
    expect(offers(await table.attack(foe, "Club", hero, { dice: [d20(3, 3)] }))).toEqual([]);
  });

  test("it spends the reaction and the last superiority die, and outlasts a late amendment", async () => {
    const [table, hero, foe] = duel(nimble(superiority(1)));
    const script = { choices: ["Counter with a superiority die"], dice: [d20(2), d8(1), d20(2), d8(4)] };
    const card = await table.attack(foe, "Club", hero, { ...upperHand, ...script });
    expect([foe.hp, spent(hero), diceLeft(hero)]).toEqual([90, ["reaction"], 0]);
    await table.startTurn(hero);
    await table.amend(card, { bonus: "1" });
    expect([foe.hp, spent(hero), diceLeft(hero)]).toEqual([90, [], 0]);
  });

  test("its superiority button goes when the last die is spent elsewhere", async () => {
    const [table, hero, foe] = duel(nimble(superiority(1)));
    const card = await table.attack(foe, "Club", hero, wild);
    await table.attack(hero, "Club", foe, { maneuver: "stagger", superiority: true, dice: [d8(1), d20(2)] });
    expect(offers(card)).toEqual(["Counter"]);
  });
});

test("a raised shield still turns a blow that is amended after the shield was lost", async () => {
  const [table, hero, foe] = duel({ gear: ["Shield"] });
  const card = await table.attack(foe, "Club", hero, { choices: ["Raise Shield"], dice: [d20(10)] });
  await table.act(foe, "disarm", { target: hero, dice: [d20(15)] });
  await table.amend(card, { bonus: "1" });
  expect([hero.hp, card.waiting, hero.item("Shield").system.wear]).toEqual([100, [], 1]);
});
