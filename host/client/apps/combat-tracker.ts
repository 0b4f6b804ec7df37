import type { Data, Loose } from "../../common/types.ts";
import { CONFIG, game } from "../core/state.ts";
import type { Combat } from "../documents/combat.ts";
import type { Combatant } from "../documents/combatant.ts";
import { ApplicationV2 } from "./application.ts";
import { HandlebarsApplicationMixin } from "./handlebars-mixin.ts";

const FOLDER = "templates/sidebar/tabs/combat";

/** It renders again when a combat or combatant changes, and not when an actor does. */
export class CombatTracker extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: Data = {
    id: "combat",
    tag: "section",
    classes: ["tab", "sidebar-tab", "combat-sidebar", "active"],
    window: { frame: false, positioned: false },
  };

  static override PARTS: Record<string, Data> = {
    header: { template: `${FOLDER}/header.hbs` },
    tracker: { template: `${FOLDER}/tracker.hbs`, scrollable: [""] },
    footer: { template: `${FOLDER}/footer.hbs` },
  };

  get viewed(): Combat | null {
    return game.combats.viewed;
  }

  /** It is always in view. */
  activate(): void {}

  override async _prepareContext(options: Data): Promise<Data> {
    return { ...(await super._prepareContext(options)), user: game.user };
  }

  override async _preparePartContext(partId: string, context: Data, options: Data): Promise<Data> {
    await super._preparePartContext(partId, context, options);
    await (partId === "tracker"
      ? this._prepareTrackerContext(context, options)
      : this._prepareCombatContext(context, options));
    return context;
  }

  async _prepareCombatContext(context: Data, _options: Data): Promise<void> {
    const combat = this.viewed;
    Object.assign(context, { combat, hasCombat: !!combat, control: !!combat?.combatant?.players.includes(game.user) });
  }

  async _prepareTrackerContext(context: Data, _options: Data): Promise<void> {
    const combat = this.viewed;
    context.turns = [];
    for (const [index, combatant] of combat?.turns.entries() ?? []) {
      if (combatant.visible) context.turns.push(await this._prepareTurnContext(combat as Combat, combatant, index));
    }
  }

  async _prepareTurnContext(combat: Combat, combatant: Combatant, index: number): Promise<Data> {
    const { id, name, img, hidden, isDefeated, isOwner, initiative } = combatant;
    const active = index === combat.turn;
    const css = [active && "active", hidden && "hide", isDefeated && "defeated"].filter(Boolean).join(" ");
    const icons =
      combatant.actor?.appliedEffects.filter((effect) => effect._showsIcon).map(({ img, name }) => ({ img, name })) ??
      [];
    const shown = initiative === null ? null : Number(initiative.toFixed(CONFIG.Combat.initiative.decimals ?? 2));
    return {
      id,
      name,
      img,
      hidden,
      isDefeated,
      isOwner,
      active,
      css,
      initiative: shown,
      hasRolled: shown !== null,
      effects: { icons },
    };
  }

  override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("change", ({ target }) => {
      if (!(target instanceof HTMLInputElement) || !target.matches(".initiative-input")) return;
      void this.#combatantAt(target)?.update({ initiative: target.value.trim() || null });
    });
    this.element.addEventListener("dblclick", ({ target }) => {
      if (!(target as Element).closest("button, input"))
        void this.#combatantAt(target as Element)?.actor?.sheet?.render({ force: true });
    });
  }

  #combatantAt(element: Element): Combatant | undefined {
    return this.viewed?.combatants.get(element.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId ?? "");
  }

  /** A `.combat-control` button calls the combat's method of the same name. */
  override async _onClickAction(event: MouseEvent, target: HTMLElement): Promise<void> {
    const { action = "" } = target.dataset;
    const combatant = this.#combatantAt(target);
    if (event.button !== 0) return;
    if (action === "createCombat")
      await CONFIG.Combat.documentClass.create({ scene: game.scenes.viewed?.id, active: true });
    else if (target.matches(".combat-control")) await (this.viewed as Loose)?.[action]?.();
    else if (!combatant) return;
    else if (action === "rollInitiative") await combatant.combat.rollInitiative([combatant.id]);
    else if (action === "toggleHidden") await combatant.update({ hidden: !combatant.hidden });
    else if (action === "toggleDefeated") await this._onToggleDefeatedStatus(combatant);
    else if (action === "removeCombatant") await combatant.delete();
  }

  async _onToggleDefeatedStatus(combatant: Combatant): Promise<void> {
    const defeated = !combatant.isDefeated;
    await combatant.update({ defeated });
    await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, {
      overlay: true,
      active: defeated,
    });
  }
}
