import type { Data } from "../../common/types.ts";
import { cleanHTML, h, icon, withHTML } from "../core/html.ts";
import type { Adventure } from "../documents/adventure.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";

export class AdventureImporter extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["adventure-importer"],
    position: { width: 480 },
    actions: {
      async import(this: AdventureImporter) {
        await this.close();
        await (this.document as Adventure).import();
      },
    },
  };

  override _toggleDisabled(): void {}

  override async _renderHTML(): Promise<HTMLElement[]> {
    return [
      withHTML(h("section"), cleanHTML((this.document as Adventure).description)),
      h("button", { type: "button", "data-action": "import" }, icon("download"), "Import Adventure"),
    ];
  }

  override _replaceHTML(parts: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...parts);
  }
}
