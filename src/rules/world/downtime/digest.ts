import type { Note } from "../../engine/record";
import { t } from "../../text";

/** Of lines worded alike, no more than these are told one by one. */
const MOST_ALIKE = 3;

export const wordingOf = ({ text }: Note): string => (typeof text === "object" ? text.key : String(text));

/** The names in a line, such as an injury's or a business's. */
const namesIn = ({ text }: Note) =>
  typeof text === "object" ? Object.values(text.with ?? {}).filter((value) => typeof value === "string") : [];

function grouped(notes: readonly Note[], by: (note: Note) => string): Note[][] {
  const groups = new Map<string, Note[]>();
  for (const note of notes) {
    const key = by(note);
    const group = groups.get(key) ?? [];
    group.push(note);
    groups.set(key, group);
  }
  return [...groups.values()];
}

/** The last of these lines, with how many it stands for. Its dice are left out. */
function oneFor(notes: readonly Note[], wording: string): Note {
  const { sum: _sum, total: _total, ...last } = notes.at(-1) as Note;
  return notes.length === 1 ? last : { ...last, text: t(wording, { line: last.text ?? "", count: notes.length }) };
}

/** Many days' lines as a few. Of an aside only the last still holds, and rolls that come in numbers are left out. */
export function digest(notes: readonly Note[]): Note[] {
  const worded = notes.filter(({ text }) => text !== undefined);
  return grouped(
    worded,
    (note) => `${note.about} ${wordingOf(note).replace(/^test\..*/, "test")} ${namesIn(note)}`,
  ).flatMap((alike) => {
    const last = alike.at(-1) as Note;
    if (alike.length === 1 || last.tone === "aside") return last;
    if (last.total !== undefined && last.tone !== "grave") return [];
    const same = grouped(alike, ({ text }) => JSON.stringify(text));
    return same.length > MOST_ALIKE
      ? oneFor(alike, "downtime.lastOf")
      : same.map((lines) => oneFor(lines, "downtime.times"));
  });
}
