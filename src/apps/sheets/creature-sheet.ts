import { BaseActorSheet, PARTIAL_PATHS, type Parts, templatePath } from "../../foundry/applications";
import { start } from "../../referee/requests";
import { appearanceOf, type CreatureActor, currentRoster, findActor, isCreature, viewOf } from "../../referee/snapshot";
import { knowsWeapon } from "../../rules/advancement/proficiency";
import { MINUTE } from "../../rules/core/clock";
import { isCondition } from "../../rules/core/conditions";
import { stepGauge } from "../../rules/core/gauges";
import { hasFreeHand, isHeldInHand } from "../../rules/core/hands";
import { switchCondition } from "../../rules/core/switch-condition";
import { trackTurn } from "../../rules/core/track-turn";
import { wornArmor } from "../../rules/core/worn-armor";
import { MAX_AMOUNT, parseInput } from "../../rules/engine/action";
import type { AnyItem } from "../../rules/items";
import { removeEntry } from "../../rules/modules/edit-by-hand";
import { looksUnarmored } from "../../rules/modules/properties/concealment";
import { t } from "../../rules/text";
import type { Ability, Skill } from "../../rules/vocabulary";
import { activeRules } from "../../settings";
import { notify, orNotice, word } from "../../words";
import { askCare } from "../dialogs/care-dialog";
import { askDamage } from "../dialogs/damage-dialog";
import { askCondition, askEntry } from "../dialogs/edit-dialogs";
import { optionsFrom } from "../dialogs/situation";
import { readNumber } from "../form";
import { bringSpenders, discard } from "../inventory/arranging";
import { offersFor, takeOffer } from "../offers";
import { once } from "../once";
import { targeted } from "../targets";
import { creatureContext } from "./creature-context";
import { savingEachField } from "./editable-sheet";
import { type Control, labelOf, readControl } from "./editing";
import { listedLast } from "./sorting";
import { type Click, requireItem } from "./tab";
import { SHEET_PARTS, SHEET_TABS } from "./tabs/index";

/** From one's own sheet, the target if it is still in view. */
function patientFor(actor: CreatureActor): CreatureActor {
  const target = actor.isOwner ? findActor(targeted()[0] ?? "") : undefined;
  return target && (target.isOwner || !appearanceOf(target).hidden) ? target : actor;
}

/** What each button does. */
const CLICKS: Record<string, (click: Click) => unknown> = {
  ...Object.assign({}, ...SHEET_PARTS.map(({ clicks }) => clicks)),
  rollCheck: ({ actor, data, event }) => actor.rollAbilityCheck(data.key as Ability, optionsFrom(event)),
  rollSave: ({ actor, data, event }) => actor.rollSavingThrow(data.key as Ability, optionsFrom(event)),
  rollSkill: ({ actor, data, event }) => actor.rollSkill(data.key as Skill, optionsFrom(event)),
  useItem: (click) => requireItem(click).use(optionsFrom(click.event)),
  openItem: (click) => requireItem(click).sheet?.render(true),
  deleteItem: (click) => discard(click.actor, requireItem(click)),
  damage: ({ actor }) => askDamage([actor.uuid]),
  fall: async ({ actor }) => (await import("../dialogs/fall-dialog")).askFall(actor),
  activities: ({ actor }) => actor.undertake(),
  addEntry: ({ actor }) => askEntry(actor),
  addCondition: ({ actor }) => askCondition(actor),
  endCondition: ({ actor, data }) =>
    isCondition(data.key ?? "")
      ? actor.toggleStatusEffect(data.key ?? "", { active: false })
      : start(switchCondition, { actor: actor.uuid, key: data.key ?? "", id: data.entry, on: false }, { mode: "gm" }),
  unarmed: ({ actor, event }) => actor.strikeUnarmed(optionsFrom(event)),
  rest: ({ actor }) => actor.rest(),
  treat: ({ actor, item, data, event }) =>
    askCare(data.key ? actor : patientFor(actor), data.key, {
      ...(data.key && optionsFrom(event)),
      item: item?.id ?? undefined,
    }),
  act: ({ actor }) => actor.takeAction(),
  trackTurn: ({ actor, data }) =>
    start(trackTurn, parseInput(trackTurn.schema, { actor: actor.uuid, cost: data.key, spent: data.spent !== "true" })),
  stepGauge({ actor, data }) {
    const [counter, by] = (data.key ?? "").split(" ");
    return start(stepGauge, parseInput(stepGauge.schema, { actor: actor.uuid, counter, by: Number(by) }), {
      mode: "gm",
    });
  },
  makeCrowd: async ({ actor }) => (await import("../hordes/open")).open(actor),
  removeEntry: ({ actor, data }) =>
    start(removeEntry, parseInput(removeEntry.schema, { actor: actor.uuid, list: data.list, id: data.key })),
  offer: ({ actor, data, event }) => takeOffer(data.key ?? "", actor, event),
  async createItem({ actor, data }) {
    const type = data.key as AnyItem["type"];
    const system = type === "weapon" ? { equipped: true } : {};
    const [item] = await actor.createEmbeddedDocuments("Item", [{ type, name: word(`sheet.new.${type}`), system }]);
    await item?.sheet?.render(true);
  },
};

