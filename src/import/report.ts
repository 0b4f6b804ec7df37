import type { Listed } from "../rules/catalog";
import type { CreatureData } from "../rules/creature";
import { type Text, t } from "../rules/text";

/** What most needs reading comes first. */
const OUTCOMES = ["check", "text", "converted", "matched"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface Line {
  outcome: Outcome;
  subject: Text;
  notes: Text[];
}

export type Say = (text: Text) => string;

export interface Imported {
  actor: {
    name: string;
    type: "character" | "npc";
    img?: string;
    system: CreatureData;
    items: Listed[];
    effects?: object[];
    prototypeToken: object;
  };
  report: Report;
}

export const note = (key: string, values?: Record<string, Text>) => t(`import.note.${key}`, values);
export const topic = (key: string) => t(`import.topic.${key}`);

/** What became of each part of an actor. */
export class Report {
  readonly #lines = new Map<string, Line>();

  add(outcome: Outcome, subject: Text, ...notes: Text[]): void {
    const line = { outcome, subject, notes };
    this.#lines.set(JSON.stringify(line), line);
  }

  under(outcome: Outcome): Line[] {
    const lines = [...this.#lines.values()];
    // A feature such as Multiattack is only text until a later step puts it to use.
    const used = new Set(lines.flatMap((line) => (line.outcome === "converted" ? line.subject : [])));
    const isStale = (line: Line) => line.outcome === "text" && line.notes.length === 0 && used.has(line.subject);
    return lines.filter((line) => line.outcome === outcome && !isStale(line));
  }

  /** The outcomes that have any lines, in words. */
  sections(say: Say) {
    return OUTCOMES.map((outcome) => ({
      outcome,
      heading: say(t(`import.outcome.${outcome}`)),
      lines: this.under(outcome).map(({ subject, notes }) => ({
        subject: say(subject),
        how: notes.map(say).join(" "),
      })),
    })).filter(({ lines }) => lines.length > 0);
  }

  toText(say: Say): string {
    const sections = this.sections(say).map(({ heading, lines }) =>
      [heading, ...lines.map(({ subject, how }) => `• ${subject}${how && `: ${how}`}`)].join("\n"),
    );
    return [say(t("import.report")), ...sections].join("\n\n");
  }
}

export const listed = (texts: Text[]): Text => texts.reduce((first, rest) => t("import.list", { first, rest }));
