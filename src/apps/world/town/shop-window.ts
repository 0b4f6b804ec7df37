import { activeRules } from "../../../active-rules";
import { PARTIAL_PATHS, templatePath } from "../../../foundry/applications";
import { findActor } from "../../../referee/actors";
import { isVouchedFor } from "../../../referee/library";
import { start } from "../../../referee/requests";
import { snapshotStage } from "../../../referee/snapshot";
import type { Stage } from "../../../rules/engine/play";
import { GEAR_TYPES } from "../../../rules/items";
import { type Shelved, search } from "../../../rules/search";
import { unlessRefused } from "../../../rules/text";
import { seekWare } from "../../../rules/world/market/buying";
import { isStocked, isWare } from "../../../rules/world/market/offers";
import { canBeMasterwork, MAX_MASTERWORK, type Ware } from "../../../rules/world/market/prices";
import { countHeld } from "../../../rules/world/market/selling";
import type { Town } from "../../../rules/world/market/town";
import { GP, heldBy } from "../../../rules/world/money";
import { settlementOf } from "../../../rules/world/settlement";
import { word } from "../../../words";
import { itemAt, kindsOn, loadShelf, shelved } from "../../browse/shelf";
import { field, readNumber } from "../../form";
import { LiveWindow } from "../../live-window";
import { sayCopper } from "../../money";
import { once } from "../../once";
import { appraise, buyRow, isOutOfReach, sellRow } from "./shop-rows";
import type { Shopper } from "./shopper";
import { askToBuy, askToSell } from "./trade-dialogs";

const MOST_ROWS = 60;
const NO_FILTERS = { text: "", kind: "", most: "", masterwork: "0", ready: "" };

