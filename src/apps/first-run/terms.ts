import { TERMS, type Term } from "../../rules/reference";
import type { Text } from "../../rules/text";
import { isOn } from "../../settings";
import { word } from "../../words";
import { openReference } from "./reference";

/** A run of plain text, which is a link if it has a term. */
export interface Piece {
  text: string;
  page?: string;
  term?: string;
}

type Link = Omit<Piece, "text"> & Pick<Term, "rule">;

let known: { links: Map<string, Link>; pattern: RegExp } | undefined;

function glossary() {
  const links = new Map<string, Link>();
  for (const [page, terms] of Object.entries<Record<string, Term>>(TERMS))
    for (const { name, also = [], rule } of Object.values(terms))
      for (const key of [name, ...also]) links.set(word(key).toLowerCase(), { page, term: name, rule });
  // The longest comes first, so that "Wound Risk" is not read as "wound".
  const words = [...links.keys()]
    .sort((a, b) => b.length - a.length)
    .map((each) => each.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  return { links, pattern: new RegExp(`(?<![\\p{L}-])(${words.join("|")})(?![\\p{L}-])`, "iu") };
}

function linkTerms(wording: string): Piece[] {
  known ??= glossary();
  const { links, pattern } = known;
  return wording.split(pattern).map((text) => {
    const { rule, ...link } = links.get(text.toLowerCase()) ?? {};
    return rule && !isOn(rule) ? { text } : { text, ...link };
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
    .flatMap((part, index) => (index % 2 ? linked(text.with?.[part] ?? `{${part}}`) : linkTerms(part)))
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
