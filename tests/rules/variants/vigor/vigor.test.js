import { describe, expect, test } from "vitest";
import { gaugesOf } from "../../../../src/rules/core/gauges.ts";
import {
  ada,
  bandit,
  brenna,
  camp,
  creature,
  d4,
  d6,
  d8,
  d10,
  d20,
  fight,
  hero,
  item,
  ogre,
  refusal,
  srd,
  use,
} from "../../powers/support.js";

const rules = { "wounds-and-vigor": true, "critical-hits": false };
const ON = { rules };
const DAY = 86_400;
const lost = (woundPoints, freshWoundPoints = 0) => ({ system: { vitality: { woundPoints, freshWoundPoints } } });
const wounds = (seat) => gaugesOf(seat.data, seat.table.rules)[0]?.value;
const state = (seat) => [seat.hp, wounds(seat)];
const MILD = d20(20);

function seated(open, ...entries) {
  const [table, ...seats] = open(...entries, ON);
  return [table, ...seats.map((seat) => Object.assign(seat, { table }))];
}
const inFight = (...entries) => seated(fight, ...entries);
const inCamp = (...entries) => seated(camp, ...entries);

// Ada has 30 Vigor and 14 + 2 Wound points, and a hit over 10 + 4 + 2 costs her one.
describe("losing Wound points", () => {
  test("they are the Constitution score and proficiency; a monster has plain hit points", async () => {
    const [table, her, monster] = inFight(brenna(), ogre());
    expect(gaugesOf(her.data, table.rules)[0].max.parts.map(({ value }) => value)).toEqual([14, 3]);
    expect(wounds(monster)).toBeUndefined();
    await table.damage(monster, 100, "fire");
    expect(monster.has("dead")).toBe(true);
  });

  test.each([
    [29, [1, 16], []],
    [30, [0, 16], ["reeling"]],
    [45, [0, 1], ["reeling"]],
    [46, [0, 0], ["dead"]],
  ])("%i damage", async (amount, left, marks) => {
    const [table, her] = inFight(ada());
    await table.damage(her, amount, "fire");
    expect(state(her)).toEqual(left);
    expect(["reeling", "dying", "dead"].filter((key) => her.has(key))).toEqual(marks);
  });

  test("the last one starts the dying, and a natural 20 gives one back", async () => {
    const [table, her] = inFight(ada());
    await table.damage(her, 40, "slashing", { dice: MILD });
    expect(her.unconscious).toBe(false);
    await table.damage(her, 6, "slashing", { dice: MILD });
    expect([her.has("dying"), her.unconscious, her.has("reeling")]).toEqual([true, true, false]);
    await table.startTurn(her, { dice: d20(20) });
    expect([...state(her), her.has("dying")]).toEqual([1, 1, false]);
  });

  test.each([
    [8, "", 16],
    [7, "20", 16],
    [9, "", 15],
  ])("a mace's own 8 + %i, with %j more", async (damage, extraDamage, left) => {
    const [table, her, foe] = inFight(ada({ hp: 60 }), bandit({ system: { bonuses: { damage } } }));
    await table.attack(foe, "Mace", her, { extraDamage, dice: [d20(10), d8(8)] });
    expect(wounds(her)).toBe(left);
  });

  test("a critical costs the attacker's proficiency, and gives no token or risk", async () => {
    const [table, her, foe] = inFight(ada(), bandit({ cr: 5 }));
    await table.attack(foe, "Mace", her, { dice: [d20(20), d8(1, 1), MILD] });
    expect([...state(her), her.tokens.length, her.risks.length]).toEqual([28, 13, 0, 0]);
  });

  test.each(["stunned", "paralyzed", "incapacitated", "unconscious"])(
    "damage while %s passes Vigor by",
    async (key) => {
      const [table, her] = inFight(ada());
      await table.switchOn(her, key);
      await table.damage(her, 5, "fire");
      expect(state(her)).toEqual([30, 11]);
    },
  );

  test("so does a fall, which takes the Vigor too if it takes them all", async () => {
    const [table, her] = inCamp(ada());
    await table.do("fall", { actor: her, feet: 20 }, { dice: d6(3, 4) });
    expect([...state(her), her.statuses.includes("bleeding")]).toEqual([30, 9, false]);
    await table.do("fall", { actor: her, feet: 20 }, { dice: d6(6, 6) });
    expect([...state(her), her.has("dying")]).toEqual([0, 0, true]);
  });

  test.each([
    [6, 8, [24, 16]],
    [6, 7, [30, 10]],
    [24, 10, [6, 16]],
    [24, 9, [0, 0]],
  ])("%i damage while surprised, and a save of %i + 2", async (amount, face, left) => {
    const [table, her] = inFight(ada());
    await table.switchOn(her, "surprised");
    await table.damage(her, amount, "fire", { dice: d20(face), hold: true });
    expect(state(her)).toEqual(left);
  });

  test("a Coup de Grâce takes them all, however little Vigor is left", async () => {
    const [table, her, foe] = inFight(ada({ hurtTo: 2 }), bandit());
    await table.switchOn(her, "paralyzed");
    await table.attack(foe, "Mace", her, { maneuver: "coupDeGrace", dice: d20(15, 15) });
    expect([...state(her), her.has("dying")]).toEqual([0, 0, true]);
  });

  test("nonlethal damage neither injures nor bleeds, and knocks out", async () => {
    const [table, her] = inFight(ada());
    const cards = await table.damage(her, 35, "bludgeoning", { nonlethal: true });
    expect([wounds(her), cards.waiting, her.statuses.includes("bleeding")]).toEqual([11, [], false]);
    await table.damage(her, 50, "bludgeoning", { nonlethal: true, dice: d4(2) });
    expect([her.has("stable"), her.unconscious, her.injuries]).toEqual([true, true, []]);
  });

  test("undo gives everything back", async () => {
    const [table, her] = inFight(ada());
    const before = table.snapshot();
    await table.undo(await table.damage(her, 38, "bludgeoning", { dice: d20(2) }));
    expect(table.snapshot()).toEqual(before);
  });
});

