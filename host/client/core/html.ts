/** Building, escaping and cleaning HTML. */
import DOMPurify from "dompurify";
import type { Data } from "../../common/types.ts";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export const escapeHTML = (value: unknown): string => String(value).replace(/[&<>"']/g, (c) => ENTITIES[c] ?? c);

/** Keeps ordinary HTML only. Inline SVG goes too, since Foundry is not known to keep it. */
export function cleanHTML(html: string): string {
  // SANITIZE_DOM would strip `name="name"` from a dialog's inputs.
  const rules = { USE_PROFILES: { html: true }, FORBID_TAGS: ["style"], ADD_ATTR: ["autofocus"], SANITIZE_DOM: false };
  return DOMPurify.sanitize(html, rules);
}

type Child = Node | string | false | null | undefined;

/** Makes an element. Strings become text nodes, so user text needs no escaping. `onclick` and the like are listeners. */
export function h<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Data = {},
  ...children: (Child | Child[])[]
) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== false && value !== undefined && value !== null)
      element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat().filter((child): child is Node | string => !!child));
  return element;
}

export function withHTML<E extends Element>(element: E, html: string): E {
  element.innerHTML = cleanHTML(html);
  return element;
}

export const icon = (name: string) => h("i", { class: `fa-solid fa-${name}`, "aria-hidden": "true" });

/** A button that shows only an icon, named for screen readers and on hover. */
export function iconButton(name: string, label: string, attributes: Data) {
  const labelled = { "aria-label": label, "data-tooltip-text": label };
  return h("button", { type: "button", class: `icon fa-solid fa-${name}`, ...labelled, ...attributes });
}
