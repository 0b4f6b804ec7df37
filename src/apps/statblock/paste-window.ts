import { TemplatedApplication, templatePath } from "../../foundry/applications";
import { loadCatalog } from "../../foundry/catalog";
import { convertStatBlock } from "../../import/statblock/convert";
import { readStatBlock } from "../../import/statblock/read";
import { Refusal } from "../../rules/text";
import { say } from "../../words";
import { fitToModels } from "../import/fit-to-models";
import { once } from "../once";
import { previewOf } from "./preview";

export class PasteWindow extends TemplatedApplication {
  static override DEFAULT_OPTIONS = {
    classes: ["gg", "gg-statblock"],
    window: { title: "GG.statBlock.title", resizable: true },
    position: { width: 920, height: 660 },
    actions: { create: PasteWindow.#onCreate },
  };

  static override PARTS = {
    text: { template: templatePath("statblock/text") },
    preview: { template: templatePath("statblock/preview"), scrollable: [".gg-import-body"] },
  };

  readonly #catalog = loadCatalog(["weapon", "spell"]);
  #text = "";

  async #convert() {
    const block = readStatBlock(this.#text);
    return { block, ...convertStatBlock(block, await this.#catalog) };
  }

  static #onCreate(this: PasteWindow, event: Event): Promise<void> {
    return once("createFromStatBlock", event, async () => {
      const { actor, report } = await this.#convert();
      const data = fitToModels({ actor: { prototypeToken: {}, ...actor, type: "npc" }, report });
      const created = await Actor.implementation.create(data as Actor.CreateData);
      if (!created) throw new Refusal("importStopped");
      await this.close();
      await (created as unknown as Actor.Implementation).sheet?.render(true);
    });
  }

  protected override async _prepareContext() {
    const context = { tabs: {}, rootId: this.id };
    if (this.#text.trim() === "") return context;
    try {
      const { block, actor, report } = await this.#convert();
      return { ...context, creature: previewOf(block, actor, report) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { ...context, refusal: say(error.reason) };
    }
  }

  /** The text box is drawn once, so that typing keeps its caret and its undo. */
  protected override async _onFirstRender(): Promise<void> {
    const box = this.element.querySelector("textarea");
    box?.addEventListener("input", () => {
      this.#text = box.value;
      void this.render({ parts: ["preview"] });
    });
  }
}
