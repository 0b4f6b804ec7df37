import { injuryData } from "../../content/injury-rules";
import { sayVerdict } from "../../core/check";
import { conditionThat } from "../../core/conditions";
import { gainExhaustion } from "../../core/exhaustion";
import { type Creature, has, isDead, mattersToTheStory, suffersWounds } from "../../creature";
import { rollD20 } from "../../dice/d20";
import type { Play, Procedure } from "../../engine/play";
import type { Edge } from "../../engine/record";
import { saveBonus } from "../../figures";
import { sufferInjury } from "../../modules/injuries/course";
import { injuriesOf } from "../../modules/injuries/effects";
import { rollOnInjuryTable } from "../../modules/injuries/injury-roll";
import { explained, type Part, t } from "../../text";
import type { DamageType } from "../../vocabulary";
import { woundsLeft, woundsLost } from "./pool";

const DOOR_DC = 12;

function checkParts(play: Play, creature: Creature): Part[] {
  return explained([
    ...saveBonus(creature, "con").parts,
    { label: t("vigor.coverage"), value: play.figures(creature).defense.coverage.total },
    { label: t("vigor.left"), value: woundsLeft(creature) },
    { label: t("counter.woundPoints"), value: -woundsLost(creature) },
  ]).parts;
}

interface Cause {
  type: DamageType;
  edges: Edge[];
  mild: boolean;
}

/** `parts` are as they stood at the loss, however long the roll stays open. */
export const injuryCheck: Procedure<Cause & { actor: string; parts: Part[] }> = {
  kind: "injuryCheck",
  consequence: true,
  urgent: true,
  run(play, { actor, type, parts, edges, mild }) {
    const creature = play.creature(actor);
    if (isDead(creature)) return;
    const label = t("vigor.checkOn", { type: t(`damageType.${type}`) });
    const { row, sum } = rollOnInjuryTable(play, type, { actor, label, parts, edges }, mild);
    const isRepeat = injuriesOf(creature).some(({ system }) => system.key === row.key);
    if (!isRepeat || injuryData(type, row).twice) return sufferInjury(play, creature, type, row, sum);
    const more = { total: sum.total, sum, detail: t("vigor.aggravatedHint") };
    play.log?.say(creature, t("vigor.aggravated", { injury: row.name }), "grave", more);
  },
};

export function callInjuryCheck(play: Play, creature: Creature, cause: Cause): void {
  if (mattersToTheStory(creature) && !isDead(creature))
    play.next(injuryCheck, { actor: creature.id, parts: checkParts(play, creature), ...cause });
}

/** Returns false where the effort fells it. */
export function strainAtDeathsDoor(play: Play, creature: Creature): boolean {
  if (!has(creature, "reeling") || !suffersWounds(creature)) return true;
  const test = t("vigor.doorCheck");
  const parts = checkParts(play, creature);
  const roll = rollD20(play, { key: "deathsDoor", actor: creature.id, label: test, parts, edges: [] });
  const holds = roll.total >= DOOR_DC;
  sayVerdict(play, creature, roll, { test, dc: DOOR_DC, success: holds });
  if (!holds) gainExhaustion(play, creature, "deathsDoor");
  return !conditionThat(creature, "incapacitates");
}
