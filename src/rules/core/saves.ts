import type { Creature } from "../creature";
import type { Play } from "../engine/play";
import type { Edge } from "../engine/record";
import type { RollContext } from "../ruleset";
import { type Text, t } from "../text";
import type { Ability } from "../vocabulary";
import { judge, rollTest } from "./check";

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
  const context = { kind, creature, ability, tags };
  const roll = rollTest(play, context, { label: t("roll.against", { test: label, dc }), key, edges, press });
  return judge(play, context, roll, { test: label, dc, key });
}
