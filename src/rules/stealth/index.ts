import { type Creature, has } from "../creature";
import type { Action } from "../engine/action";
import type { Play, Procedure } from "../engine/play";
import type { Modifiers, RollContext, RuleModule, Ruleset } from "../ruleset";
import { isPhrase, t } from "../text";
import { HIDING, HIDING_MARKS, hideFrom, rollStealth } from "./hiding";
import { alertRoll, loseAlert, stayAlert } from "./perception";
import { isHiddenFrom } from "./unseen";

/** Hiding gives advantage only against a target that has not noticed the attacker. */
function noticedAttack({ kind, creature, other }: RollContext, into: Modifiers, rules: Ruleset): void {
  if (kind !== "attack" || !other || !has(creature, "stealthTotal") || isHiddenFrom(creature, other, rules)) return;
  for (const edge of into.edges) {
    if (isPhrase(edge.label, "status.hiding"))
      Object.assign(edge, { label: t("edge.waived", { source: edge.label, by: t("stealth.noticed") }), sign: 0 });
  }
}

function tidy(play: Play, creature: Creature): void {
  if (has(creature, "concentrating")) loseAlert(play, creature);
  if (has(creature, "hiding")) return;
  const left = creature.system.conditions.filter(({ key }) => HIDING_MARKS.includes(key) || key === "holdingStill");
  for (const entry of left) play.expire(creature, entry);
}

const stealth: RuleModule = {
  id: "stealth",
  default: true,
  moves: { ...HIDING, stayAlert },
  on: {
    rollModifiers(context, into, rules) {
      alertRoll(context, into);
      noticedAttack(context, into, rules);
    },
    aimTaken: loseAlert,
    powerUsed(play, { user, item }) {
      if (item.type === "spell") loseAlert(play, user);
    },
    settle: tidy,
  },
};

export const STEALTH_RULES: readonly RuleModule[] = [stealth];
export const STEALTH_ACTIONS = [hideFrom] as Action[];
export const STEALTH_STEPS = [rollStealth] as Procedure[];