const TABS = ["combat", ...SHEET_TABS.map(({ id }) => id), "details"];

function mayMakeCrowd(this: { document: unknown }): boolean {
  const actor = this.document;
  const isSingle = isCreature(actor) && actor.type === "npc" && actor.system.crowd.kind === "none";
  return game.user.isGM && isSingle && activeRules().active.has("hordes");
}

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
      ...Object.fromEntries(Object.keys(CLICKS).map((name) => [name, CreatureSheet.#click])),
      cycleSkill: CreatureSheet.#cycleSkill,
    },
  };

  static override PARTS: Parts = {
    header: { template: templatePath("creature/header"), templates: PARTIAL_PATHS },
    ...Object.fromEntries(TABS.map((tab) => [tab, { template: templatePath(`creature/${tab}`), scrollable: [""] }])),
  };

  static override TABS = { primary: { tabs: TABS.map((id) => ({ id })), initial: "combat", labelPrefix: "GG.tab" } };

  #offersShown = "";

  static #click(this: CreatureSheet, event: Event, target: HTMLElement): void {
    const { action = "", key } = target.dataset;
    const item = this.#itemAt(target);
    const click = { actor: this.#actor, item, data: target.dataset, event };
    void once(`${this.id} ${action} ${key} ${item?.id}`, event, () => CLICKS[action]?.(click));
  }

  static async #cycleSkill(this: CreatureSheet, _event: Event, target: HTMLElement): Promise<void> {
    const path = `system.skills.${target.dataset.key}.value`;
    await this.#actor.update({ [path]: (Number(foundry.utils.getProperty(this.#actor._source, path)) + 1) % 3 });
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

  #liveState(offers: object): string {
    const { items, system, uuid } = this.#actor;
    const showsTime =
      items.some(({ type }) => type === "injury") || system.conditions.some(({ endsAt }) => endsAt !== null);
    return JSON.stringify([offers, currentRoster().has(uuid), showsTime && Math.floor(game.time.worldTime / MINUTE)]);
  }

  /** Offers also depend on the chat, the tracker and the clock, whose changes do not redraw a sheet. */
  refreshOffers(): void {
    if (this.rendered && !this.#isLimited && this.#liveState(offersFor(this.#actor, "sheet")) !== this.#offersShown)
      void this.render();
  }

  protected override _configureRenderParts(options: object): Parts {
    return this.#isLimited
      ? { limited: { template: templatePath("creature/limited") } }
      : super._configureRenderParts(options);
  }

  protected override async _prepareContext() {
    const { name, img } = this.#actor;
    if (this.#isLimited) {
      const armor = looksUnarmored(viewOf(this.#actor)) ? undefined : wornArmor(viewOf(this.#actor)).overlay?.name;
      return { tabs: {}, name, img, looks: armor ? word("sheet.wears", { armor }) : word("sheet.looksUnarmored") };
    }
    const offers = offersFor(this.#actor, "sheet");
    this.#offersShown = this.#liveState(offers);
    return {
      ...creatureContext(this.#actor),
      tabs: this._prepareTabs("primary"),
      rootId: this.id,
      editable: this.isEditable,
      offers,
    };
  }

  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    // A change of ownership swaps the parts, and Foundry leaves the old ones in place.
    for (const part of this.element.querySelectorAll<HTMLElement>("[data-application-part]"))
      if ((part.dataset.applicationPart === "limited") !== this.#isLimited) part.remove();
    // Foundry disables every button for an observer, who may still look around and give aid.
    for (const button of this.element.querySelectorAll<HTMLButtonElement>(
      "[data-action=tab], [data-action=openItem], [data-action=treat], [data-action=offer]",
    ))
      button.disabled = false;
  }

  protected async saveField(control: Control): Promise<unknown> {
    const item = this.#itemAt(control);
    const path = control.dataset.path ?? control.name;
    if (item) return item.update({ [path]: readControl(item, path, control) });
    if (path.startsWith("add.")) return (await import("./add-training")).addTraining(this.#actor, path, control.value);
    if (path === "system.attributes.hp.value") return this.#saveHitPoints(control);
    const value = readControl(this.#actor, path, control);
    const { hp } = this.#actor.system.attributes;
    // Someone unhurt stays unhurt when the maximum changes, and nobody is left above it.
    const left = Math.max(1, Number(value) + hp.max - this.#actor.system._source.attributes.hp.max);
    const follows = path === "system.attributes.hp.max" && (hp.value === hp.max || hp.value > left);
    return this.#actor.update(
      follows ? { system: { attributes: { hp: { value: left, max: value } } } } : { [path]: value },
    );
  }

  /** "12" sets them; "+3" and "-5" change them. */
  async #saveHitPoints(control: Control): Promise<void> {
    const isDelta = /^\s*[+\-−–]/.test(control.value);
    const bounds = isDelta
      ? { min: -MAX_AMOUNT, max: MAX_AMOUNT }
      : { min: 0, max: this.#actor.system.attributes.hp.max };
    await this.#actor.modifyTokenAttribute(
      "attributes.hp",
      readNumber(control.value, labelOf(control), bounds),
      isDelta,
      true,
    );
  }

  /** A dropped weapon is wielded where a hand is free, and dropped armor is worn where its layer is. */
  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const actor = this.#actor;
    for (const { drop } of item.actor === actor ? [] : SHEET_PARTS) {
      const taken = drop?.(actor, item);
      if (taken) return orNotice(() => taken).then(() => null);
    }
    if (!actor.isOwner || item.actor === actor) return super._onDropItem(event, item);
    const copy = item.pack ? game.items.fromCompendium(item) : item.toObject();
    const data = copy as unknown as AnyItem;
    if (data.type === "weapon") data.system.equipped = !isHeldInHand(data) || hasFreeHand(viewOf(actor), activeRules());
    if (data.type === "weapon" && actor.system.traits.weaponProf.length > 0)
      data.system.proficient = knowsWeapon(viewOf(actor), data.system);
    if (data.type === "armor") data.system.equipped = !wornArmor(viewOf(actor))[data.system.slot];
    if (
      data.type === "subskill" &&
      activeRules().active.has("subskills") &&
      actor.system.skills[data.system.skill].value === 0
    ) {
      notify(t("sheet.untrained", { subskill: data.name, skill: t(`skill.${data.system.skill}`) }), "info");
    }
    const [created] = await actor.createEmbeddedDocuments("Item", listedLast(actor, [data]));
    await bringSpenders(actor, data);
    return actor.items.get(created?.id ?? "") ?? null;
  }
}
