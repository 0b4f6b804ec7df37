/** What befalls a target. Only phrases that are known whole are read, so that an unknown proviso stops the automation. */
import { blankPower, type Power, type PowerEffectKey } from "../../../rules/powers/data";
import { effectOf } from "../../../rules/powers/working";
import { type Text, t } from "../../../rules/text";
import { CREATURE_TYPES, isOneOf } from "../../../rules/vocabulary";
import { AFFLICTION, addEffect, CONDITIONS, REPEAT, setDuration } from "../../affliction";
import { boon } from "../../dnd5e/job";
import { saveIn } from "../../prose";
import { listed } from "../../report";
import { amountOf, DAMAGE, damageIn, formulaIn, formulaText, ROLL } from "../wording";
import { note } from "./job";

export interface Outcome {
  power: Power;
  /** The sentence that it starts with. */
  words: string;
  /** The sentences that were not read, or only in part. */
  left: string[];
  /** It hangs on something that only the table can judge, such as the target's size. */
  isConditional: boolean;
}

const SUBJECT = /^(?:(?:the|an?|that|each) (?:\w+ )?(?:target|creature)|it|they) /;
const HARM = new RegExp(`^(?:takes? |taking |suffers? )?(${DAMAGE})$`);

const hasEffect = (power: Power, key: PowerEffectKey) => effectOf(power, key) !== undefined;

/** Reads "take 7 (2d6) fire damage and be knocked prone". Returns whether all of it was understood. */
function readClause(power: Power, clause: string): boolean {
  const [own = "", ...more] = clause.split(/, and (?=the target |it )/);
  if (more.length > 0 && HARM.test(own.replace(SUBJECT, "").replace(/ plus .*/, "")))
    return [own, more.join(", and ")].map((each) => readClause(power, each)).every(Boolean);
  const parts = clause
    .replace(/ on a fail(?:ed save|ure|ed one)|,? (?:or|and) half (?:as much|damage).*|, ending the effect .*/g, "")
    .split(/,? (?:and|plus) |, /);
  // A proviso at the end may govern all that comes before it.
  if (/\b(?:if|unless)\b/.test(clause)) return false;
  const known = parts.map((whole) => {
    const part = whole.replace(SUBJECT, "");
    const damage = damageIn(HARM.exec(part)?.[1] ?? "");
    const [, condition, duration] = AFFLICTION.exec(part) ?? [];
    if (damage) power.amounts.push(amountOf(damage));
    else if (condition) addEffect(power, "inflicts", condition);
    else if (REPEAT.test(part)) addEffect(power, "saveEnds");
    else if (/^dies?$/.test(part)) addEffect(power, "kills");
    else return false;
    return duration === undefined || setDuration(power, duration);
  });
  return !known.includes(false);
}

const LINKED = new RegExp(`^(?:until this poison ends|while poisoned(?: in this way)?), .{2,25} is (${CONDITIONS})$`);

const GRAPPLE = /^(?:(?:the )?target|it) is grappled \(escape dc (\d\d?)\)(.*)/;
const FEEDS = new RegExp(`^if the target dies, [\\w' -]{1,40} regains (${ROLL}) hit points$`);
const WHILE_HELD = /^until th(?:is|e) grapple ends, (?:it|the \w+) is restrained(.*)/;

