import type { Data } from "../../common/types.ts";
import { cleanHTML, h, icon } from "../core/html.ts";
import { game } from "../core/state.ts";
import { type JournalEntry, JournalEntryPage } from "../documents/journal.ts";
import { DialogV2 } from "./dialog.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { TextEditor } from "./text-editor.ts";

const askForPage = (page?: JournalEntryPage) =>
  DialogV2.input({
    window: { title: page?.name ?? "New page" },
    position: { width: 520 },
    content: h(
      "div",
      {},
      h("label", {}, "Name", h("input", { name: "name", value: page?.name ?? "Page", required: true })),
      h("label", {}, "HTML", h("textarea", { name: "text.content", rows: 10 }, page?.text.content)),
    ),
  });

/** A journal, one page at a time. The render option `pageId` turns to a page, and `anchor` to a heading on it. */
export class JournalEntrySheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet"],
    position: { width: 760, height: 560 },
    window: { resizable: true },
    viewPermission: 2,
    actions: {
      goToPage(this: JournalEntrySheet, _event: Event, target: HTMLElement) {
        return this.render({ pageId: target.dataset.pageId });
      },
      async createPage(this: JournalEntrySheet) {
        const source = await askForPage();
        if (!source) return;
        const [page] = await this.document.createEmbeddedDocuments("JournalEntryPage", [source]);
        await this.render({ pageId: page.id });
      },
      async editPage(this: JournalEntrySheet) {
        const page = (this.document as JournalEntry).pages.get(this.pageId ?? "");
        const changes = await askForPage(page);
        if (changes) await page?.update(changes);
      },
    },
  };

  pageId?: string;

  override _toggleDisabled(): void {}

  override async _renderHTML(_context?: Data, options: Data = {}): Promise<HTMLElement[]> {
    const pages = (this.document as JournalEntry).pages
      .filter((page) => page.testUserPermission(game.user, "OBSERVER"))
      .sort((a, b) => a.sort - b.sort);
    const page = pages.find(({ id }) => id === (options.pageId ?? this.pageId)) ?? pages[0];
    this.pageId = page?.id;
    const button = (action: string, symbol: string, label: string) =>
      h("button", { type: "button", "data-action": action }, icon(symbol), label);
    const contents = pages.map(({ id, name }) =>
      h(
        "button",
        { type: "button", "data-action": "goToPage", "data-page-id": id, "aria-current": id === page?.id && "page" },
        name,
      ),
    );
    const text = h("section", { class: "journal-page-content" });
    const enriching = { secrets: page?.isOwner, relativeTo: page };
    text.innerHTML = await TextEditor.enrichHTML(cleanHTML(page?.text.content ?? ""), enriching);
    const tools = [button("createPage", "plus", "Add page"), page && button("editPage", "pen-to-square", "Edit page")];
    return [
      h("nav", { class: "scrollable", "aria-label": "Pages" }, contents, this.isEditable && tools),
      h(
        "article",
        { class: "journal-entry-page scrollable", "data-page-id": page?.id },
        page?.title.show && h("h1", {}, page.name),
        text,
      ),
    ];
  }

  override async _onRender(context: Data, options: Data): Promise<void> {
    await super._onRender(context, options);
    [...this.element.querySelectorAll<HTMLElement>(".journal-page-content :is(h1, h2, h3, h4)")]
      .find((heading) => JournalEntryPage.slugifyHeading(heading) === options.anchor)
      ?.scrollIntoView();
  }

  override _replaceHTML(parts: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...parts);
  }
}
