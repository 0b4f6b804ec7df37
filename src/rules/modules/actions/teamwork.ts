import { HOUR } from "../../core/clock";
import { mark } from "../../core/conditions";
import { attempt, fixedDc, skillContext } from "../../core/contest";
import { type Move, why } from "../../core/moves";
import type { Creature } from "../../creature";
import { gatherModifiers, settleEdges, stackEdges } from "../../dice/d20";
import type { Play } from "../../engine/play";
import type { Modifiers, RollContext } from "../../ruleset";
import { t } from "../../text";
import { isOneOf, SKILLS } from "../../vocabulary";

const HELP_DC = 10;

export const help: Move = {
  costs: ["action"],
  target: "other",
  variants: ({ actor }) => SKILLS.filter((skill) => actor.system.skills[skill].value > 0),
  variantGroup: "skill",
  forbids({ actor, variant, rules }) {
    if (!isOneOf(SKILLS, variant) || actor.system.skills[variant].value === 0) return why("notTrained");
    const edges = settleEdges(gatherModifiers(skillContext(actor, [variant]), rules));
    return stackEdges(edges, rules).sign < 0
      ? why("hindered", { source: edges.find(({ sign }) => sign < 0)?.label ?? "" })
      : undefined;
  },
  run(play, context) {
    const { actor, target, variant } = context;
    if (
      !isOneOf(SKILLS, variant) ||
      !attempt(play, { ...context, target: actor }, { using: [variant] }, fixedDc(HELP_DC)).success
    )
      return;
    mark(
      play,
      target,
      "helped",
      { other: actor.id, source: variant, endsAt: play.stage.now + HOUR },
      t(`skill.${variant}`),
    );
  },
};

/** Help against a foe: the first ally to attack it has advantage. */
export const harry: Move = {
  costs: ["action"],
  target: "other",
  run(play, { actor, target }) {
    mark(play, target, "harried", { ends: "fightEnd", other: actor.id });
    if (actor.inCombat) play.addCondition(actor, "harrying", "turn", { ends: "turnStart", other: target.id });
  },
};

/** It lasts until the helper's next turn, so the helper keeps a note of whom it was against. */
export function stopHarrying(play: Play, helper: Creature): void {
  for (const note of helper.system.conditions) {
    const foe = note.key === "harrying" ? play.stage.find(note.other) : undefined;
    const entry = foe?.system.conditions.find(({ key, other }) => key === "harried" && other === helper.id);
    if (foe && entry) play.expire(foe, entry);
  }
}

/** Each helper is a source of its own. */
export function helpedChecks({ kind, skill, creature }: RollContext, into: Modifiers): void {
  if (kind !== "check") return;
  const helpers = creature.system.conditions.filter(({ key, source }) => key === "helped" && source === skill);
  for (const [index, entry] of helpers
    .filter(({ other }, at) => helpers.findIndex((first) => first.other === other) === at)
    .entries()) {
    into.edges.push({
      label: index === 0 ? t("source.help") : t("edge.numbered", { source: t("source.help"), number: index + 1 }),
      sign: 1,
    });
    into.consumes.push([creature, entry]);
  }
}
