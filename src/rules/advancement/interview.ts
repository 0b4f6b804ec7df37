import { type Catalog, copyOf, itemKey, type Listed } from "../catalog";
import type { Creature } from "../creature";
import type { ItemOf } from "../items";
import type { Ruleset } from "../ruleset";
import { type Text, t } from "../text";
import { Ledger } from "./ledger";

export const PAGES = ["race", "class", "background", "scores", "skills", "features", "spells", "equipment"] as const;
export type Page = (typeof PAGES)[number];

export interface Option {
  value: string;
  label: Text;
  group?: Text;
  item?: Listed;
  /** Why it cannot be chosen. */
  barred?: Text;
}

export interface Question {
  id: string;
  page: Page;
  title: Text;
  hint?: Text;
  options: Option[];
  count?: number;
  /** Fewer will do. */
  optional?: boolean;
  /** What to take unasked, before the other options in their order. An optional question takes nothing else. */
  prefer?: readonly string[];
  look?: "cards" | "score";
  /** It shares a set of values with others, so that taking another's value gives that one its own. */
  swaps?: boolean;
}

export interface Choice extends Question {
  count: number;
  chosen: string[];
}

/** By the id of a choice. One that is left out takes its default. */
export type Answers = Record<string, string[]>;

export interface Setting {
  catalog: Catalog;
  /** The ids of the rules that are on. */
  active: ReadonlySet<string>;
  /** For rules that read a character otherwise than it is built. */
  rules?: Ruleset;
  newId(): string;
}

export type Source = ItemOf<"class"> | ItemOf<"subclass" | "race" | "background">;

export const offer = (item: Listed, group?: Text): Option => ({ value: itemKey(item), label: item.name, item, group });

export const named = (keys: readonly string[], group: string): Option[] =>
  keys.map((value) => ({ value, label: t(`${group}.${value}`) }));

/** One pass through a level's questions, each of which is answered at once, by the player or by its default. */
export class Interview extends Ledger {
  readonly catalog: Catalog;
  readonly active: ReadonlySet<string>;
  readonly newId: () => string;
  readonly choices: Choice[] = [];
  /** While there is one, the plan cannot be stored. */
  readonly refusals: { page: Page; reason: Text }[] = [];
  readonly warnings: Text[] = [];
  /** Dice that must be rolled, and the id under which their totals are the answer. */
  mustRoll?: { id: string; page: Page; formulas: string[] };
  /** It makes a character of one that has no class. */
  readonly isFirst: boolean;

  constructor(
    before: Creature,
    { catalog, active, rules, newId }: Setting,
    readonly answers: Answers,
  ) {
    super(before, rules);
    this.newId = newId;
    this.catalog = catalog;
    this.active = active;
    this.isFirst = !before.items.some(({ type }) => type === "class");
  }

  override give<T extends Listed>(item: T, _id = this.newId()): T {
    return super.give(item, _id);
  }

  refuse(page: Page, key: string, values?: Record<string, Text>): void {
    this.refusals.push({ page, reason: t(`builder.refusal.${key}`, values) });
  }

  /** The totals of these dice, or nothing while they are still to be rolled. */
  roll(id: string, page: Page, formulas: string[]): number[] {
    if (this.answers[id]?.length === formulas.length) return this.answers[id].map(Number);
    this.mustRoll = { id, page, formulas };
    this.refuse(page, "unrolled");
    return [];
  }

  /** An answer that an earlier choice has taken off the list is replaced by a default. */
  ask(question: Question): string[] {
    const { id, page, title, options, optional, prefer = [] } = question;
    const legal = options.filter(({ barred }) => !barred).map(({ value }) => value);
    const count = Math.min(question.count ?? 1, legal.length);
    const answer = this.answers[id] && [...new Set(this.answers[id])];
    for (const { value, barred } of options)
      if (barred && answer?.includes(value)) this.refusals.push({ page, reason: barred });
    if (count <= 0) return [];
    const ranked = [...(answer ?? []), ...prefer, ...(optional ? [] : legal)].filter((value) => legal.includes(value));
    const chosen = [...new Set(ranked)].slice(0, Math.min(count, answer?.length ?? count));
    if (chosen.length < count && !optional) this.refuse(page, "tooFew", { title, count: count - chosen.length });
    this.choices.push({ ...question, count, chosen });
    return chosen;
  }

  /** Copies of the items chosen. */
  askItems<T extends Listed>(question: Question): T[] {
    return this.ask(question).flatMap((value) => {
      const item = question.options.find((option) => option.value === value)?.item;
      return item ? [copyOf(item) as T] : [];
    });
  }
}
