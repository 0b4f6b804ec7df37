/** The paragraphs under a stat block's figures. A PDF marks neither their starts nor their ends. */
import type { Entry, Section, StatBlock } from "../block";
import { SPELL_LIST } from "../wording";
import { joined, type Line, runningOn } from "./lines";

const SECTIONS: [RegExp, Section | "rest"][] = [
  [/^(?:special )?(?:traits?|features|abilities)$/, "trait"],
  [/^(?:actions?|attacks)$/, "action"],
  [/^bonus actions?$/, "bonus"],
  [/^reactions?$/, "reaction"],
  [/^legendary actions?(?: \(.{1,20}\))?$/, "legendary"],
  [/^(?:lair|mythic|villain) actions$|^regional effects$|^.{1,40}'s lair$/, "rest"],
  [/^(?:description|biography|background|lore|tactics|notes|appearance|personality|equipment|treasure)$/, "rest"],
];

/** Small capitals come out of some PDFs as "A ctions". */
export function sectionOf(text: string): Section | "rest" | undefined {
  if (text.length > 60 || /^[a-z]/.test(text)) return undefined;
  const words = text
    .replace(/\b([A-Z]) (?=ctions|raits|onus|eactions|egendary)/gi, "$1")
    .replace(/^[-= ]+|[-=: ]+$/g, "")
    .toLowerCase();
  return SECTIONS.find(([pattern]) => pattern.test(words))?.[1];
}

const NAMED =
  /^(?:\d{1,2}[.:] )?(\p{Lu}[\p{L}\d' ,/&+-]{0,60}?(?: ?\([^()]{1,80}\)){0,2}) ?(?:([.:!?]| —| -(?= ))(.*))?$/u;
/** These open a part of an entry, and never a new one. */
const PARTS =
  /^(?:hit|miss|hit or miss|(?:\w+ )?failures?(?: or success| by .*)?|success|trigger|response|dc \d.*|\w+ saving throw|(?:melee|ranged)(?: or ranged)?(?: weapon| spell)?(?: attack)?(?: roll)?|(?:weapon |spell )?attack roll|(?:weapon|spell) attack|legendary action uses)$/i;
const SMALL_WORDS = /^(?:a|an|and|as|at|by|for|from|in|into|of|on|or|the|to|with|without)$/;
const SENTENCE_OPENERS = /^(?:The|It|Its|If|An?|On|He|She|They|This|Each|In|When|While|Otherwise)\b/;
const ROLL = /^(?:Melee|Ranged|\w+ Saving Throw:)/;
/** No column of a page is as wide. */
const UNBROKEN = 110;

function isTitle(name: string): boolean {
  const words = name.replace(/ ?\(.*/, "").split(" ");
  return words.length <= 8 && words.every((word) => !/^\p{Ll}/u.test(word) || SMALL_WORDS.test(word));
}

const LATE_LIMIT = /^([^.:()]{1,60})[.:] (\((?:recharge|costs|\d+ ?\/)[^()]{1,40}\))[.:]?/i;
const UNSTOPPED_ATTACK =
  /^(?!Melee or )(\p{Lu}[^.:]{1,60}?) (?=(?:Melee(?: or Ranged)?|Ranged) (?:(?:Weapon|Spell) Attack|Attack Roll):)/u;

/** "Swing. (Recharge 6) It…" and "Rock Ranged Weapon Attack:…" put the full stop where it is not looked for. */
const withUsualName = (text: string) => text.replace(LATE_LIMIT, "$1 $2.").replace(UNSTOPPED_ATTACK, "$1. ");

/** The name and the first words of the entry that a line opens. `follows` is whether anything could end before it. */
export function openingOf(line: Line, follows: boolean, next?: Line): Omit<Entry, "section"> | undefined {
  const [, name, stop, after = ""] = NAMED.exec(withUsualName(line.text)) ?? [];
  if (!name || PARTS.test(name) || line.text.search(SPELL_LIST) === 0) return undefined;
  const text = after.trim();
  const isShort = name.replace(/ ?\(.*/, "").split(" ").length <= 3 && !SENTENCE_OPENERS.test(name);
  const isNamed = stop
    ? isTitle(name) || (text !== "" && (line.isMarked || (isShort && /^\p{Lu}/u.test(text))))
    : isTitle(name) && !SENTENCE_OPENERS.test(name) && /^\p{Lu}\S* \S*.* \p{Ll}/u.test(next?.text.slice(0, 80) ?? "");
  const isSure = line.isMarked || (ROLL.test(text) && stop !== undefined);
  if (!isNamed || !(follows || isSure)) return undefined;
  return { name: stop === "!" || stop === "?" ? name + stop : name, text };
}

/** A name's brackets may be broken over two lines. */
function withWholeNames(lines: Line[]): Line[] {
  const whole: Line[] = [];
  for (const line of lines) {
    const last = whole.at(-1);
    const isOpen = last && /^\p{Lu}[^.:()]{1,60}\([^()]{0,80}$/u.test(last.text) && line.text.includes(")");
    if (isOpen) whole[whole.length - 1] = { ...last, text: joined(last.text, line.text) };
    else whole.push(line);
  }
  return whole;
}

/** Some pages copy each name twice, the first time on a line of its own. */
function withoutEchoes(lines: Line[]): Line[] {
  const echoes = (line?: Line, next?: Line) =>
    line && !sectionOf(line.text) && next?.text.startsWith(line.text.replace(/[^:]$/, "$&."));
  return lines.flatMap((line, index) => {
    if (echoes(line, lines[index + 1])) return [];
    return echoes(lines[index - 1], line) ? { ...line, isMarked: true } : line;
  });
}

export function entriesIn(broken: Line[]): Pick<StatBlock, "entries" | "legendary" | "rest"> {
  const lines = withoutEchoes(withWholeNames(broken));
  const entries: (Omit<Entry, "text"> & { pieces: string[] })[] = [];
  const [rest, legendary] = [[""], [""]];
  let section: Section | "rest" = "trait";
  let open: string[] | undefined;
  let [before, inList] = ["", false];
  for (const [index, line] of lines.entries()) {
    const heading = sectionOf(line.text);
    const hasEnded = open === undefined || /[.!?:]["')]?$/.test(before);
    // A page's number falls between two lines of text.
    if (/^\d{1,3}$/.test(line.text)) continue;
    if (/^(?:Environment|Habitat|Source|Treasure|Monster Tags):/.test(line.text)) {
      rest.push(`\n\n${line.text}\n\n`, "");
      continue;
    }
    if (heading && (hasEnded || inList || line.isParted || line.isMarked || !/ (?:\p{Lu}\S*|an?)$/u.test(before))) {
      if (heading === "rest") rest.push(`\n\n${line.text}\n`, "");
      if (heading === "legendary") legendary.push(/\(.*/.exec(line.text)?.[0] ?? "");
      [section, open, inList] = [heading, undefined, false];
      continue;
    }
    const isWhole = before.length > UNBROKEN || /damage$/.test(before) || (inList && !before.endsWith(","));
    const opening = section === "rest" ? undefined : openingOf(line, hasEnded || isWhole, lines[index + 1]);
    // A list's last spell may stand alone on its line.
    if (opening && section !== "rest" && !(inList && opening.text === "" && !line.isParted)) {
      open = [opening.text];
      entries.push({ section, name: opening.name, pieces: open });
      inList = false;
    } else {
      open ??= section === "legendary" ? legendary : rest;
      const isList = line.text.search(SPELL_LIST) === 0;
      const isNew = isList || (line.isParted && (hasEnded || (inList && isWhole)) && /^\p{Lu}/u.test(line.text));
      inList = isList || (inList && !isNew);
      const last = open.pop() ?? "";
      open.push(isNew && last ? `${last}\n` : runningOn(last, line.text), line.text);
    }
    before = line.text.slice(-UNBROKEN - 1);
  }
  const paragraphs = rest
    .join("")
    .split("\n\n")
    .map((text) => text.trim());
  return {
    entries: entries.map(({ pieces, ...entry }) => ({ ...entry, text: pieces.join("") })),
    legendary: legendary.join(""),
    rest: paragraphs.filter(Boolean),
  };
}
