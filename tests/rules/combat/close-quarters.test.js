import { describe, expect, test } from "vitest";
import { aroundTurnEnd, club, d8, d20, duel, hold, offers, refusedFreely, sized, spent } from "./support.js";

describe("Dirty Fighting", () => {
  const trick = (table, hero, target, variant, dice = [d20(11, 10)]) =>
    table.act(hero, "dirtyFighting", { target, variant, dominance: "attacker", dice });

  test.each([
    ["restrainTrick", ["grappled", "restrained"]],
    ["headlock", ["grappled", "suffocating"]],
  ])("%s takes its hold", async (variant, statuses) => {
    const [table, hero, foe] = duel();
    await trick(table, hero, foe, variant);
    expect([foe.statuses, spent(hero)]).toEqual([statuses, ["attack"]]);
  });

  test.each([
    ["eyejab", "blinded"],
    ["groinShot", "stunned"],
  ])("%s leaves the foe %s until its next turn ends", async (variant, key) => {
    const [table, hero, foe] = duel();
    await trick(table, hero, foe, variant);
    expect(await aroundTurnEnd(table, foe, () => foe.has(key))).toEqual([true, false]);
  });

  test("a blow brings a free shove at a disadvantage", async () => {
    const [table, hero, foe] = duel();
    const card = await trick(table, hero, foe, "eyejab");
    await table.resume(card, { choices: ["Trip"], dice: [d20(18, 10)] });
    expect([foe.has("prone"), spent(hero)]).toEqual([true, ["attack"]]);
  });

  test("a tie fails, provokes the foe, and uses that trick up", async () => {
    const [table, hero, foe] = duel();
    const card = await trick(table, hero, foe, "eyejab", [d20(10, 10)]);
    expect([foe.statuses, offers(card)[0]]).toEqual([[], "Opportunity attack"]);
    expect(await refusedFreely(table, () => trick(table, hero, foe, "eyejab"))).toMatch(/that way/);
  });

  test("it takes Dominance, a free hand, and for a hold a foe that can be held", async () => {
    const [table, hero, foe] = duel({}, { ...sized("huge"), gear: [club(), "Shield"] });
    expect(await refusedFreely(table, () => table.act(hero, "dirtyFighting", { target: foe }))).toMatch(/Dominance/);
    expect(await refusedFreely(table, () => trick(table, foe, hero, "eyejab"))).toMatch(/free hand/);
    expect(await refusedFreely(table, () => trick(table, hero, foe, "headlock"))).toMatch(/that way/);
  });

  test("a headlock drops its victim after as many turns as its Constitution modifier", async () => {
    const [table, hero, foe] = duel({}, { con: 14, important: true });
    await trick(table, hero, foe, "headlock");
    await table.startTurn(foe);
    await table.startTurn(foe);
    expect(foe.hp).toBe(100);
    await table.startTurn(foe);
    expect([foe.hp, foe.has("dying")]).toEqual([0, true]);
  });

  test("stunning a grappler frees its captive, and Undo restores the hold", async () => {
    const [table, hero, foe, ally] = duel();
    await hold(table, foe, ally);
    const card = await trick(table, hero, foe, "groinShot");
    expect(ally.has("grappled")).toBe(false);
    await table.undo(card);
    expect([ally.has("grappled"), foe.has("holding")]).toEqual([true, true]);
  });
});

describe("Body-Shield", () => {
  async function sheltered(body) {
    const [table, hero, foe, , thug] = duel({ str: 14 }, body);
    await hold(table, hero, foe, "restrain");
    await table.act(hero, "bodyShield", { target: foe, dice: [d20(8)] });
    return [table, hero, foe, thug];
  }

  test.each([
    ["med", 9, [100, 96]],
    ["med", 10, [96, 100]],
    ["lg", 12, [100, 96]],
    ["lg", 13, [96, 100]],
  ])("behind a %s body, an attack of %i + 2 leaves holder and body at %j", async (size, roll, hitPoints) => {
    const [table, hero, foe, thug] = await sheltered(sized(size));
    await table.attack(thug, "Club", hero, { dice: [d20(roll), d8(4)] });
    expect([hero.hp, foe.hp]).toEqual(hitPoints);
  });

  test.each([
    [12, 96],
    [13, 100],
  ])("a limp body is held up with DC 15 Athletics: %i + 2", async (roll, hp) => {
    const [table, hero, foe, thug] = await sheltered();
    await table.switchOn(foe, "stunned");
    await table.attack(thug, "Club", hero, { dice: [d20(roll, 9), d8(4)] });
    expect(hero.hp).toBe(hp);
  });

  test("the body gives no cover against its own blows", async () => {
    const [table, hero, foe] = await sheltered();
    await table.attack(foe, "Club", hero, { dice: [d20(9, 9), d8(4)] });
    expect([hero.hp, foe.hp]).toEqual([96, 100]);
  });

  test("it needs a restraint, and ends with the hold", async () => {
    const [table, hero, foe] = await sheltered();
    await table.act(hero, "release");
    expect(hero.has("bodyShielded")).toBe(false);
    await hold(table, hero, foe);
    expect(await refusedFreely(table, () => table.act(hero, "bodyShield", { target: foe }))).toMatch(/right hold/);
  });
});
