import type { Data } from "../../common/types.ts";
import { h, icon, withHTML } from "../core/html.ts";
import type { RollTable } from "../documents/roll-table.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";

/** A roll table, to read and to draw from. */
export class RollTableSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["roll-table-sheet"],
    position: { width: 560 },
    window: { resizable: true },
    actions: {
      drawResult(this: RollTableSheet) {
        return (this.document as RollTable).draw();
      },
    },
  };

  override _toggleDisabled(): void {}

  override async _renderHTML(): Promise<HTMLElement[]> {
    const table = this.document as RollTable;
    const results = table.results.contents.sort((a, b) => a.range[0] - b.range[0]);
    const rows = results.map(({ range, name, description }) =>
      h(
        "tr",
        {},
        h("th", {}, [...new Set(range)].join("–")),
        h("td", {}, h("strong", {}, name), withHTML(h("div"), description)),
      ),
    );
    const draw = h(
      "button",
      { type: "button", "data-action": "drawResult" },
      icon("dice-d20"),
      `Draw ${table.formula}`,
    );
    return [
      h("div", { class: "scrollable" }, withHTML(h("div"), table.description), h("table", {}, h("tbody", {}, rows))),
      h("footer", { class: "form-footer" }, draw),
    ];
  }

  override _replaceHTML(parts: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...parts);
  }
}