describe("the Injury check", () => {
  const jorgal = (more) =>
    creature("Jorgal", { level: 1, con: 15, hp: 10, saves: ["con"], system: { bonuses: { save: 2 } }, ...more });

  test.each([
    [10, 17, true],
    [9, 16, false],
  ])("Jorgal rolls %i + 6 + 9 − 8", async (face, total, onlyHisNose) => {
    const [table, him] = inFight(jorgal());
    const cards = await table.damage(him, 18, "bludgeoning", { dice: d20(face) });
    expect([wounds(him), cards.sum("Injury check").total, him.injuries.length]).toEqual([9, total, 1]);
    expect(him.injuries[0] === "Broken Nose").toBe(onlyHisNose);
  });

  test("adds Coverage, and has advantage with resistance", async () => {
    const [table, him] = inFight(jorgal({ resists: ["bludgeoning"], gear: ["Chain Coif"] }));
    const cards = await table.damage(him, 36, "bludgeoning", { dice: d20(1, 10) });
    expect(cards.sum("Injury check").total).toBe(19);
  });

  test("the same injury twice is aggravated", async () => {
    const [table, him] = inFight(jorgal());
    await table.damage(him, 11, "bludgeoning", { dice: MILD });
    const cards = await table.damage(him, 1, "bludgeoning", { dice: MILD });
    expect([him.injuries, cards.text.includes("Broken Nose is aggravated")]).toEqual([["Broken Nose"], true]);
  });

  test.each([
    [10, 0],
    [9, 1],
  ])("At Death's Door an action calls for one against 12: %i + 2 + 8 − 8", async (face, exhaustion) => {
    const [table, her] = inFight(ada(lost(8)));
    await table.do("editHitPoints", { actor: her, value: 0 });
    await table.act(her, "dodge", { dice: d20(face) });
    expect([her.exhaustion, her.injuries]).toEqual([exhaustion, []]);
  });
});

describe("bleeding", () => {
  test("costs Vigor for each point lost in this combat, until Medicine beats 10 + that", async () => {
    const [table, her] = inFight(ada(lost(5, 3)));
    await table.startTurn(her);
    expect(state(her)).toEqual([27, 11]);
    await table.act(her, "stanch", { dice: d20(12) });
    await table.startTurn(her);
    await table.act(her, "stanch", { dice: d20(13) });
    await table.startTurn(her);
    expect(state(her)).toEqual([24, 11]);
  });

  test("past Vigor it takes Wound points, which do not bleed in their turn", async () => {
    const [table, her] = inFight(ada());
    await table.damage(her, 32, "slashing", { dice: MILD });
    await table.startTurn(her, { dice: MILD });
    expect([wounds(her), her.system.vitality.freshWoundPoints]).toEqual([12, 2]);
  });

  test("after the combat it takes one every 10 minutes with no check, and bars a rest", async () => {
    const [table, her] = inFight(ada(lost(3, 3)));
    await table.endCombat();
    await table.passTime(599);
    expect(wounds(her)).toBe(13);
    const cards = await table.passTime(601);
    expect([...state(her), cards.waiting]).toEqual([30, 11, []]);
    expect(await refusal(() => table.do("partyRest", { kind: "long", members: [{ actor: her.id }] }))).toMatch(
      /bleeding/,
    );
    await table.passTime(DAY);
    expect([wounds(her), her.has("dying")]).toEqual([0, true]);
  });

  test("time that passes while the rule is off costs nothing", async () => {
    const [table, her] = inFight(ada(lost(3, 3)));
    await table.endCombat();
    await table.setRules({});
    await table.passTime(DAY);
    await table.setRules(rules);
    await table.passTime(60);
    expect(wounds(her)).toBe(13);
  });
});

