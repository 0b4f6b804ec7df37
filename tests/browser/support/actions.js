/** Arms, actions and turns, as a user reaches them from the sheet and the tracker. */
import { answer, closeWindows, idle, openSheet, prompt, served, target, textOf, trackerRow } from "./fight.js";

export * from "./fight.js";

export async function openAttack(page, name, weapon, ...targets) {
  await closeWindows(page);
  await target(page, ...targets);
  const sheet = await openSheet(page, name, "combat");
  await sheet.getByRole("button", { name: `Attack: ${weapon}` }).click();
  await prompt(page).waitFor();
}

export async function openActions(page, name) {
  const sheet = await openSheet(page, name, "combat");
  await sheet.getByRole("button", { name: "Other actions" }).click();
  await prompt(page).waitFor();
}

/** Submits the open dialog, waits for the referee, and clears the screen. */
export async function submit(page, values) {
  await served(page, () => answer(page, values));
  await closeWindows(page);
}

export const control = (page, name) => prompt(page).locator(`[name="${name}"]`);

export async function choices(page, name) {
  await prompt(page).first().waitFor();
  return control(page, name).locator("option").allTextContents();
}

export const preview = (page) => textOf(prompt(page).locator("output"));

/** An action without its dialog. Resolves to the id of the card. */
export function act(page, name, action, options = {}) {
  return page.evaluate(
    async ([name, action, { target, ...options }]) =>
      (await named(name).takeAction(action, { skipDialog: true, target: target && named(target), ...options }))?.id,
    [name, action, options],
  );
}

/** The stored data of an owned item, or undefined. */
export async function itemOf(page, name, item) {
  await idle(page);
  return page.evaluate(([name, item]) => named(name).items.getName(item)?.toObject(), [name, item]);
}

export async function openItem(page, name, item) {
  await (await openSheet(page, name, "gear"))
    .locator(".gg-tab.active")
    .getByRole("button", { name: item, exact: true })
    .click();
  const sheet = page.locator(".gg-item");
  await sheet.waitFor();
  return sheet;
}

/** The labels of the pips within a sheet or a tracker row that are used up. */
export const spentPips = (within) =>
  within.locator(".gg-pip.gg-spent").evaluateAll((pips) => pips.map(({ ariaLabel }) => ariaLabel));

export const endTurn = async (page) => {
  await page.locator("#combat [data-action=nextTurn]").click();
  await idle(page);
};

export const acting = (page) => page.evaluate(() => `${game.combat.round} ${game.combat.combatant.name}`);
export const order = (page) => page.evaluate(() => game.combat.turns.map((row) => `${row.name} ${row.initiative}`));

export const opportunity = (page, name) => trackerRow(page, name).getByRole("button", { name: "Opportunity attack" });

export const inspire = (gm) => served(gm, () => gm.getByRole("button", { name: "Give an Inspiration Point" }).click());
export const inspiration = async (page) => Number(await page.locator("#combat .gg-inspiration b").textContent());

/** The same world, with these combatants' initiatives in their order. Null is not rolled yet. */
export function withInitiative(world, ...values) {
  for (const [index, row] of world.combats[0].combatants.entries()) row.initiative = values[index] ?? null;
  return world;
}
