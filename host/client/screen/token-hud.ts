/** What an owner can do to a token: the stand-in for Foundry's right-click HUD. */
import type { Data } from "../../common/types.ts";
import { h, iconButton } from "../core/html.ts";
import { CONFIG, game, ui } from "../core/state.ts";
import type { TokenDocument } from "../documents/token.ts";

const openPalettes = new WeakSet<TokenDocument>();

function barInput(token: TokenDocument): HTMLElement | null {
  const bar = token.getBarAttribute("bar1");
  if (!bar) return null;
  const commit = () => {
    const typed = input.value.trim();
    // Removing a focused input during a redraw fires `change`; that must not commit half-typed text.
    if (typed === input.defaultValue) return;
    input.value = input.defaultValue;
    if (!/^[-+=]?\d+$/.test(typed)) return void ui.notifications.warn("Type a value such as 12, +3 or -5.");
    void token.actor?.modifyTokenAttribute(
      bar.attribute,
      Number(typed.replace("=", "")),
      /^[-+]/.test(typed),
      bar.type === "bar",
    );
  };
  const input: HTMLInputElement = h("input", {
    type: "text",
    name: "bar1",
    value: String(bar.value),
    "data-key": `${token.id}.bar1`,
    "aria-label": `${token.name}: bar value`,
    "data-tooltip-text": "Type 12, +3 or -5, then Enter",
    onclick: () => input.select(),
    onkeydown: (event: KeyboardEvent) => event.key === "Enter" && commit(),
    onchange: () => queueMicrotask(() => input.isConnected && commit()),
  });
  return input;
}

function statusPalette(token: TokenDocument): HTMLElement {
  const toggles = CONFIG.statusEffects
    .filter(({ hud }: Data) => hud !== false && (hud?.actorTypes?.includes(token.actor?.type) ?? true))
    .map(({ id, name, img }: Data) => {
      const label = game.i18n.localize(name);
      const attributes = {
        type: "button",
        "data-status-id": id,
        "data-key": `${token.id}.${id}`,
        "aria-label": label,
        "data-tooltip-text": label,
      };
      const onclick = () => token.actor?.toggleStatusEffect(id);
      return h(
        "button",
        { ...attributes, "aria-pressed": String(token.hasStatusEffect(id)), onclick },
        h("img", { src: img, alt: "" }),
      );
    });
  return h("div", { class: "status-palette" }, toggles);
}

export function tokenButton(
  token: TokenDocument,
  action: string,
  icon: string,
  label: string,
  onclick: (event: MouseEvent) => unknown,
  pressed?: boolean,
) {
  const state = {
    "aria-pressed": pressed === undefined ? null : String(pressed),
    "aria-label": `${label}: ${token.name}`,
  };
  return iconButton(icon, label, { "data-action": action, "data-key": `${token.id}.${action}`, ...state, onclick });
}

export function tokenHud(token: TokenDocument, redraw: () => void): HTMLElement {
  const open = openPalettes.has(token);
  const togglePalette = () => {
    if (!openPalettes.delete(token)) openPalettes.add(token);
    redraw();
  };
  const toggleCombat = () => {
    if (game.user.isGM || (game.combat && !token.inCombat)) return token.toggleCombatant();
    return ui.notifications.warn("Only a GM can start an encounter or take a token out of one.");
  };
  return h(
    "div",
    { class: "token-hud" },
    barInput(token),
    tokenButton(token, "statuses", "bolt", "Statuses", togglePalette, open),
    tokenButton(token, "combat", "shield-halved", "In combat", toggleCombat, token.inCombat),
    game.user.isGM && [
      tokenButton(token, "hide", "eye-slash", "Hidden", () => token.update({ hidden: !token.hidden }), token.hidden),
      tokenButton(token, "delete", "trash", "Remove token", () => token.deleteDialog()),
    ],
    open && statusPalette(token),
  );
}
