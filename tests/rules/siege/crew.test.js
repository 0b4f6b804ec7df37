import { describe, expect, test } from "vitest";
import { ada, ballista, camp, d20, fight, gunOf, rabinet, refused, thing, trebuchet, work } from "./support.js";

describe("loading", () => {
  test("a character pays an action for each, takes a place, and undo gives all back", async () => {
    const [table, gun, hero, other] = fight(ballista({ loaded: 0 }), ada(), ada({ name: "Bram" }));
    const before = table.snapshot();
    const card = await work(table, "load", gun, { actor: hero });
    expect(gunOf(gun)).toMatchObject({ loaded: 1, members: ["Ada"] });
    expect(hero.has("actionSpent")).toBe(true);
    await expect(work(table, "load", gun, { actor: other })).rejects.toMatchObject(refused("siegeCrewFull"));
    await expect(work(table, "load", gun)).rejects.toMatchObject(refused("siegeNoHands"));
    await expect(work(table, "load", gun, { actor: hero, fully: true })).rejects.toMatchObject(
      refused("siegeOneAction"),
    );
    await expect(work(table, "fire", gun, { actor: hero, size: "lg" })).rejects.toMatchObject(
      refused("siegeNotLoaded"),
    );
    await table.undo(card);
    expect(table.snapshot()).toEqual(before);
  });

  test("unnamed hands give one action each, up to the places left", async () => {
    const [table, gun, hero] = camp(trebuchet({ loaded: 0, hands: 40 }), ada());
    await work(table, "load", gun);
    expect(gunOf(gun).loaded).toBe(25);
    await work(table, "crew", gun, { actor: hero, joins: true });
    await work(table, "load", gun);
    expect(gunOf(gun).loaded).toBe(49);
    await work(table, "crew", gun, { actor: hero, joins: false });
    expect((await work(table, "load", gun, { fully: true })).text).toContain("after 48 rounds");
    await expect(work(table, "load", gun)).rejects.toMatchObject(refused("siegeLoaded"));
  });

  test("nothing is done with the rule off, or to a wreck", async () => {
    const [table, gun] = camp(ballista({ loaded: 0 }));
    await table.damage(gun, 50, "fire");
    await expect(work(table, "load", gun)).rejects.toMatchObject(refused("siegeDestroyed"));
    await table.setRules({ "siege-weapons": false });
    await expect(work(table, "load", gun)).rejects.toMatchObject(refused("ruleIsOff"));
  });
});

describe("aiming", () => {
  test("DC 15 with Intelligence and proficiency, by one creature, as often as its modifier", async () => {
    const expert = ada({ int: 14, system: { siegeProficient: true } });
    const [table, gun, hero, other] = camp(ballista(), expert, ada({ name: "Bram" }));
    await work(table, "aim", gun, { actor: hero, dice: d20(10) });
    expect(gunOf(gun).aims).toEqual([]);
    await work(table, "aim", gun, { actor: hero, effect: "predict", dice: d20(11) });
    expect(gunOf(gun).aims).toEqual(["predict"]);
    await expect(work(table, "aim", gun, { actor: hero })).rejects.toMatchObject(refused("siegeAimedEnough"));
    await expect(work(table, "aim", gun, { actor: other })).rejects.toMatchObject(refused("siegeOtherAimer"));
  });

  test.each([
    [ballista, "trajectory"],
    [ballista, "collateral"],
    [trebuchet, "predict"],
    [trebuchet, "collateral"],
    [rabinet, "trajectory"],
  ])("an effect for another kind of damage is refused (%#)", async (make, effect) => {
    const [table, gun] = camp(make());
    await expect(work(table, "aim", gun, { effect })).rejects.toMatchObject(refused("siegeUselessAim"));
  });
});

describe("pushing", () => {
  test.each([
    ["Ballista, 1 lb.", 10, 15],
    ["Ballista, 10 lb.", 13, 20],
    ["Ballista, 60 lb.", 16, 25],
    ["Trebuchet, Large, 80 lb.", 19, 30],
  ])("%s takes Strength %i and DC %i", async (name, str, dc) => {
    const [table, gun, hero, weak] = camp(
      thing(name, { aims: ["precise"] }),
      ada({ str }),
      ada({ name: "Bram", str: str - 1 }),
    );
    const situation = { bonus: String(dc - 10 - Math.floor((str - 10) / 2)) };
    await work(table, "push", gun, { actor: hero, facing: "ne", situation, dice: d20(9) });
    expect(gunOf(gun)).toMatchObject({ facing: "unset", aims: ["precise"] });
    await work(table, "push", gun, { actor: hero, facing: "ne", situation, dice: d20(10) });
    expect(gunOf(gun)).toMatchObject({ facing: "ne", aims: [] });
    if (dc > 15)
      await expect(work(table, "push", gun, { actor: weak, facing: "n" })).rejects.toMatchObject(
        refused("siegeTooWeak"),
      );
  });

  test("helpers from the crew pay their actions and stack advantage", async () => {
    const strong = (name) => ada({ name, str: 16 });
    const [table, gun, hero, ...helpers] = fight(
      trebuchet({ members: ["Bram", "Cade"] }),
      ...["Ada", "Bram", "Cade"].map(strong),
    );
    await expect(work(table, "push", gun, { actor: helpers[0], helpers: [hero] })).rejects.toMatchObject(
      refused("siegeNotCrew"),
    );
    const card = await work(table, "push", gun, { actor: hero, helpers, situation: { bonus: "1" }, dice: d20(3, 20) });
    expect(card.sum("Athletics").total).toBe(25);
    expect(card.text).toContain("up to 5 ft.");
    expect(helpers.map((helper) => helper.has("actionSpent"))).toEqual([true, true]);
  });

  test("a small one goes half the pusher's speed, a platform turns freely, and a Gargantuan one needs wheels", async () => {
    const [table, small, swivel, vast, hero] = camp(
      ballista(),
      thing("Swivel Gun, 2.5 lb."),
      thing("Trebuchet, Large, 80 lb."),
      ada(),
    );
    expect((await work(table, "push", small, { actor: hero, dice: d20(15) })).text).toContain("up to 15 ft.");
    await work(table, "push", swivel, { actor: hero, facing: "w" });
    expect(gunOf(swivel).facing).toBe("w");
    await expect(work(table, "push", vast)).rejects.toMatchObject(refused("siegeRooted"));
  });
});
