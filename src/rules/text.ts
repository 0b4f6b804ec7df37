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
