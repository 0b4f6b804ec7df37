import { expect, test } from "vitest";
import {
  ada,
  answer,
  attack,
  bandit,
  bram,
  button,
  cards,
  cardText,
  chatText,
  combat,
  d,
  damage,
  dice,
  hpOf,
  idle,
  marks,
  OWNER,
  openSheet,
  press,
  served,
  stateOf,
  textOf,
  trackerRow,
  update,
  worldOf,
} from "./support/fight.js";
import { useTable } from "./support/seats.js";
import { userId } from "./support/table.js";

const set = useTable().seat(["gm", "gm2", "player1", "player2", "player3"]);
const wounded = (count) => ({ "system.wounds.open": Array.from({ length: count }, () => ({ type: "slashing" })) });

/** The bandit's turn, with Ada's next. */
async function fight(more) {
  const seats = await set(worldOf([bandit(), ada(more)]));
  await combat(seats.gm, "startCombat");
  return seats;
}

/** Ada has taken 14, her turn has begun, and her Confirmation Roll is open. */
async function owingARoll(more) {
  const seats = await fight(more);
  await damage(seats.gm, "Ada", 14);
  await combat(seats.gm, "nextTurn");
  await idle(...seats.all);
  return seats;
}

test("with two GMs, two wounds bleed once and on one card", async () => {
  const { gm, gm2, player1, all } = await fight();
  await update(gm, "Ada", wounded(2));
  await combat(gm2, "nextTurn");
  await idle(...all);
  expect(await hpOf(player1, "Ada")).toBe(28);
  expect(await cards(player1).count()).toBe(1);
});

test("with two owners, one risk brings one Confirmation Roll at DC 14 and one wound", async () => {
  const { gm, player1, player2 } = await owingARoll({ ownership: { [userId("player2")]: OWNER } });
  expect(await textOf(button(player1, "Confirmation Roll"))).toBe("Confirmation Roll, DC 14");
  await Promise.all([player1, player2].map((page) => dice(page, d(20, 11))));
  const buttons = await Promise.all(
    [player1, player2].map((page) => button(page, "Confirmation Roll").elementHandle()),
  );
  await Promise.all(
    [player1, player2].map((page, index) => served(page, () => buttons[index].evaluate((each) => each.click()))),
  );
  expect(await stateOf(gm, "Ada")).toMatchObject({ risks: [], wounds: ["slashing"] });
  expect((await chatText(gm)).match(/Confirmation Roll: fails against DC 14/g)).toHaveLength(1);
});

test("only Ada's owner and the GMs are offered her Confirmation Roll", async () => {
  const { all, player3 } = await owingARoll();
  expect(await Promise.all(all.map((page) => button(page, "Confirmation Roll").count()))).toEqual([1, 1, 1, 0, 0]);
  expect(await cardText(player3)).toContain("Waiting: Confirmation Roll");
});

test("a rewound turn or round does not bleed again", async () => {
  const { gm } = await fight();
  await update(gm, "Ada", wounded(2));
  await combat(gm, "nextTurn");
  expect(await hpOf(gm, "Ada")).toBe(28);
  await combat(gm, "previousTurn", "nextTurn");
  expect(await hpOf(gm, "Ada")).toBe(28);
  await combat(gm, "previousRound", "nextRound", "nextTurn");
  expect(await hpOf(gm, "Ada")).toBe(28);
  await combat(gm, "nextTurn", "nextTurn");
  expect(await hpOf(gm, "Ada")).toBe(26);
});

test("a condition ends as its bearer's turn starts, for the first in the order and the last", async () => {
  const { gm } = await set(worldOf([bandit(), bram(), ada()]));
  await combat(gm, "startCombat", "nextTurn", "nextTurn");
  for (const name of ["Bandit", "Ada"]) {
    await (await openSheet(gm, name)).locator("[data-action=addCondition]").click();
    await served(gm, () => answer(gm, { key: "frightened", ends: "turnStart" }));
  }
  const frightened = () =>
    gm.evaluate(() => ["Bandit", "Ada"].filter((name) => named(name).statuses.has("frightened")));
  expect(await frightened()).toEqual(["Bandit", "Ada"]);
  for (const expected of [["Ada"], ["Ada"], []]) {
    await combat(gm, "nextTurn");
    expect(await frightened()).toEqual(expected);
  }
});

test("an open Confirmation Roll outlives a cleared chat, and is made from the tracker", async () => {
  const { gm, player1 } = await owingARoll();
  await gm.locator("#chat [data-action=flush]").click();
  await gm.locator(".dialog [data-action=yes]").click();
  await expect.poll(() => cards(player1).count()).toBe(0);
  await dice(player1, d(20, 12));
  await served(player1, () => trackerRow(player1, "Ada").getByText("Make your roll").click());
  expect(await cardText(player1)).toContain("14 Confirmation Roll: holds against DC 14");
  expect(await stateOf(gm, "Ada")).toMatchObject({ hp: 16, risks: [], wounds: [] });
});

test("an unpressed roll is made when Ada acts, and the bleeding that she missed is caught up", async () => {
  const { gm, player1 } = await owingARoll();
  await dice(gm, d(20, 11));
  await dice(player1, d(20, 2));
  await attack(player1, "Ada", "Bandit");
  expect(await stateOf(gm, "Ada")).toMatchObject({ hp: 15, risks: [], wounds: ["slashing"], bleeding: 1 });
  expect(await cardText(player1)).toContain("7 Miss");
  expect(await button(player1, "Confirmation Roll").count()).toBe(0);
});

test.each([
  ["her turn ends", "nextTurn"],
  ["the combat ends", "delete"],
])("an unpressed roll is made when %s", async (_, method) => {
  const { gm } = await owingARoll();
  await dice(gm, d(20, 11));
  await combat(gm, method);
  expect(await stateOf(gm, "Ada")).toMatchObject({ hp: 15, risks: [], wounds: ["slashing"] });
});

test("a dying character rolls a death save on her turn, and the tracker counts it", async () => {
  const { gm, player1 } = await fight({ "system.attributes.hp.value": 5 });
  await damage(gm, "Ada", 5);
  await combat(gm, "nextTurn");
  // DC 12, less 1 for her Constitution.
  await dice(player1, d(20, 11));
  await press(player1, "Death save");
  await expect.poll(() => marks(gm, "Ada")).toContain("Death saves: 1 passed, 0 failed");
});

test("a card stays unfolded as it grows, and nothing of it is kept once it is deleted", async () => {
  const { gm } = await fight();
  await damage(gm, "Ada", 3);
  const sums = cards(gm).last().locator("details");
  const afterwards = async (change) => {
    await gm.evaluate(change);
    await gm.evaluate(() => ui.chat.updateMessage(game.messages.contents.at(-1)));
    return sums.evaluate(({ open }) => open);
  };
  await sums.evaluate((details) => {
    details.open = true;
    return new Promise((resolve) => details.addEventListener("toggle", () => resolve()));
  });
  expect(await afterwards(() => undefined)).toBe(true);
  const replace = async () => {
    const data = (await game.messages.contents.at(-1).delete()).toObject();
    await ChatMessage.create(data, { keepId: true });
  };
  expect(await afterwards(replace)).toBe(false);
});
