import { describe, expect, test } from "vitest";
import { areaTargetCount } from "../../../src/rules/zones/position.ts";
import { moveRefusal } from "../../../src/rules/zones/reach.ts";
import { ada, bandit, d20, edgesOn, go, ground, hero, inYard, ogre, put, refusal, refusalOf, use } from "./support.js";

const armed = (...gear) => ada({ gear });
const bram = () => ada({ name: "Bram" });
const wizard = (...has) => hero("Wizard", 5, { has });
const cast = (table, user, spell, targets) =>
  refusalOf(
    use(table, user, spell, targets, { ...ground(table, user, targets), hold: true }).then((card) => table.undo(card)),
  );

describe("weapons", () => {
  test("melee needs an engagement, except against a Near horde", async () => {
    const mob = bandit({ name: "Mob", system: { crowd: { kind: "horde" } } });
    const [table, hero, foe, horde] = await inYard(armed("Mace"), bandit(), mob);
    expect(await refusalOf(edgesOn(table, hero, "Mace", foe))).toContain("must first engage Bandit");
    expect(await edgesOn(table, hero, "Mace", horde)).toEqual([]);
    await put(table, hero, { target: foe });
    await put(table, horde, { zone: "Road" });
    expect(await edgesOn(table, hero, "Mace", foe)).toEqual([]);
    expect(await refusalOf(edgesOn(table, hero, "Mace", horde))).toContain("another zone");
  });

  test("a dagger is thrown Near, Far with disadvantage, and never Very Far", async () => {
    const [table, hero, foe] = await inYard(armed("Dagger"), bandit());
    const thrown = () => edgesOn(table, hero, "Dagger", foe, { thrown: true });
    expect(await thrown()).toEqual([]);
    await put(table, foe, { zone: "Road" });
    expect(await thrown()).toEqual([expect.stringMatching(/^-.*long range/i)]);
    await put(table, foe, { zone: "Tower" });
    expect(await refusalOf(thrown())).toContain("past its");
  });

  test("a shot while engaged has disadvantage", async () => {
    const [table, hero, foe, far] = await inYard(armed("Shortbow", "Arrow"), bandit(), ogre());
    await put(table, far, { zone: "Road" });
    expect(await edgesOn(table, hero, "Shortbow", far)).toEqual([]);
    await put(table, hero, { target: foe });
    expect(await edgesOn(table, hero, "Shortbow", far)).toEqual([expect.stringMatching(/^-/)]);
  });

  test("a longer reach gives disadvantage until a bonus action steps inside it", async () => {
    const [table, hero, foe] = await inYard(armed("Mace"), bandit({ gear: ["Halberd"] }));
    await put(table, hero, { target: foe });
    expect(await edgesOn(table, hero, "Mace", foe)).toEqual(["-Foe's longer reach"]);
    await table.act(hero, "stepIn", { target: foe });
    expect([await edgesOn(table, hero, "Mace", foe), hero.has("bonusSpent")]).toEqual([[], true]);
  });

  test("a reach weapon strikes one that Dashes off with advantage", async () => {
    const [table, hero, foe] = await inYard(ada(), bandit({ gear: ["Halberd"] }));
    await put(table, hero, { target: foe });
    const card = await go(table, hero, "dash", { zone: "Road" }, { choices: ["0"], dice: d20(2, 3) });
    expect(card.sum("Attack").edges).toContain("Opportunity attack with reach");
  });

  test("cover lasts while engaged with it, and total cover bars a shot", async () => {
    const [table, hero, foe] = await inYard(armed("Shortbow", "Arrow"), bandit());
    await put(table, foe, { feature: "Gate" });
    const card = await table.attack(hero, "Shortbow", foe, { ...ground(table, hero, foe), dice: d20(2) });
    expect(card.sum("Armor Class").total).toBe(15);
    await put(table, foe, { feature: "Wall" });
    expect(await refusalOf(edgesOn(table, hero, "Shortbow", foe))).toContain("total cover");
    await go(table, foe, "withdraw", {});
    expect(ground(table, hero, foe).ground[0].cover).toBe("none");
  });

  test("flanking takes a Move from the flanker and one from the friend who gains by it", async () => {
    const [table, hero, friend, foe] = await inYard(armed("Mace"), bram(), bandit());
    await put(table, friend, { target: foe });
    expect(await refusalOf(table.act(friend, "flank", { target: foe }))).toContain("no friend is engaged");
    await put(table, hero, { target: foe });
    expect(ground(table, hero, foe).ground[0]).toMatchObject({ allyBeside: true, flanking: false });
    expect(await refusalOf(table.act(hero, "useFlank", { target: foe }))).toContain("no friend is flanking");
    await table.act(friend, "flank", { target: foe });
    await table.act(hero, "useFlank", { target: foe });
    expect(await edgesOn(table, hero, "Mace", foe)).toEqual(["+Flanking"]);
    await table.endTurn(hero);
    expect(await edgesOn(table, hero, "Mace", foe)).toEqual([]);
  });
});

