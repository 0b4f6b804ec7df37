import { activeBoons } from "../boons/circumstances";
import { partOf, wordsIn } from "../boons/held";
import { canReact } from "../core/economy";
import { outcomeOf, spendReaction } from "../core/strike";
import { figureIn } from "../core/trait-tools";
import type { Creature } from "../creature";
import type { Play } from "../engine/play";
import type { Reaction } from "../ruleset";
import { sumOf, t, unlessRefused } from "../text";
import { heldValue, type Landing, type Trait } from "../traits";
import { powersOf } from "./limit";
import { planPower, powerOrder } from "./plan";
import { usePower } from "./use";
import { type Delivery, effectOf } from "./working";

/** The first power that its owner could raise against a hit now, such as the spell Shield. */
function parryOf({ stage, rules }: Play, defender: Creature, isMelee = false) {
  for (const item of powersOf(defender)) {
    if (effectOf(item.system.power, "parries") === undefined) continue;
    if (!isMelee && item.system.power.grants.some(({ when }) => when === "melee")) continue;
    const order = powerOrder(defender, item._id, { costs: [] });
    const boons = unlessRefused(() => planPower(stage, order))?.delivery.boons;
    if (boons)
      return {
        order,
        name: item.name,
        stops: boons.flatMap(({ key, value }) => (key === "spellImmunity" ? wordsIn(value) : [])),
        ac: boons
          .filter((boon) => boon.key === "ac" && rules.tuning.givesAc({ ...boon, name: item.name, level: 0, item }))
          .reduce((sum, { value }) => sum + figureIn(value), 0),
      };
  }
  return null;
}

export const ward: Reaction = {
  id: "ward",
  offer(play, defender, { swing }) {
    const parry = parryOf(play, defender, swing.melee);
    if (parry?.ac === 0) return t("power.wouldBlunt", { name: parry.name });
    if (!parry || swing.sure) return undefined;
    const misses = outcomeOf({ ...swing, ac: swing.ac + parry.ac }, play.rules) === "miss";
    return t(misses ? "power.wouldMiss" : "power.wouldHit", { name: parry.name, ac: parry.ac });
  },
  take(play, defender, { swing }) {
    const parry = play.recall("ward", parryOf(play, defender, swing.melee));
    if (!parry) return;
    play.next(usePower, parry.order);
    swing.ac += parry.ac;
  },
};

export function wardAgainst(play: Play, target: Creature, { key = "", from }: Delivery) {
  const parry = parryOf(play, target);
  return parry?.stops.includes(key) && canReact(target, from) ? parry : undefined;
}

export function offerWard(play: Play, target: Creature, delivery: Delivery): void {
  const parry = play.recall("ward", wardAgainst(play, target, delivery) ?? false);
  if (!parry) return;
  const options = [
    { id: "ward", label: parry.name, hint: t("power.wouldStop", { name: delivery.name }) },
    { id: "decline", label: t("choice.decline") },
  ];
  const ask = { key: "reaction", actor: target.id, label: t("choice.reaction"), options, fallback: "decline" };
  if (play.choose(ask) !== "ward") return;
  play.next(spendReaction, { actor: target.id });
  play.next(usePower, parry.order);
}

const raisedBy = (creature: Creature) => activeBoons(creature, "ac").filter(({ entry }) => entry);

/** Rays are all aimed before the first is answered, so each notes which wards its target's AC has counted. */
export const salvo: Trait = {
  aim({ setup, target }) {
    const counted = raisedBy(target).map(({ name }) => name);
    setup.traits.push({ key: "wardsCounted", value: JSON.stringify(counted) });
  },
};

export function meetLateWards(play: Play, landing: Landing): void {
  const counted = heldValue(landing.traits, "wardsCounted");
  if (counted === undefined) return;
  const { swing } = landing;
  const defender = play.creature(swing.target);
  const raised = raisedBy(defender).filter(
    (boon) => play.rules.tuning.givesAc(boon) && !JSON.parse(counted).includes(boon.name),
  );
  const late = play.recall(
    "lateWards",
    raised.map((boon) => partOf(defender, boon)),
  );
  if (!late[0]) return;
  swing.ac += sumOf(late);
  landing.outcome = outcomeOf(swing, play.rules);
  const text = t("condition.from", { text: t(`attack.after.${landing.outcome}`), source: late[0].label });
  play.log?.say(defender, text, landing.outcome === "miss" ? "good" : "bad");
}
