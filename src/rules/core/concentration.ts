import { activeBoons } from "../boons/circumstances";
import { type Condition, type Creature, condition } from "../creature";
import type { Play, Procedure } from "../engine/play";
import { type Text, t } from "../text";
import { conditionThat, endConditions } from "./conditions";
import { saveAgainst } from "./saves";

const LEAST_DC = 10;
const TOO_TIRED = 5;

export function cannotConcentrate(creature: Creature): Text | undefined {
  const key = conditionThat(creature, "incapacitates");
  if (key) return t(`status.${key}`);
  const [fury] = activeBoons(creature, "noSpells");
  if (fury) return fury.name;
  return creature.system.attributes.exhaustion >= TOO_TIRED ? t("status.exhausted") : undefined;
}

function loseConcentration(play: Play, creature: Creature): void {
  endConditions(play, creature, ({ key }) => key === "concentrating");
}

/** Safe to repeat. */
export function dropLostConcentration(play: Play, creature: Creature): void {
  if (condition(creature, "concentrating") && cannotConcentrate(creature)) loseConcentration(play, creature);
}

export const keepConcentration: Procedure<{ actor: string; dc: number }> = {
  kind: "keepConcentration",
  consequence: true,
  urgent: true,
  run(play, { actor, dc }) {
    const creature = play.creature(actor);
    const held = condition(creature, "concentrating");
    if (!held) return;
    // Undoing the spell takes this save back too, or undoing the blow would bring back a spell that was never cast.
    if (held.origin) play.use(held);
    const label = t("status.concentrating");
    if (saveAgainst(play, creature, dc, { label, tags: ["concentration"], press: true }) < 0)
      loseConcentration(play, creature);
  },
};

export const usualConcentrationDc = (_held: Condition, damage: number): number =>
  Math.max(LEAST_DC, Math.floor(damage / 2));

export function testConcentration(play: Play, creature: Creature, damage: number): void {
  dropLostConcentration(play, creature);
  const held = condition(creature, "concentrating");
  if (held) play.next(keepConcentration, { actor: creature.id, dc: play.rules.tuning.concentrationDc(held, damage) });
}
