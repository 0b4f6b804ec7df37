import { templatePath } from "../../foundry/applications";
import { isTag } from "../../foundry/elements";
import { findActor } from "../../referee/actors";
import { snapshotStage } from "../../referee/snapshot";
import { areFriends, isStanding } from "../../rules/zones/company";
import { zoneOf } from "../../rules/zones/position";
import type { Destination } from "../../rules/zones/route";
import { inProse, word } from "../../words";
import { LiveWindow } from "../live-window";
import { once } from "../once";
import { boardOf } from "./board-store";
import { boardView, type Outlook } from "./board-view";
import { actorDropped, askForFighters, editZone, enlist, place } from "./editing";
import { fightersOf, viewedCombat } from "./fighters";
import { isInView } from "./in-view";
import { type Order, ordersFor, routeOrders } from "./orders";
import { picks } from "./picks";

const PLACES = "[data-target], [data-feature], [data-zone], [data-off-board]";

function destinationAt(element: EventTarget | null): Destination | undefined {
  const spot = (element as Partial<Element> | null)?.closest?.<HTMLElement>(PLACES);
  if (!spot) return undefined;
  const { target, feature, zone } = spot.dataset;
  return target ? { target } : feature ? { feature } : zone ? { zone } : {};
}

/** The zones of the viewed combat, as this user may see them. */
export class BoardWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "gg-board",
    classes: ["gg", "gg-board"],
    window: { title: "GG.zoneBoard.title", resizable: true },
    position: { left: 60, width: 820, height: 600 },
    actions: {
      choose: BoardWindow.#choose,
      pick: BoardWindow.#pick,
      clearPicks: BoardWindow.#clearPicks,
      order: BoardWindow.#order,
      sheet: BoardWindow.#openSheet,
      editZone: BoardWindow.#editZone,
      addFighters: (event: Event) => void once("addFighters", event, askForFighters),
    },
  };

  static override PARTS = {
    body: {
      template: templatePath("zones/board"),
      templates: [templatePath("zones/piece")],
      scrollable: [".gg-zones"],
    },
  };

  /** The creature in hand, which follows the turn until another is taken up. */
  #mover?: string;
  #acting?: string;
  #chosen?: Destination;
  #byRules = false;
  #orders: Order[] = [];

  static async #choose(this: BoardWindow, _event: Event, target: HTMLElement): Promise<void> {
    await this.#offer(destinationAt(target));
  }

  static async #pick(this: BoardWindow, _event: Event, target: HTMLElement): Promise<void> {
    const id = destinationAt(target)?.target ?? "";
    if (!picks.delete(id)) picks.add(id);
    await this.render();
  }

  static async #clearPicks(this: BoardWindow): Promise<void> {
    picks.clear();
    await this.render();
  }

  static #order(this: BoardWindow, event: Event, target: HTMLElement): void {
    const order = this.#orders.find(({ id }) => id === target.dataset.order);
    if (order) void once(`board ${order.id}`, event, () => this.#carryOut(order));
  }

  static #openSheet(this: BoardWindow): void {
    void findActor(this.#outlook().mover?.id ?? "")?.sheet?.render(true);
  }

  static #editZone(event: Event, target: HTMLElement): void {
    const zone = destinationAt(target)?.zone;
    void once(`zone ${zone}`, event, () => editZone(zone));
  }

  #outlook(): Outlook {
    const stage = snapshotStage();
    const fighters = fightersOf().flatMap(({ uuid }) => stage.find(uuid) ?? []);
    const seen = fighters.filter((creature) => isInView(stage, creature));
    const own = seen.filter(({ id }) => findActor(id)?.isOwner);
    const acting = own.find((creature) => creature.place?.current)?.id;
    if (acting !== this.#acting) [this.#acting, this.#mover, this.#chosen] = [acting, acting ?? this.#mover, undefined];
    if (this.#chosen?.target && !seen.some(({ id }) => id === this.#chosen?.target)) this.#chosen = undefined;
    const mover = own.find(({ id }) => id === this.#mover) ?? own.find(isStanding) ?? own[0];
    const board = boardOf(stage.board && viewedCombat());
    return { stage, board, seen, mover, chosen: this.#chosen };
  }

  protected override async _prepareContext() {
    const outlook = this.#outlook();
    const { seen, mover } = outlook;
    const { heading, notes, orders } = ordersFor(outlook);
    const targets = seen.filter(({ id }) => picks.has(id)).map(({ name }) => name);
    this.#orders = orders;
    return {
      tabs: {},
      ...boardView(outlook),
      heading,
      notes,
      orders,
      isGM: game.user.isGM,
      byRules: this.#byRules,
      targets: targets.length > 0 && word("zoneBoard.targets", { names: inProse(targets) }),
      movers: seen
        .filter(({ id }) => findActor(id)?.isOwner)
        .map(({ id, name }) => ({ id, name, selected: id === mover?.id })),
    };
  }

  protected override async _onFirstRender(): Promise<void> {
    await super._onFirstRender();
    const { element } = this;
    element.addEventListener("change", ({ target }) => {
      if (isTag(target, "select")) [this.#mover, this.#chosen] = [target.value, undefined];
      if (isTag(target, "input")) this.#byRules = target.checked;
      void this.render();
    });
    element.addEventListener("dragstart", (event) => {
      event.dataTransfer?.setData("text/plain", JSON.stringify({ piece: destinationAt(event.target)?.target }));
    });
    element.addEventListener("dragover", (event) => {
      event.preventDefault();
      this.#highlight((event.target as Element).closest(PLACES));
    });
    element.addEventListener("dragleave", () => this.#highlight(null));
    element.addEventListener("drop", (event) => {
      event.preventDefault();
      this.#highlight(null);
      void once("board drop", event, () => this.#drop(event));
    });
  }

  #highlight(spot: Element | null): void {
    for (const other of this.element.querySelectorAll(PLACES)) other.classList.toggle("gg-over", other === spot);
  }

  /** Shows the ways to a place, with the keyboard on the first. */
  async #offer(destination: Destination | undefined): Promise<void> {
    this.#chosen = destination;
    await this.render();
    this.element.querySelector<HTMLElement>("[data-action=order]")?.focus();
  }

  async #carryOut(order: Order): Promise<void> {
    await order.run();
    // A foe stays chosen, as an attack usually follows.
    if (!this.#chosen?.target) this.#chosen = undefined;
    if (!this.rendered) return;
    await this.render();
    const { activeElement, body } = this.element.ownerDocument;
    if (activeElement === body) this.element.querySelector<HTMLElement>(".gg-mover [data-action=choose]")?.focus();
  }

  /** A move that is safe and unspent is made at once. Any other is offered, with what it risks. */
  async #drop(event: DragEvent): Promise<void> {
    const spot = destinationAt(event.target);
    const data = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as Record<string, string>;
    const newcomer = game.user.isGM ? await actorDropped(data.uuid ?? "") : undefined;
    if (newcomer) await enlist([newcomer]);
    const id = newcomer?.uuid ?? data.piece;
    if (!id || !spot || spot.target === id) return;
    this.#mover = id;
    const outlook = this.#outlook();
    const { mover, seen } = outlook;
    if (mover?.id !== id) return;
    const other = seen.find((creature) => creature.id === spot.target);
    const destination = other && (areFriends(mover, other) || !zoneOf(other)) ? { zone: zoneOf(other) } : spot;
    if (game.user.isGM && (!this.#byRules || !zoneOf(mover))) return place([id], destination);
    const [usual] = routeOrders(outlook, mover, destination);
    this.#chosen = destination;
    await (usual && !usual.isRisky ? this.#carryOut(usual) : this.#offer(destination));
  }
}
