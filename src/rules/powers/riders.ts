import { rollSave } from "../core/damage-save";
import { takeHealing } from "../core/healing";
import { NEAR } from "../core/roll-effects";
import { figureIn } from "../core/trait-tools";
import { isDead } from "../creature";
import type { Play, Procedure } from "../engine/play";
import type { UsableItem } from "../items";
import { totalOf } from "../numbers";
import { unlessRefused } from "../text";
import type { Held, Landing, Setup, Swing, Trait } from "../traits";
import { DAMAGE_TYPES, isOneOf } from "../vocabulary";
import { deliverPower, doesSomething, passesOver } from "./deliver";
import { powersOf } from "./limit";
import { planPower, powerOrder } from "./plan";
import { usePower } from "./use";
import { type Rider, workOutPower } from "./working";

/** A feature that follows a hit, such as Stunning Strike. The button holds nothing up, and lapses with the turn. */
export const offerRider: Procedure<{ actor: string; target: string; turn: string; items: string[] }> = {
  kind: "offerRider",
  run(play, { actor, target, turn, items }) {
    const user = play.creature(actor);
    if (turn !== play.stage.turn || isDead(play.creature(target))) return;
    const orderFor = (item: string) => powerOrder(user, item, { targets: [target] });
    const options = items.flatMap(
      (id) => unlessRefused(() => ({ id, label: planPower(play.stage, orderFor(id)).item.name })) ?? [],
    );
    if (options.length === 0) return;
    const chosen = play.choose({ key: "rider", actor, label: user.name, options, optional: true });
    if (chosen) play.next(usePower, orderFor(chosen));
  },
};

/** A feature's range says which hits it can follow: 5 feet is melee only. */
function hitFeatures({ attacker, weapon }: Setup): string[] {
  const follows = ({ type, system: { power } }: UsableItem) =>
    type === "feature" && power.activation === "hit" && (weapon.melee || power.range > NEAR);
  return weapon.spell
    ? []
    : powersOf(attacker)
        .filter(follows)
        .map(({ _id }) => _id);
}

export function riderTraits(setup: Setup, into: Held[]): void {
  const { attacker, item, weapon } = setup;
  if (item.system.power.activation === "hit" && item.system.attunement !== "required") {
    const { delivery, terms } = workOutPower(attacker, item);
    weapon.rider = { delivery, terms };
  }
  if (weapon.rider) into.push({ key: "rider", value: "" });
  const features = hitFeatures(setup);
  if (features.length > 0) into.push({ key: "hitFeatures", value: features.join(" ") });
}

const isTriggered = ({ delivery }: Rider, { natural }: Swing) => natural === 20 || !("onTwenty" in delivery.effects);

function siphon(play: Play, { actor, terms, damage = [] }: Landing, { delivery: { effects, name } }: Rider): void {
  const stolen = damage.filter((_, index) => terms[index]?.source === name);
  if (!effects.siphons || stolen.length === 0) return;
  const amount = figureIn(
    effects.siphons,
    totalOf(stolen, ({ value }) => value),
  );
  play.next(takeHealing, { actor, amount, temporary: true });
}

export const RIDERS: Record<string, Trait> = {
  rider: {
    resolves(play, { actor, target, index }, outcome, { rider, damage }) {
      if (outcome === "miss" && rider && "halfOnMiss" in rider.delivery.effects)
        play.next(
          deliverPower,
          { actor, targets: [target], delivery: rider.delivery, terms: damage, missed: true },
          index,
        );
      return false;
    },
    landed(play, { actor, swing, terms, weapon: { rider } }) {
      if (!rider || !("joinsBlow" in rider.delivery.effects) || !isTriggered(rider, swing)) return;
      const { save, facts, effects, name } = rider.delivery;
      if (play.recall("passedOver", passesOver(rider.delivery, play.creature(swing.target)))) return;
      const own = { ...("onTwenty" in effects && { undoubled: true }), ...("siphons" in effects && { source: name }) };
      const against = [...rider.terms.map(({ type }) => type), ...facts];
      if (!save || !rollSave(play, play.creature(swing.target), save, actor, against))
        for (const { type, ...term } of rider.terms)
          if (isOneOf(DAMAGE_TYPES, type)) terms.push({ ...term, ...own, type });
    },
    after(play, landing, _value, rolled) {
      const { actor, swing } = landing;
      const { rider } = landing.weapon;
      if (!rider || !isTriggered(rider, swing)) return;
      if ("joinsBlow" in rider.delivery.effects) return siphon(play, landing, rider);
      if ("drains" in rider.delivery.effects)
        play.next(takeHealing, { actor, amount: Math.floor(rolled / 2), temporary: false });
      const isAlive = play.recall("alive", !isDead(play.creature(swing.target)));
      // Most of such a weapon's hits finish nobody off, and the card need not say so each time.
      const isSpared =
        "hitPointsAtMost" in rider.delivery.effects &&
        play.recall("spared", passesOver(rider.delivery, play.creature(swing.target)));
      if (isAlive && !isSpared && (rider.terms.length > 0 || doesSomething(rider.delivery)))
        play.next(deliverPower, { actor, targets: [swing.target], ...rider });
    },
  },
  hitFeatures: {
    after(play, { actor, swing }, items) {
      if (play.log)
        play.next(offerRider, {
          actor,
          target: swing.target,
          turn: play.recall("turn", play.stage.turn),
          items: items.split(" "),
        });
    },
  },
};
