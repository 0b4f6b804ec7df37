import * as v from "valibot";
import { situationSchema } from "../dice/d20";
import { reference } from "../engine/action";
import type { Play } from "../engine/play";
import { t } from "../text";
import { rollTest, sayVerdict } from "./check";
import { requireAbleToAct } from "./conditions";
import { spend } from "./economy";

export const STABILIZE_DC = 10;

/** `actor` is the healer, who may be the patient too. */
export const treatmentSchema = v.object({ actor: reference, patient: reference, situation: situationSchema });

export function tryMedicine(
  play: Play,
  { actor, patient, situation }: v.InferOutput<typeof treatmentSchema>,
  dc: number,
) {
  const healer = play.creature(actor);
  requireAbleToAct(healer);
  if (!spend(play, healer, "action")) return undefined;
  const roll = rollTest(
    play,
    { kind: "check", creature: healer, ability: "wis", skill: "med", other: play.stage.find(patient) },
    { situation },
  );
  const success = roll.total >= dc;
  sayVerdict(play, healer, roll, { test: t("skill.med"), dc, success });
  return { healer, success, roll };
}
