import { type Creature, isDead } from "../creature";
import { gatherModifiers, settleEdges, stackEdges } from "../dice/d20";
import type { Edge } from "../engine/record";
import type { Ruleset } from "../ruleset";
import { isPhrase, t } from "../text";
import type { Dominance } from "../traits";
import { conditionThat, effectsOf } from "./conditions";

/** "auto" works it out; "ground" and "foeGround" give it for high ground or firm footing; the rest overrule. */
export const DOMINANCE_CALLS = ["auto", "attacker", "defender", "nobody", "ground", "foeGround"] as const;
type DominanceCall = (typeof DOMINANCE_CALLS)[number];

const EVEN: Dominance = { holder: "nobody", why: t("dominance.even") };

function meleeEdges(creature: Creature, other: Creature, rules: Ruleset): Edge[] {
  return settleEdges(gatherModifiers({ kind: "attack", creature, ability: "str", other, tags: ["melee"] }, rules));
}

function grantedOver(creature: Creature, other: Creature) {
  const own = effectsOf(creature).find(({ effects, entry }) => effects.dominatesOther && entry?.other === other.id);
  const shieldHeld = other.system.conditions.some(
    ({ key, other: holder }) => key === "snaredShield" && holder === creature.id,
  );
  return own?.key ?? (shieldHeld ? "snaredShield" : undefined);
}

function workOut(
  attacker: Creature,
  defender: Creature,
  rules: Ruleset,
  call: DominanceCall,
  edges?: readonly Edge[],
): Dominance {
  if (call === "ground" || call === "foeGround")
    return { holder: call === "ground" ? "attacker" : "defender", why: t("dominance.ground") };
  const [own, theirs] = [grantedOver(attacker, defender), grantedOver(defender, attacker)];
  if (own || theirs) return { holder: own ? "attacker" : "defender", why: t(`status.${own ?? theirs}`) };

  const ahead = edges ?? meleeEdges(attacker, defender, rules);
  const back = meleeEdges(defender, attacker, rules);
  const [mine, yours] = [stackEdges(ahead, rules).sign, stackEdges(back, rules).sign];
  if (mine === yours) return EVEN;
  const [better, worse] = mine > yours ? [ahead, back] : [back, ahead];
  const hasAdvantage = Math.max(mine, yours) > 0;
  const source = (hasAdvantage ? better.find(({ sign }) => sign > 0) : worse.find(({ sign }) => sign < 0))?.label ?? "";
  // Both sides read the reason, and an NPC's level of exhaustion is not the players' to know.
  const shown = isPhrase(source, "edge.exhaustion") ? t("status.exhausted") : source;
  const why = t(hasAdvantage ? "dominance.advantage" : "dominance.disadvantage", { source: shown });
  return { holder: mine > yours ? "attacker" : "defender", why };
}

/** `edges` are those of the attack being made. Left out, both are taken to be about to trade melee blows. */
export function dominanceBetween(
  attacker: Creature,
  defender: Creature,
  rules: Ruleset,
  call: DominanceCall,
  edges?: readonly Edge[],
): Dominance {
  if (call === "attacker" || call === "defender" || call === "nobody")
    return { holder: call, why: t("dominance.called") };
  const dominance = workOut(attacker, defender, rules, call, edges);
  if (dominance.holder === "nobody") return dominance;
  const holder = dominance.holder === "attacker" ? attacker : defender;
  const barred = conditionThat(holder, "noDominance") ?? (isDead(holder) ? "dead" : undefined);
  return barred ? { holder: "nobody", why: t(`status.${barred}`) } : dominance;
}
