import { acAgainst } from "../../core/armor-class";
import { type Hit, takeDamage } from "../../core/damage";
import { hits } from "../../core/strike";
import { type Creature, isFelled } from "../../creature";
import { fightersOn } from "../../engine/find";
import type { Play, Procedure } from "../../engine/play";
import type { RuleModule } from "../../ruleset";
import { t } from "../../text";

/** For each melee hit on an undamaged creature: the damage that it takes to fell it. */
const TO_FELL = new WeakMap<Hit, number>();

type Carried = Pick<Hit, "damage" | "source" | "facts" | "nonlethal"> & { attack: NonNullable<Hit["attack"]> };

/** Who is within reach is for the attacker's owner to say, so every one of the victim's side is offered. */
export const cleave: Procedure<{ actor: string; side: Creature["kind"]; turn: string; carried: Carried }> = {
  kind: "cleave",
  run(play, { actor, side, turn, carried }) {
    const { roll } = carried.attack;
    if (turn !== play.stage.turn || !roll) return;
    const attacker = play.creature(actor);

    const others = fightersOn(play.stage).filter(
      (other) => other.kind === side && other !== attacker && !other.hidden && !isFelled(other),
    );
    if (others.length === 0) return;
    const chosen = play.choose({
      key: "cleave",
      actor,
      // The amount would give away the victim's hit points.
      label: t("workshop.cleave.ask"),
      options: others.map(({ id, name }) => ({ id, label: name, hint: t("workshop.cleave.hint") })),
      optional: true,
      asks: true,
      // A simulation has nobody to judge reach.
      fallback: play.log ? undefined : others[0]?.id,
    });
    const target = others.find(({ id }) => id === chosen);
    if (!target) return;
    const ac = acAgainst(play, target, attacker);
    const isHit = hits(roll.natural, roll.total, ac.total);
    play.log?.say(target, t(isHit ? "workshop.cleave.hits" : "workshop.cleave.misses"), isHit ? "bad" : "good", {
      total: roll.total,
      sum: { label: t("sum.ac"), ...ac },
    });
    if (isHit) play.next(takeDamage, { ...carried, actor: target.id });
  },
};

function carryOver(play: Play, creature: Creature, hit: Hit, damage: Hit["damage"][number]): void {
  const { attack, source, facts, nonlethal } = hit;
  if (!attack || damage.value <= 0 || !play.stage.find(attack.actor)) return;
  const carried = { damage: [damage], source, facts, nonlethal, attack: { ...attack, own: damage.value } };
  play.next(cleave, { actor: attack.actor, side: creature.kind, turn: play.stage.turn, carried });
}

export const cleaving: RuleModule = {
  id: "cleaving-through-creatures",
  default: false,
  tuning: { damageReadsRoll: true },
  on: {
    beforeDamage(play, creature, hit) {
      // Where damage past 0 goes on into the body, none is left over.
      if (play.rules.vitality.keepsUp?.(creature)) return;
      const { value, max, temp } = creature.system.attributes.hp;
      if (hit.attack?.melee && value >= max) TO_FELL.set(hit, value + temp);
    },
    afterDamage(play, creature, { hit, amount, type }) {
      const needed = TO_FELL.get(hit);
      if (needed !== undefined && isFelled(creature)) carryOver(play, creature, hit, { type, value: amount - needed });
    },
  },
};
