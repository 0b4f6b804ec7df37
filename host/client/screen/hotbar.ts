import { TextEditor } from "../apps/text-editor.ts";
import { Hooks } from "../core/hooks.ts";
import { h } from "../core/html.ts";
import { game, ui } from "../core/state.ts";
import { fromUuid } from "../documents/uuid.ts";
import { changeHooks, keepDrawn } from "./redraw.ts";

const SLOTS = 10;

function slotButton(slot: number): HTMLElement {
  const macro = game.macros.get(game.user.hotbar[slot] ?? "");
  const clear = (event: Event) => {
    event.preventDefault();
    void game.user.assignHotbarMacro(null, slot);
  };
  const ondrop = async (event: DragEvent) => {
    event.preventDefault();
    const data = TextEditor.getDragEventData(event);
    if (Hooks.call("hotbarDrop", ui.hotbar, data, slot) && data.type === "Macro")
      await game.user.assignHotbarMacro(await fromUuid(data.uuid), slot);
  };
  const attributes = {
    type: "button",
    "data-slot": slot,
    "data-key": `slot${slot}`,
    "aria-label": macro?.name ?? `Empty slot ${slot}`,
    "data-tooltip-text": macro?.name,
    onclick: () => macro?.execute(),
    oncontextmenu: clear,
    onkeydown: (event: KeyboardEvent) => event.key === "Delete" && clear(event),
    ondragover: (event: Event) => event.preventDefault(),
    ondrop,
  };
  return h("button", attributes, macro ? h("img", { src: macro.img, alt: "", draggable: "false" }) : String(slot % 10));
}

/** The first page of the user's macros. A right click or Delete empties a slot. */
export function hotbar(): HTMLElement {
  const element = h("nav", { id: "hotbar", "aria-label": "Hotbar" });
  ui.hotbar = { element, locked: false };
  keepDrawn(element, changeHooks("User", "Macro"), () => Array.from({ length: SLOTS }, (_, at) => slotButton(at + 1)));
  return element;
}
