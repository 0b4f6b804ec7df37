/** A phrase from lang/en.json, stored untranslated so that each reader sees their own language. */
export interface Phrase {
  key: string;
  with?: Record<string, Text>;
}

/** A bare string is somebody's own words, such as a name, and is never translated or read as markup. */
export type Text = Phrase | string | number;

export function t(key: string, values?: Record<string, Text>): Phrase {
  return values ? { key, with: values } : { key };
}

let writer: ((text: Text) => string) | undefined;

/** Whatever runs the rules says once how a phrase is put into words. */
export function writeWith(say: (text: Text) => string): void {
  writer = say;
}

/** For a document's name or description, which cannot hold a phrase. It stays in the language of whoever made it. */
export function written(text: Text): string {
  if (!writer) throw new Error("Call writeWith before the rules make anything that has a name");
  return writer(text);
}

/** A name and what it means, as a table's row or a thing that the rules make has them. */
export interface Worded {
  name: Phrase;
  text: Phrase;
}

export const isPhrase = (text: Text | undefined, key: string): boolean => typeof text === "object" && text.key === key;

/** One named contribution to a number. */
export interface Part {
  label: Text;
  value: number;
}

export interface Explained {
  total: number;
  parts: Part[];
}

export function sumOf(parts: readonly Part[]): number {
  let total = 0;
  for (const part of parts) total += part.value;
  return total;
}

/** The first of the largest parts, or none where no part is above 0. */
export function bestPart<Each extends Part>(parts: readonly Each[]): Each[] {
  return parts
    .filter(({ value }) => value > 0)
    .sort((a, b) => b.value - a.value)
    .slice(0, 1);
}

export function explained(parts: Part[]): Explained {
  return { total: sumOf(parts), parts: parts.filter((part) => part.value !== 0) };
}

/** Thrown when the rules or the input do not allow something. Nothing has changed, and the reason is for the user. */
export class Refusal extends Error {
  readonly reason: Phrase;

  constructor(key: string, values?: Record<string, Text>) {
    super(`refusal.${key}`);
    this.reason = t(`refusal.${key}`, values);
  }
}

/** For finding out whether something would be allowed. */
export function unlessRefused<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** A refusal that will pass. From a later step of a card it refuses the press, which leaves the button there. */
export class Postponement extends Refusal {}

export const keyEndsIn = (text: Text | undefined, ending: string): boolean =>
  typeof text === "object" && text.key.endsWith(ending);
