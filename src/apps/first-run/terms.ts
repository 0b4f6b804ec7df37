import { activeRules } from "../../active-rules";
import { TERMS, type Term } from "../../rules/reference";
import type { Text } from "../../rules/text";
import { word } from "../../words";
import { openReference } from "./reference";

/** A run of plain text, which is a link if it has a term. */
export interface Piece {
  text: string;
  page?: string;
  term?: string;
}

type Link = Term & { page: string };

let known: { links: Map<string, Link>; pattern: RegExp } | undefined;

const keysOf = ({ name, also = [] }: Term) => [name, ...also];

function glossary() {
  const links = new Map<string, Link>();
  for (const [page, terms] of Object.entries<Record<string, Term>>(TERMS))
    for (const term of Object.values(terms))
      for (const key of keysOf(term)) links.set(word(key).toLowerCase(), { ...term, page });
  // The longest comes first, so that "Wound Risk" is not read as "wound".
  const words = [...links.keys()]
    .sort((a, b) => b.length - a.length)
    .map((each) => each.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  return { links, pattern: new RegExp(`(?<![\\p{L}-])(${words.join("|")})(?![\\p{L}-])`, "iu") };
}

/** Whether the sentence with this key, under these rules, means by the word what the reference explains. */
function isMeant(term: Term, key: string): boolean {
  const { name, within, rule } = term;
  const { active, redefined } = activeRules();
  if ((rule && !active.has(rule)) || redefined.includes(name)) return false;
  return within === "anywhere" || [...keysOf(term), ...within].some((place) => `${key}.`.startsWith(`${place}.`));
}

function linkTerms(wording: string, key: string): Piece[] {
  known ??= glossary();
  const { links, pattern } = known;
  return wording.split(pattern).map((text) => {
    const link = links.get(text.toLowerCase());
    return link && isMeant(link, key) ? { text, page: link.page, term: link.name } : { text };
  });
}

/** What `say` gives, in pieces. Terms are looked for in our own wording alone, never in a name that fills a gap of it. */
export function linked(text: Text): Piece[] {
  if (typeof text !== "object") return [{ text: String(text) }];
  const key = `GG.${text.key}`;
  if (!game.i18n.has(key)) return [{ text: key }];
  return game.i18n
    .localize(key)
    .split(/\{(\w+)\}/)
    .flatMap((part, index) => (index % 2 ? linked(text.with?.[part] ?? `{${part}}`) : linkTerms(part, text.key)))
    .filter((piece) => piece.text);
}

/** The links have no address, which Foundry would open in a new tab, so Enter is listened for. */
export function followTerms(card: Element): void {
  const follow = ({ target }: Event) => {
    const { page, term } = (target as HTMLElement).dataset;
    if (page && term) void openReference(page, word(term));
  };
  card.addEventListener("click", follow);
  card.addEventListener("keydown", (event) => (event as KeyboardEvent).key === "Enter" && follow(event));
}
