import { describe, expect, it } from "vitest";
import { DAY } from "../../../src/rules/core/clock.ts";
import { mark } from "../../../src/rules/core/conditions.ts";
import { takeDamage } from "../../../src/rules/core/damage.ts";
import { Refusal } from "../../../src/rules/text.ts";
import { earn, pay } from "../../../src/rules/world/money.ts";
import { rollCheck, suffer } from "../../../src/rules/world/trial.ts";
import { unattended } from "../../../src/rules/world/unattended.ts";
import { ada, camp, d4, d6, d20 } from "../support/index.js";
import { copperOf, playOn, purse, seed } from "./support.js";

describe("a trial", () => {
  it("is rolled in the way that the creature is best at", async () => {
    const [table, hero] = camp(ada({ wis: 16, int: 12, skills: { sur: 1 } }));
    let checked;
    const ways = [{ tool: "navigator", ability: "int" }, { skill: "sur" }];
    const check = (play) => {
      checked = rollCheck(play, play.creature(hero.id), "Navigate", ways, { dc: 15 });
    };
    await playOn(table, check, { dice: [d20(9)] });
    expect(checked).toEqual({ natural: 9, total: 14, margin: -1 });
  });

  it("brings all of a row's consequences, and undoes them", async () => {
    const [table, hero] = camp(ada(purse(100)));
    const before = table.snapshot();
    const row = {
      exhaustion: 2,
      stakes: -0.5,
      mark: "occupied",
      days: "1d4",
      damage: { formula: "1d6", type: "cold" },
    };
    const cards = await playOn(table, (play) => suffer(play, play.creature(hero.id), row, { stake: 51 }), {
      dice: [d4(3), d6(5)],
    });
    const { attributes, conditions } = table.stage.find(hero.id).system;
    expect([attributes.exhaustion, attributes.hp.value, copperOf(table, hero)]).toEqual([2, 25, 75]);
    expect(conditions).toMatchObject([{ key: "occupied", endsAt: 3 * DAY }]);
    await table.undo(cards);
    expect(table.snapshot()).toEqual(before);
  });
});

describe("time that passes unattended", () => {
  const hundredDays = (id) => (play) => {
    const hero = play.creature(id);
    for (let day = 0; day < 100; day++) {
      earn(play, hero, 30, "earned");
      pay(play, hero, 10, "spent");
      play.removeCondition(hero, "occupied", "timeUp");
      mark(play, hero, "occupied", { count: day });
    }
    play.next(takeDamage, { actor: id, damage: [{ type: "cold", value: 4 }], source: "" });
  };

  it("asks for one roll, plays what follows, and records only the outcome", async () => {
    const [table, hero] = camp(ada(), { keepSilentCards: true });
    const before = table.snapshot();
    const cards = await playOn(table, (play) => unattended(play, hundredDays(hero.id)), seed(77));
    const { attributes, conditions } = table.stage.find(hero.id).system;
    expect([copperOf(table, hero), attributes.hp.value]).toEqual([2000, 26]);
    expect(conditions).toMatchObject([{ key: "occupied", count: 99 }]);
    expect(cards.records[0].steps[0].changes.length).toBeLessThan(6);
    await table.undo(cards);
    expect(table.snapshot()).toEqual(before);
  });

  it("changes nothing where a later day is refused", async () => {
    const [table, hero] = camp(ada());
    const before = table.snapshot();
    const days = (play) => {
      hundredDays(hero.id)(play);
      throw new Refusal("missingParty");
    };
    await expect(playOn(table, (play) => unattended(play, days), seed(77))).rejects.toThrow("missingParty");
    expect(table.snapshot()).toEqual(before);
  });
});
