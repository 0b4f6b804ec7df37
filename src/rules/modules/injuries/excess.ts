import { mark } from "../../core/conditions";
import { type Creature, isDead, isUnconscious, suffersWounds } from "../../creature";
import type { Play, Procedure } from "../../engine/play";
import type { Blow, RuleModule } from "../../ruleset";
import { t } from "../../text";
import type { DamageType } from "../../vocabulary";
import { startCountdown } from "./doom";
import type { Peril } from "./injury-roll";
import { gainToken } from "./tokens";

/** Each token past the fourth is another chance of a Mortal Wound, if the GM calls for it. */
export const excessInjury: Procedure<Peril & { excess: number }> = {
  kind: "excessInjury",
  consequence: true,
  run(play, { excess, ...peril }) {
    const creature = play.creature(peril.actor);
    const label = t("injury.excess", { count: excess });
    const options = [{ id: "roll", label, hint: t("choice.gmsCall") }];
    if (isDead(creature) || play.choose({ key: "excess", actor: null, label, options, optional: true }) !== "roll")
      return;
    const results = play.roll({ key: "excess", actor: creature.id, label, count: excess, faces: 12 });
    for (const total of results)
      play.log?.say(creature, t(total <= 2 ? "grade.doom" : "injury.noWorse"), total <= 2 ? "grave" : "good", {
        total,
      });
    if (results.some((total) => total <= 2)) startCountdown(play, creature, peril);
  },
};

/** The GM may give any number of tokens, so the button comes back after each. */
export const massiveBlow: Procedure<{ actor: string; type: DamageType; turn: string; dazed?: boolean }> = {
  kind: "massiveBlow",
  run(play, input) {
    const creature = play.creature(input.actor);
    if (isDead(creature) || input.turn !== play.stage.turn) return;
    const canDaze = !input.dazed && creature.inCombat && !isUnconscious(creature);
    const hint = t("rule.massive-damage.name");
    const options = [
      { id: "token", label: t("injury.giveToken"), hint },
      ...(canDaze ? [{ id: "massiveDaze", label: t("choice.daze"), hint }] : []),
    ];
    const chosen = play.choose({ key: "massive", actor: null, label: creature.name, options, optional: true });
    if (chosen === "") return;
    if (chosen === "token") gainToken(play, creature, input.type, "massive");
    else mark(play, creature, "dazed");
    play.next(massiveBlow, { ...input, dazed: input.dazed || chosen !== "token" });
  },
};

function offerMassiveDamage(play: Play, creature: Creature, { amount, type }: Blow): void {
  if (!play.log || amount * 2 <= creature.system.attributes.hp.max || !suffersWounds(creature) || isDead(creature))
    return;
  // Twice the threshold brings its own button for dazing.
  const dazed = amount >= 2 * (play.figures(creature).wounds?.threshold.total ?? Infinity);
  play.next(massiveBlow, { actor: creature.id, type, turn: play.stage.turn, dazed });
}

export const massiveDamage: RuleModule = {
  id: "massive-damage",
  default: true,
  requires: ["injuries"],
  on: { afterDamage: offerMassiveDamage },
};
