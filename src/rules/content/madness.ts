import type { EffectText } from "./injury-rules";
import type { Range } from "./types";

export interface MadnessRow {
  range: Range;
  text: string;
  effects: EffectText[];
}

/** `minutes` is what each point of a d10 lasts, already doubled as the injury asks. Indefinite madness has none. */
interface MadnessTable {
  minutes: number;
  rows: MadnessRow[];
}

const EVERY_CHECK: EffectText = "checks(str dex con int wis cha)";

/** Each row gives the top of its d100 range. */
function table(minutes: number, rows: [high: number, text: string, ...effects: EffectText[]][]): MadnessTable {
  return {
    minutes,
    rows: rows.map(([high, text, ...effects], index) => ({
      range: [(rows[index - 1]?.[0] ?? 0) + 1, high],
      text,
      effects,
    })),
  };
}

/** The three kinds of madness in fifth edition's reference rules. */
export const MADNESS: Record<string, MadnessTable> = {
  shortMadness: table(2, [
    [
      20,
      "You withdraw into yourself and cannot move, though pain would bring you back.",
      "condition(paralyzed)",
      "snapsOut",
    ],
    [30, "You can only shriek, laugh or sob.", "condition(incapacitated)"],
    [40, "Terror takes you, and all you do is run.", "condition(frightened)"],
    [50, "Nothing but babble leaves your mouth.", "condition(gagged)"],
    [60, "You lash out at whoever is closest."],
    [70, "You see things that are not there.", EVERY_CHECK],
    [75, "You obey any order that would not harm you."],
    [80, "You crave something foul to eat."],
    [90, "You stand senseless.", "condition(stunned)"],
    [100, "You faint.", "condition(unconscious)"],
  ]),
  longMadness: table(1200, [
    [10, "You repeat one small ritual over and over."],
    [20, "You see things that are not there.", EVERY_CHECK],
    [30, "You trust nobody.", "checks(wis cha)"],
    [40, "Something, most likely the cause of this, repels you utterly."],
    [45, "You believe that a potion is working on you."],
    [55, "You cling to a charm, and falter when it is over 30 feet away.", "charm"],
    [58, "Your sight fails.", "condition(blinded)"],
    [65, "Your hearing fails.", "condition(deafened)"],
    [75, "You shake without cease.", "attacks(str dex)", "checks(str dex)", "saves(str dex)"],
    [85, "You know your own name and skills, but no faces and no past."],
    [90, "Being hurt may scatter your wits for a minute, unless you pass a DC 15 Wisdom save.", "rattled(15)"],
    [95, "Your voice is gone.", "condition(gagged)"],
    [100, "You sink into a sleep that nothing breaks.", "condition(unconscious)"],
  ]),
  indefiniteMadness: table(0, [
    [15, "Only drink keeps you steady."],
    [25, "You hoard whatever you come across."],
    [30, "You copy another person's dress, speech and name."],
    [35, "You embroider every tale to seem more interesting."],
    [45, "One aim has crowded out all others."],
    [50, "Nothing around you seems to matter."],
    [55, "You feel judged by everyone."],
    [70, "You are sure that nobody is your equal in anything."],
    [80, "Mighty enemies have spies on you everywhere."],
    [85, "Your one true friend is someone whom only you can see."],
    [95, "The graver things get, the funnier you find them."],
    [100, "You have come to enjoy killing."],
  ]),
};