/** A later sentence about a condition that was laid. Returns whether it was understood. */
function readSequel(power: Power, sentence: string): boolean {
  if (/^on a success(?:ful save)?, .{0,30}half[\w ]*(?: damage(?: only)?)(?: and isn't [\w ]+)?$/.test(sentence))
    return true;
  const [held, more] = WHILE_HELD.exec(sentence) ?? [];
  if (held && hasEffect(power, "grapples")) {
    addEffect(power, "restrains");
    return more === "";
  }
  const meal = hasEffect(power, "kills") && formulaIn(FEEDS.exec(sentence)?.[1] ?? "");
  if (meal) {
    addEffect(power, "feeds", formulaText(meal));
    return true;
  }
  if (!hasEffect(power, "inflicts")) return false;
  const [, linked] = LINKED.exec(sentence) ?? [];
  if (linked) addEffect(power, "inflicts", linked);
  else if (sentence === "after 1 minute, it succeeds automatically" && hasEffect(power, "saveEnds")) power.seconds = 60;
  else if (/^[\w ]{2,40} repeats? the sav[\w ]{1,10} (?:at the end of|on) each of/.test(sentence)) {
    addEffect(power, "saveEnds");
    return REPEAT.test(sentence);
  } else if (/^while poisoned(?: in this way)?, .{2,20} can't regain hit points/.test(sentence)) {
    power.grants.push(boon("noHealing"));
    return sentence.endsWith("points");
  } else {
    if (
      /^this effect ends for .{2,20} if .{2,20} takes damage/.test(sentence) &&
      effectOf(power, "inflicts") === "unconscious"
    )
      addEffect(power, "endsOnDamage");
    return false;
  }
  return true;
}

const typesIn = (words: string) =>
  words
    .split(/[^a-z]+/)
    .map((word) => word.replace(/s$/, ""))
    .filter((word) => isOneOf(CREATURE_TYPES, word));

/** Whom the words before a save spare or single out. */
export function setVictims(power: Power, words: string): void {
  const [, spared = ""] = /(?:other than|isn't an?|non-)([\w ]{1,40}?)(?:,| creature| must|$)/.exec(words) ?? [];
  const [, chosen = ""] = /\b(?:target is an?|one|each|every|any) (humanoid(?: (?:or|and) \w+)?)/.exec(words) ?? [];
  for (const type of typesIn(spared)) addEffect(power, "except", type);
  for (const type of typesIn(chosen)) addEffect(power, "only", type);
}

const PLAIN_PROVISO =
  /^if the target (?:is an? (?:creature|humanoid)(?: (?:other than|that isn't) [\w ]+| and isn't [\w ]+)?|can see [\w ]+)$/;

function provisoOf(sentence: string): { rest: string; isConditional: boolean; isPartial: boolean } {
  const [, proviso = "", rest = sentence] = /^(if [^,]{1,200}), (.*)/.exec(sentence) ?? [];
  return { rest, isConditional: proviso !== "" && !PLAIN_PROVISO.test(proviso), isPartial: /\belf\b/.test(proviso) };
}

export const SAVE = /\bdc \d\d? \w+(?: or \w+)? saving throw/;

/** Reads from the sentence that calls for a save, or that says what a hit does with none. */
export function outcomeIn([first = "", ...later]: string[]): Outcome {
  const power = blankPower();
  const { rest, isConditional, isPartial } = provisoOf(first);
  const called = SAVE.exec(rest);
  const save = called && saveIn(called[0]);
  const [, escapeDc, proviso = ""] = GRAPPLE.exec(rest) ?? [];
  const left: string[] = [];
  if (called && save) {
    const tail = rest.slice(called.index + called[0].length);
    const [, clause] = /^(?: against [\w ]{1,30}?)?,? (?:or|(?=taking)) ?(.*)/.exec(tail) ?? [];
    const [, failure] = clause ? [] : (/^on a fail(?:ure|ed save), (.*)/.exec(later[0] ?? "") ?? []);
    const isRead = readClause(power, clause ?? failure ?? "");
    const sentence = failure ? (later.shift() ?? "") : first;
    const halves = /\bhalf (?:as much|damage|the \w* ?damage)/.test(
      [sentence, ...later.filter((each) => /succe/.test(each))].join(),
    );
    Object.assign(power, { save: save.ability, dc: save.dc, onSave: halves && power.amounts.length ? "half" : "none" });
    if (!isRead) left.push(sentence);
    setVictims(power, first.slice(0, first.length - tail.length));
  } else if (escapeDc) {
    addEffect(power, "grapples", escapeDc);
    if (/\brestrained until th(?:is|e) grapple ends/.test(proviso)) addEffect(power, "restrains");
    if (!/^(?:,? and (?:it is )?restrained until th(?:is|e) grapple ends)?$/.test(proviso)) left.push(first);
  } else {
    // What holds only as long as an unread grapple does is left with it.
    if (/grappl|swallow|attach/.test(first) || !readClause(power, rest)) left.push(first);
    setVictims(power, first.slice(0, first.length - rest.length));
  }
  if (isPartial && !left.includes(first)) left.push(first);
  left.push(...later.filter((sentence) => !readSequel(power, sentence)));
  return { power, words: first, left, isConditional: isConditional || /\bif\b/.test(proviso) };
}

export function doesAnything({ save, amounts, effects }: Power): boolean {
  return (
    save !== "none" || amounts.length > 0 || effects.some(({ key }) => ["inflicts", "kills", "grapples"].includes(key))
  );
}

export function outcomeNotes({ save, dc, onSave, amounts, effects }: Power): Text[] {
  const conditions = effects.find(({ key }) => key === "inflicts")?.value.split(", ") ?? [];
  const results = [
    ...amounts.map(({ formula, types: [type] }) =>
      type === "healing" ? note("heals", { formula }) : note("damage", { formula, type: t(`damageType.${type}`) }),
    ),
    ...conditions.map((key) => t(`status.${key}`)),
    ...effects.flatMap(({ key, value }) =>
      key === "grapples" ? [note("grapples", { dc: value })] : key === "restrains" ? [t("status.restrained")] : [],
    ),
  ];
  return [
    ...(save === "none" ? [] : [note("save", { dc: dc ?? "", ability: t(`ability.${save}`) })]),
    ...(results.length > 0 ? [note(onSave === "half" ? "resultsOrHalf" : "results", { list: listed(results) })] : []),
  ];
}
