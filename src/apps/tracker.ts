import { renderTemplate } from "../foundry/applications";
import { isCreature } from "../referee/actors";
import { inspirationHeld } from "../referee/party";
import { orNotice } from "../words";
import { isOn } from "../world-settings";
import { addTools } from "./gm-tools";
import { once } from "./once";

const workings = () => import("./tracker-workings");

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
    const inspiration = isOn("inspiration-points") && { count: inspirationHeld() };
    const additions: [Element | null, string][] = [
      [
        this.element.querySelector("[data-application-part=header]"),
        await renderTemplate("tracker/tools", { isGM: game.user.isGM, inspiration }),
      ],
    ];
    for (const row of this.element.querySelectorAll<HTMLElement>("[data-combatant-id]")) {
      const actor = this.viewed?.combatants.get(row.dataset.combatantId ?? "")?.actor;
      if (!isCreature(actor)) continue;
      const isActing = Boolean(this.viewed?.started) && this.viewed?.combatant?.actor === actor;
      const context = (await workings()).rowContext(actor, isActing);
      if (context) additions.push([row.querySelector(".token-name"), await renderTemplate("tracker/marks", context)]);
    }
    for (const stale of this.element.querySelectorAll(".gg-tracker")) stale.remove();
    for (const [parent, html] of additions) parent?.insertAdjacentHTML("beforeend", html);
    addTools("tracker", this.element.querySelector("[data-application-part=header]"));
  }
}
