import { INJURY_TABLES } from "../../content/injuries";
import { type InjuryRoll, rowCovering } from "../../content/types";
import { isDead } from "../../creature";
import { type D20Request, gatherModifiers, rollD20 } from "../../dice/d20";
import { rollOnTable } from "../../dice/table";
import type { Play, Procedure } from "../../engine/play";
import { proficiencyPart } from "../../figures";
import type { Modifiers } from "../../ruleset";
import { t } from "../../text";
import type { DamageType } from "../../vocabulary";
import { sufferInjury } from "./course";

/** A mild cause spares the worst three rows. */
const MILD_FLOOR = 4;

export interface Peril {
  actor: string;
  type: DamageType;
  mild: boolean;
  /** The level from before the fight. */
  exhaustion: number;
}

export function rollOnInjuryTable(
  play: Play,
  type: DamageType,
  request: Pick<D20Request, "label" | "parts" | "edges" | "faces"> & { actor: string },
  mild: boolean,
) {
  return rollOnTable(play, [request.actor], "injury", (key) => {
    const roll = rollD20(play, { ...request, key, press: key === "injury" });
    const total = Math.max(roll.total, mild ? MILD_FLOOR : 1);
    const row = rowCovering(INJURY_TABLES[type], total);
    const sum = { ...roll.sum(), total };
    if (total > roll.total) sum.parts.push({ label: t("part.minimum", { least: total }), value: total - roll.total });
    return { row, name: row.name, total, sum };
  });
}

export const rollInjury: Procedure<Peril & { roll: InjuryRoll }> = {
  kind: "injury",
  consequence: true,
  run(play, { actor, type, mild, exhaustion, roll: { grade, adds, faces, edge } }) {
    const creature = play.creature(actor);
    if (isDead(creature)) return;
    const { parts, edges }: Pick<Modifiers, "parts" | "edges"> =
      adds === "nothing"
        ? { parts: [], edges: [] }
        : gatherModifiers(
            { kind: adds === "check" ? "check" : "save", creature, ability: "con", exhaustion },
            play.rules,
          );
    if (adds === "proficientSave" && !creature.system.abilities.con.proficient) parts.push(proficiencyPart(creature));
    if (edge !== 0) edges.push({ label: t(`grade.${grade}`), sign: edge });

    const label = t("roll.injury", { type: t(`damageType.${type}`) });
    const { row, sum } = rollOnInjuryTable(play, type, { actor, label, parts, edges, faces }, mild);
    sufferInjury(play, creature, type, row, sum);
  },
};
