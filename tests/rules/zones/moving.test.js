import { describe, expect, test } from "vitest";
import { sharesSpaceWith } from "../../../src/rules/zones/position.ts";
import { routesTo } from "../../../src/rules/zones/route.ts";
import { ada, bandit, d20, foesOf, go, hero, inYard, offers, put, refusalOf, zoneHolding } from "./support.js";

const thug = (more) => bandit({ name: "Thug", ...more });
const bram = () => ada({ name: "Bram" });
const crowd = (name, kind, size = "grg") => bandit({ name, system: { crowd: { kind }, traits: { size } } });
const ways = (table, { id }, where) => routesTo(table.stage, id, where).map(({ way, pay }) => pay ?? way);

describe("engaging", () => {
  test("takes the Move, binds both, undoes exactly and ends with the fight", async () => {
    const [table, hero, foe] = await inYard(ada(), bandit());
    const before = table.snapshot();
    const card = await go(table, hero, "engage", { target: foe });
    expect([foesOf(hero), foesOf(foe), hero.has("movementSpent")]).toEqual([["Bandit"], ["Ada"], true]);
    await table.undo(card);
    expect(table.snapshot()).toEqual(before);
    await go(table, hero, "engage", { target: foe });
    await table.endCombat();
    expect([hero.system.conditions, foe.system.conditions]).toEqual([[], []]);
  });

  test("a second foe breaks the first engagement and provokes, unless a bonus action keeps it", async () => {
    const [table, hero, foe, other] = await inYard(ada(), bandit(), thug());
    await put(table, hero, { target: foe });
    const card = await go(table, hero, "engage", { target: other });
    expect([foesOf(hero), foesOf(foe)]).toEqual([["Thug"], []]);
    expect(offers(card)).toEqual(["Bandit: Opportunity attack"]);
    await table.undo(card);
    expect(offers(await go(table, hero, "join", { target: other }))).toEqual([]);
    expect([foesOf(hero), hero.has("bonusSpent")]).toEqual([["Bandit", "Thug"], true]);
  });

  test("after Disengage the foe can neither strike nor intercept", async () => {
    const [table, hero, foe, other] = await inYard(ada(), bandit(), thug());
    await put(table, hero, { target: foe });
    await table.act(hero, "disengage");
    expect(foesOf(foe)).toEqual([]);
    expect(offers(await go(table, hero, "engage", { target: other }))).toEqual([]);
  });

  test("is refused for what is Far, for one held fast, and off the board", async () => {
    const [table, hero, foe] = await inYard(ada(), bandit());
    await put(table, foe, { zone: "Road" });
    expect(await refusalOf(go(table, hero, "engage", { target: foe }))).toContain("takes a Dash");
    expect(await refusalOf(go(table, hero, "dash", { zone: "Moon" }))).toContain("not on the board");
    await table.switchOn(hero, "restrained");
    expect(await refusalOf(go(table, hero, "dash", { zone: "Road" }))).toContain("Ada cannot use Dash");
  });

  test("a hidden foe is not named on the card", async () => {
    const [table, hero, foe] = await inYard(ada(), bandit({ hidden: true }));
    await put(table, hero, { target: foe });
    expect((await go(table, hero, "dash", { zone: "Road" })).lines).toEqual(["Reaches Road"]);
  });

  test("undoing a move after the GM has placed the creature leaves it in one zone", async () => {
    const [table, hero, foe] = await inYard(ada(), bandit());
    const card = await go(table, hero, "dash", { zone: "Road" });
    await put(table, [hero, foe], { zone: "Barn" });
    await put(table, hero, { target: foe });
    await table.undo(card);
    expect(hero.system.conditions.filter(({ key }) => key === "inZone")).toHaveLength(1);
    expect(foesOf(hero)).toEqual([]);
  });
});

describe("intercepting", () => {
  test("an unengaged ally turns the mover aside, and may still strike as it leaves", async () => {
    const [table, hero, foe, guard] = await inYard(ada(), bandit(), thug());
    const card = await go(table, hero, "engage", { target: foe });
    expect(offers(card)).toEqual(["Thug: Intercept"]);
    await table.resume(card, { choices: ["0"] });
    expect([foesOf(hero), foesOf(foe), guard.has("reactionSpent")]).toEqual([["Thug"], [], true]);
    expect(offers(await go(table, hero, "dash", { zone: "Road" }))).toEqual(["Thug: Opportunity attack"]);
  });

  test("is not open to one that is engaged, nor once the mover has attacked", async () => {
    const [table, hero, friend, foe, guard] = await inYard(ada(), bram(), bandit(), thug());
    const card = await go(table, hero, "engage", { target: foe });
    await table.attack(hero, "unarmed", foe, { dice: d20(2) });
    await table.resume(card);
    expect(offers(card)).toEqual([]);
    await put(table, friend, { target: guard });
    await put(table, hero, { zone: "Yard" });
    expect(offers(await go(table, hero, "engage", { target: foe }))).toEqual([]);
  });

  test.each([
    ["a Dash within the zone", "Yard", "dash", { target: "Bandit" }, []],
    ["a Dash from another zone", "Road", "dash", { target: "Bandit" }, ["Thug: Intercept"]],
    ["a move to terrain", "Yard", "engage", { feature: "Cart" }, ["Bandit: Intercept", "Thug: Intercept"]],
    ["a Dash to terrain", "Road", "dash", { feature: "Cart" }, []],
  ])("%s", async (_, zone, way, where, expected) => {
    const [table, hero] = await inYard(ada(), bandit(), thug());
    await put(table, hero, { zone });
    expect(offers(await go(table, hero, way, where))).toEqual(expected);
  });

  test("a mover that is hidden, or hiding, gives nobody a button", async () => {
    const [table, hero, , foe, sneak] = await inYard(ada(), bram(), bandit({ hidden: true }), thug());
    await table.switchOn(sneak, "hiding");
    expect(offers(await go(table, sneak, "engage", { target: hero }))).toEqual(["Thug: Keep hidden"]);
    expect(offers(await go(table, foe, "engage", { target: hero }))).toEqual([]);
    expect(offers(await go(table, foe, "dash", { zone: "Road" }))).toEqual([]);
  });

  test("an NPC on the party's side guards the party", async () => {
    const [table, hero, foe, ally] = await inYard(ada(), bandit(), thug());
    await table.do("takeSide", { actor: ally, party: true });
    expect(offers(await go(table, foe, "engage", { target: hero }))).toEqual(["Thug: Intercept"]);
  });
});

