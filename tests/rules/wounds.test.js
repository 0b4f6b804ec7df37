import { describe, expect, test } from "vitest";
import { ada, bandit, brenna, camp, d4, d8, d20, fight, item, totalling } from "./support/index.js";

const tough = () => ada({ hp: 200 });

describe("the threshold", () => {
  test("all types of one hit count together, and the largest after armor names the risk", async () => {
    const [table, hero] = fight(brenna());
    await table.damage(hero, { slashing: 8, fire: 8 });
    expect(hero.risks).toEqual(["fire"]);
  });

  test("the weapon's type wins a tie", async () => {
    const [table, hero, foe] = fight(
      ada(),
      bandit({ gear: [item("Mace", { extraDamage: { formula: "7", type: "fire" } })] }),
    );
    await table.attack(foe, "Mace", hero, { dice: [d20(10), d8(7)] });
    expect(hero.risks).toEqual(["bludgeoning"]);
  });

  test("what temporary hit points absorb counts", async () => {
    const [table, hero] = fight(ada());
    await table.damage(hero, 20, "temphp");
    await table.damage(hero, 14, "cold");
    expect([hero.hp, hero.risks]).toEqual([30, ["cold"]]);
  });

  test("one short of twice the threshold is only a risk", async () => {
    const [table, hero] = fight(ada());
    await table.damage(hero, 27, "cold");
    expect([hero.risks, hero.wounds, hero.tokens]).toEqual([["cold"], [], []]);
  });

  test("twice the threshold dazes only if the GM says so, until the victim's next turn ends", async () => {
    const [table, hero] = fight(tough(), { automatic: true });
    const card = await table.damage(hero, 28, "cold");
    expect(hero.has("dazed")).toBe(false);
    await table.resume(card, { choices: ["daze"] });
    await table.startTurn(hero);
    expect(hero.has("dazed")).toBe(true);
    await table.endTurn(hero);
    expect(hero.has("dazed")).toBe(false);
  });

  test.each([
    ["humanoid", null, 1],
    ["humanoid", false, 0],
    ["beast", null, 0],
    ["beast", true, 1],
  ])(
    "a %s NPC with its wound switch at %s takes %i wounds and tokens from a huge blow",
    async (type, suffers, count) => {
      const [table, foe] = fight(bandit({ type, system: { wounds: { suffers } } }));
      await table.damage(foe, 24, "slashing");
      expect([foe.wounds.length, foe.tokens.length]).toEqual([count, count]);
    },
  );
});

describe("the Confirmation Roll", () => {
  test("several risks open one wound, that of the hardest hit, and a bad failure's token has its type", async () => {
    const [table, hero, foe] = fight(tough(), bandit());
    await table.damage(hero, 14, "cold");
    await table.damage(hero, 20, "fire", { source: "Brazier" });
    await table.damage(hero, 15, "acid");
    await table.endTurn(foe, { dice: [d20(6)] });
    expect(hero.system.wounds.open).toMatchObject([{ type: "fire", source: "Brazier" }]);
    expect([hero.risks, hero.tokens]).toEqual([[], ["fire"]]);
  });

  test("a setting moves it to the end of the victim's own turn", async () => {
    const [table, hero, foe] = fight(ada(), bandit(), { rules: { "confirm-on-own-turn": true } });
    await table.damage(hero, 14, "cold");
    expect((await table.endTurn(foe)).waiting).toEqual([]);
    expect((await table.endTurn(hero)).waiting).toEqual(["Confirmation Roll, DC 14"]);
  });

  test("outside combat it is made at once, and the wound does not bleed", async () => {
    const [table, hero] = camp(ada());
    await table.damage(hero, 14, "cold", { dice: [d20(11)] });
    expect([hero.wounds, hero.risks, hero.statuses]).toEqual([["cold"], [], []]);
  });

  test("the end of combat confirms risks that no turn has", async () => {
    const [table, hero] = fight(ada());
    await table.damage(hero, 14, "cold");
    await table.endCombat({ dice: [d20(11)] });
    expect([hero.wounds, hero.risks]).toEqual([["cold"], []]);
  });

  test.each([
    ["the creature acts", (table, hero, foe, script) => table.attack(hero, "Mace", foe, script)],
    ["its turn ends", (table, hero, _, script) => table.endTurn(hero, script)],
    ["the combat ends", (table, _, __, script) => table.endCombat(script)],
  ])("left open, it is made when %s, and the bleeding is caught up", async (_, goOn) => {
    const [table, hero, foe] = fight(ada({ gear: ["Mace"] }), bandit());
    await table.damage(hero, 14, "cold");
    const card = await table.endTurn(foe);
    await table.startTurn(hero);
    await goOn(table, hero, foe, { dice: [d20(11)] });
    expect([hero.wounds, hero.hp, card.waiting]).toEqual([["cold"], 15, []]);
  });

  test("clearing the chat does not lose an open roll", async () => {
    const [table, hero, foe] = fight(ada(), bandit());
    await table.damage(hero, 14, "cold");
    await table.endTurn(foe);
    table.history.clear();
    await table.endTurn(hero, { dice: [d20(11)] });
    expect(hero.wounds).toEqual(["cold"]);
  });

  test("a risk from a private card is confirmed in private", async () => {
    const [table, hero] = fight(ada());
    await table.damage(hero, 14, "cold", { secret: true });
    expect((await table.endTurn(hero)).records).toMatchObject([{ secret: true }]);
  });
});

