import { isPlainObject } from "../../common/objects.ts";
import type { Data } from "../../common/types.ts";
import { h, icon } from "../core/html.ts";
import { fromUuid, fromUuidSync } from "../documents/uuid.ts";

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

  /** Makes `@UUID` links and hides secrets. It does not sanitise. */
  async enrichHTML(content: string, { secrets = false }: Data = {}): Promise<string> {
    const template = h("template");
    template.innerHTML = (content ?? "").replace(/@UUID\[([\w.-]+)\](?:{([^}<]+)})?/g, (_, uuid, label) => {
      const name = label ?? fromUuidSync(uuid, { strict: false })?.name ?? uuid;
      return h("a", { class: "content-link", "data-link": true, "data-uuid": uuid }, icon("link"), ` ${name}`)
        .outerHTML;
    });
    if (!secrets)
      for (const secret of template.content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    return template.innerHTML;
  },
};

addEventListener("click", async (event) => {
  const uuid = (event.target as Element).closest?.<HTMLElement>("a[data-link]")?.dataset.uuid;
  if (uuid) await (await fromUuid(uuid))?.sheet?.render({ force: true });
});
