import { takeHealing } from "../core/damage";
import { rollSave } from "../core/damage-save";
import { NEAR } from "../core/roll-effects";
import { isDead } from "../creature";
import type { Procedure } from "../engine/play";
import type { UsableItem } from "../items";
import { unlessRefused } from "../text";
import type { Held, Setup, Trait } from "../traits";
import { DAMAGE_TYPES, isOneOf } from "../vocabulary";
import { deliverPower, doesSomething } from "./deliver";
import { powersOf } from "./limit";
import { planPower, powerOrder } from "./plan";
import { usePower } from "./use";
import { workOutPower } from "./working";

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
      if (!rider || !("joinsBlow" in rider.delivery.effects)) return;
      const { save, facts } = rider.delivery;
      const against = [...rider.terms.map(({ type }) => type), ...facts];
      if (!save || !rollSave(play, play.creature(swing.target), save, actor, against))
        for (const { type, ...term } of rider.terms) if (isOneOf(DAMAGE_TYPES, type)) terms.push({ ...term, type });
    },
    after(play, { actor, swing, weapon: { rider } }, _value, rolled) {
      if (!rider || "joinsBlow" in rider.delivery.effects) return;
      if ("drains" in rider.delivery.effects)
        play.next(takeHealing, { actor, amount: Math.floor(rolled / 2), temporary: false });
      const isAlive = play.recall("alive", !isDead(play.creature(swing.target)));
      if (isAlive && (rider.terms.length > 0 || doesSomething(rider.delivery)))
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
