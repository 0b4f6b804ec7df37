import type { RollTag } from "../../content/roll-effects";
import { isImmune, mark } from "../../core/conditions";
import { type Attempt, attempt, GRAPPLE_EDGE, passive } from "../../core/contest";
import { spend } from "../../core/economy";
import { provoke } from "../../core/follow-up";
import { hasFreeHand } from "../../core/hands";
import { heldBy, letGo, takeHold } from "../../core/holds";
import { type Move, type MoveContext, why } from "../../core/moves";
import { sizeGap } from "../../core/trait-tools";
import { type Creature, condition, has } from "../../creature";
import type { Play, Procedure } from "../../engine/play";
import type { Edge } from "../../engine/record";
import { explained, type Phrase, t } from "../../text";

const HOLD_STRENGTH = 13;

export function graspRefusal({ actor, target }: MoveContext): Phrase | undefined {
  if (sizeGap(target, actor) > 1) return why("tooBig");
  if (isImmune(target, "grappled")) return why("immune", { name: target.name });
  return heldBy(target, actor, "grappled") ? why("alreadyHeld") : undefined;
}

export function canGrab(context: MoveContext): Phrase | undefined {
  return graspRefusal(context) ?? (hasFreeHand(context.actor, context.rules) ? undefined : why("noFreeHand"));
}

export function tryGrapple(play: Play, context: MoveContext, edges: Edge[] = [], tags: RollTag[] = []): Attempt {
  return attempt(
    play,
    context,
    { using: ["ath"], tags: ["grapple", ...tags], edges },
    passive(context.target, ["ath", "acr"], play.rules, GRAPPLE_EDGE),
  );
}

export function grab(play: Play, holder: Creature, victim: Creature, source = ""): void {
  takeHold(play, holder, victim, "grappled", { source });
  play.removeCondition(holder, "braced", "released");
  if (has(victim, "distracted")) mark(play, victim, "surprised", {}, t("status.distracted"));
}

/** From a grapple to a restraint, or from that to a pin. Failing loses the hold and invites a blow. */
function tighten(from: string, to: string): Move {
  return {
    costs: ["attack"],
    target: "other",
    forbids({ actor, target }) {
      if (!heldBy(target, actor, from) || heldBy(target, actor, to)) return why("notHolding");
      if (actor.system.abilities.str.value < HOLD_STRENGTH) return why("tooWeak", { score: HOLD_STRENGTH });
      return to === "pinned" && sizeGap(target, actor) > 0 ? why("tooBig") : undefined;
    },
    run(play, context) {
      const { actor, target } = context;
      if (tryGrapple(play, context).success) return takeHold(play, actor, target, to);
      letGo(play, actor.id, target.id);
      provoke(play, target, actor);
    },
  };
}

function shakeOff(play: Play, creature: Creature): void {
  for (const entry of creature.system.conditions.filter(({ key, other }) => key === "grappled" && !other))
    play.remove(creature, "conditions", entry, "released");
  play.log?.say(creature, t("hold.freed"), "good");
}

export const GRAPPLING: Record<string, Move> = {
  grapple: {
    costs: ["attack"],
    target: "other",
    forbids: canGrab,
    run(play, context) {
      if (tryGrapple(play, context).success) grab(play, context.actor, context.target);
    },
  },
  restrain: tighten("grappled", "restrained"),
  pin: tighten("restrained", "pinned"),

  escape: {
    costs: ["attack"],
    whilePinned: true,
    forbids: ({ actor }) =>
      !condition(actor, "grappled") ? why("notHeld") : has(actor, "escapeSpoiled") ? why("escapeSpoiled") : undefined,
    run(play, context) {
      const { actor, rules } = context;
      const holderId = play.recall("holder", condition(actor, "grappled")?.other ?? "");
      const holder = play.stage.find(holderId);
      // With no holder there is no DC: it has left the world, or it is the GM who put the condition on.
      if (!holder) return holderId ? letGo(play, holderId, actor.id) : shakeOff(play, actor);
      const skills = has(actor, "pinned") ? (["ath"] as const) : (["ath", "acr"] as const);
      const printed = condition(actor, "grappled")?.count;
      const { success, natural, margin } = attempt(
        play,
        { ...context, target: holder },
        { using: skills, tags: ["grapple"], botches: true },
        printed
          ? explained([{ label: t("powerEffect.grapples"), value: printed }])
          : passive(holder, ["ath"], rules, GRAPPLE_EDGE),
      );
      if (success) letGo(play, holder.id, actor.id);
      else if (natural === 1 || margin <= -10) mark(play, actor, "escapeSpoiled", { ends: "turnStart" });
    },
  },

  release: {
    costs: [],
    forbids: ({ actor }) => (has(actor, "holding") ? undefined : why("notHolding")),
    run(play, { actor }) {
      for (const { key, other, item } of [...actor.system.conditions])
        if (key === "holding") letGo(play, actor.id, other, item);
    },
  },
};

/** A pin takes one of its holder's attacks each turn, unless the holder would rather ease off. */
export const keepPin: Procedure<{ actor: string; victim: string }> = {
  kind: "keepPin",
  consequence: true,
  run(play, { actor, victim: id }) {
    const [holder, victim] = [play.creature(actor), play.creature(id)];
    const pin = heldBy(victim, holder, "pinned");
    if (!pin) return;
    const options = ["keepPin", "easePin"].map((option) => ({ id: option, label: t(`choice.${option}`) }));
    const chosen = play.choose({
      key: "pin",
      actor,
      label: t("choice.pin", { name: victim.name }),
      options,
      fallback: "keepPin",
    });
    play.log?.say(holder, t(`choice.${chosen}`));
    if (chosen === "keepPin") spend(play, holder, "attack", { other: id });
    else play.remove(victim, "conditions", pin, "released");
  },
};

export function askToKeepPins(play: Play, holder: Creature): void {
  for (const [index, { key, other, item }] of holder.system.conditions.entries()) {
    const victim = key === "holding" && !item ? play.stage.find(other) : undefined;
    if (victim && heldBy(victim, holder, "pinned")) play.next(keepPin, { actor: holder.id, victim: other }, index);
  }
}
