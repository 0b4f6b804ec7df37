import { renderTemplate } from "../foundry/applications";
import { inspirationHeld } from "../referee/party";
import { type CreatureActor, isCreature, viewOf } from "../referee/snapshot";
import { gaugesOf } from "../rules/core/gauges";
import { condition, isDead } from "../rules/creature";
import { activeRules } from "../settings";
import { orNotice, say, word } from "../words";
import { askDamage } from "./dialogs/damage-dialog";
import { askGroupCheck } from "./dialogs/group-dialog";
import { takeRest } from "./dialogs/rest-dialog";
import { addTools } from "./gm-tools";
import { grantPoints } from "./inspiration";
import { offersFor, takeOffer } from "./offers";
import { once } from "./once";
import { mayTakeOpportunity } from "./opportunity";
import { selected, targeted } from "./targets";
import { turnPips } from "./turn-pips";

const MARK_ICONS: Record<string, string> = {
  risks: "fa-triangle-exclamation",
  wounds: "fa-heart-crack",
  bleeding: "fa-droplet",
  tokens: "fa-bone",
  doom: "fa-hourglass-half",
};

/** What anyone at the table could see of a fighter. An NPC's limit, and what a private card caused, are its owner's to know. */
function marksOf(actor: CreatureActor) {
  const creature = viewOf(actor);
  if (isDead(creature)) return [];
  const { wounds, injuryTokens, figures, attributes, bleeding } = actor.system;
  const seen = <T extends { secret: boolean }>(list: T[]) => list.filter(({ secret }) => !secret || actor.isOwner);
  const open = figures.wounds ? seen(wounds.open) : [];
  const limitsKnown = actor.isOwner || actor.type === "character";
  const limit = limitsKnown ? figures.wounds?.max.total : undefined;
  const counts = {
    risks: figures.wounds ? seen(wounds.risks).length : 0,
    wounds: open.length,
    bleeding:
      bleeding && wounds.open.reduce((shown, wound) => shown - (open.includes(wound) ? 0 : wound.bleeding), bleeding),
    tokens: activeRules().active.has("injuries") ? seen(injuryTokens).length : 0,
    doom: condition(creature, "doomed")?.count ?? 0,
  };
  const marks = Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([kind, count]) => ({
      kind,
      icon: MARK_ICONS[kind],
      text: kind === "wounds" && limit ? `${count}/${limit}` : `${count}`,
      label: word(`tracker.${kind}`, { count }),
    }));
  for (const { label, value, max, note, alarming } of limitsKnown ? gaugesOf(creature, activeRules()) : []) {
    const text = max ? `${value}/${max.total}` : `${value}`;
    if (alarming)
      marks.push({
        kind: "gauge",
        icon: "fa-heart-pulse",
        text,
        label: [`${say(label)} ${text}`, note ? say(note) : []].flat().join(": "),
      });
  }
  const { success, failure } = attributes.death;
  const dying = {
    kind: "dying",
    icon: "fa-skull",
    text: `${success}✓ ${failure}✗`,
    label: word("tracker.dying", { success, failure }),
  };
  return condition(creature, "dying") && !activeRules().vitality.decline ? [...marks, dying] : marks;
}

export class GritTracker extends foundry.applications.sidebar.tabs.CombatTracker {
  static override DEFAULT_OPTIONS = {
    actions: {
      ggOffer: GritTracker.#takeOffer,
      ggDamage: GritTracker.#damage,
      ggGroup: GritTracker.#groupCheck,
      ggRest: GritTracker.#rest,
      ggInspire: GritTracker.#grant,
    },
  };

  static #takeOffer(this: GritTracker, event: Event, target: HTMLElement): void {
    const id = target.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId ?? "";
    const actor = this.viewed?.combatants.get(id)?.actor;
    if (isCreature(actor)) void takeOffer(target.dataset.offer ?? "", actor, event);
  }

  static #damage(event: Event): void {
    void once("damage", event, () => askDamage(targeted().length > 0 ? targeted() : selected()));
  }

  static #groupCheck(event: Event): void {
    void once("group", event, askGroupCheck);
  }

  static #rest(event: Event): void {
    void once("rest", event, () => takeRest(selected().length > 1 ? selected() : []));
  }

  static #grant(_event: Event, target: HTMLElement): void {
    void orNotice(() => grantPoints(Number(target.dataset.by)));
  }

  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    const inspiration = activeRules().active.has("inspiration-points") && { count: inspirationHeld() };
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
      const pips = actor.isOwner
        ? turnPips(viewOf(actor)).filter(({ cost, spent }) => isActing || (cost === "reaction" && spent))
        : [];
      const context = {
        marks: marksOf(actor),
        offers: offersFor(actor, "tracker"),
        pips,
        opportunity: mayTakeOpportunity(actor),
      };
      if (context.marks.length + context.offers.length + pips.length > 0 || context.opportunity)
        additions.push([row.querySelector(".token-name"), await renderTemplate("tracker/marks", context)]);
    }
    for (const stale of this.element.querySelectorAll(".gg-tracker")) stale.remove();
    for (const [parent, html] of additions) parent?.insertAdjacentHTML("beforeend", html);
    addTools("tracker", this.element.querySelector("[data-application-part=header]"));
  }
}
