import { type Range, rowCovering } from "../../content/types";
import type { Hit } from "../../core/damage";
import { type Creature, isDead, mattersToTheStory } from "../../creature";
import { rollOnTable } from "../../dice/table";
import type { Play, Procedure } from "../../engine/play";
import { injuryEffects } from "../../modules/injuries/module";
import type { RuleModule } from "../../ruleset";
import { isObject } from "../../siege/data";
import { t } from "../../text";
import type { DamageType } from "../../vocabulary";
import { inflictInjury, type LingeringKey } from "../critical-damage/injuries";

const isMortal = (creature: Creature) => mattersToTheStory(creature) && !isObject(creature);

export const instantDeath: RuleModule = {
  id: "instant-death",
  default: false,
  on: {
    killsOutright: (creature, { amount, nonlethal, hit }) =>
      amount >= creature.system.attributes.hp.max && !nonlethal && !hit.spares && isMortal(creature),
  },
};

const TABLE: readonly { range: Range; key: LingeringKey }[] = [
  { range: [1, 1], key: "lose-an-eye" },
  { range: [2, 2], key: "lose-an-arm-or-a-hand" },
  { range: [3, 3], key: "lose-a-foot-or-leg" },
  { range: [4, 4], key: "limp" },
  { range: [5, 7], key: "internal-injury" },
  { range: [8, 10], key: "broken-ribs" },
  { range: [11, 13], key: "horrible-scar" },
  { range: [14, 16], key: "festering-wound" },
  { range: [17, 20], key: "minor-scar" },
];

const BAD_DEATH_SAVE = 5;

type Cause = "critical" | "dropped" | "deathSave";

export const lingeringInjury: Procedure<{ actor: string; type: DamageType; cause: Cause }> = {
  kind: "lingeringInjury",
  run(play, { actor, type, cause }) {
    const creature = play.creature(actor);
    if (isDead(creature)) return;
    const label = t(`workshop.lingering.${cause}`);
    const { key, total } = rollOnTable(play, [actor], "lingering", (roll) => {
      const result = play.rollTotal({ key: roll, actor, label, count: 1, faces: 20 });
      const row = rowCovering(TABLE, result);
      return { key: row.key, total: result, name: t(`injuryName.${row.key}`) };
    });
    play.log?.say(creature, label, "aside");
    const roll = { label, total, parts: [{ label: "d20", value: total }], dice: [{ faces: 20, result: total }] };
    inflictInjury(play, creature, key, { type, roll });
  },
};

function risk(play: Play, creature: Creature, type: DamageType, cause: Cause): void {
  if (isMortal(creature) && !isDead(creature)) play.next(lingeringInjury, { actor: creature.id, type, cause }, cause);
}

const hasHitPoints = ({ system }: Creature) => system.attributes.hp.value > 0;

/** The hits whose victim was still above 0. */
const FROM_ABOVE_ZERO = new WeakSet<Hit>();

export const lingeringInjuries: RuleModule = {
  id: "lingering-injuries",
  default: false,
  brings: [injuryEffects],
  on: {
    beforeDamage(_, creature, hit) {
      if (hasHitPoints(creature)) FROM_ABOVE_ZERO.add(hit);
    },
    afterDamage(play, creature, { critical, type, hit }) {
      if (FROM_ABOVE_ZERO.has(hit) && !hasHitPoints(creature)) risk(play, creature, type, "dropped");
      if (critical) risk(play, creature, type, "critical");
    },
    deathSaveFails(play, creature, by) {
      if (by >= BAD_DEATH_SAVE) risk(play, creature, "bludgeoning", "deathSave");
      return false;
    },
  },
};
