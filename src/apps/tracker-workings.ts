import { activeRules } from "../active-rules";
import { renderTemplate } from "../foundry/applications";
import { type CreatureActor, isCreature, viewOf } from "../referee/actors";
import { atAGlance } from "../referee/glance";
import { isCondition } from "../rules/core/conditions";
import { hasSpent, TURN_COSTS } from "../rules/core/economy";
import { gaugesOf } from "../rules/core/gauges";
import { type Creature, condition, isDead } from "../rules/creature";
import { say, word } from "../words";
import { conditionHint } from "./condition-hint";
import { askDamage } from "./dialogs/damage-dialog";
import { askGroupCheck } from "./dialogs/group-dialog";
import { takeRest } from "./dialogs/rest-dialog";
import { grantPoints } from "./inspiration";
import { offersFor, takeOffer } from "./offers";
import { mayTakeOpportunity } from "./opportunity";
import { playerCharacters, selected, targeted } from "./targets";
import { turnPips } from "./turn-pips";

export { grantPoints, takeOffer };

const MARK_ICONS: Record<string, string> = {
  risks: "fa-triangle-exclamation",
  wounds: "fa-heart-crack",
  bleeding: "fa-droplet",
  tokens: "fa-bone",
  doom: "fa-hourglass-half",
};

/** What anyone at the table could see of a fighter. An NPC's limit, and what a private card caused, are its owner's to know. */
function marksOf(actor: CreatureActor, creature: Creature) {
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
  // What a rule makes of a mark is on no token, as a condition is.
  for (const key of Object.keys(creature.reading?.conditions ?? {})) {
    if (isCondition(key) || !creature.system.conditions.some((entry) => entry.key === key)) continue;
    const text = word(`status.${key}`);
    marks.push({ kind: "hindrance", icon: undefined, text, label: `${text}: ${conditionHint(creature, key)}` });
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

/** What a row shows besides Foundry's own, if anything. */
function rowContext(actor: CreatureActor, isActing: boolean) {
  const creature = viewOf(actor);
  const shown = TURN_COSTS.filter((cost) => isActing || (cost === "reaction" && hasSpent(creature, cost)));
  const pips = actor.isOwner ? turnPips(creature, shown) : [];
  const context = {
    marks: marksOf(actor, creature),
    offers: offersFor(actor, "tracker"),
    pips,
    opportunity: mayTakeOpportunity(actor),
  };
  return context.marks.length + context.offers.length + pips.length > 0 || context.opportunity ? context : undefined;
}

/** The markup for each of these rows that has any. Most rows of a large fight read alike, and are drawn once. */
export function marksFor(combat: Combat.Implementation, ids: readonly string[]): Promise<string[]> {
  const acting = combat.started ? combat.combatant?.actor : undefined;
  const drawn = new Map<string, Promise<string>>();
  const marks = (id: string) => {
    const actor = combat.combatants.get(id)?.actor;
    const context = isCreature(actor) && rowContext(actor, actor === acting);
    if (!context) return "";
    const key = JSON.stringify(context);
    const html = drawn.get(key) ?? renderTemplate("tracker/marks", context);
    drawn.set(key, html);
    return html;
  };
  return Promise.all(atAGlance(() => ids.map(marks)));
}

export const TOOL_CLICKS: Record<string, () => unknown> = {
  ggDamage: () => askDamage(targeted().length > 0 ? targeted() : selected()),
  ggGroup: () => askGroupCheck(),
  // One selected token is more likely left over from the fight than meant, unless there is nobody else.
  ggRest: () => takeRest(selected().length > 1 || playerCharacters().length === 0 ? selected() : []),
};
