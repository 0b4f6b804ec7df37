import { activeRules } from "../../active-rules";
import { TemplatedApplication, templatePath } from "../../foundry/applications";
import type { CreatureActor } from "../../referee/actors";
import { differences } from "../../rules/advancement/changes";
import { classesOf } from "../../rules/advancement/classes";
import { isFlavour } from "../../rules/advancement/flavours";
import { subclassLevel } from "../../rules/advancement/grants";
import type { Answers, Page, Setting } from "../../rules/advancement/interview";
import { figured } from "../../rules/advancement/ledger";
import { type OriginType, type Plan, planLevel, planOrigin } from "../../rules/advancement/plan";
import { type Catalog, itemKey, keyOf, type Listed } from "../../rules/catalog";
import type { Creature } from "../../rules/creature";
import { Refusal } from "../../rules/text";
import { notify, word } from "../../words";
import { once } from "../once";
import { builderContext, pagesOf } from "./builder-context";
import { careerOf } from "./career";
import { buildersCatalog, extended } from "./catalog";
import { announce, store } from "./store";
import { storedView } from "./stored-view";

const levelsOf = (actor: CreatureActor) => String(classesOf(storedView(actor)).map(({ system }) => system.levels));

/** Something other than a level that asks the builder's questions. */
export interface Errand {
  title: string;
  finish: string;
  plan(stored: Creature, setting: Setting, answers: Answers): Plan;
}

/** Makes a character, takes a level, or takes on an origin. Nothing is stored until it is finished. */
class Builder extends TemplatedApplication {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["gg", "gg-builder"],
    window: { resizable: true },
    position: { width: 940, height: 690 },

    actions: { page: Builder.#turn, roll: Builder.#roll, finish: Builder.#submit },
  };

  static override PARTS = {
    body: { template: templatePath("advancement/builder"), scrollable: [".gg-builder-page", ".gg-builder-summary"] },
  };

  /** The levels that the answers were given for. */
  readonly levels: string;
  #page: Page | undefined;
  #isStored = false;

  constructor(
    readonly actor: CreatureActor,
    readonly catalog: Catalog,
    readonly answers: Answers,
    readonly origin: Listed<OriginType> | undefined,
    readonly errand?: Errand,
  ) {
    const levels = levelsOf(actor);
    const task = origin ? "origin" : levels ? "level" : "first";
    super({
      window: {
        title: errand?.title ?? word(`builder.title.${task}`, { name: actor.name, origin: origin?.name ?? "" }),
      },
    });
    this.levels = levels;
  }

  plan(): Plan {
    const rules = activeRules();
    const setting = { catalog: this.catalog, active: rules.active, rules, newId: () => foundry.utils.randomID() };
    const stored = storedView(this.actor);
    if (this.errand) return this.errand.plan(stored, setting, this.answers);
    return this.origin
      ? planOrigin(stored, setting, this.origin, this.answers)
      : planLevel(stored, setting, this.answers);
  }

