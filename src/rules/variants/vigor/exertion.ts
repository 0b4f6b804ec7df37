import { hitDiceOf } from "../../advancement/classes";
import { hitDiceLeft } from "../../core/body";
import { loseHitPoints } from "../../core/hit-points";
import { why } from "../../core/moves";
import { addDamage, addToHit } from "../../core/trait-tools";
import { suffersWounds } from "../../creature";
import { switchId } from "../../dice/d20";
import type { Modifiers, RollContext } from "../../ruleset";
import { t } from "../../text";
import type { Held, Setup, Trait } from "../../traits";
import { review } from "./pool";

const labelOf = (way: string) => t(`exertion.${way}`);

/** Only a plain attack of the Attack action can be made with the bonus action. */
function waysOpen({ attacker, order }: Setup): string[] {
  if (attacker.system.attributes.hp.value === 0 || hitDiceLeft(attacker) === 0 || !suffersWounds(attacker)) return [];
  const isPlain = attacker.inCombat && !order.costs && !order.opportunity && !order.maneuver;
  return ["aim", "force", ...(isPlain ? ["speed"] : [])];
}

const waysChosen = (setup: Setup) =>
  waysOpen(setup).filter((way) => setup.order.situation.flip.includes(switchId(labelOf(way))));

/** Once one way is switched on, the others are no longer offered. */
export function offerExertion({ attack }: RollContext, into: Modifiers): void {
  if (!attack) return;
  const chosen = waysChosen(attack);
  for (const way of chosen.length > 0 ? chosen : waysOpen(attack))
    into.switches.push({ label: labelOf(way), sign: 1, on: false, adds: true, manner: true });
}

export function exertionTraits(setup: Setup, into: Held[]): void {
  const [way] = setup.order.situation.flip.length > 0 ? waysChosen(setup) : [];
  if (way) into.push({ key: "exertion", value: way });
}

export const exertion: Trait = {
  prepare(setup, way) {
    if (way === "speed") setup.costs = setup.costs.map((cost) => (cost === "attack" ? "bonus" : cost));
  },
  forbids: (setup) => (waysChosen(setup).length > 1 ? why("oneExertion") : undefined),
  pay(play, setup, way) {
    const { attacker } = setup;
    const { hd, hp } = attacker.system.attributes;
    const label = t("exertion.name");
    const faces = hitDiceOf(attacker)[hd.spent] ?? hd.faces;
    const total = play.rollTotal({ key: "exertion", actor: attacker.id, label, count: 1, faces });
    const amount = Math.min(total, hp.value + hp.temp);
    play.add(attacker, "hitDice", 1, "effort");
    play.log?.say(attacker, t("exertion.paid", { way: labelOf(way), amount }), "bad", { total, veiled: label });
    loseHitPoints(play, attacker, amount, "effort");
    review(play, attacker);
    if (way === "aim") addToHit(setup, label, total);
    if (way === "force") addDamage(setup, label, total);
  },
};
