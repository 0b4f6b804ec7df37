import { PARTIAL_PATHS, TemplatedApplication, templatePath } from "../../foundry/applications";
import type { CreatureActor } from "../../referee/actors";
import { meets } from "../../rules/browse";
import { challengeText } from "../../rules/opponents/challenge";
import { search } from "../../rules/search";
import { Refusal, t } from "../../rules/text";
import { dotted, notify, say, word } from "../../words";
import { performers } from "../links/performers";
import { sayCopper } from "../money";
import { once } from "../once";
import { takeDrop } from "../sheets/creature-edits";
import { filterFields, type Typed, wishesIn } from "./filters";
import { type Listing, loadListings } from "./listings";

const PAGE = 60;

function rowOf(listing: Listing) {
  const { kind, level, school, rarity, creatureType, price, cr, documentName } = listing;
  const facts = [
    creatureType ? word(`creatureType.${creatureType}`) : kind,
    school && word(`school.${school}`),
    rarity && rarity !== "mundane" && word(`craft.rarity.${rarity}`),
  ];
  const figures = [
    level !== undefined && word(`spellbook.level.${level}`),
    price !== undefined && sayCopper(Math.max(1, Math.round(price * 100))),
    cr !== undefined && word("browse.cr", { cr: challengeText(cr) }),
  ];
  const take = documentName === "Item" ? word("browse.add") : Actor.canUserCreate(game.user) && word("browse.import");
  return { ...listing, facts: dotted(facts), figure: figures.find(Boolean), take };
}

/** What dragging does, for the keyboard: an item goes to a creature, and an actor into the world. */
async function take(found: unknown, taker?: CreatureActor): Promise<void> {
  if (found instanceof Actor) {
    await Actor.implementation.create(game.actors.fromCompendium(found as never) as never);
    return notify(t("browse.imported", { name: found.name }), "info");
  }
  const item = found as Item.Implementation;
  const [actor] = taker ? [taker] : await performers({ title: item.name, lack: new Refusal("nobodyToTake") });
  if (actor && (await takeDrop(actor, item, async () => null)))
    notify(t("browse.added", { item: item.name, name: actor.name }), "info");
}

/** One search through every compendium of items and actors. */
class SearchWindow extends TemplatedApplication {
  static override DEFAULT_OPTIONS = {
    id: "gg-search",
    tag: "form",
    classes: ["gg", "gg-search"],
    window: { title: "GG.browse.title", resizable: true },
    position: { width: 780, height: 600 },
    actions: {
      look: SearchWindow.#press,
      take: SearchWindow.#press,
      more: SearchWindow.#more,
      clear: SearchWindow.#clear,
    },
  };

  static override PARTS = {
    filters: { template: templatePath("browse/filters"), templates: PARTIAL_PATHS },
    results: { template: templatePath("browse/results") },
  };

  static async open(taker?: CreatureActor): Promise<unknown> {
    const listings = await loadListings();
    const shown = [...foundry.applications.instances.values()].find((app) => app instanceof SearchWindow);
    const window = shown ?? new SearchWindow();
    window.#listings = listings;
    window.#taker = taker;
    return window.render({ force: true });
  }

  static #press(this: SearchWindow, event: Event, target: HTMLElement): void {
    const { uuid = "" } = target.closest<HTMLElement>("[data-uuid]")?.dataset ?? {};
    const { action } = target.dataset;
    void once(`${this.id} ${action} ${uuid}`, event, async () => {
      const found = (await foundry.utils.fromUuid(uuid as never)) as Item.Implementation | null;
      if (!found) throw new Refusal("itemGone");
      return action === "look" ? found.sheet?.render(true) : take(found, this.#taker);
    });
  }

  /** The first of the new rows takes the focus, which also scrolls to it. */
  static async #more(this: SearchWindow): Promise<void> {
    const first = this.#most;
    this.#most += PAGE;
    await this.render({ parts: ["results"] });
    this.element.querySelectorAll<HTMLElement>("[data-action=look]")[first]?.focus();
  }

  static #clear(this: SearchWindow): void {
    this.#filter({}, true);
  }

  #listings: Listing[] = [];
  /** The creature from whose sheet it was opened. */
  #taker: CreatureActor | undefined;
  #typed: Typed = {};
  #most = PAGE;

  /** The filters are drawn again only when they change, as somebody may be typing in them. */
  #filter(typed: Typed, isWhole: boolean): void {
    this.#typed = typed;
    this.#most = PAGE;
    void this.render(isWhole ? {} : { parts: ["results"] });
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", () => {
      const typed = Object.fromEntries(new FormData(this.element as HTMLFormElement)) as Typed;
      const { text = "", kind = "" } = typed;
      const isOtherKind = kind !== (this.#typed.kind ?? "");
      this.#filter(isOtherKind ? { text, kind } : typed, isOtherKind);
    });
    this.element.addEventListener("dragstart", ({ target, dataTransfer }) => {
      const { type, uuid } = (target as HTMLElement).dataset ?? {};
      if (uuid) dataTransfer?.setData("text/plain", JSON.stringify({ type, uuid }));
    });
    this.element.querySelector<HTMLElement>("[name=text]")?.focus();
  }

  #results() {
    try {
      const wishes = wishesIn(this.#typed);
      const fitting = this.#listings.filter((listing) => meets(listing, wishes));
      const found = search(fitting, this.#typed.text ?? "", this.#typed.kind);
      const status = word(found.length > 0 ? "browse.found" : "browse.nothing", { count: found.length });
      return { rows: found.slice(0, this.#most).map(rowOf), hasMore: found.length > this.#most, status };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { status: say(error.reason), isFault: true };
    }
  }

  protected override async _prepareContext() {
    const goesTo = this.#taker ? word("browse.goesTo", { name: this.#taker.name }) : word("browse.goesToWhoActs");
    return { tabs: {}, rootId: this.id, goesTo, fields: filterFields(this.#listings, this.#typed), ...this.#results() };
  }
}

export const open = (): Promise<unknown> => SearchWindow.open();
export const openFor = (taker: CreatureActor): Promise<unknown> => SearchWindow.open(taker);
