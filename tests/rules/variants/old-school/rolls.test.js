import { describe, expect, test } from "vitest";
import { formatFormula, parseFormula } from "../../../../src/rules/dice/formula.ts";
import { stepped } from "../../../../src/rules/variants/old-school/size.ts";
import {
  ada,
  bandit,
  camp,
  creature,
  d8,
  d10,
  d20,
  fight,
  figuresOf,
  hero,
  item,
  ogre,
  only,
  refusal,
  sized,
  skill,
  totalling,
  use,
} from "./support.js";

describe("size", () => {
  const ON = only("size-scaling");

  test.each([
    ["1d8", -3, "1d2"],
    ["2d6", -1, "2d4"],
    ["1d8", 1, "1d10"],
    ["1d10", 1, "1d12"],
    ["1d12", 3, "2d12"],
    ["1d4", 8, "3d10"],
    ["1d6", -3, "1"],
    ["1d2", -3, "0"],
    ["4d12", 8, "6d12"],
  ])("%s moved %i steps is %s", (dice, steps, after) =>
    expect(formatFormula(stepped(parseFormula(dice), steps))).toBe(after),
  );

  test.each([
    ["tiny", 2, 0, 0],
    ["sm", 1, 0, 1],
    ["med", 0, 0, 3],
    ["lg", -1, 1, 6],
    ["huge", -2, 4, 11],
    ["grg", -4, 9, 21],
  ])("%s: %i to AC and initiative, DR %i bare and %i in armor of DR 3", async (size, bonus, bare, worn) => {
    const armor = item("Chain Shirt", { dr: { slashing: 3 }, soak: [] });
    const [table, naked, clad] = camp(ogre(sized(size)), ogre({ ...sized(size), name: "Clad", gear: [armor] }), ON);
    expect(figuresOf(table, naked)).toMatchObject({ ac: 10 + bonus, initiative: bonus });
    await table.damage([naked, clad], { slashing: 30, fire: 10 });
    expect([naked.hp, clad.hp]).toEqual([60 + bare, 60 + worn]);
  });

  test("steps a character's weapon, and leaves a stat block's", async () => {
    const [table, who, foe] = fight(ada({ ...sized("lg"), gear: ["Mace"] }), ogre(sized("lg")), ON);
    expect((await table.attack(who, "Mace", foe, { dice: [d20(10), d10(10)] })).text).toContain("(Large weapon)");
    await table.attack(foe, "Mace", who, { dice: [d20(10), d8(8)] });
    expect([foe.hp, who.hp]).toEqual([91, 23]);
  });

  test.each([
    ["huge", "sm", 4],
    ["huge", "tiny", -1],
    ["grg", "sm", -1],
    ["grg", "tiny", -6],
  ])("a %s attacker's 2 + 2 against a %s foe is %i", async (size, other, total) => {
    const [table, foe, who] = fight(ogre(sized(size)), ada(sized(other)), ON);
    expect((await table.attack(foe, "Mace", who, { dice: [d20(2)] })).sum("Attack").total).toBe(total);
  });

  test.each([
    ["sm", [3, 15], /succeeds/],
    ["lg", [3, 15], /fails against/],
    ["huge", [15], /fails outright/],
  ])("a %s creature's Stealth", async (size, rolls, outcome) => {
    const [table, who] = camp(ada(sized(size)), ON);
    expect((await skill(table, who, "ste", { dc: 10, dice: [d20(...rolls)] })).text).toMatch(outcome);
  });
});

