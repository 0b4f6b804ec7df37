/** Injuries, treatment and rest, as a user reaches them. */
import { ada, bram, closeWindows, gear, idle, openSheet, prompt } from "./actions.js";

export * from "./actions.js";

export const HOUR = 3600;
export const DAY = 24 * HOUR;

/** player2's. Medicine +2, and a healer's kit and a surgeon's. */
export function surgeon(more = {}) {
  return bram({ "system.skills.med.value": 1, items: [gear("Healer's Kit"), gear("Surgeon's Kit")], ...more });
}

export const hurtAda = (more = {}) => ada({ "system.attributes.hp.value": 10, ...more });

export async function injure(page, name, ...injuries) {
  const items = injuries.map((injury) => (typeof injury === "string" ? gear(injury) : injury));
  await page.evaluate(
    async ([name, items]) => void (await named(name).createEmbeddedDocuments("Item", items)),
    [name, items],
  );
  await idle(page);
}

export async function advance(gm, seconds) {
  await gm.evaluate(async (seconds) => void (await game.time.advance(seconds)), seconds);
  await idle(gm);
}

export const clock = (page) => page.evaluate(() => game.time.worldTime);

export async function hitPoints(page, name) {
  await idle(page);
  return page.evaluate((name) => {
    const { value, max } = named(name).system.attributes.hp;
    return `${value}/${max}`;
  }, name);
}

export const injuryRow = (sheet, name) => sheet.locator(".gg-injury", { hasText: name });

/** From the sheet of the creature named. */
export async function openWindow(page, name, label) {
  await (await openSheet(page, name, "combat")).getByRole("button", { name: `${label}…` }).click();
  await prompt(page).waitFor();
}

export async function openPartyRest(page) {
  await closeWindows(page);
  await page.locator("#combat [data-action=ggRest]").click();
  await prompt(page).waitFor();
}

/** Picks in the open dialog by what the user reads. Each choice may bring the next one's control. */
export async function choose(page, choices) {
  for (const [control, label] of Object.entries(choices))
    await prompt(page).getByLabel(control, { exact: true }).selectOption({ label });
}
