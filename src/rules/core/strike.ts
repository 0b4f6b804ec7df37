import { type Creature, isDead } from "../creature";
import { isExceptional } from "../dice/d20";
import type { Play, Procedure } from "../engine/play";
import type { ChoiceAsk } from "../engine/record";
import type { Ruleset } from "../ruleset";
import { t } from "../text";
import type { Held, Landing, Outcome, Swing } from "../traits";
import { eachTrait } from "./attack-setup";
import { rollDamage } from "./damage-roll";
import { canReact, spend } from "./economy";
import { optionRefusal, spendSuperiority } from "./options";
import type { DamageTerm, WeaponUse } from "./weapon";

export function hits(natural: number, total: number, ac: number): boolean {
  return natural === 20 || (natural !== 1 && total >= ac);
}

export function outcomeOf(swing: Swing, rules: Ruleset): Outcome {
  const { natural, total, ac, helpless, fails, sure, blunted, criticalFrom = 20 } = swing;
  const isCritical = natural >= Math.max(2, criticalFrom);
  if (fails || !(sure || isCritical || hits(natural, total, ac))) return "miss";
  if (blunted) return "hit";
  if (isCritical || helpless) return "critical";
  return isExceptional(total, ac, rules) ? "exceptional" : "hit";
}

/** A step of its own, so that amending an attack in a later round does not spend that round's reaction too. */
export const spendReaction: Procedure<{ actor: string }> = {
  kind: "spendReaction",
  run: (play, { actor }) => void spend(play, play.creature(actor), "reaction"),
};

const BOOSTED = "+superiority";

function legalReactions(play: Play, defender: Creature, landing: Landing) {
  const legal: ChoiceAsk["options"] = [];
  for (const { id, offer, option, superiority } of canReact(defender, landing.actor) ? play.rules.reactions : []) {
    const hint = option && optionRefusal(defender, option, play.rules) ? undefined : offer(play, defender, landing);
    if (hint === undefined) continue;
    const label = t(`reaction.${id}`);
    legal.push({ id, label, hint });
    if (superiority && defender.system.resources.superiority.value > 0)
      legal.push({ id: id + BOOSTED, label: t("reaction.withSuperiority", { reaction: label }), hint });
  }
  return legal;
}

/** Pauses for the defender's owner where a reaction is legal. */
function offerReactions(play: Play, defender: Creature, landing: Landing): void {
  const options = play.recall("reactions", legalReactions(play, defender, landing));
  if (options.length === 0) return;
  const decline = { id: "decline", label: t("choice.decline") };
  const chosen = play.choose({
    key: "reaction",
    actor: defender.id,
    label: t("choice.reaction"),
    options: [...options, decline],
    fallback: "decline",
  });
  const reaction = play.rules.reactions.find(({ id }) => id === chosen.replace(BOOSTED, ""));
  if (!reaction) return;
  play.next(spendReaction, { actor: defender.id });
  const before = landing.swing.ac;
  // An amendment can bring a hit back after its die has gone elsewhere.
  const isBoosted = chosen.endsWith(BOOSTED) && defender.system.resources.superiority.value > 0;
  reaction.take(play, defender, landing, isBoosted ? [spendSuperiority(play, defender)] : []);
  if (landing.swing.ac === before) return;
  landing.outcome = outcomeOf(landing.swing, play.rules);
  play.log?.say(defender, t(`attack.after.${landing.outcome}`), landing.outcome === "miss" ? "good" : "bad");
}

interface Strike {
  /** The defender. */
  actor: string;
  swing: Swing;
  weapon: WeaponUse;
  traits: Held[];
  extra: DamageTerm[];
}

/** A hit on one target, from the defender's chance to react up to the damage roll. */
export const strike: Procedure<Strike> = {
  kind: "strike",
  run(play, { actor, swing, weapon, traits, extra }) {
    const defender = play.creature(actor);
    const outcome = outcomeOf(swing, play.rules);
    const blank = { terms: [], confirmed: false, nonlethal: false, reductions: [], riders: [] };
    const landing: Landing = { actor: swing.actor, swing: { ...swing }, outcome, weapon, traits, ...blank };
    for (const hook of play.rules.on.intercept) hook(play, landing);
    if (landing.outcome !== "miss") offerReactions(play, defender, landing);
    if (landing.outcome === "miss") return;

    const spared =
      weapon.nonlethal && (landing.outcome !== "critical" || weapon.nonlethal.evenOnCritical)
        ? weapon.nonlethal
        : undefined;
    landing.terms = [...(spared ?? weapon).damage, ...extra];
    landing.nonlethal = spared !== undefined;
    eachTrait(play.rules, landing.traits, (trait, value) => void trait.landed?.(play, landing, value));
    landing.confirmed =
      landing.outcome === "critical" &&
      landing.terms.length > 0 &&
      !landing.harmless &&
      play.recall("alive", !isDead(defender)) &&
      play.rules.on.confirmCritical.some((confirm) => confirm(play, landing.swing));
    play.next(rollDamage, landing);
  },
};
