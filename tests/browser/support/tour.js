/** Presses every kind of button in a window, and hands each window that opens to the auditor. */

/** They store a change in place, move the clock, close their window, or leave the page. */
const OPENS_NOTHING =
  `tab turnTo page editImage export import close toggleControls copyUuid finish create createItem deleteItem
  endCondition removeEntry cycleSkill trackTurn stepGauge count countSlot countUses prepareSpell attuneItem setLeaning
  switchSecret switchToolExpertise tidyGear stackGear showAllGear unpackItem openItem open sheet discard remove choose clear
  clearPicks ggInspire end stint uneventful pass skip undoDay removeSegment raiseSegment turnBack dismiss cancel another move`.split(
    /\s+/,
  );

/** Runs in the page. */
function installPresser(skipped) {
  const pressed = new Set();
  const windows = () => [...foundry.applications.instances.values()].filter((app) => app.hasFrame && app.rendered);
  globalThis.classesSeen = new Set();
  Hooks.on("renderApplicationV2", (app) => {
    for (let kind = app.constructor; kind; kind = Object.getPrototypeOf(kind)) classesSeen.add(kind.name);
  });

  function kindOf({ dataset: { action, press, order, deed, offer, gg, key = "" } }) {
    const isNamedByKey = ["offer", "work", "ask"].includes(action);
    return [action, gg, press, order, deed, offer, isNamedByKey && key.split(" ")[0]].filter(Boolean);
  }

  const stirred = () =>
    new Promise((resolve) => {
      new MutationObserver((_changes, observer) => resolve(observer.disconnect())).observe(document.body, {
        childList: true,
        subtree: true,
      });
      // Some buttons have nothing to do in this world.
      setTimeout(resolve, 4000);
    });

  /** Presses the next kind of button, and resolves to that kind and the windows that opened, or to null at the end. */
  globalThis.pressNext = async (root, selector) => {
    const keyOf = (button) => `${root.closest(".application")?.classList} ${kindOf(button)}`;
    const button = [...root.querySelectorAll(selector)].find(
      (each) =>
        each.matches(":enabled") &&
        each.checkVisibility() &&
        !pressed.has(keyOf(each)) &&
        !kindOf(each).some((word) => skipped.includes(word)),
    );
    if (!button) return null;
    pressed.add(keyOf(button));

    const change = stirred();
    button.click();
    await change;
    await game.system.api.idle();
    await ui.chat.deleteMessage("");
    ui.notifications.clear();
    // With any that an earlier button opened late.
    const opened = windows().filter((app) => !app.element.contains(root));
    return { kind: kindOf(button).join(" "), opened: opened.map(({ id }) => id) };
  };
}

/** Resolves to `pressAll(name, locator)`. */
export async function presser(page, look) {
  await page.evaluate(installPresser, OPENS_NOTHING);
  return async function pressAll(name, within, selector = "button[data-action]") {
    for (;;) {
      const next = await within.evaluate((root, selector) => pressNext(root, selector), selector);
      if (!next) return;
      for (const id of next.opened) {
        await look(`${name}: ${next.kind}`, page.locator(`[id="${id}"] .window-content`));
        await page.evaluate(
          async (id) => void (await foundry.applications.instances.get(id).close({ animate: false })),
          id,
        );
      }
    }
  };
}