describe("disarming", () => {
  test("the weapon cannot be picked up while engaged", async () => {
    const [table, hero, foe] = await inYard(armed("Mace"), ogre());
    await put(table, hero, { target: foe });
    await table.act(hero, "disarm", { target: foe, dice: d20(18) });
    expect(await refusalOf(table.act(foe, "pickUp"))).toContain("must first Disengage");
    await table.act(foe, "disengage");
    await table.act(foe, "pickUp");
    expect(foe.item("Mace").system.equipped).toBe(true);
  });

  test.each([
    [15, 5, ["Dagger", "Mace"]],
    [5, 15, ["Dagger"]],
  ])("a grappler lets go to snatch it: %i against %i", async (own, theirs, held) => {
    const [table, hero, foe] = await inYard(armed("Dagger"), ogre());
    await put(table, hero, { target: foe });
    await table.act(hero, "grapple", { target: foe, dice: d20(18) });
    const card = await table.act(hero, "disarm", { target: foe, dice: d20(18) });
    await table.resume(card, { choices: ["0"], dice: d20(own, theirs) });
    expect([hero.data.items.map(({ name }) => name), foe.has("grappled")]).toEqual([held, false]);
  });
});

describe("spells", () => {
  test.each([
    ["line", 100, 4],
    ["cone", 15, 2],
    ["cube", 15, 3],
    ["sphere", 20, 4],
    ["cylinder", 10, 2],
  ])("a %s of %i feet holds %i", (shape, size, count) => expect(areaTargetCount({ shape, size })).toBe(count));

  test("touch reaches all that is Near, but a melee spell attack needs an engagement", async () => {
    const [table, mage, friend, foe] = await inYard(wizard("Shocking Grasp", "Mage Armor"), ada(), ogre());
    expect(await cast(table, mage, "Mage Armor", friend)).toBe("allowed");
    expect(await cast(table, mage, "Shocking Grasp", foe)).toContain("must first engage");
    await put(table, mage, { target: foe });
    await put(table, friend, { zone: "Road" });
    expect(await cast(table, mage, "Shocking Grasp", foe)).toBe("allowed");
    expect(await cast(table, mage, "Mage Armor", friend)).toContain("past its");
  });

  test("Thunderwave is Near 3 and Fireball Far 4, each within one zone", async () => {
    const ogres = [1, 2, 3, 4, 5].map((count) => ogre({ name: `Ogre ${count}` }));
    const [table, mage, ...foes] = await inYard(wizard("Thunderwave", "Fireball", "Lightning Bolt"), ...ogres);
    expect(await cast(table, mage, "Thunderwave", foes.slice(0, 3))).toBe("allowed");
    expect(await cast(table, mage, "Thunderwave", foes.slice(0, 4))).toContain("holds 3 targets");
    await put(table, foes.slice(1), { zone: "Road" });
    expect(await cast(table, mage, "Thunderwave", foes[1])).toContain("out of its range");
    expect(await cast(table, mage, "Lightning Bolt", foes[1])).toBe("allowed");
    expect(await cast(table, mage, "Fireball", foes.slice(1))).toBe("allowed");
    expect(await cast(table, mage, "Fireball", foes.slice(0, 2))).toContain("one zone");
  });

  test("a foe engaged with an ally counts twice, unless the ally is caught", async () => {
    const ogres = [1, 2, 3].map((count) => ogre({ name: `Ogre ${count}` }));
    const [table, mage, friend, ...foes] = await inYard(wizard("Thunderwave"), ada(), ...ogres);
    await put(table, friend, { target: foes[0] });
    expect(await cast(table, mage, "Thunderwave", foes)).toContain("count as 4");
    expect(await cast(table, mage, "Thunderwave", [...foes, friend])).toBe("allowed");
  });

  test("casting with the action gives an engaged foe advantage on its first melee attack", async () => {
    const [table, mage, foe] = await inYard(wizard("Light", "Misty Step"), ogre());
    await put(table, mage, { target: foe });
    await use(table, mage, "Misty Step");
    expect(await edgesOn(table, foe, "Mace", mage)).toEqual([]);
    await use(table, mage, "Light", [mage]);
    expect(await edgesOn(table, foe, "Mace", mage)).toEqual(["+Foe is Casting while engaged"]);
    await table.attack(foe, "Mace", mage, { dice: d20(2, 3) });
    expect(await edgesOn(table, foe, "Mace", mage)).toEqual([]);
  });
});

test.each([
  ["tackle", /another zone/],
  ["tumble", /another zone/],
  ["stealthGrapple", /must first engage/],
])("%s does not reach another zone", async (move, reason) => {
  const [table, hero, foe] = await inYard(ada(), bandit({ wis: 3 }));
  await put(table, foe, { zone: "Road" });
  await table.switchOn(hero, "hiding");
  expect(await refusalOf(table.act(hero, move, { target: foe }))).toMatch(reason);
});

test("a treatment reaches all that is Near, and only a healing spell goes further", async () => {
  const [table, hero, patient] = await inYard(ada(), bandit());
  const refused = (move) =>
    moveRefusal({ actor: hero.data, target: patient.data, order: { move }, rules: table.rules });
  expect(refused("firstAid")).toBeUndefined();
  await put(table, patient, { zone: "Road" });
  expect(refused("firstAid").key).toMatch(/isFar/);
  expect(refused("healingMagic")).toBeUndefined();
});

test("a grapple needs an engagement", async () => {
  const [table, hero, foe] = await inYard(ada(), bandit(), { seed: 1 });
  expect(await refusal(table.act(hero, "grapple", { target: foe }))).toMatch(/must first engage Bandit/);
  await go(table, hero, "engage", { target: foe });
  await table.act(hero, "grapple", { target: foe, dice: [d20(20)] });
  expect(foe.has("grappled")).toBe(true);
});