describe("concentration", () => {
  const ON = only("concentration");
  const cleric = () => hero("Cleric", 5, { hp: 38, has: ["Bless", "Hold Person"] });

  test.each([
    ["spell1", 9, true],
    ["spell1", 8, false],
    ["spell3", 11, true],
    ["spell3", 10, false],
  ])("on a %s, a %i holds whatever the damage: %s", async (slot, roll, holds) => {
    const [table, who, friend] = fight(cleric(), ada(), ON);
    await use(table, who, "Bless", friend, { slot });
    await table.damage(who, 26, "fire", { dice: [d20(roll)] });
    expect(who.has("concentrating")).toBe(holds);
  });

  test("a repeated save has disadvantage, and a 1 ends the repeats", async () => {
    const [table, who, foe] = fight(cleric(), bandit(), ON);
    await use(table, who, "Hold Person", foe, { dice: [d20(2)] });
    await table.endTurn(foe, { dice: [d20(20, 2)] });
    expect((await table.endTurn(foe, { dice: [d20(1, 20)] })).text).toMatch(/full course/);
    expect([(await table.endTurn(foe)).waiting, foe.has("paralyzed")]).toEqual([[], true]);
  });

  test.each([
    [0, "spell", [10], false],
    [0, "ritual", [10, 9], true],
    [8, "spell", [4], false],
    [30, "spell", [14], true],
  ])("%i damage to a %s, and %j: the action is lost: %s", async (amount, variant, rolls, lost) => {
    const [table, who] = fight(cleric(), ON);
    await table.act(who, "keepCasting", { amount, variant, dice: [d20(...rolls)] });
    expect(who.has("actionSpent")).toBe(lost);
  });
});

describe("the quick rules", () => {
  const ON = only("quick-rules");

  test.each([
    ["Dagger", 4, 2],
    ["Mace", 8, 4],
    ["Greataxe", 12, 6],
  ])("Power Attack with a %s (d%i) is −2 for a d%i", async (name, own, extra) => {
    const [table, who, foe] = fight(hero("Rogue", 1, { str: 19, gear: [name] }), ogre(), ON);
    const dice = [d20(10), totalling(1, own, 3), totalling(1, extra, 2)];
    const cards = await table.attack(who, name, foe, { maneuver: "quickPowerAttack", dice });
    expect([cards.sum("Attack").total, foe.hp]).toEqual([14, 91]);
    expect(cards.text).toContain("damage rolled (Power Attack)");
  });

  test("Power Attack is not for a wizard, and the standard one is for nobody", async () => {
    const [table, who, foe] = fight(hero("Wizard", 1, { gear: ["Mace"] }), ogre(), ON);
    expect(await refusal(() => table.attack(who, "Mace", foe, { maneuver: "quickPowerAttack" }))).toMatch(/barbarians/);
    expect(await refusal(() => table.attack(foe, "Mace", who, { maneuver: "powerAttack" }))).toMatch(/of their own/);
  });

  test("flanking is +2 on one die", async () => {
    const [table, foe, who] = fight(bandit(), ada(), ON);
    expect((await table.attack(foe, "Mace", who, { flanking: true, dice: [d20(3)] })).sum("Attack")).toMatchObject({
      total: 7,
      edges: [],
    });
  });

  test("the surprised are slow and open, and act all the same", async () => {
    const [table, foe, who] = fight(bandit(), ada(), ON);
    await table.switchOn(who, "surprised");
    expect((await table.do("rollInitiative", { actors: [who] }, { dice: [d20(18, 4)] })).sum("Initiative").total).toBe(
      4,
    );
    expect((await table.attack(foe, "Mace", who, { dice: [d20(2, 3)] })).sum("Attack").total).toBe(5);
    await table.startTurn(who);
    expect((await table.act(who, "dodge")).text).not.toMatch(/Surprised/);
  });

  test.each([
    [[20, 9, 9], "fails"],
    [[10, 10, 9], "succeeds"],
  ])("a group of three that rolls %j %s", async (rolls, outcome) => {
    const [table, ...actors] = camp(ada(), bandit(), creature("Cole"), ON);
    const order = { actors, test: { kind: "check", ability: "str" }, dc: 10 };
    expect((await table.do("groupCheck", order, { dice: [d20(...rolls)] })).text).toContain(`The group ${outcome}`);
  });
});

describe("emphasis", () => {
  const flip = ["rule.emphasis.name"];
  test.each([
    [[3, 16], { flip }, 3],
    [[4, 17], { flip }, 17],
    [[5, 15], { flip }, 15],
    [[15, 5], { flip, disadvantage: ["Rain"] }, 5],
    [[11], {}, 11],
  ])("%j with %j keeps %i", async (rolls, situation, kept) => {
    const [table, who] = camp(ada(), only("emphasis"));
    expect((await skill(table, who, "ath", { situation, dice: [d20(...rolls)] })).sum("Athletics").total).toBe(kept);
  });
});
