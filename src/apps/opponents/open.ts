import { PARTIAL_PATHS, TemplatedApplication, templatePath } from "../../foundry/applications";
import { loadCatalog } from "../../foundry/catalog";
import { ICONS, iconPath } from "../../icons";
import type { Catalog } from "../../rules/catalog";
import { buildOpponent, type Opponent } from "../../rules/opponents/build";
import { COMPETENCE, type Concept, readConcept } from "../../rules/opponents/concept";
import { assignScores } from "../../rules/opponents/outfit";
import { required } from "../../rules/opponents/parts";
import { ABILITIES } from "../../rules/vocabulary";
import { orNotice, say, word } from "../../words";
import { Entries } from "../form";
import { once } from "../once";
import { changeIn, PAGES, type Page } from "./fields";
import { previewOf } from "./preview";

const ID = "gg-opponent";

/** Realistic Opponents. Nothing is stored until the NPC is created, and the window stays for the next one. */
class OpponentBuilder extends TemplatedApplication {
  static override DEFAULT_OPTIONS = {
    id: ID,
    tag: "form",
    classes: ["gg", "gg-opponent"],
    window: { title: "GG.opponent.title", resizable: true },
    position: { width: 980, height: 700 },
    actions: { page: OpponentBuilder.#turn, roll: OpponentBuilder.#roll, create: OpponentBuilder.#create },
  };

  static override PARTS = {
    form: { template: templatePath("opponents/form"), templates: PARTIAL_PATHS, scrollable: [".gg-opponent-fields"] },
    preview: { template: templatePath("opponents/preview"), scrollable: [".gg-stat-lines"] },
  };

  #page: Page = "concept";
  #concept = readConcept({});
  #built: Opponent;

  constructor(readonly catalog: Catalog) {
    super();
    this.#built = buildOpponent(this.#concept, catalog, say);
  }

  /** A change that is refused leaves the opponent as it was. */
  async #change(change: Partial<Concept>, parts = ["form", "preview"]): Promise<void> {
    await orNotice(() => {
      const concept = { ...this.#concept, ...change };
      this.#built = buildOpponent(concept, this.catalog, say);
      this.#concept = concept;
    });
    await this.render({ parts });
  }

  static #turn(this: OpponentBuilder, _event: Event, { dataset }: HTMLElement): void {
    this.#page = dataset.page as Page;
    void this.render({ parts: ["form"] });
  }

  static #roll(this: OpponentBuilder, event: Event): void {
    void once(`${ID} roll`, event, async () => {
      const { better } = COMPETENCE[this.#concept.competence];
      const rolls = ABILITIES.map((_, index) =>
        new Roll(index < better ? "4d6kh3" : "3d6").evaluate({ allowInteractive: false }),
      );
      const totals = (await Promise.all(rolls)).map(({ total }) => total);
      await this.#change({ scores: assignScores(totals, required(this.catalog, "class", this.#concept.class)) });
    });
  }

  static #create(this: OpponentBuilder, event: Event): void {
    void once(`${ID} create`, event, async () => {
      const { source } = this.#built;
      const items = source.items.map(({ _id, img = iconPath(ICONS.feature), ...item }) => ({ ...item, img }));
      const actor = await Actor.implementation.create({ ...source, items } as Actor.CreateData);
      await actor?.sheet?.render(true);
    });
  }

  protected override async _prepareContext() {
    return {
      tabs: {},
      rootId: this.id,
      pages: Object.keys(PAGES).map((id) => ({ id, label: word(`opponent.page.${id}`), active: id === this.#page })),
      intro: word(`opponent.intro.${this.#page}`),
      sections: PAGES[this.#page](this.#built, this.catalog).filter(({ fields }) => fields.length > 0),
      rolls: this.#page === "concept",
      ...previewOf(this.#built),
    };
  }

  protected override async _onFirstRender(): Promise<void> {
    // Not on "change", which comes as the name is left: drawing again then would swallow the click that left it.
    this.element.addEventListener("input", ({ target }) => {
      const { name } = target as HTMLInputElement;
      const change = changeIn(name, new Entries(this.element as HTMLFormElement));
      void this.#change(change, name === "name" ? ["preview"] : undefined);
    });
  }
}

export async function open(): Promise<unknown> {
  const types = ["class", "subclass", "feature", "spell", "weapon", "armor", "ammunition"] as const;
  const builder = foundry.applications.instances.get(ID) ?? new OpponentBuilder(await loadCatalog(types));
  return builder.render({ force: true });
}
