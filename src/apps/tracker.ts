import { renderTemplate } from "../foundry/applications";
import { lazy } from "../lazy";
import { isCreature } from "../referee/actors";
import { inspirationHeld } from "../referee/party";
import { isOn } from "../settings";
import { orNotice } from "../words";
import { addTools } from "./gm-tools";
import { once } from "./once";

const workings = lazy(() => import("./tracker-workings"));

/** Whether something has changed since the marks were last drawn. Foundry redraws for much of it by itself. */
export const trackerMarks = { areStale: false };

export class GritTracker extends foundry.applications.sidebar.tabs.CombatTracker {
  static override DEFAULT_OPTIONS = {
    actions: {
      ggOffer: GritTracker.#takeOffer,
      ggDamage: GritTracker.#useTool,
      ggGroup: GritTracker.#useTool,
      ggRest: GritTracker.#useTool,
      ggInspire: GritTracker.#grant,
    },
  };

  static #takeOffer(this: GritTracker, event: Event, target: HTMLElement): void {
    const id = target.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId ?? "";
    const actor = this.viewed?.combatants.get(id)?.actor;
    if (isCreature(actor)) void workings().then(({ takeOffer }) => takeOffer(target.dataset.offer ?? "", actor, event));
  }

  static #useTool(event: Event, { dataset: { action = "" } }: HTMLElement): void {
    void once(action, event, async () => (await workings()).TOOL_CLICKS[action]?.());
  }

  static #grant(_event: Event, target: HTMLElement): void {
    void orNotice(async () => (await workings()).grantPoints(Number(target.dataset.by)));
  }

  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    if (this === ui.combat) trackerMarks.areStale = false;
    const inspiration = isOn("inspiration-points") && { count: inspirationHeld() };
    const tools = await renderTemplate("tracker/tools", { isGM: game.user.isGM, inspiration });
    const { viewed } = this;
    const rows = [...this.element.querySelectorAll<HTMLElement>("[data-combatant-id]")];
    const ids = rows.map(({ dataset }) => dataset.combatantId ?? "");
    const marks = viewed && rows.length > 0 ? await (await workings()).marksFor(viewed, ids) : [];

    for (const stale of this.element.querySelectorAll(".gg-tracker")) stale.remove();
    const header = this.element.querySelector("[data-application-part=header]");
    header?.insertAdjacentHTML("beforeend", tools);
    for (const [index, html] of marks.entries())
      if (html) rows[index]?.querySelector(".token-name")?.insertAdjacentHTML("beforeend", html);
    addTools("tracker", header);
  }
}
