import { BaseItemSheet, PARTIAL_PATHS, templatePath } from "../../foundry/applications";
import { loadCatalog } from "../../foundry/catalog";
import { lazy } from "../../lazy";
import { itemView } from "../../referee/actors";
import type { Source } from "../../rules/advancement/interview";
import type { Catalog } from "../../rules/catalog";
import { once } from "../once";
import { savingEachField } from "../sheets/editable-sheet";
import type { Control } from "../sheets/editing";
import { buildersCatalog, extended } from "./catalog";

const form = lazy(() => import("./source-form"));

/** The sheet of a class, a subclass, a race or a background. */
export class SourceSheet extends savingEachField(BaseItemSheet) {
  static override DEFAULT_OPTIONS = {
    classes: ["gg", "gg-item", "gg-source"],
    position: { width: 780, height: 680 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: { addGrant: SourceSheet.#addGrant, removeGrant: SourceSheet.#removeGrant, share: SourceSheet.#share },
  };

  static override PARTS = {
    body: { template: templatePath("advancement/source"), templates: PARTIAL_PATHS, scrollable: [""] },
  };

  /** The compendia are read once for each opening, and not after every edit. */
  #catalog: Promise<Catalog> | undefined;

  get #item(): Source {
    return itemView(this.document) as Source;
  }

  static #addGrant(this: SourceSheet, event: Event): void {
    const { grants } = this.#item.system;
    const blank = { level: grants.at(-1)?.level ?? 1, kind: "feature", choose: 0, from: [], only: "always", title: "" };
    void once(`${this.id} grant`, event, () => this.#saveGrants([...grants, blank]));
  }

  static #removeGrant(this: SourceSheet, event: Event, { dataset }: HTMLElement): void {
    void once(`${this.id} grant`, event, () =>
      this.#saveGrants(this.#item.system.grants.toSpliced(Number(dataset.key), 1)),
    );
  }

  static async #share(this: SourceSheet): Promise<void> {
    const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
    const hidden = (await form()).unshared(this.document);
    await Item.implementation.updateDocuments(hidden.map(({ id }) => ({ _id: id, ownership })));
    await this.render();
  }

  #saveGrants(grants: object[]): Promise<unknown> {
    return this.document.update({ system: { grants } } as never);
  }

  protected override async _prepareContext() {
    this.#catalog ??= this.isEditable ? buildersCatalog() : loadCatalog(["class"]);
    const catalog = extended(
      await this.#catalog,
      game.items.filter(({ visible }) => visible).map((each) => itemView(each as Item.Implementation)),
    );
    return {
      tabs: {},
      rootId: this.id,
      editable: this.isEditable,
      ...(await form()).formContext(this.document, catalog, this.isEditable),
    };
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.#catalog = undefined;
  }

  protected async saveField(control: Control): Promise<unknown> {
    return this.document.update((await form()).changesFrom(this.document, control));
  }
}
