/** What a user does and sees at the table. Creatures go by their token's name, or else their actor's. */
import { forceDice, reload } from "./table.js";

export * from "./cast.js";

/** Runs in the page. Gives it `named(name)`, and makes an error of unfinished text and of dice that no test forced. */
function watchPage() {
  globalThis.named = (name) => game.scenes.active?.tokens.getName(name)?.actor ?? game.actors.getName(name);
  globalThis.served = 0;
  Hooks.on("deleteChatMessage", ({ type, author }) => {
    if (type === "request" && author.isSelf) globalThis.served++;
  });
  CONFIG.Dice.randomUniform = () => {
    console.error("A die was rolled that the test did not force.");
    return 0.5;
  };

  const unfinished = /\b(GG|TYPES)\.\w[\w.]*|(?<!\{)\{[a-z]\w*\}|\[object |\bNaN\b|(?<!cannot be )\bundefined\b/;
  const inspect = (node) => {
    const shown = node.querySelectorAll?.("[aria-label], [data-tooltip-text], [placeholder]") ?? [];
    const labels = [...shown].flatMap((each) => [each.ariaLabel, each.dataset.tooltipText, each.placeholder]);
    const found = unfinished.exec([node.textContent, ...labels].join("\n"));
    if (found)
      console.error(`Unfinished text on screen: ${found.input.slice(Math.max(0, found.index - 30), found.index + 60)}`);
  };
  inspect(document.body);
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) addedNodes.forEach(inspect);
  }).observe(document.body, { childList: true, subtree: true });
}

export async function sit(world, user, options) {
  const page = await world.join(user, options);
  await page.evaluate(watchPage);
  return page;
}

export async function rejoin(page) {
  await reload(page);
  await page.evaluate(watchPage);
}

/** Waits until the referee has dealt with all that these pages sent, and their chat logs show it. */
export async function idle(...pages) {
  const drain = async () => {
    await game.system.api.idle();
    // The log draws in order, so this returns once all before it is drawn.
    await ui.chat.deleteMessage("");
  };
  for (const page of pages.length > 1 ? [...pages, ...pages] : pages) await page.evaluate(drain);
}

/** Does something on the page that sends a request, and waits for the referee to deal with it. */
export async function served(page, act) {
  const before = await page.evaluate(() => globalThis.served);
  await act();
  await page.waitForFunction((count) => globalThis.served > count, before, { polling: 10 });
  await idle(page);
}

export const d = (faces, ...results) => results.map((face) => [face, faces]);
export const dice = (page, ...rolls) => forceDice(page, rolls.flat());

/** Hit points, the types of each list's entries, and the statuses. */
export async function stateOf(page, name) {
  await idle(page);
  return page.evaluate((name) => {
    const { system, statuses, itemTypes } = named(name);
    const types = (list) => list.map(({ type }) => type);
    return {
      hp: system.attributes.hp.value,
      ac: system.attributes.ac.value,
      risks: types(system.wounds.risks),
      wounds: types(system.wounds.open),
      bleeding: system.wounds.bleeding,
      tokens: types(system.injuryTokens),
      injuries: itemTypes.injury.map((item) => item.name),
      statuses: [...statuses].sort(),
    };
  }, name);
}

export const hpOf = async (page, name) => (await stateOf(page, name)).hp;

export function stored(page, name, path) {
  return page.evaluate(([name, path]) => foundry.utils.getProperty(named(name).toObject(), path), [name, path]);
}

export async function update(page, name, changes) {
  await page.evaluate(async ([name, changes]) => void (await named(name).update(changes)), [name, changes]);
  await idle(page);
}

/** Resolves to the id of the card, or of the request while no GM is connected. So does `attack`. */
export function damage(page, name, value, type = "slashing") {
  return page.evaluate(
    async ([name, amount]) => (await named(name).applyDamage([amount]))?.id,
    [name, { value, type }],
  );
}

/** With the attacker's first weapon and no dialog. */
export function attack(page, name, targets, options = {}) {
  return page.evaluate(
    async ([name, targets, options]) => {
      const [weapon] = named(name).itemTypes.weapon;
      return (await weapon.use({ targets: [targets].flat().map(named), skipDialog: true, ...options }))?.id;
    },
    [name, targets, options],
  );
}

