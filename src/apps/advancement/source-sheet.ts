import { BaseItemSheet, PARTIAL_PATHS, templatePath } from "../../foundry/applications";
import { loadCatalog } from "../../foundry/catalog";
import { itemView } from "../../referee/snapshot";
import { type ClassData, GRANT_KINDS, GRANT_LIMITS, type Grant } from "../../rules/advancement/data";
import { faultsIn } from "../../rules/advancement/faults";
import { spellEntry } from "../../rules/advancement/grants";
import type { Source } from "../../rules/advancement/interview";
import { TRAINING, TRAINING_KINDS } from "../../rules/advancement/training";
import { type Catalog, itemKey, keyOf } from "../../rules/catalog";
import { Refusal } from "../../rules/text";
import { isOneOf } from "../../rules/vocabulary";
import { say, word } from "../../words";
import { options, readNumber } from "../form";
import { once } from "../once";
import { savingEachField } from "../sheets/editable-sheet";
import { type Control, labelOf, readControl } from "../sheets/editing";
import { buildersCatalog, extended } from "./catalog";
import { advancementSections } from "./item-fields";

const MAX_LENGTH = 5000;

function listIn(control: Control, separator: string): string[] {
  if (control.value.length > MAX_LENGTH) throw new Refusal("listTooLong", { label: labelOf(control), max: MAX_LENGTH });
  return control.value.split(separator).flatMap((entry) => entry.trim() || []);
}

/** Training may be typed as it is shown: "Arcana" is "arc", and "Wisdom 2" is "wis 2". */
function entryFor(kind: Grant["kind"], typed: string): string {
  if (kind === "ability") return typed.replace(/^\S+/, (name) => entryFor("save", name)).replace("+", "");
  if (kind === "weapon") return typed.toLowerCase();
  if (!isOneOf(TRAINING_KINDS, kind)) return typed;
  const { all, label } = TRAINING[kind];
  return all.find((key) => [key, say(label(key))].map(keyOf).includes(keyOf(typed))) ?? typed;
}

function shownEntry(kind: Grant["kind"], entry: string): string {
  const training = isOneOf(TRAINING_KINDS, kind) && kind !== "weapon" ? TRAINING[kind] : undefined;
  return training?.all.includes(entry) ? say(training.label(entry)) : entry;
}

function readGrant(grant: Grant, control: Control): Grant {
  const { value, dataset } = control;
  if (dataset.field === "from")
    return { ...grant, from: listIn(control, ",").map((typed) => entryFor(grant.kind, typed)) };
  const bounds = { level: { min: 1, max: 20 }, choose: { min: 0, max: 100 } }[dataset.field ?? ""];
  return { ...grant, [dataset.field ?? ""]: bounds ? readNumber(value || "0", labelOf(control), bounds) : value };
}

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

  /** This item and those that it names, where they are the world's and players cannot see them. */
  get #unshared(): Item.Implementation[] {
    if (!game.user.isGM || this.document.pack || this.document.actor) return [];
    const named = this.#item.system.grants.flatMap(({ from }) => from.map((entry) => spellEntry(entry).key));
    const gear = keyOf(this.#item.system.equipment.join(" "));
    const isNamed = (item: Item.Implementation, key = itemKey(itemView(item))) =>
      item === this.document || named.includes(key) || `-${gear}-`.includes(`-${key}-`);
    return (game.items.contents as Item.Implementation[]).filter((item) => isNamed(item) && !item.ownership.default);
  }

  static #addGrant(this: SourceSheet, event: Event): void {
    const { grants } = this.#item.system;
    const blank = { level: grants.at(-1)?.level ?? 1, kind: "feature", choose: 0, from: [], only: "always", title: "" };
    void once(`${this.id} grant`, event, () => this.#save("grants", [...grants, blank]));
  }

  static #removeGrant(this: SourceSheet, event: Event, { dataset }: HTMLElement): void {
    void once(`${this.id} grant`, event, () =>
      this.#save("grants", this.#item.system.grants.toSpliced(Number(dataset.key), 1)),
    );
  }

  static async #share(this: SourceSheet): Promise<void> {
    const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
    await Item.implementation.updateDocuments(this.#unshared.map(({ id }) => ({ _id: id, ownership })));
    await this.render();
  }

  #save(field: string, value: unknown): Promise<unknown> {
    return this.document.update({ [`system.${field}`]: value });
  }

  protected override async _prepareContext() {
    const item = this.#item;
    this.#catalog ??= this.isEditable ? buildersCatalog() : loadCatalog(["class"]);
    const catalog = extended(
      await this.#catalog,
      game.items.filter(({ visible }) => visible).map((each) => itemView(each as Item.Implementation)),
    );
    const classes = catalog.all("class").map((each) => ({ value: itemKey(each), label: each.name }));
    const marked = (keys: readonly string[], group: string, chosen: string) =>
      options(keys, group).map((option) => ({ ...option, selected: option.value === chosen }));
    const isClass = item.type === "class";
    const kinds = GRANT_KINDS.filter((kind) => isClass || kind !== "subclass");
    return {
      tabs: {},
      rootId: this.id,
      editable: this.isEditable,
      name: item.name,
      img: this.document.img,
      kind: game.i18n.localize(`TYPES.Item.${item.type}`),
      isClass,
      sections: advancementSections(item, classes, Boolean(this.document.actor)).filter(
        ({ fields }) => fields.length > 0,
      ),
      faults: this.isEditable ? faultsIn(item, catalog).map(say) : [],
      unshared: this.#unshared.map(({ name }) => name).join(", "),
      grants: item.system.grants.map((grant) => ({
        ...grant,
        choose: grant.choose || "",
        from: grant.from.map((entry) => shownEntry(grant.kind, entry)).join(", "),
        example: word(`builder.example.${grant.kind}`),
        kinds: marked(kinds, "builder.kind", grant.kind),
        limits: marked(GRANT_LIMITS, "builder.only", grant.only),
      })),
    };
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.#catalog = undefined;
  }

  #saveRolls(control: Control): Promise<unknown> {
    const { hitDie } = this.#item.system as ClassData;
    return this.#save(
      "hitPoints",
      listIn(control, ",").map((typed) => readNumber(typed, labelOf(control), { min: 1, max: hitDie })),
    );
  }

  protected saveField(control: Control): Promise<unknown> {
    const { name, dataset } = control;
    if (name === "hitPoints") return this.#saveRolls(control);
    if (name === "equipment") return this.#save(name, listIn(control, "\n"));
    if (!dataset.field) return this.document.update({ [name]: readControl(this.document, name, control) });
    const { grants } = this.#item.system;
    return this.#save(
      "grants",
      grants.map((grant, index) => (String(index) === dataset.grant ? readGrant(grant, control) : grant)),
    );
  }
}