describe("the wound limit", () => {
  test.each([
    ["a level 1 character with Con 8", 3, ada({ level: 1, con: 8 })],
    ["a level 7 character with Con 16", 7, ada({ level: 7, con: 16 })],
    ["a CR 5 NPC with Con 14 and 12 Hit Dice", 5, bandit({ cr: 5, level: 12, con: 14 })],
  ])("%s bears %i wounds", (_, limit, someone) => {
    expect(camp(someone)[1].figures.wounds.max.total).toBe(limit);
  });

  async function knockedOut() {
    const [table, hero] = fight(tough());
    await table.give(hero, "wounds", "slashing", { count: 4 });
    expect(hero.unconscious).toBe(false);
    await table.damage(hero, 14, "slashing");
    await table.endTurn(hero, { dice: [d20(11), d4(1, 2)] });
    return [table, hero];
  }

  test("one wound over it knocks a creature out, not dying but still bleeding, with a bludgeoning token", async () => {
    const [table, hero] = await knockedOut();
    await table.startTurn(hero);
    expect([hero.unconscious, hero.has("dying"), hero.hp, hero.tokens]).toEqual([true, false, 181, ["bludgeoning"]]);
  });

  test("healing neither wakes it, closes a wound nor stops the bleeding", async () => {
    const [table, hero] = await knockedOut();
    await table.heal(hero, 50);
    await table.startTurn(hero);
    expect([hero.unconscious, hero.wounds.length, hero.hp]).toEqual([true, 5, 195]);
  });

  test("it wakes when its wounds are back at the limit", async () => {
    const [table, hero] = await knockedOut();
    await table.do("removeEntry", { actor: hero, list: "wounds", id: hero.system.wounds.open[0].id });
    expect(hero.unconscious).toBe(false);
  });

  test("it wakes after 2d4 hours with one wound fewer", async () => {
    const [table, hero] = await knockedOut();
    await table.passTime(3 * 3600 - 1);
    expect(hero.unconscious).toBe(true);
    await table.passTime(1);
    expect([hero.unconscious, hero.wounds.length]).toEqual([false, 4]);
  });

  test("it wakes when the table switches Wounds off, and keeps its wounds on record", async () => {
    const [table, hero] = await knockedOut();
    await table.setRules({ wounds: false });
    expect([hero.unconscious, hero.wounds.length]).toEqual([false, 5]);
  });

  test("on the injury roll for it, a total under 4 reads as 4", async () => {
    const [table, hero] = await knockedOut();
    await table.endCombat({ dice: [totalling(4, 6, 22), d20(1, 1)] });
    expect(hero.injuries).toEqual(["Internal Injury"]);
  });
});