describe("dashing", () => {
  test("Very Far takes a second Dash", async () => {
    const [table, hero] = await inYard(ada());
    expect((await go(table, hero, "dash", { zone: "Tower" })).text).toBe("On the way to Tower: 1 of 2");
    expect([zoneHolding(hero), hero.has("actionSpent")]).toEqual(["Yard", true]);
    await go(table, hero, "dash", { zone: "Tower" });
    expect(zoneHolding(hero)).toBe("Tower");
  });

  test("the plain Dash action also breaks away and provokes", async () => {
    const [table, hero, foe] = await inYard(ada(), bandit());
    await put(table, hero, { target: foe });
    expect(offers(await table.act(hero, "dash"))).toEqual(["Bandit: Opportunity attack"]);
    expect(foesOf(foe)).toEqual([]);
  });

  const rogue = (...more) => hero("Rogue", 2, { has: ["Cunning Action"], system: Object.assign({}, ...more) });
  const SWIFT = { attributes: { movement: { walk: 40 } } };
  test.each([
    ["anybody", () => ada(), "Yard", ["action"]],
    ["a monk", () => hero("Monk", 2, { has: ["Unarmored Movement"] }), "Yard", ["bonus", "action"]],
    ["a rogue", () => rogue(), "Yard", ["bonus", "action"]],
    ["a swift rogue", () => rogue(SWIFT), "Yard", ["free", "bonus", "action"]],
    ["anybody in a bog", () => ada(), "Bog", ["trudge"]],
    ["a rogue in a bog", () => rogue(), "Bog", ["action", "trudge"]],
  ])("the ways for %s to go Far", async (_, make, zone, expected) => {
    const [table, mover] = await inYard(make());
    await put(table, mover, { zone });
    expect(ways(table, mover, { zone: "Road" })).toEqual(expected);
  });

  test("the free Dash comes once a turn", async () => {
    const [table, mover] = await inYard(rogue(SWIFT));
    await go(table, mover, "dash", { zone: "Road" });
    expect([mover.has("bonusSpent"), ways(table, mover, { zone: "Barn" })]).toEqual([false, ["bonus", "action"]]);
  });

  test("one that is prone spends its whole turn, and engages nothing", async () => {
    const [table, hero, foe] = await inYard(ada(), bandit());
    await put(table, foe, { zone: "Road" });
    await table.switchOn(hero, "prone");
    expect(await refusalOf(go(table, hero, "dash", { target: foe }))).toContain("Movement Disadvantage (Prone)");
    expect(await refusalOf(go(table, hero, "trudge", { target: foe }))).toContain("cannot");
    await go(table, hero, "trudge", { zone: "Road" });
    expect([zoneHolding(hero), hero.has("actionSpent"), hero.has("movementSpent")]).toEqual(["Road", true, true]);
  });
});

describe("crowds", () => {
  test("a horde keeps its engagements and shares their space", async () => {
    const [table, hero, friend, mob] = await inYard(ada(), bram(), crowd("Mob", "horde"));
    await go(table, mob, "engage", { target: hero });
    await go(table, mob, "engage", { target: friend });
    expect(sharesSpaceWith(mob.data)).toEqual(["Ada", "Bram"]);
  });

  test("a zone holds one Gargantuan horde", async () => {
    const [table, , mob, band] = await inYard(
      crowd("Host", "horde"),
      crowd("Mob", "horde"),
      crowd("Band", "horde", "huge"),
    );
    await put(table, [mob, band], { zone: "Road" });
    expect(await refusalOf(go(table, mob, "dash", { zone: "Yard" }))).toContain("Host fills that zone");
    expect(await refusalOf(go(table, band, "dash", { zone: "Yard" }))).toBe("allowed");
  });

  test("a swarm enters a space only by a Dash", async () => {
    const [table, hero, rats] = await inYard(ada(), crowd("Rats", "swarm", "med"));
    await go(table, rats, "engage", { target: hero });
    expect(sharesSpaceWith(rats.data)).toEqual([]);
    expect(offers(await go(table, rats, "dash", { target: hero }))).toEqual([]);
    expect(sharesSpaceWith(rats.data)).toEqual(["Ada"]);
  });
});
