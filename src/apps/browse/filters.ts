import type { Facets, Wishes } from "../../rules/browse";
import { byName } from "../../rules/by-name";
import { RARITIES } from "../../rules/item-basics";
import { challengeText } from "../../rules/opponents/challenge";
import { SCHOOLS } from "../../rules/powers/data";
import { CREATURE_TYPES } from "../../rules/vocabulary";
import { word } from "../../words";
import { type Field, field, type Option, options, readNumber } from "../form";
import type { Listing } from "./listings";
import { kindsOn } from "./shelf";

/** The form's values, by name. */
export type Typed = Record<string, string>;

const MAX_PRICE = 10_000_000;

/** Only the filters, and the choices in them, that something of the chosen type has. */
export function filterFields(all: readonly Listing[], typed: Typed): Field[] {
  const listings = all.filter(({ kind }) => !typed.kind || kind === typed.kind);
  const found = (facet: keyof Facets) => new Set<unknown>(listings.flatMap((listing) => listing[facet] ?? []));
  const select = (name: string, choices: Option[]) => {
    const any = { value: "", label: word("browse.any") };
    return choices.length > 0
      ? [field("select", name, `browse.${name}`, typed[name], { options: [any, ...choices] })]
      : [];
  };
  const among = (facet: keyof Facets, choices: Option[]) => {
    const present = found(facet);
    return choices.filter(({ value }) => present.has(value));
  };
  const numbers = (facet: "level" | "cr", label: (value: number) => string) =>
    ([...found(facet)] as number[]).sort((a, b) => a - b).map((value) => ({ value, label: label(value) }));
  const classes = new Map(
    all
      .filter(({ classKey }) => classKey)
      .sort(byName)
      .map(({ classKey, name }) => [classKey ?? "", name]),
  );
  const prices = found("price").size > 0 ? ["leastPrice", "mostPrice"] : [];
  return [
    field("text", "text", "browse.text", typed.text, { wide: true }),
    ...select(
      "kind",
      kindsOn(all).map((kind) => ({ value: kind, label: kind })),
    ),
    ...select(
      "class",
      among(
        "classes",
        [...classes].map(([value, label]) => ({ value, label })),
      ),
    ),
    ...select(
      "level",
      numbers("level", (level) => word(`spellbook.level.${level}`)),
    ),
    ...select("school", among("school", options(SCHOOLS, "school"))),
    ...select("rarity", among("rarity", options(RARITIES, "craft.rarity"))),
    ...select("creatureType", among("creatureType", options(CREATURE_TYPES, "creatureType"))),
    ...prices.map((name) => field("number", name, `browse.${name}`, typed[name])),
    ...["leastCr", "mostCr"].flatMap((name) => select(name, numbers("cr", challengeText))),
  ];
}

/** Refuses a price that is no number. */
export function wishesIn(typed: Typed): Wishes {
  const given = Object.entries(typed).filter(([, value]) => value.trim() !== "");
  const read = (name: string, value: string) =>
    /^(level|least|most)/.test(name)
      ? readNumber(value, word(`field.browse.${name}`), { min: 0, max: MAX_PRICE, integer: false })
      : value;
  return Object.fromEntries(given.map(([name, value]) => [name, read(name, value)]));
}
