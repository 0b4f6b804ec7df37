import { Refusal } from "../../../rules/text";
import { CREATURE_TYPES } from "../../../rules/vocabulary";
import { FIELD_KEYS, FIELDS, type FieldKey, SIZE_WORDS, type StatBlock } from "../block";
import { bareName } from "../wording";
import { entriesIn, openingOf, sectionOf } from "./entries";
import { joined, type Line, linesOf } from "./lines";
import { isScoreLine, scoresIn } from "./scores";

const MAX_KILOBYTES = 200;
const MAX_BYTES = MAX_KILOBYTES * 1024;
const MAX_ENTRIES = 100;
const LONGEST_FIELD = 1000;
const LONGEST_NAME = 100;
const LONGEST_HEAD = 120;

const LABELS = FIELD_KEYS.flatMap((key) => FIELDS[key].split("|").map((label) => ({ key, label }))).sort(
  (a, b) => b.label.length - a.label.length,
);
const LABELLED = new RegExp(`^(${LABELS.map(({ label }) => label).join("|")})[:.]? ?:? ?(.*)`, "i");
const KEYS = new Map(LABELS.map(({ key, label }) => [label.toLowerCase(), key]));
const NUMERIC: FieldKey[] = ["ac", "hp", "initiative", "proficiency"];
const KIND = new RegExp(`^(?:${SIZE_WORDS.join("|")})\\b.{0,40}(?:\\b(?:${CREATURE_TYPES.join("|")})|,)`, "i");

