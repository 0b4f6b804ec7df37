import { type Phrase, t } from "../text";
import type { EffectText } from "./injury-rules";
import { type Range, rangeAt } from "./types";

export interface MadnessRow {
  range: Range;
  text: Phrase;
  effects: EffectText[];
}

/** `minutes` is what each point of a d10 lasts, already doubled as the injury asks. Indefinite madness has none. */
interface MadnessTable {
  minutes: number;
  rows: MadnessRow[];
}

const EVERY_CHECK: EffectText = "checks(str dex con int wis cha)";

/** Each row gives the top of its d100 range. */
function table(minutes: number, rows: [high: number, key: string, ...effects: EffectText[]][]): MadnessTable {
  const highs = rows.map(([high]) => high);
  return {
    minutes,
    rows: rows.map(([, key, ...effects], index) => ({
      range: rangeAt(highs, index),
      text: t(`madnessText.${key}`),
      effects,
    })),
  };
}

/** The three kinds of madness in fifth edition's reference rules. */
export const MADNESS: Record<string, MadnessTable> = {
  shortMadness: table(2, [
    [20, "withdrawn", "condition(paralyzed)", "snapsOut"],
    [30, "hysterical", "condition(incapacitated)"],
    [40, "fleeing", "condition(frightened)"],
    [50, "babbling", "condition(gagged)"],
    [60, "lashing"],
    [70, "seeing", EVERY_CHECK],
    [75, "obedient"],
    [80, "craving"],
    [90, "senseless", "condition(stunned)"],
    [100, "faint", "condition(unconscious)"],
  ]),
  longMadness: table(1200, [
    [10, "ritual"],
    [20, "seeing", EVERY_CHECK],
    [30, "distrust", "checks(wis cha)"],
    [40, "repelled"],
    [45, "deluded"],
    [55, "charm", "charm"],
    [58, "blind", "condition(blinded)"],
    [65, "deaf", "condition(deafened)"],
    [75, "shaking", "attacks(str dex)", "checks(str dex)", "saves(str dex)"],
    [85, "amnesia"],
    [90, "rattled", "rattled(15)"],
    [95, "mute", "condition(gagged)"],
    [100, "asleep", "condition(unconscious)"],
  ]),
  indefiniteMadness: table(0, [
    [15, "drink"],
    [25, "hoarding"],
    [30, "copying"],
    [35, "tales"],
    [45, "aim"],
    [50, "apathy"],
    [55, "judged"],
    [70, "proud"],
    [80, "spied"],
    [85, "friend"],
    [95, "laughing"],
    [100, "killing"],
  ]),
};