/** The compendia as they are for sale where the party is, and what the party could sell there. */
export class ShopWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "gg-shop",
    tag: "form",
    classes: ["gg", "gg-shop"],
    window: { title: "GG.market.shop", resizable: true },
    position: { width: 760, height: 660 },
    actions: {
      turn: ShopWindow.#turn,
      look: ShopWindow.#deal,
      ask: ShopWindow.#deal,
      buy: ShopWindow.#deal,
      sell: ShopWindow.#deal,
    },
  };

  static override PARTS = {
    filters: { template: templatePath("shop/filters"), templates: PARTIAL_PATHS },
    wares: { template: templatePath("shop/wares"), scrollable: [".gg-wares"] },
  };

  static async open(shopper: Shopper, sells: boolean): Promise<unknown> {
    const shelf = await loadShelf([...GEAR_TYPES, "mount"], (item) => isVouchedFor(item, game.user));
    const shop =
      [...foundry.applications.instances.values()].find((app) => app instanceof ShopWindow) ?? new ShopWindow();
    shop.#shelf = shelf.filter((entry): entry is Shelved<Ware> => isStocked(entry.item));
    shop.#shopper = shopper;
    return shop.#turnTo(sells);
  }

  static #turn(this: ShopWindow, _event: Event, { dataset }: HTMLElement): void {
    void this.#turnTo(dataset.key === "sell");
  }

  static #deal(this: ShopWindow, event: Event, target: HTMLElement): void {
    const { uuid: ware = "", id = "", from } = target.closest<HTMLElement>("[data-uuid]")?.dataset ?? {};
    const { action } = target.dataset;
    const [shopper, masterwork] = [this.#shopper, this.#masterwork];
    void once(`${this.id} ${action} ${ware}`, event, async () => {
      if (action === "look") return (await itemAt(ware))?.sheet?.render(true);
      if (action === "ask") return start(seekWare, { ...shopper, ware, masterwork });
      return action === "buy"
        ? askToBuy(shopper, ware, masterwork)
        : askToSell(shopper, from === "own" ? from : "stores", id);
    });
  }

  #shelf: Shelved<Ware>[] = [];
  #shopper: Shopper = { actor: "", party: "" };
  #sells = false;
  #filters = NO_FILTERS;

  get #masterwork(): number {
    return activeRules().tuning.masterworkTrade ? Number(this.#filters.masterwork) : 0;
  }

  #turnTo(sells: boolean): Promise<unknown> {
    this.#sells = sells;
    this.#filters = NO_FILTERS;
    return this.render({ force: true });
  }

  /** The filters are left alone, as somebody may be typing in them. */
  protected override redraw(): void {
    void this.render({ parts: ["wares"] });
  }

  protected override async _onFirstRender(): Promise<void> {
    await super._onFirstRender();
    this.element.addEventListener("input", () => {
      this.#filters = { ...NO_FILTERS, ...Object.fromEntries(new FormData(this.element as HTMLFormElement)) };
      this.redraw();
    });
    this.element.querySelector<HTMLElement>("[name=text]")?.focus();
  }

  #filterFields({ rules }: Stage) {
    const any = { value: "", label: word("market.anyKind") };
    const kinds = [
      any,
      ...kindsOn(this.#sells ? this.#belongings : this.#shelf).map((kind) => ({ value: kind, label: kind })),
    ];
    const makes = Array.from({ length: MAX_MASTERWORK + 1 }, (_, value) => ({
      value,
      label: word(value > 0 ? "market.masterworkOf" : "market.plainMake", { bonus: value }),
    }));
    const { text, kind, most, masterwork, ready } = this.#filters;
    const always = [
      field("text", "text", "wareSearch", text),
      field("select", "kind", "wareKind", kind, { options: kinds }),
    ];
    if (this.#sells) return always;
    return [
      ...always,
      field("number", "most", "mostGold", most),
      ...(rules.tuning.masterworkTrade
        ? [field("select", "masterwork", "wareMake", masterwork, { options: makes })]
        : []),
      field("check", "ready", "forSaleNow", Boolean(ready)),
    ];
  }

  #forSale(stage: Stage, town: Town | undefined) {
    const { text, kind, most, ready } = this.#filters;
    const masterwork = this.#masterwork;
    const gold = unlessRefused(() => readNumber(most, "", { min: 0, integer: false })) ?? Infinity;
    const found = search(this.#shelf, text, kind)
      .filter(({ item }) => masterwork === 0 || canBeMasterwork(stage.rules, item))
      .flatMap((entry) => appraise(stage, town, entry, masterwork) ?? [])
      .filter(({ copper, open }) => copper <= Math.round(gold * GP) && (!ready || (open && !open.days)))
      // Or a shopper's first sight is a page of adamantine armor that nobody sells.
      .sort((a, b) => Number(isOutOfReach(a)) - Number(isOutOfReach(b)));
    return { count: found.length, rows: found.slice(0, MOST_ROWS).map((appraisal) => buyRow(stage, appraisal)) };
  }

  get #belongings() {
    const { actor, party } = this.#shopper;
    return Object.entries({ ...(actor !== party && { own: actor }), stores: party }).flatMap(([from, owner]) =>
      (findActor(owner)?.items.map(shelved) ?? [])
        .filter((entry): entry is Shelved<Ware> => isWare(entry.item) && countHeld(entry.item) > 0)
        .map((entry) => ({ ...entry, from })),
    );
  }

  #toSell(stage: Stage, town: Town | undefined) {
    const found = search(this.#belongings, this.#filters.text, this.#filters.kind);
    const rows = town ? found.slice(0, MOST_ROWS).map((entry) => sellRow(stage, town, entry, entry.from)) : [];
    return { count: town ? found.length : 0, rows };
  }

  protected override async _prepareContext() {
    const stage = snapshotStage();
    const [member, party] = [stage.find(this.#shopper.actor), stage.find(this.#shopper.party)];
    const town = settlementOf(party);
    this.#shopper = { ...this.#shopper, settlement: town?._id };
    const { count, rows } = this.#sells ? this.#toSell(stage, town) : this.#forSale(stage, town);
    const purses = [...new Set([member, party])].flatMap((owner) =>
      owner ? { name: owner === party ? word("party.purse") : owner.name, held: sayCopper(heldBy(owner)) } : [],
    );
    return {
      tabs: {},
      rootId: this.id,
      sells: this.#sells,
      fields: this.#filterFields(stage),
      where: town?.name ?? word("market.byTheBooks"),
      purses,
      trades: Boolean(member),
      showsDc: !this.#sells && town && stage.rules.tuning.localMarkets,
      rows,
      more: count > rows.length && word("market.more", { count: count - rows.length }),
    };
  }
}
