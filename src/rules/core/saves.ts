import type { Creature } from "../creature";
import { marginOver } from "../dice/margin";
import type { Play } from "../engine/play";
import type { Edge } from "../engine/record";
import type { RollContext } from "../ruleset";
import { type Text, t } from "../text";
import type { Ability } from "../vocabulary";
import { isAverted, rollTest, sayVerdict } from "./check";

interface Saving {
  label: Text;
  /** Tells apart several rolls in one step. */
  key?: string;
  ability?: Ability;
  kind?: "save" | "check";
  tags?: RollContext["tags"];
  edges?: Edge[];
  press?: boolean;
}

/** A save against a DC that everyone knows; Constitution and with no button, unless told otherwise. Returns the margin. */
export function saveAgainst(
  play: Play,
  creature: Creature,
  dc: number,
  { label, key, ability = "con", kind = "save", tags, edges, press = false }: Saving,
): number {
  const roll = rollTest(
    play,
    { kind, creature, ability, tags },
    { label: t("roll.against", { test: label, dc }), key, edges, press },
  );
  const margin = marginOver(roll, dc);
  sayVerdict(play, creature, roll, { test: label, dc, success: margin >= 0 });
  if (margin < 0 && isAverted(play, { kind, creature }, key)) return 0;
  if (margin < 0 && kind === "save" && tags)
    for (const hook of play.rules.on.saveFailed) hook(play, creature, tags, { natural: roll.natural, margin });
  return margin;
}
