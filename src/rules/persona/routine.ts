import { stackEdges } from "../dice/d20";
import type { Edge } from "../engine/record";
import { requireRule } from "../require-rule";
import type { Modifiers, RollContext, RuleModule, Ruleset } from "../ruleset";
import { type Part, Refusal, t } from "../text";

export const routineChecks: RuleModule = { id: "routine-checks", default: true };

const ROUTINE_LEAST = 8;
const FOR_ADVANTAGE = 5;

/** What a routine check has in place of its sources of advantage. Refuses one that cannot be made. */
export function routineTerms(
  { kind, creature }: RollContext,
  edges: readonly Edge[],
  rules: Ruleset,
  least?: Modifiers["least"],
): { parts: Part[]; least: Part } {
  requireRule(rules, routineChecks);
  const { name } = creature;
  if (kind !== "check") throw new Refusal("routineSave");
  if (creature.inCombat) throw new Refusal("routineInCombat", { name });
  const { sign, extra } = stackEdges(edges, rules);
  const hindrance = sign < 0 && edges.find((edge) => edge.sign < 0);
  if (hindrance) throw new Refusal("routineHindered", { name, source: hindrance.label });
  return {
    parts: [
      { label: t("routine.advantage"), value: sign * FOR_ADVANTAGE },
      { label: t("part.stackedAdvantage"), value: extra },
    ],
    least: least && least.value > ROUTINE_LEAST ? least : { label: t("routine.name"), value: ROUTINE_LEAST },
  };
}
