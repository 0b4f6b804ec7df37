import * as v from "valibot";
import { why } from "../../core/moves";
import { abilityModifier, type Creature } from "../../creature";
import { rollD20 } from "../../dice/d20";
import { defineAction, reference, references } from "../../engine/action";
import type { Play } from "../../engine/play";
import { initiativeBonus } from "../../figures";
import { requireRule } from "../../require-rule";
import { Refusal, t } from "../../text";
import {
  BOUT_KINDS,
  BOUT_RULES,
  type Bout,
  type BoutKind,
  boutOf,
  CAST,
  exitOf,
  kindOf,
  leave,
  outcomeOf,
  refuseIf,
  requireBout,
  sayWhatIsNext,
} from "./bout";
import { TALLY } from "./tally";

const MOST_IN_A_BOUT = 20;

function clear(play: Play, creature: Creature): void {
  for (const key of [...BOUT_KINDS, CAST, TALLY]) play.removeCondition(creature, key, "bout");
}

/** One that has an initiative in the tracker keeps it. */
function inInitiativeOrder(play: Play, cast: readonly Creature[]): Creature[] {
  const rolled = cast.map((creature, index) => {
    const kept = creature.place?.initiative ?? undefined;
    if (kept !== undefined) return { creature, total: kept };
    const label = t("bout.initiative");
    const { parts } = initiativeBonus(creature, play.rules);
    const { total, sum } = rollD20(play, { key: `initiative${index}`, actor: creature.id, label, parts, edges: [] });
    play.log?.say(creature, label, undefined, { total, sum: sum() });
    return { creature, total };
  });
  rolled.sort((a, b) => b.total - a.total || abilityModifier(b.creature, "dex") - abilityModifier(a.creature, "dex"));
  return rolled.map(({ creature }) => creature);
}

export const sideFields = { first: references, second: references };

export function beginBout(play: Play, kind: BoutKind, { first, second }: { first: string[]; second: string[] }): Bout {
  requireRule(play.rules, BOUT_RULES[kind]);
  const ids = [...first, ...second];
  if (first.length === 0 || second.length === 0 || new Set(ids).size < ids.length) throw new Refusal("twoSides");
  if (ids.length > MOST_IN_A_BOUT) throw new Refusal("boutTooBig", { limit: MOST_IN_A_BOUT });
  const named = ids.map((id) => play.creature(id));
  for (const creature of named) {
    const earlier = kindOf(creature);
    const isBusy = earlier && play.rules.active.has(BOUT_RULES[earlier].id) && boutOf(play.stage, creature);
    if (isBusy) throw new Refusal("inABout", { name: creature.name });
    if (creature.system.members || exitOf(creature) === "down")
      throw new Refusal("unfitForBout", { name: creature.name });
  }
  const cast = kind === "chasing" ? named : inInitiativeOrder(play, named);
  for (const creature of cast) {
    clear(play, creature);
    play.addCondition(creature, kind, "bout", { source: first.includes(creature.id) ? "first" : "second" });
    play.addCondition(creature, CAST, "bout", { source: cast.map(({ id }) => id).join("\n") });
  }
  return { kind, cast };
}

export const quitBout = defineAction({
  kind: "quitBout",
  askedBy: "owner",
  icon: "panicked",
  schema: v.object({ actor: reference }),
  title: () => t("step.quitBout"),
  run(play, order) {
    const { actor, bout } = requireBout(play, order.actor);
    refuseIf(actor, "step.quitBout", exitOf(actor) && why("outOfBout"));
    leave(play, actor, "quit");
    sayWhatIsNext(play, bout);
  },
});

export const endBout = defineAction({
  kind: "endBout",
  askedBy: "gm",
  icon: "aftermath",
  schema: v.object({ member: reference }),
  title: () => t("step.endBout"),
  run(play, { member }) {
    const { bout } = requireBout(play, member);
    play.log?.say(null, outcomeOf(bout) ?? t("bout.outcome.off"));
    for (const creature of bout.cast) clear(play, creature);
  },
});