describe("Vigor Exertion", () => {
  const exert = (table, her, foe, ways, dice) =>
    table.attack(her, "Mace", foe, { situation: { flip: ways.map((way) => `exertion.${way}`) }, dice });
  const pair = (more) => inFight(ada({ gear: ["Mace"], ...more }), bandit());

  test.each([
    ["aim", 3, 26, "attackSpent"],
    ["force", 8, 21, "attackSpent"],
    ["speed", 8, 26, "bonusSpent"],
  ])("%s", async (way, face, foeHp, paid) => {
    const [table, her, foe] = pair();
    await exert(table, her, foe, [way], [d8(5), d20(face), d8(4)]);
    expect([her.hp, her.system.attributes.hd.spent, foe.hp]).toEqual([25, 1, foeHp]);
    expect(["attackSpent", "bonusSpent"].filter((key) => her.has(key))).toEqual([paid]);
  });

  test("takes one way, and a Hit Die", async () => {
    const [table, her, foe] = pair();
    expect(await refusal(() => exert(table, her, foe, ["aim", "force"]))).toMatch(/only one way/);
    const [other, tired, target] = pair({ system: { attributes: { hd: { spent: 4 } } } });
    await exert(other, tired, target, ["aim"], d20(3));
    expect([tired.hp, target.hp]).toEqual([30, 30]);
  });
});

describe("healing", () => {
  const rest = (table, kind, { id }) => table.do("partyRest", { kind, members: [{ actor: id }] });

  test.each([
    ["short", [0, 8]],
    ["long", [0, 10]],
    ["full", [30, 11]],
  ])("a %s rest At Death's Door", async (kind, left) => {
    const [table, her] = inCamp(ada(lost(8)));
    await table.do("editHitPoints", { actor: her, value: 0 });
    await rest(table, kind, her);
    expect([...state(her), her.has("reeling")]).toEqual([...left, kind !== "full"]);
  });

  test.each([
    [10, 10],
    [11, 11],
    [15, 11],
    [16, 12],
  ])("First Aid of %i against 5 + 6", async (face, left) => {
    const [table, her, friend] = inCamp(ada(lost(6)), hero("Cleric", 1, { gear: ["Healer's Kit"] }));
    await table.act(friend, "dressWounds", { target: her, dice: d20(face) });
    expect([wounds(her), friend.item("Healer's Kit").system.uses]).toEqual([left, 9]);
  });

  test.each([
    [14, 1, ["wounds"], [14, 12]],
    [14, 1, ["vigor"], [24, 10]],
    [4, 1, [], [14, 10]],
    [14, 0, [], [24, 10]],
  ])("%i healing with magic of level %i, taken as %j", async (amount, magic, choices, left) => {
    const [table, her] = inCamp(ada({ hurtTo: 10, ...lost(6) }));
    await table.heal(her, amount, { magic, choices });
    expect(state(her)).toEqual(left);
  });

  test("a Wound point brings the dying back, At Death's Door", async () => {
    const [table, her] = inFight(ada(lost(15)));
    await table.damage(her, 31, "fire", { hold: true });
    await table.heal(her, 10, { magic: 1, choices: ["wounds"] });
    expect([...state(her), her.has("dying"), her.has("reeling")]).toEqual([0, 2, false, true]);
  });

  test("magic at full Vigor makes a day of full rest count twice for an injury, which then mends", async () => {
    const cure = { days: 5, needs: "nothing", magic: 0, restDays: 0 };
    const [table, her] = inCamp(ada({ gear: [item("Broken Arm", { cure })] }));
    await table.setRules(rules);
    await table.heal(her, 3, { magic: 1, choices: ["Broken Arm"] });
    await rest(table, "full", her);
    await table.passTime(3 * DAY - 1);
    expect(her.injuries).toEqual(["Broken Arm"]);
    await table.passTime(1);
    expect(her.injuries).toEqual([]);
  });
});

test("one who is killed outright and raised has a Wound point again", async () => {
  const [table, her] = inFight(ada());
  await table.damage(her, 46, "fire");
  await table.do("editHitPoints", { actor: her, value: 5 });
  expect([...state(her), her.has("dead"), her.has("dying")]).toEqual([5, 1, false, false]);
});

test("a potion counts as magic", async () => {
  const [table, her] = inCamp(ada({ hurtTo: 10, gear: [srd("Potion of Healing")], ...lost(6) }));
  await use(table, her, "Potion of Healing", her, { dice: d4(4, 4), choices: ["wounds"] });
  expect(state(her)).toEqual([10, 12]);
});

test("a spell attack can be exerted too", async () => {
  const [table, mage, foe] = inFight(hero("Wizard", 2, { has: ["Fire Bolt"] }), bandit());
  const situation = { flip: ["exertion.force"] };
  await use(table, mage, "Fire Bolt", foe, { situation, dice: [d6(4), d20(12), d10(3)] });
  expect([foe.hp, mage.system.attributes.hd.spent]).toEqual([23, 1]);
});
