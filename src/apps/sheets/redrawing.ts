import type { PartState } from "../../foundry/applications";
import type { Control } from "./editing";

/** A selector for the button that has the focus. After a render, Foundry finds only what has an id or a name. */
export function focusedButton(part: HTMLElement): string | undefined {
  const button = part.querySelector<HTMLElement>("[data-action]:focus");
  if (!button) return undefined;
  const matching = (element: Element | null, names: string[]) =>
    names
      .filter((name) => element?.hasAttribute(name))
      .map((name) => `[${name}="${CSS.escape(element?.getAttribute(name) ?? "")}"]`)
      .join("");
  const row = matching(button.closest("[data-item-id]"), ["data-item-id"]);
  return `${row} ${matching(button, ["data-action", "data-key", "data-tab", "data-property"])}`;
}

/** Rows out of view are not laid out. Without their old heights, the same scroll position would show other rows. */
export function keepRowHeights(prior: HTMLElement, fresh: HTMLElement): void {
  if (prior.scrollTop === 0) return;
  const rows = (part: HTMLElement) => [...part.querySelectorAll<HTMLElement>("li[data-item-id]")];
  const heights = new Map(rows(prior).map((row) => [row.dataset.itemId, contentHeight(row)]));
  for (const row of rows(fresh)) {
    const height = heights.get(row.dataset.itemId);
    if (height) row.style.containIntrinsicBlockSize = `auto ${height}px`;
  }
}

function contentHeight(element: HTMLElement): number {
  const { paddingTop, paddingBottom, borderTopWidth, borderBottomWidth } = getComputedStyle(element);
  const edges = [paddingTop, paddingBottom, borderTopWidth, borderBottomWidth];
  return edges.reduce((height, edge) => height - Number.parseFloat(edge), element.getBoundingClientRect().height);
}

interface Typing {
  value: string;
  isTyped: boolean;
  start: number | null;
  end: number | null;
}

/**
 * Keeps half-typed text through a render that somebody else's change caused. Foundry keeps only focus and scroll.
 * The browser reports a change when a field being typed in is replaced, and `accepts` tells that from a real one.
 */
export class TypingKeeper {
  readonly #typing = new WeakMap<PartState, Typing>();
  readonly #replaced = new WeakSet<Element>();
  readonly #saved = new WeakMap<Element, string>();

  remember(prior: HTMLElement, state: PartState): void {
    const control = prior.querySelector<HTMLInputElement | HTMLTextAreaElement>(
      "input[type=text]:focus, textarea:focus",
    );
    if (!control) return;
    this.#replaced.add(control);
    const isTyped = control.value !== (this.#saved.get(control) ?? control.defaultValue);
    if (isTyped || control.value === control.defaultValue) {
      this.#typing.set(state, {
        value: control.value,
        start: control.selectionStart,
        end: control.selectionEnd,
        isTyped,
      });
    }
  }

  restore(fresh: HTMLElement, state: PartState): void {
    const typing = this.#typing.get(state);
    const control = state.focus ? fresh.querySelector<HTMLInputElement>(state.focus) : null;
    if (!typing || !control) return;
    if (typing.isTyped) {
      control.value = typing.value;
      // Text set by a script reports no change when its field is left.
      control.addEventListener("blur", () => this.#report(control));
      control.addEventListener(
        "keydown",
        ({ key }) => key === "Enter" && control.tagName === "INPUT" && this.#report(control),
      );
    }
    control.setSelectionRange(typing.start, typing.end);
  }

  /** Whether a change event is one to save. Each value is saved once. */
  accepts(control: Control): boolean {
    const isText = control.type === "text" || control.type === "textarea";
    if (this.#replaced.has(control) || (isText && this.#saved.get(control) === control.value)) return false;
    this.#saved.set(control, control.value);
    return true;
  }

  #report(control: HTMLInputElement): void {
    if (control.value !== control.defaultValue) control.dispatchEvent(new Event("change", { bubbles: true }));
  }
}
