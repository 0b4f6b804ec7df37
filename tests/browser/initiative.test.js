import { expect, test } from "vitest";
import {
  act,
  acting,
  ada,
  bandit,
  bram,
  button,
  card,
  combat,
  control,
  d,
  dice,
  gear,
  hpOf,
  idle,
  inspire,
  openActions,
  order,
  served,
  submit,
  trackerRow,
  update,
  withInitiative,
  worldOf,
} from "./support/actions.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm", "player1"]);

test("the tracker rolls everyone on one card, a row each, with Bulky armor and the Intelligence reroll", async () => {
  const cast = [ada({ "system.abilities.int.value": 16 }), bram({ items: [gear("Scale Mail")] }), bandit()];
  const { gm, player1, all } = await set(withInitiative(worldOf(cast)));
  await dice(player1, d(20, 3, 9));
  await served(player1, () => trackerRow(player1, "Ada").locator("[data-action=rollInitiative]").click());
  await inspire(gm);
  await dice(gm, d(20, 12, 12));
  await served(gm, () => gm.locator("#combat [data-action=rollAll]").click());
  await idle(...all);
  expect(await order(player1)).toEqual(["Bandit 12", "Bram 10", "Ada 9"]);
  await button(gm, "+10").last().waitFor();
  const heights = await card(gm)
    .locator(".gg-group")
    .evaluateAll((rows) => rows.map(({ offsetHeight }) => offsetHeight));
  expect(heights.map((height) => height < 40)).toEqual([true, true]);
  expect(await card(gm).locator("h5").allTextContents()).toEqual(["Bandit", "Bram"]);
});

test("one who joins late and rolls highest does not take the turn in hand", async () => {
  const { gm, player1 } = await set(withInitiative(worldOf([bandit(), bram(), ada()]), 10, 5));
  await combat(gm, "startCombat");
  await dice(player1, d(20, 18));
  await served(player1, () => trackerRow(player1, "Ada").locator("[data-action=rollInitiative]").click());
  expect(await order(gm)).toEqual(["Ada 18", "Bandit 10", "Bram 5"]);
  expect(await acting(gm)).toBe("1 Bandit");
});

/** Everyone bleeds 1 as a turn starts, so hit points count each one's turns after the Bandit's first. */
async function fight(...initiatives) {
  const seats = await set(withInitiative(worldOf([bandit(), bram(), ada()]), ...initiatives));
  const names = ["Bandit", "Bram", "Ada"];
  await combat(seats.gm, "startCombat");
  for (const name of names) await update(seats.gm, name, { "system.wounds.open": [{ type: "slashing" }] });
  const next = async (count) => {
    const turns = [];
    while (turns.length < count) {
      await combat(seats.gm, "nextTurn");
      turns.push(await acting(seats.gm));
    }
    return turns;
  };
  const turnsGiven = () => Promise.all(names.map(async (name) => 30 - (await hpOf(seats.gm, name))));
  return { ...seats, next, turnsGiven };
}

test("a Rush moves a turn up for this round only", async () => {
  const { gm, player1, next, turnsGiven } = await fight(20, 12, 10);
  await openActions(player1, "Ada");
  await control(player1, "move").selectOption("Initiative Rush");
  await submit(player1, { "amount-rush": "4" });
  expect(await order(gm)).toEqual(["Bandit 20", "Ada 14", "Bram 12"]);
  expect(await next(5)).toEqual(["1 Ada", "1 Bram", "2 Bandit", "2 Bram", "2 Ada"]);
  expect(await turnsGiven()).toEqual([1, 2, 2]);
});

test("a Rush to the top waits for the new round, and nobody gains or loses a turn", async () => {
  const { player1, next, turnsGiven } = await fight(14, 12, 13);
  expect(await next(2)).toEqual(["1 Ada", "1 Bram"]);
  await act(player1, "Ada", "rush", { amount: 5 });
  expect(await next(6)).toEqual(["2 Ada", "2 Bandit", "2 Bram", "3 Bandit", "3 Ada", "3 Bram"]);
  expect(await turnsGiven()).toEqual([2, 3, 3]);
});
