/** By the id of the element, as each render makes a new one. */
const kept = new Map<string, { open: Set<string>; search: string }>();

/**
 * Around a list whose `details[data-fold]` stay as they were left, and whose search box narrows the rows with a
 * `data-name`. It draws nothing again, so a long list answers each key at once.
 */
class Folding extends HTMLElement {
  #isReady = false;

  connectedCallback(): void {
    if (this.#isReady) return;
    this.#isReady = true;
    const state = kept.get(this.id) ?? { open: new Set(), search: "" };
    kept.set(this.id, state);

    for (const fold of this.querySelectorAll<HTMLDetailsElement>("details[data-fold]")) {
      const { fold: key = "" } = fold.dataset;
      fold.open = state.open.has(key);
      fold.addEventListener("toggle", () => (fold.open ? state.open.add(key) : state.open.delete(key)));
    }

    const box = this.querySelector<HTMLInputElement>("input[type=search]");
    if (!box) return;
    box.value = state.search;
    this.#narrow(state.search);
    box.addEventListener("input", () => {
      state.search = box.value;
      this.#narrow(box.value);
      const rest = this.querySelector<HTMLDetailsElement>("details[data-searched]");
      if (rest) rest.open = box.value.trim() !== "";
    });
    // The sheet would take it for a field to save.
    box.addEventListener("change", (event) => event.stopPropagation());
  }

  #narrow(search: string): void {
    const wanted = search.trim().toLowerCase();
    for (const row of this.querySelectorAll<HTMLElement>("[data-name]"))
      row.hidden = !row.dataset.name?.toLowerCase().includes(wanted);
  }
}

export function registerFolding(): void {
  customElements.define("gg-folding", Folding);
}