/** Calls the combat's methods in order, such as "startCombat", "nextTurn" and "delete". */
export async function combat(page, ...methods) {
  for (const method of methods) {
    await page.evaluate(async (method) => void (await game.combat[method]()), method);
    await idle(page);
  }
}

export function automate(gm, value = "auto") {
  return gm.evaluate(async (value) => void (await game.settings.set("grit-and-glory", "automation", value)), value);
}

const squeeze = (text) => text.replace(/\s+/g, " ").trim();

/** With what is folded away, once the chat log has drawn all that it holds. */
export async function textOf(locator) {
  // A dialog's code is fetched on first use, so it opens some time after the click.
  if (String(locator).includes(".gg-prompt")) await prompt(locator.page()).first().waitFor();
  await locator.page().evaluate(() => ui.chat.deleteMessage(""));
  return squeeze((await locator.allTextContents()).join(" "));
}

export const cards = (page) => page.locator("#chat .chat-message:not(.gg-unseen)");
export const card = (page, id) => (id ? page.locator(`#chat [data-message-id="${id}"]`) : cards(page).last());
export const cardText = (page, id) => textOf(card(page, id));
export const chatText = (page) => textOf(cards(page));
export const notices = (page) => textOf(page.locator("#notifications .notification"));
export const button = (page, label, id) => (id ? card(page, id) : cards(page)).locator("button", { hasText: label });
export const press = (page, label, id) => served(page, () => button(page, label, id).last().click());

/** The folded arithmetic under one heading, as `[label, value]` rows with the heading and its total first. */
export function working(page, heading, id) {
  return card(page, id)
    .locator(".gg-sum", { hasText: heading })
    .first()
    .evaluate(({ rows }) =>
      [...rows]
        .filter(({ cells }) => cells.length === 2)
        .map(({ cells }) => [...cells].map((cell) => cell.textContent)),
    );
}

export const tokenOn = (page, name) => page.locator("[data-token-id]", { has: page.getByText(name, { exact: true }) });
export const trackerRow = (page, name) =>
  page.locator("#combat .combatant", { has: page.getByText(name, { exact: true }) });

export function marks(page, name) {
  return trackerRow(page, name)
    .locator(".gg-mark")
    .evaluateAll((found) => found.map((mark) => mark.ariaLabel));
}

export async function target(page, ...names) {
  await page.evaluate(() => {
    for (const token of [...game.user.targets]) token.setTarget(false, { releaseOthers: false });
  });
  for (const name of names) await tokenOn(page, name).locator("[data-action=target]").click();
}

export function closeWindows(page) {
  return page.evaluate(async () => {
    const windows = [...foundry.applications.instances.values()].filter((app) => app.hasFrame);
    await Promise.all(windows.map((app) => app.close({ animate: false })));
  });
}

export async function openSheet(page, name, tab) {
  await closeWindows(page);
  await tokenOn(page, name).locator("[data-action=sheet]").click();
  const sheet = page.locator(".gg-creature");
  await sheet.waitFor();
  if (tab) await sheet.locator(`[data-action=tab][data-tab=${tab}]`).click();
  return sheet;
}

export const prompt = (page) => page.locator(".gg-prompt");

/** Opens the folded section of the dialog that holds this field, if there is one. */
export async function unfold(page, name) {
  await prompt(page).first().waitFor();
  const summary = prompt(page).locator(`details:not([open]):has([name="${name}"]) > summary`);
  if (await summary.count()) await summary.click();
}

/** Fills the open dialog's fields by name and submits it. A list names the chips to tick. */
export async function answer(page, values = {}) {
  for (const [name, value] of Object.entries(values)) {
    const control = prompt(page).locator(`[name="${name}"]`);
    await unfold(page, name);
    if (Array.isArray(value))
      for (const text of value) await prompt(page).locator(`label:has([name="${name}"])`, { hasText: text }).click();
    else if (typeof value === "boolean") await control.setChecked(value);
    else if ((await control.evaluate(({ tagName }) => tagName)) === "SELECT") await control.selectOption(value);
    else await control.fill(value);
  }
  await prompt(page).locator("button[type=submit]").click();
}

/** Types into a sheet's field and leaves it. */
export async function enter(field, text) {
  await field.fill(text);
  await field.blur();
}
