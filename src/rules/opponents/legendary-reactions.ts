import { activeBoons } from "../boons/circumstances";
import { itemKey } from "../catalog";
import { mark } from "../core/conditions";
import { type Creature, condition, has } from "../creature";
import { gatherModifiers, switchId } from "../dice/d20";
import type { Play } from "../engine/play";
import type { Edge } from "../engine/record";
import { isUsable } from "../items";
import { hasUsesLeft, spendUses } from "../powers/limit";
import type { PowerPlan } from "../powers/plan";
import type { Modifiers, RollContext, Ruleset } from "../ruleset";
import { t } from "../text";
import type { Trait } from "../traits";

export const CONDITIONING = "legendary-conditioning";

export function resist(play: Play, creature: Creature): boolean {
  const boon = activeBoons(creature, "legendaryResistance").find(
    ({ item }) => !item || !isUsable(item) || hasUsesLeft(creature, item),
  );
  if (!boon) return false;
  const options = [
    { id: "resist", label: boon.name, hint: t("legend.succeeds") },
    { id: "decline", label: t("legend.fails") },
  ];
  // Players read the label while they wait, so it does not name the feature.
  const ask = { key: `resist${creature.id}`, actor: creature.id, label: t("legend.outcome"), options };
  if (play.choose({ ...ask, fallback: "resist" }) !== "resist") return false;
  play.log?.say(creature, t("legend.resisted", { name: boon.name }), "good");
  if (boon.item && isUsable(boon.item)) spendUses(play, creature, boon.item);
  return true;
}

export function steel(play: Play, { user, item }: PowerPlan): void {
  if (itemKey(item) === CONDITIONING) mark(play, user, "steeled");
}

/** It lasts for the turn under way, whoever's that is. */
export function unsteel(play: Play, creature: Creature): void {
  const entry = condition(creature, "steeled");
  if (entry) play.expire(creature, entry);
}

/** Lifts the disadvantage that the roller would have against anyone. What the target or the range causes stays. */
export function ignoreHindrances(context: RollContext, into: Modifiers, rules: Ruleset): void {
  if (!has(context.creature, "steeled")) return;
  const alone = gatherModifiers({ ...context, other: undefined }, rules);
  const own = [...alone.edges, ...alone.switches].map(({ label }) => switchId(label));
  const isLifted = ({ label, sign }: Edge) => sign < 0 && own.includes(switchId(label));
  into.edges = into.edges.map((edge) => (isLifted(edge) ? { ...edge, sign: 0 } : edge));
  into.switches = into.switches.filter((entry) => entry.fails || entry.adds || !isLifted(entry));
}

export const steeledAttack: Trait = {
  aim({ setup, modifiers }) {
    const { attacker: creature, weapon, rules } = setup;
    const tags = [weapon.melee ? "melee" : "ranged", ...(weapon.spell ? (["spell"] as const) : [])] as const;
    ignoreHindrances({ kind: "attack", creature, ability: weapon.ability, tags, attack: setup }, modifiers, rules);
  },
};
