import { SYSTEM_ID } from "../../icons";
import { orNotice } from "../../words";

/** The type of a dragged check, save or roll link. */
export const ROLL_DRAG = `${SYSTEM_ID}.roll`;

const elements = () => import("./elements");

/** A macro is given no event, so the keyboard is asked what is held, before anything is waited for. */
export function fromHotbar<T>(act: (hotbar: typeof import("./hotbar"), keys: Event) => Promise<T>): Promise<T | null> {
  const { SHIFT, ALT, CONTROL } = foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS;
  // The types ask for the names of these, but packages that ship pass their values.
  const [shiftKey, altKey, ctrlKey] = [SHIFT, ALT, CONTROL].map((key) => game.keyboard.isModifierActive(key as never));
  return orNotice(async () => act(await import("./hotbar"), new MouseEvent("click", { shiftKey, altKey, ctrlKey })));
}

export function registerLinks(): void {
  // The types for 13 leave out `id`, without which `onRender` is never called.
  const enricher: TextEditor.EnricherConfig & { id: string } = {
    id: `${SYSTEM_ID}-roll`,
    pattern: /\[\[\/((?:check|skill|tool|save|concentration|damage|heal|healing)\b[^\]]*)]](?:{([^}]+)})?/gi,
    enricher: async (match, options) => (await elements()).enrich(match, options?.relativeTo),
    onRender: async (element) => (await elements()).listen(element),
  };
  CONFIG.TextEditor.enrichers.push(enricher);

  Hooks.on("hotbarDrop", (hotbar, data, slot) => {
    const { type, uuid, link } = data as { type?: string; uuid?: string; link?: string };
    const isOurs = type === ROLL_DRAG || (type === "Item" && /^(Actor|Scene)\./.test(uuid ?? ""));
    if (!isOurs || (hotbar.locked && game.user.hotbar[slot])) return true;
    void fromHotbar(({ makeMacro }) => makeMacro({ uuid, link }, slot));
    return false;
  });
}
