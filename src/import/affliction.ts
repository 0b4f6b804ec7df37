import { DAY, HOUR, MINUTE, ROUND } from "../rules/core/clock";

/** The conditions that a monster's English text lays, and how they end. */
import type { Power, PowerEffectKey } from "../rules/powers/data";
import { lookUp } from "./field";
import { sentencesOf } from "./statblock/wording";

type Affliction = Pick<Power, "effects" | "seconds">;

/** A grapple is not among them, as it comes with an escape DC. */
export const CONDITIONS =
  "blinded|charmed|deafened|diseased|frightened|incapacitated|paralyzed|petrified|poisoned|prone|restrained|stunned|unconscious";
export const AFFLICTION = new RegExp(
  `^(?:(?:be|becomes?|is|are|falls?) )?(?:also )?(?:knocked |magically )?(${CONDITIONS})(?: by (?:the )?\\w+)?(?: ((?:for|until) .*))?$`,
);
const SECONDS = { round: ROUND, minute: MINUTE, hour: HOUR, day: DAY };

export function addEffect({ effects }: Affliction, key: PowerEffectKey, value = ""): void {
  const same = effects.find((effect) => effect.key === key);
  if (!same) effects.push({ key, value });
  else if (key !== "until" && !same.value.includes(value)) same.value += `, ${value}`;
}

/** Returns whether it was understood. If not, the condition lasts until someone takes it off. */
export function setDuration(power: Affliction, words: string): boolean {
  const [, count, unit = ""] = /^for (\d{1,3}|one|an?) (round|minute|hour|day)s?\b/.exec(words) ?? [];
  const [, edge, whose = ""] = /^until the (start|end) of (its|their|[\w' -]{1,40}) next turn$/.exec(words) ?? [];
  const isOwn = /^(?:its|their|(?:the|that) (?:target|creature)'s)$/.test(whose);
  if (count) power.seconds = (Number(count) || 1) * (lookUp(SECONDS, unit) ?? 0);
  if (edge) addEffect(power, "until", `${isOwn ? "turn" : "casterTurn"}${edge === "end" ? "End" : "Start"}`);
  return Boolean(edge) || /^for \w+ \w+$/.test(words);
}

export const REPEAT =
  /\brepeats? the sav(?:e|ing throw) at the end of each of (?:its|their) turns(?:, ending [\w ]+)?$/;

/** The first condition that a failed save brings, for an item whose data already says the rest. */
export function afflictionIn(text: string): Affliction | undefined {
  const sentences = sentencesOf(text);
  const parts = sentences.flatMap((sentence) => sentence.split(/\b(?:or|and) (?=(?:be|become|is|falls?) )/).slice(1));
  const [, condition, duration = ""] =
    parts.map((part) => AFFLICTION.exec(part.replace(/(?:[,;]| \(| and | or | while | as ).*/, ""))).find(Boolean) ??
    [];
  if (!condition) return undefined;
  const affliction: Affliction = { effects: [{ key: "inflicts", value: condition }], seconds: 0 };
  if (sentences.some((each) => /repeats? the sav[\w ]{1,10} at the end of each/.test(each)))
    addEffect(affliction, "saveEnds");
  setDuration(affliction, duration);
  return affliction;
}
