import { describe, expect, test } from "vitest";
import { ada, bandit, creature, d4, d20, fight, refusedFreely, speed } from "../combat/support.js";

const [PASS, FAIL] = [11, 10];

/** Ada's death saves are DC 11. */
async function dropped(rules) {
  const seats = fight(ada({ gear: ["Mace"] }), bandit(), creature("Cade"), { rules: { wounds: false, ...rules } });
  await seats[0].damage(seats[1], 30, "fire");
  return seats;
}

async function save(table, hero, ...dice) {
  for (const die of dice) await table.startTurn(hero, { dice: [typeof die === "number" ? d20(die) : die] });
}

describe("On Death's Door", () => {
  const ON = { "on-deaths-door": true };
  const stateOf = (seat) => (seat.unconscious ? "out" : ["clinging", "fading"].filter((key) => seat.has(key)).join());

  test.each([
    [[], "clinging"],
    [[PASS], "clinging"],
    [[FAIL], "out"],
    [[PASS, FAIL], "fading"],
    [[PASS, FAIL, FAIL], "out"],
    [[FAIL, PASS], "out"],
    [[FAIL, PASS, PASS], "fading"],
    [[FAIL, PASS, PASS, FAIL], "fading"],
  ])("after saves of %j the victim is %s", async (dice, state) => {
    const [table, hero] = await dropped(ON);
    await save(table, hero, ...dice);
    expect([stateOf(hero), hero.has("dying"), hero.has("prone")]).toEqual([state, true, true]);
  });

  test("three failures still kill", async () => {
    const [table, hero] = await dropped(ON);
    await save(table, hero, PASS, PASS, FAIL, FAIL, FAIL);
    expect([hero.has("dead"), hero.has("fading")]).toEqual([true, false]);
  });

  test("clinging on, it crawls and attacks, and does nothing else", async () => {
    const [table, hero, foe] = await dropped(ON);
    expect(speed(table, hero)).toBe(5);
    expect(await refusedFreely(table, () => table.act(hero, "stand"))).toMatch(/Dying/);
    for (const move of ["dash", "dodge"])
      expect(await refusedFreely(table, () => table.act(hero, move))).toMatch(/Clinging/);
    expect(await refusedFreely(table, () => table.do("tendDying", { actor: hero, patient: hero }))).toMatch(/Clinging/);
    expect((await table.attack(hero, "Mace", foe, { dice: [d20(3, 3)] })).text).toMatch(/Miss/i);
  });

  test.each([
    [15, "good"],
    [14, "bad"],
  ])("handling an object is a DC 15 Dexterity check: %i", async (die, tone) => {
    const [table, hero] = await dropped(ON);
    expect((await table.act(hero, "handleObject", { dice: [d20(die)] })).notes.at(-1).tone).toBe(tone);
  });

  test("fading, it cannot attack", async () => {
    const [table, hero, foe] = await dropped(ON);
    await save(table, hero, PASS, FAIL);
    expect(await refusedFreely(table, () => table.attack(hero, "Mace", foe))).toMatch(/Fading/);
  });

  test("a further hit fails a save, gives no second token for dropping, and can be undone", async () => {
    const [table, hero] = await dropped(ON);
    const before = table.snapshot();
    const card = await table.damage(hero, 2, "fire");
    expect([stateOf(hero), hero.deathSaves.failed, hero.tokens]).toEqual(["out", 1, ["fire"]]);
    await table.undo(card);
    expect(table.snapshot()).toEqual(before);
  });

  test.each([
    [[PASS, PASS], "clinging"],
    [[FAIL, FAIL, PASS, PASS], "fading"],
  ])("a third pass after %j leaves it stable and %s until it has a hit point", async (dice, state) => {
    const [table, hero] = await dropped(ON);
    await save(table, hero, ...dice, [d20(PASS), d4(2)]);
    expect([stateOf(hero), hero.has("stable")]).toEqual([state, true]);
    await table.passTime(2 * 3600);
    expect([stateOf(hero), hero.hp]).toEqual(["", 1]);
  });

  test("someone stabilized while out stays out, and a hit does not rouse them", async () => {
    const [table, hero] = await dropped(ON);
    await save(table, hero, FAIL);
    await table.switchOn(hero, "stable", { dice: [d4(2)] });
    expect(stateOf(hero)).toBe("out");
    expect((await table.damage(hero, 2, "fire")).text).not.toMatch(/Clinging/);
  });

  test("switching the rule takes effect on those already dying", async () => {
    const [table, hero] = await dropped();
    expect(stateOf(hero)).toBe("out");
    await table.setRules(ON);
    expect(stateOf(hero)).toBe("clinging");
    await table.setRules({});
    expect(stateOf(hero)).toBe("out");
  });
});

describe.each([
  ["painWracked", /too much pain/],
  ["suffocating", /cannot breathe/],
])("dying while %s", (key, reason) => {
  test("nobody can stabilize it", async () => {
    const [table, hero, , ally] = await dropped();
    await table.switchOn(hero, key);
    expect(await refusedFreely(table, () => table.do("tendDying", { actor: ally, patient: hero }))).toMatch(reason);
    expect(await refusedFreely(table, () => table.switchOn(hero, "stable"))).toMatch(reason);
  });

  test("a third pass counts only once that is over", async () => {
    const [table, hero] = await dropped();
    await table.switchOn(hero, key);
    await save(table, hero, PASS, PASS, PASS);
    expect([hero.has("dying"), hero.deathSaves.passed]).toEqual([true, 2]);
    await table.do("switchCondition", { actor: hero, key, on: false });
    await save(table, hero, [d20(PASS), d4(1)]);
    expect(hero.has("stable")).toBe(true);
  });
});

test.each([
  ["painWracked", 5],
  ["suffocating", 0],
])("healing someone dying and %s leaves %i hit points", async (key, hp) => {
  const [table, hero] = await dropped();
  await table.switchOn(hero, key);
  await table.heal(hero, 5);
  expect([hero.hp, hero.has("dying")]).toEqual([hp, hp === 0]);
});

test("without air a 20 is only a pass", async () => {
  const [table, hero] = await dropped();
  await table.switchOn(hero, "suffocating");
  await save(table, hero, 20);
  expect([hero.hp, hero.deathSaves.passed]).toEqual([0, 1]);
});

test("a death save is one natural die, whatever the exhaustion", async () => {
  const [table, hero] = fight(ada({ exhaustion: 3 }), { rules: { wounds: false } });
  await table.damage(hero, 30, "fire");
  await save(table, hero, PASS);
  expect(hero.deathSaves).toEqual({ passed: 1, failed: 0 });
});

describe("instant death", () => {
  test.each([
    [39, {}, false],
    [40, {}, true],
    [40, { nonlethal: true, dice: [d4(1)] }, false],
  ])("at 10 of 30 hit points, %i damage with %j kills: %s", async (amount, options, dies) => {
    const [table, hero] = fight(ada({ hurtTo: 10 }), { rules: { wounds: false, "on-deaths-door": true } });
    const before = table.snapshot();
    const card = await table.damage(hero, amount, "fire", options);
    expect(hero.has("dead")).toBe(dies);
    await table.undo(card);
    expect(table.snapshot()).toEqual(before);
  });

  test.each([
    [29, false],
    [30, true],
  ])("at 0 of 30, %i damage kills: %s", async (amount, dies) => {
    const [table, hero] = await dropped();
    await table.damage(hero, amount, "fire");
    expect(hero.has("dead")).toBe(dies);
  });
});
