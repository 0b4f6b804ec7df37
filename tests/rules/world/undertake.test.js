import { describe, expect, it } from "vitest";
import { DAY } from "../../../src/rules/core/clock.ts";
import { shareOutDice } from "../../../src/rules/world/overnight.ts";
import { busyUntil, occupy } from "../../../src/rules/world/undertake.ts";
import { ada, camp } from "../support/index.js";
import { atLeisure } from "./pastimes/support.js";
import { playOn } from "./support.js";

describe("an activity is refused", () => {
  it("where there is none of that name, with the names that there are", () =>
    atLeisure("gambling", "juggle").expectRefusal({}, /no activity "juggle".*gamble/));

  it("with an answer that was not offered", () =>
    atLeisure("gambling", "gamble").expectRefusal({ stake: "7" }, /not one of the choices/));

  it("to one who cannot act", async () => {
    const { table, hero, expectRefusal } = atLeisure("gambling", "gamble");
    await table.switchOn(hero, "paralyzed");
    await expectRefusal({}, /Paralyzed/i);
  });

  it("in a fight", async () => {
    const { table, hero, expectRefusal } = atLeisure("gambling", "gamble");
    table.startCombat([hero]);
    await expectRefusal({}, /fight|combat/);
  });
});

it("work that is added keeps a creature busy until the later end", async () => {
  const [table, hero] = camp(ada(), { keepSilentCards: true });
  for (const days of [2, 9, 5]) await playOn(table, (play) => occupy(play, play.creature(hero.id), days * DAY));
  expect(hero.system.conditions).toHaveLength(1);
  expect(busyUntil(hero.data)).toBe(9 * DAY);
});

it("a night's Hit Dice go on open wounds first, and then on hit points", async () => {
  const [table, hero] = camp(ada());
  await table.give(hero, "wounds", "slashing");
  expect(shareOutDice(table.rules, table.stage.find(hero.id), 3)).toEqual({ woundDice: 1, healDice: 2 });
});