/** Some publishers print the challenge beside the name. */
const CHALLENGE = /(?:^|[ (])CR (\d[\d/]{0,3}).*/;

function fieldIn(text: string): { key: FieldKey; value: string } | undefined {
  const [, label = "", value = ""] = LABELLED.exec(text) ?? [];
  // Some pages lose the space after a label, and "Speedy" is no label.
  const key =
    /^\p{Ll}/u.test(text.slice(label.length)) || /^\p{Lu}{3}/u.test(text.slice(label.length - 1))
      ? undefined
      : KEYS.get(label.toLowerCase());
  return key && !(NUMERIC.includes(key) && /^[^\d+-]/.test(value)) ? { key, value } : undefined;
}

const INNER_LABEL =
  /(?<!Damage|Condition|\(.{0,30};|\(|Natural) (?=(?:Armou?r Class|AC|Hit Points|HP|Speed|Initiative|Challenge|CR|Proficiency Bonus):? [+-]?\d|(?:Saving Throws|Skills|Senses|Languages|Gear|(?:Damage |Condition )?(?:Immunities|Resistances|Vulnerabilities))\b)|(?<=(?:ft\.?|feet|\))) (?=MOD SAVE|STR\b)/;
const INNER_HEADING = /(?<=[.)]) (Traits|(?:Bonus |Legendary )?Actions|Reactions) (?=\p{Lu})/giu;
const INNER_ENTRY =
  /(?<=[.)]) (?=(?:\p{Lu}[\p{L}'-]{1,20} ){0,3}\p{Lu}[\p{L}'-]{1,20}(?: \([^()]{1,50}\))?\. \p{Lu})/gu;
const INNER_KIND = new RegExp(
  ` (?=(?:${SIZE_WORDS.join("|")}) (?:or \\w+ )?(?:swarm|${CREATURE_TYPES.join("|")}))`,
  "i",
);

/** Figures may share a line, and some viewers copy a whole stat block as one. */
function parted(line: Line): Line[] {
  const isWhole = /(?:Armou?r Class|AC) \d.{0,200} (?:Hit Points|HP) \d.{0,300} STR\b/i.test(line.text.slice(0, 1000));
  if (!isWhole && !fieldIn(line.text)) return [line];
  const texts = isWhole
    ? line.text.replace(INNER_KIND, "\n").replace(INNER_HEADING, "\n$1\n").replace(INNER_ENTRY, "\n").split("\n")
    : [line.text];
  const isHead = (text: string) => KIND.test(text) || fieldIn(text);
  return texts
    .flatMap((text) => (isHead(text) ? text.split(INNER_LABEL) : text))
    .map((text) => ({ ...line, text: text.replace(/[,;]$/, (end) => (text === line.text ? end : "")) }));
}

/** Whether AC is followed by hit points, as it is not in a sentence that happens to start a line. */
function opensBlock(lines: Line[], index: number): boolean {
  const keyAt = (line?: Line) => line && fieldIn(line.text)?.key;
  return keyAt(lines[index]) === "ac" && lines.slice(index + 1, index + 6).some((line) => keyAt(line) === "hp");
}

const capitalizedWords = (name: string) => name.toLowerCase().replace(/(?<![\p{L}'])\p{L}/gu, (c) => c.toUpperCase());

/** The name and the kind of creature, which stand above the figures, and the line at which they start. */
function titleAbove(lines: Line[], figures: number): { name: string; kind: string; start: number } {
  const nearest = Math.max(0, figures - 6);
  const above = lines.slice(nearest, figures).map(({ text }) => text);
  const at = above.findLastIndex((text) => KIND.test(text));
  const names = above.slice(0, at < 0 ? undefined : at);
  // Some sites put a book and a page under the name.
  const isSource = (text: string, index: number) =>
    /^(?:legacy\b.*|p(?:age|g)?\.? ?\d+|source:.*|edit page content|(?:size|type|alignment|race|class):.*|CR \d.*|[\d,]+ XP|[A-Z\d']{2,6} p\.? ?\d+)$/i.test(
      text,
    ) ||
    (index > 0 && /^p\.? ?\d+$/.test(names[index + 1] ?? ""));
  const named = names.findLastIndex((text, index) => !isSource(text, index) && !/^(?=.{40}).*\.$/.test(text));
  const name = (names[named] ?? "")
    .replace(CHALLENGE, "")
    .replace(/^name: ?/i, "")
    .slice(0, LONGEST_NAME);
  const labelled = above.flatMap((text) => /^(?:size|type|alignment): ?(.*)/i.exec(text)?.[1] ?? []);
  const [kind = "", more = ""] = at < 0 ? [labelled.join(" ")] : above.slice(at);
  return {
    name: name === name.toUpperCase() || /^\p{Ll}+\p{Lu}/u.test(name) ? capitalizedWords(name) : name,
    kind: (/^\p{Ll}/u.test(more) || kind.endsWith(",") ? joined(kind, more) : kind).slice(0, LONGEST_FIELD),
    start: named < 0 ? figures : nearest + named,
  };
}

/** "Speed Burst. It moves" opens an entry, and "Speed 30 ft., fly 60 ft." does not. */
function isEntry(line: Line): boolean {
  const opening = openingOf(line, true);
  const name = bareName(opening?.name ?? "");
  return (
    Boolean(opening?.text) && !/\d/.test(name) && fieldIn(name)?.value !== "" && !/^[:,]/.test(opening?.text ?? "")
  );
}

/** Reads labelled lines and the table of scores. A line among them that is neither is a stray. */
function headOf(lines: Line[]): Pick<StatBlock, "fields" | "scores"> & { length: number; strays: string[] } {
  const fields: StatBlock["fields"] = {};
  const strays: string[] = [];
  const newField = (line: Line) => {
    const field = fieldIn(line.text);
    return field && !(field.key in fields) && !isEntry(line) ? field : undefined;
  };
  let [table, length] = ["", 0];
  let open: FieldKey | "table" | undefined;
  // Other labels, such as "saving throws", may start any line of a broken paragraph.
  const isStillHead = (line: Line) =>
    /^(?:Senses|Languages|Challenge|CR)\b/i.test(line.text)
      ? /^[A-Z]/.test(line.text) && newField(line)
      : /^(?:STR|CHA)\b/.test(line.text) && isScoreLine(line.text);
  for (const line of lines.slice(0, LONGEST_HEAD)) {
    const { text } = line;
    const field = newField(line);
    const sofar = open && open !== "table" ? fields[open] : undefined;
    const isAwaited = sofar === "" || sofar?.endsWith(",");
    const isTable = open === "table" || (!isAwaited && open !== "saves" && /^\D/.test(text) && !/^[(+-]/.test(text));
    const isClosed = open === "cr" || open === "proficiency" || (line.isParted && /^\p{Lu}/u.test(text));
    const isOwn =
      sectionOf(text) ||
      isEntry(line) ||
      KIND.test(text) ||
      fieldIn(text) ||
      isClosed ||
      /^\p{Lu}[\p{L} ]+:$/u.test(text);
    if (field) {
      fields[field.key] = field.value.slice(0, LONGEST_FIELD);
      open = field.key;
    } else if (isTable && isScoreLine(text)) {
      table += ` ${text.slice(0, LONGEST_FIELD)}`;
      open = "table";
    } else if (
      open &&
      open !== "table" &&
      (!isOwn || /^\(?(?:XP |PB \+)?\d/.test(text) || (isAwaited && !isEntry(line)))
    ) {
      fields[open] = joined(sofar ?? "", text).slice(0, LONGEST_FIELD);
    } else if (!sectionOf(text) && lines.slice(length + 1, length + (table ? 4 : 7)).some(isStillHead)) {
      strays.push(text);
      if (open !== "table") open = undefined;
    } else break;
    length++;
  }
  const { scores, saves } = scoresIn(table) ?? {};
  if (saves) fields.saves ??= saves;
  return { fields, scores, length, strays };
}

/** A challenge that is printed beside the name may come out of a PDF anywhere, and so may its XP. */
const STRAY_CHALLENGE = /^CR \d[\d/]{0,3}(?: \p{Lu}\p{L}+)?$|^\d[\d,]{0,7} XP$/u;

/** A PDF may give its second column first: actions above the name, and none under it. */
function columnAbove(above: Line[], body: Line[]): Line[] {
  const isActions = ({ text }: Line) => sectionOf(text) === "action";
  const start = above.findLastIndex(isActions);
  const column = start < 0 || body.some(isActions) ? [] : above.slice(start);
  return column.some(({ text }) => /\bHit:/.test(text)) ? column : [];
}

/** Refuses text that is too long or holds no stat block. It needs no compendium, so a refusal is quick. */
export function readStatBlock(text: string): StatBlock {
  if (text.length > MAX_BYTES || new TextEncoder().encode(text).length > MAX_BYTES)
    throw new Refusal("statBlockTooLarge", { limit: MAX_KILOBYTES });
  const lines = linesOf(text).flatMap(parted);
  const whole = lines.findIndex((_, index) => opensBlock(lines, index));
  let first = whole < 0 ? lines.findIndex((line) => /^(?:ac|hp)$/.test(fieldIn(line.text)?.key ?? "")) : whole;
  if (first < 0) throw new Refusal("noStatBlock");
  // The challenge or the scores may come before AC.
  while (first > 0 && (fieldIn(lines[first - 1]?.text ?? "") || isScoreLine(lines[first - 1]?.text ?? ""))) first--;
  while (/^\d+$/.test(lines[first]?.text ?? "")) first++;

  const { fields, scores, length, strays } = headOf(lines.slice(first));
  const found = [/\d/.test(fields.ac ?? ""), /\d/.test(fields.hp ?? ""), scores];
  if (found.filter(Boolean).length < 2) throw new Refusal("noStatBlock");
  const body = lines.slice(first + length);
  const second = body.findIndex((_, index) => opensBlock(body, index));
  const next = second < 0 ? undefined : titleAbove(body, second);
  const title = titleAbove(lines, first);
  const below = body.slice(0, next?.start);
  const own = [...below, ...columnAbove(lines.slice(0, title.start), below)];
  const challenges = own.filter(({ text }) => STRAY_CHALLENGE.test(text));
  const { entries, legendary, rest } = entriesIn(own.filter(({ text }) => !STRAY_CHALLENGE.test(text)));
  if (entries.length > MAX_ENTRIES) throw new Refusal("statBlockTooManyEntries", { limit: MAX_ENTRIES });
  const kind = title.kind || (strays.find((each) => KIND.test(each)) ?? "").slice(0, LONGEST_FIELD);
  fields.cr ??= [...lines.slice(title.start, first), ...challenges].flatMap(
    (line) => CHALLENGE.exec(line.text)?.[1] ?? [],
  )[0];
  rest.unshift(...strays.filter((each) => each !== kind));
  return { name: title.name, kind, fields, scores, entries, legendary, rest, next: next?.name };
}
