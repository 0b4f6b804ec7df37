import { activeBoons } from "../boons/circumstances";
import { mendedSave } from "../boons/failed-save";
import { ROLL_TAGS } from "../content/roll-effects";
import type { Creature } from "../creature";
import { gatherModifiers } from "../dice/d20";
import type { Play } from "../engine/play";
import type { Edge } from "../engine/record";
import type { Power } from "../powers/data";
import { type Part, t } from "../text";
import type { Ability } from "../vocabulary";
import { rollTest, sayVerdict, testName } from "./check";
import { type Hit, takeDamage } from "./damage";

export interface Save {
  ability: Ability;
  dc: number;
}

/** Its owner presses the button. `against` holds the damage types, and words such as "magic" or "fear". */
export function rollSave(
  play: Play,
  creature: Creature,
  save: Save,
  from: string | undefined,
  against: readonly string[],
  parts: readonly Part[] = [],
): boolean {
  return judgeSave(play, creature, save, from, against, { parts }).saved;
}

/** The same, for a rule that reads the die. A save that fails outright has none. */
export function judgeSave(
  play: Play,
  creature: Creature,
  { ability, dc }: Save,
  from: string | undefined,
  against: readonly string[],
  extras: { parts?: readonly Part[]; edges?: readonly Edge[] },
): { saved: boolean; natural?: number } {
  const tags = ROLL_TAGS.filter((tag) => against.includes(tag));
  const context = {
    kind: "save",
    creature,
    ability,
    other: play.stage.find(from ?? ""),
    tags,
    facts: against,
  } as const;
  const test = testName(context);
  // Recalled, as the very damage that this save was against may since have left the creature helpless.
  const fails = play.recall("failsOutright", gatherModifiers(context, play.rules).fails ?? "");
  const attempt = (key: string) =>
    rollTest(play, context, { key, label: t("roll.against", { test, dc }), ...extras, press: key === "test" });
  const roll = fails ? undefined : mendedSave(play, creature, dc, attempt);
  const saved = roll !== undefined && roll.total >= dc;
  if (roll) sayVerdict(play, creature, roll, { test, dc, success: saved });
  else play.log?.say(creature, t("test.failsOutright", { test, why: fails }), "bad");
  if (saved || play.rules.on.averts.some((hook) => hook(play, creature)))
    return { saved: true, natural: roll?.natural };
  const failed = roll && { natural: roll.natural, margin: roll.total - dc };
  for (const hook of play.rules.on.saveFailed) hook(play, creature, against, failed);
  return { saved: false, natural: roll?.natural };
}

/** Deals what a save leaves of the damage. */
export function damageAfterSave(
  play: Play,
  hit: Hit,
  { ability }: Save,
  onSave: Power["onSave"],
  saved: boolean,
): void {
  const creature = play.creature(hit.actor);
  const [evasion] = ability === "dex" && onSave === "half" ? activeBoons(creature, "evasion") : [];
  if (saved && evasion)
    play.log?.say(creature, t("condition.from", { text: t("damage.none"), source: evasion.name }), "good");
  else if (saved && onSave === "none") play.log?.say(creature, t("damage.none"), "good");
  else play.next(takeDamage, { ...hit, halved: saved && onSave === "half", halvedBy: evasion?.name });
}
