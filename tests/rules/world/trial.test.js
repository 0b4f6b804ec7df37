import { describe, expect, it } from "vitest";
import { DAY } from "../../../src/rules/core/clock.ts";
import { rollAmount, rollCheck, suffer } from "../../../src/rules/world/trial.ts";
import { ada, camp, d4, d6, d20 } from "../support/index.js";
import { copperOf, playOn, purse } from "./support.js";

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

  it("takes a save where that is the creature's better chance", async () => {
    const [table, hero] = camp(ada({ dex: 10, str: 12, saves: ["dex"] }));
    const check = (play) => rollCheck(play, play.creature(hero.id), "Leap", [{ ability: "str" }, { save: "dex" }]);
    expect((await playOn(table, check, { dice: [d20(9)] })).text).toMatch(/Dexterity save/);
  });

  it("lets the rules hear of a failed save, as a fear that is missed by 10 terrifies", async () => {
    const [table, hero] = camp(ada(), { rules: { conditions: true } });
    const terms = { dc: 15, tags: ["fear"] };
    await playOn(table, (play) => rollCheck(play, play.creature(hero.id), "Howl", [{ save: "wis" }], terms), {
      dice: [d20(2)],
    });
    expect(hero.has("terrified")).toBe(true);
  });

  it("shows the dice of an amount", async () => {
    const [table, hero] = camp(ada());
    const roll = (play) => {
      play.log.say(null, "Caught");
      rollAmount(play, play.creature(hero.id), "20+1d6", "Meat", "meat");
    };
    const cards = await playOn(table, roll, { dice: [d6(5)] });
    expect(cards.sum("Meat")).toMatchObject({ total: 25 });
  });
});
