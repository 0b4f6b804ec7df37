import { isPlainObject } from "../../common/objects.ts";
import type { Data } from "../../common/types.ts";
import { h, icon } from "../core/html.ts";
import { CONFIG } from "../core/state.ts";
import { fromUuid, fromUuidSync } from "../documents/uuid.ts";

/** Wraps what an enricher with an `id` and an `onRender` made, and tells it when that is on the screen. */
export class EnrichedContentElement extends HTMLElement {
  connectedCallback(): void {
    CONFIG.TextEditor.enrichers.find(({ id }: Data) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}

/** A match never spans two text nodes, and only the markup of the result is kept. */
async function applyEnricher(root: Node, { id, pattern, enricher, onRender }: Data, options: Data): Promise<void> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts) {
    for (const match of [...text.data.matchAll(pattern)].reverse()) {
      const made: Node | null = await enricher(match, options);
      if (!made) continue;
      const matched = text.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(id && onRender ? h("enriched-content" as "span", { enricher: id }, made) : made);
    }
  }
}

export const TextEditor = {
  get implementation() {
    return this;
  },

  getDragEventData(event: DragEvent): Data {
    try {
      const data = JSON.parse(event.dataTransfer?.getData("text/plain") ?? "");
      return isPlainObject(data) ? data : {};
    } catch {
      return {};
    }
  },

  /** Makes `@UUID` links, hides secrets and runs the configured enrichers. It does not sanitise. */
  async enrichHTML(content: string, options: Data = {}): Promise<string> {
    const template = h("template");
    template.innerHTML = (content ?? "").replace(/@UUID\[([\w.-]+)\](?:{([^}<]+)})?/g, (_, uuid, label) => {
      const name = label ?? fromUuidSync(uuid, { strict: false })?.name ?? uuid;
      return h("a", { class: "content-link", "data-link": true, "data-uuid": uuid }, icon("link"), ` ${name}`)
        .outerHTML;
    });
    if (!options.secrets)
      for (const secret of template.content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    if (options.custom !== false)
      for (const config of CONFIG.TextEditor.enrichers) await applyEnricher(template.content, config, options);
    return template.innerHTML;
  },
};

addEventListener("click", async (event) => {
  const uuid = (event.target as Element).closest?.<HTMLElement>("a[data-link]")?.dataset.uuid;
  if (uuid) await (await fromUuid(uuid))?._onClickDocumentLink();
});
