import { Hooks } from "../core/hooks.ts";

export const changeHooks = (...documentNames: string[]): string[] =>
  documentNames.flatMap((name) => ["create", "update", "delete"].map((action) => `${action}${name}`));

/**
 * Fills a container now and after any of the hooks, once a frame. A control with a `data-key` keeps its focus and
 * half-typed text. Returns a function that asks for a redraw.
 */
export function keepDrawn(container: HTMLElement, hooks: string[], draw: () => Node[]): () => void {
  let due = false;
  const redraw = () => {
    due = false;
    const focused = container.querySelector<HTMLInputElement>(":focus");
    container.replaceChildren(...draw());
    const successor =
      focused?.dataset.key &&
      container.querySelector<HTMLInputElement>(`[data-key="${CSS.escape(focused.dataset.key)}"]`);
    if (!focused || !successor) return;
    successor.focus();
    if (focused.type !== "text") return;
    if (focused.value !== focused.defaultValue) successor.value = focused.value;
    successor.setSelectionRange(focused.selectionStart, focused.selectionEnd);
  };
  const schedule = () => {
    if (!due) requestAnimationFrame(redraw);
    due = true;
  };
  for (const hook of hooks) Hooks.on(hook, schedule);
  redraw();
  return schedule;
}
