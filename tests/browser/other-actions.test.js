import { expect, test } from "vitest";
import {
  act,
  ada,
  answer,
  bandit,
  bram,
  card,
  cardText,
  chatText,
  choices,
  combat,
  control,
  d,
  dice,
  gear,
  idle,
  openActions,
  preview,
  prompt,
  served,
  stateOf,
  stored,
  submit,
  textOf,
  worldOf,
} from "./support/actions.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm", "player1"]);

test("Other actions lists what is legal against the chosen target, and says why an option is not", async () => {
  const { gm, player1 } = await set(worldOf([ada(), bandit()]));
  await combat(gm, "startCombat");
  await openActions(player1, "Ada");
  expect(await choices(player1, "move")).toContain("Dodge");
  expect(await choices(player1, "move")).not.toContain("Grapple");

  await control(player1, "target").selectOption("Bandit");
  await expect.poll(() => choices(player1, "move")).toEqual(expect.arrayContaining(["Grapple", "Feint", "Disarm"]));
  for (const barred of ["Escape", "Pin", "Reload", "Dirty Fighting"])
    expect(await choices(player1, "move")).not.toContain(barred);
  expect(await textOf(prompt(player1).locator("details").last())).toMatch(/Dirty Fighting: [^:]*Dominance/);

  // Athletics +3 against 10 + his +2.
  await control(player1, "move").selectOption("Shove or Trip");
  await expect.poll(() => choices(player1, "variant")).toContain("Trip");
  await dice(player1, d(20, 9));
  await submit(player1, { move: "Grapple" });
  expect((await stateOf(gm, "Bandit")).statuses).toEqual(["grappled"]);
});

test("a spent action warns and forbids nothing", async () => {
  const { gm, player1 } = await set(worldOf([ada(), bandit()]));
  await combat(gm, "startCombat");
  await act(player1, "Ada", "dash");
  await openActions(player1, "Ada");
  await control(player1, "move").selectOption("Dodge");
  await expect.poll(() => preview(player1)).toContain("The action is already spent");
  await submit(player1);
  expect(await cardText(player1)).toContain("The action is already spent");
  expect(await stored(gm, "Ada", "system.conditions")).toContainEqual(expect.objectContaining({ key: "dodging" }));
});

test("Noisy armor hinders Stealth until the roller switches it off, and a Stealthy cloak helps once switched on", async () => {
  const { player1 } = await set(worldOf([ada({ items: [gear("Gambeson"), gear("Light Cloak")] })]));
  await player1.evaluate(() => void named("Ada").rollSkill("ste"));
  await expect.poll(() => preview(player1)).toMatch(/with disadvantage.*Noisy/);
  await dice(player1, d(20, 4, 15));
  await answer(player1, { switches: ["Noisy", "Stealthy"] });
  await expect.poll(() => chatText(player1)).toMatch(/15 Stealth.*Advantage: Stealthy/);
  expect(await chatText(player1)).not.toContain("Disadvantage");
});

test("a group check waits for each roller, and an exceptional success counts twice", async () => {
  const { gm, player1, all } = await set(worldOf([ada(), bram(), ada({ name: "Cy" }), ada({ name: "Di" })]));
  await gm.getByRole("button", { name: "Group check" }).click();
  await submit(gm, { test: "Perception", dc: "8" });
  await idle(...all);
  const rolls = (page) => card(page).locator("[data-gg=answer]");
  expect(await rolls(player1).count()).toBe(3);
  await dice(player1, d(20, 18, 2, 3));
  for (let left = 3; left > 0; left--) await served(player1, () => rolls(player1).first().click());
  expect(await cardText(player1)).not.toContain("The group");
  await dice(gm, d(20, 7));
  await idle(gm);
  await served(gm, () => rolls(gm).click());
  expect(await cardText(gm)).toContain("The group succeeds: 2 scored, 2 needed");
});
