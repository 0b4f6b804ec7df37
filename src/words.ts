import { DAY, HOUR, MINUTE } from "./rules/core/clock";
import { type Explained, Refusal, type Text, t } from "./rules/text";

/** Plain text in the reader's language. It is not escaped: templates and notices do that. */
export function say(text: Text): string {
  if (typeof text !== "object") return String(text);
  const values = Object.entries(text.with ?? {}).map(([name, value]) => [name, say(value)]);
  return game.i18n.format(`GG.${text.key}`, Object.fromEntries(values));
}

export function word(key: string, values?: Record<string, Text>): string {
  return say(t(key, values));
}

/** Short facts in a row. Those that are empty or false are left out. */
export const dotted = (facts: readonly unknown[]): string => facts.filter(Boolean).join(" · ");

/** "A, B and C", or as a disjunction "A, B or C". */
export function inProse(names: readonly string[], type: Intl.ListFormatType = "conjunction"): string {
  return new Intl.ListFormat(game.i18n.lang, { type }).format(names);
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** A derived number's working, one part a line. */
function working({ parts }: Explained): string {
  return parts.map(({ label, value }) => `${say(label)} ${signed(value)}`).join("\n") || word("sheet.nothing");
}

/** A derived number for a template: its value, and its working for the tooltip. */
export function shown(figure: Explained, format: (total: number) => string = String) {
  return { value: format(figure.total), why: working(figure) };
}

/** The time from now to a world time, rounded up to days, or to hours or minutes when it is near. */
export function timeUntil(time: number, unitDisplay: "long" | "narrow" = "long"): string {
  const left = Math.max(0, time - game.time.worldTime);
  const [unit, seconds] = left > 2 * DAY ? ["day", DAY] : left > 2 * HOUR ? ["hour", HOUR] : ["minute", MINUTE];
  return new Intl.NumberFormat(game.i18n.lang, { style: "unit", unit, unitDisplay }).format(Math.ceil(left / seconds));
}

export function notify(text: Text, level: "info" | "warn" | "error" = "warn"): void {
  ui.notifications[level](foundry.utils.escapeHTML(say(text)));
}

/** Runs something that the rules may refuse. A refusal becomes a notice, and the result null. */
export async function orNotice<T>(attempt: () => T | Promise<T>): Promise<T | null> {
  try {
    return await attempt();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify(error.reason);
    return null;
  }
}