  static async #turn(this: Builder, event: MouseEvent, { dataset, id }: HTMLElement): Promise<void> {
    if (event.detail > 1) return;
    this.#page = dataset.page as Page;
    await this.render();
    this.element.querySelector(".gg-builder-page")?.scrollTo(0, 0);
    if (!this.element.ownerDocument.getElementById(id))
      this.element.querySelector<HTMLElement>("[data-action=finish]")?.focus();
  }

  static #roll(this: Builder, event: Event): void {
    void once(`${this.id} roll`, event, async () => {
      const { mustRoll } = this.plan();
      if (!mustRoll) return;
      const rolls: Roll[] = [];
      for (const formula of mustRoll.formulas) rolls.push(await new Roll(formula).evaluate());
      const flavor = word(`builder.rolled.${mustRoll.page}`);
      await ChatMessage.implementation.create({
        rolls,
        flavor,
        speaker: { actor: this.actor.id, alias: this.actor.name },
      });
      this.answers[mustRoll.id] = rolls.map(({ total }) => String(total));
      await this.render();
    });
  }

  /** No submit button, or Enter on any choice would finish the character. */
  static #submit(this: Builder, event: Event): Promise<void> {
    return once(`${this.id} finish`, event, () => this.#finish());
  }

  async #finish(): Promise<void> {
    const { actor, origin } = this;
    if (this.#isStored) return;
    if (levelsOf(actor) !== this.levels) throw new Refusal("levelChanged", { name: actor.name });
    const before = structuredClone(storedView(actor));
    const { after, refusals, warnings } = this.plan();
    if (refusals[0]) {
      notify(refusals[0].reason);
      this.#page = refusals[0].page;
      await this.render();
      return;
    }
    await store(actor, after);
    this.#isStored = true;
    const read = figured(after, activeRules());
    const title =
      this.errand?.title ??
      origin?.name ??
      word("builder.reached", { level: read.system.details.level, career: careerOf(read) });
    await announce(actor, title, differences(before, after, activeRules()), warnings);
    await this.close({ animate: false });
  }

  protected override async _prepareContext() {
    const plan = this.plan();
    const pages = pagesOf(plan);
    this.#page = pages.find((page) => page === this.#page) ?? pages[0];
    return {
      ...builderContext(storedView(this.actor), plan, this.#page),
      tabs: {},
      rootId: this.id,
      name: this.actor.name,
      finish: this.errand?.finish ?? word(`builder.finish.${this.origin ? "origin" : this.levels ? "level" : "first"}`),
    };
  }

  protected override _onChangeForm(_config: unknown, { target }: Event): void {
    const { name, value, type, checked } = target as HTMLInputElement;
    const { choices } = this.plan();
    const choice = choices.find(({ id }) => id === name);
    if (!choice) return;
    const others = choice.chosen.filter((held) => held !== value);
    // With the list full, a new tick takes the place of the oldest.
    if (type === "checkbox") this.answers[name] = checked ? [...others, value].slice(-choice.count) : others;
    else this.answers[name] = value ? [value] : [];
    if (choice.swaps) {
      const peers = choices.filter((other) => other.swaps && other !== choice);
      const rival = peers.find(({ chosen }) => chosen[0] === value);
      for (const peer of peers) this.answers[peer.id] = peer === rival ? choice.chosen : peer.chosen;
    }
    void this.render();
  }
}

/** A dropped item answers its own question. */
function answersFor(item: Listed): Answers {
  const owner = item.type === "subclass" ? { class: [keyOf(item.system.class)] } : undefined;
  return { ...owner, [isFlavour(item) ? "flavour" : item.type]: [itemKey(item)] };
}

/** With a class, a dropped origin is taken by itself, unless it is the subclass that the next level chooses. */
function originIn(actor: CreatureActor, item?: Listed): Listed<OriginType> | undefined {
  const classes = classesOf(storedView(actor));
  if (classes.length === 0) return undefined;
  if (item?.type === "race" || item?.type === "background") return item;
  if (item?.type !== "subclass") return undefined;
  const owner = classes.find((each) => itemKey(each) === keyOf(item.system.class));
  return owner && owner.system.levels + 1 === subclassLevel(owner) ? undefined : item;
}

export async function openBuilder(actor: CreatureActor, dropped?: Listed, errand?: Errand): Promise<void> {
  // A dropped item may come from where the catalog does not look, such as another actor.
  const catalog = extended(await buildersCatalog(), dropped ? [dropped] : []);
  const origin = originIn(actor, dropped);
  const open = [...foundry.applications.instances.values()].find(
    (app: unknown) => app instanceof Builder && app.actor === actor,
  ) as Builder | undefined;
  const goesOn = open && !origin && !open.origin && !errand && !open.errand && open.levels === levelsOf(actor);
  const answers = { ...(goesOn && open.answers), ...(dropped && !origin && answersFor(dropped)) };
  const builder = new Builder(actor, catalog, answers, origin, errand);
  // What cannot be planned at all is refused before any window opens.
  builder.plan();
  await open?.close({ animate: false });
  await builder.render({ force: true });
}
