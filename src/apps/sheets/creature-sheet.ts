import { BaseActorSheet, PARTIAL_PATHS, type Parts, templatePath } from "../../foundry/applications";
import { lazy } from "../../lazy";
import { type CreatureActor, isCreature } from "../../referee/actors";
import { isOn } from "../../settings";
import { once } from "../once";
import { savingEachField } from "./editable-sheet";
import type { Control } from "./editing";

const workings = lazy(() => import("./creature-workings"));

const TABS = ["combat", "skills", "features", "spells", "gear", "story", "details"];

function mayMakeCrowd(this: { document: unknown }): boolean {
  const actor = this.document;
  const isSingle = isCreature(actor) && actor.type === "npc" && actor.system.crowd.kind === "none";
  return game.user.isGM && isSingle && isOn("hordes");
}

/** All but its frame is loaded when one is first opened. */
export class CreatureSheet extends savingEachField(BaseActorSheet) {
  static override DEFAULT_OPTIONS = {
    classes: ["gg", "gg-creature"],
    position: { width: 800, height: 720 },
    window: {
      resizable: true,
      controls: [
        { action: "makeCrowd", icon: "fa-solid fa-people-group", label: "GG.crowd.make", visible: mayMakeCrowd },
      ],
    },
    form: { submitOnChange: true },
    actions: {
      cycleSkill: CreatureSheet.#cycleSkill,
      makeCrowd: CreatureSheet.#makeCrowd,
      showInjury: CreatureSheet.#showInjury,
    },
  };

  static override PARTS: Parts = {
    header: { template: templatePath("creature/header"), templates: PARTIAL_PATHS },
    ...Object.fromEntries(TABS.map((tab) => [tab, { template: templatePath(`creature/${tab}`), scrollable: [""] }])),
  };

  static override TABS = { primary: { tabs: TABS.map((id) => ({ id })), initial: "combat", labelPrefix: "GG.tab" } };

  #offersShown = "";

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    if (event.button === 0) this.#act(target.dataset.action ?? "", event, target);
  }

  /** Generation 14 gives the header's menu button as the target, which does not say what was chosen in the menu. */
  static #makeCrowd(this: CreatureSheet, event: Event, target: HTMLElement): void {
    this.#act("makeCrowd", event, target);
  }

  #act(action: string, event: Event, target: HTMLElement): void {
    const { key } = target.dataset;
    const item = this.#itemAt(target);
    const click = { actor: this.#actor, item, data: target.dataset, event };
    void once(`${this.id} ${action} ${key} ${item?.id}`, event, async () => (await workings()).CLICKS[action]?.(click));
  }

  static async #cycleSkill(this: CreatureSheet, _event: Event, target: HTMLElement): Promise<void> {
    const path = `system.skills.${target.dataset.key}.value`;
    await this.#actor.update({ [path]: (Number(foundry.utils.getProperty(this.#actor._source, path)) + 1) % 3 });
  }

  /** The focus scrolls to its row, which has its cures and lies below the fold. */
  static #showInjury(this: CreatureSheet, _event: Event, { dataset: { key } }: HTMLElement): void {
    this.element.querySelector<HTMLElement>(`.gg-injury[data-item-id="${key}"] button`)?.focus();
  }

  get #actor(): CreatureActor {
    return this.document as CreatureActor;
  }

  get #isLimited(): boolean {
    return !this.#actor.testUserPermission(game.user, "OBSERVER");
  }

  #itemAt(element: HTMLElement): Item.Implementation | undefined {
    return this.#actor.items.get(element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
  }

  async refreshOffers(): Promise<void> {
    if (this.rendered && !this.#isLimited && (await workings()).liveState(this.#actor) !== this.#offersShown)
      await this.render();
  }

  protected override _configureRenderParts(options: object): Parts {
    return this.#isLimited
      ? { limited: { template: templatePath("creature/limited") } }
      : super._configureRenderParts(options);
  }

  protected override async _prepareContext() {
    const { fullContext, limitedContext } = await workings();
    if (this.#isLimited) return { tabs: {}, ...limitedContext(this.#actor) };
    const context = fullContext(this.#actor);
    this.#offersShown = context.liveState;
    return { ...context, tabs: this._prepareTabs("primary"), rootId: this.id, editable: this.isEditable };
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    const { listenForGear, listenForRollDrags } = await workings();
    listenForGear(this.#actor, this.element);
    listenForRollDrags(this.element);
  }

  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    // A change of ownership swaps the parts, and Foundry leaves the old ones in place.
    for (const part of this.element.querySelectorAll<HTMLElement>("[data-application-part]"))
      if ((part.dataset.applicationPart === "limited") !== this.#isLimited) part.remove();
    // Foundry disables every button for an observer, who may still look around and give aid.
    for (const button of this.element.querySelectorAll<HTMLButtonElement>(
      "[data-action=tab], [data-action=openItem], [data-action=treat], [data-action=offer], [data-action^=show]",
    ))
      button.disabled = false;
  }

  protected async saveField(control: Control): Promise<unknown> {
    return (await workings()).saveField(this.#actor, this.#itemAt(control), control);
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    return (await workings()).takeDrop(this.#actor, item, () => super._onDropItem(event, item));
  }
}
