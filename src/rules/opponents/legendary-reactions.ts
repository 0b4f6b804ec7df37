import { activeBoons } from "../boons/circumstances";
import { itemKey } from "../catalog";
import { mark } from "../core/conditions";
import { type Creature, has } from "../creature";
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

const resistanceOf = (creature: Creature) =>
  activeBoons(creature, "legendaryResistance").find(
    ({ item }) => !item || !isUsable(item) || hasUsesLeft(creature, item),
  );

function payFor(play: Play, creature: Creature, { name, item }: NonNullable<ReturnType<typeof resistanceOf>>): void {
  play.log?.say(creature, t("legend.resisted", { name }), "good");
  if (item && isUsable(item)) spendUses(play, creature, item);
}

export function resist(play: Play, creature: Creature): boolean {
  const boon = resistanceOf(creature);
  if (!boon) return false;
  const options = [
    { id: "resist", label: boon.name, hint: t("legend.succeeds") },
    { id: "decline", label: t("legend.fails") },
  ];
  // Players read the label while they wait, so it does not name the feature.
  const ask = { key: `resist${creature.id}`, actor: creature.id, label: t("legend.outcome"), options };
  if (play.choose({ ...ask, fallback: "resist" }) !== "resist") return false;
  payFor(play, creature, boon);
  return true;
}

/** A button on the card, so that lesser saves neither hold up play nor drain its uses on full automation. */
export function resistAfterwards(play: Play, creature: Creature, key: string): boolean {
  const boon = play.log && resistanceOf(creature);
  if (!boon) return false;
  const twist = {
    key: `resist ${creature.id} ${key}`,
    icon: "crown",
    actor: creature.id,
    label: boon.name,
    hint: t("legend.succeeds"),
  };
  return play.twist(twist, () => payFor(play, creature, boon));
}

export function steel(play: Play, { user, item }: PowerPlan): void {
  if (itemKey(item) === CONDITIONING) mark(play, user, "steeled");
}

/** It lasts for the turn under way, whoever's that is. */
export function unsteel(play: Play, creature: Creature): void {
  play.expireCondition(creature, "steeled");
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
