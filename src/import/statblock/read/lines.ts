/** From any layout to bare lines. */
import { plainText } from "../../plain-text";
import { inOneColumn } from "./columns";

export interface Line {
  text: string;
  /** An empty line or a rule comes before it. */
  isParted: boolean;
  /** It opens in bold, or is a heading. */
  isMarked: boolean;
}

export function plainCharacters(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(/\u00ad\n/g, "")
    .replace(/[^\P{Cc}\n\t]|(?<!\p{Extended_Pictographic})\p{Cf}/gu, "")
    .replace(/-?[\u2010-\u2013\u2212\u23e4]/g, "-")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/⁄/g, "/")
    .replace(/[^\S\n]+/g, " ");
}

function withoutTags(text: string): string {
  if (!/<\/?[a-z][^<>]{0,300}>|&#?\w{2,8};|<!--/i.test(text)) return text;
  // Markdown may hold some HTML, and its line breaks still count.
  const isMarkdown = !text.trimStart().startsWith("<") || /\*\*|^>? ?#+ \w/m.test(text);
  return plainText(isMarkdown ? text.replace(/(?:<br ?\/?> ?)?(?:\r\n?|\n)/gi, "<br>") : text);
}

/** Homebrewery's and GM Binder's commands, rules, and what a page of the SRD has at its foot. */
const FURNITURE =
  /^(?:[-:_=`~ ]*|\\(?:page|column)\w*|\^[\w-]+|(?:\d{1,3} )?System Reference Document [\d. ]+|Not for resale\..*)$/i;

/** Bold italics mark an entry's name, with or without its full stop. */
const UNSTOPPED_NAME = /^[*_]{3}([^*_]{1,80}[\p{L})])[*_]{3} (?=[*_]?\p{Lu})/u;

function withoutMarkdown(line: string): string {
  return line
    .replace(/^```.*|\{\{(?:footnote|pageNumber)\b.*|\{\{[\w,:#%.-]{0,100}|\}\}|\{[\w-]{1,30}:[^{}]{1,200}\}/g, "")
    .replace(/^\[!\w{1,20}\]|^title:|!\[\[[^[\]]{0,200}\]\]|\\$/g, "")
    .replace(/\[\[(?:[^[\]|]{0,200}\|)?([^[\]|]{0,200})\]\]/g, "$1")
    .replace(UNSTOPPED_NAME, "$1. ")
    .replace(/(!?)\[([^[\]]{0,200})\]\([^()]{0,500}\)/g, (_, image, label) => (image ? "" : label))
    .replace(/::|\|/g, " ")
    .replace(/\\(?=[^a-z])|[*_`]/g, "")
    .replace(/ +/g, " ")
    .trim();
}

export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let isParted = true;
  for (const raw of plainCharacters(withoutTags(inOneColumn(text))).split("\n")) {
    const bare = raw.replace(/^[> ]*(?:[-*+] (?!\d+\))|[•·▪●◦] ?)?/, "");
    const words = withoutMarkdown(bare.replace(/^#+/, ""));
    if (FURNITURE.test(words)) isParted = true;
    else {
      lines.push({ text: words, isParted, isMarked: /^(?:#|[*_]{2})/.test(bare) });
      isParted = false;
    }
  }
  return lines;
}

/** A line as it runs on into the next. A hyphen stays where it belongs to the word, as in "60-foot". */
export function runningOn(line: string, next: string): string {
  const last = line.slice(-12);
  if (!/\w-$/.test(last) || !/^[a-z\d]/i.test(next)) return line && `${line} `;
  const isCompound = /(?:\d|\d(?:st|nd|rd|th)|\b(?:non|half|foot|two|self))-$/i.test(last) || !/^[a-z]/.test(next);
  return isCompound ? line : line.slice(0, -1);
}

export const joined = (line: string, next: string): string => runningOn(line, next) + next;
