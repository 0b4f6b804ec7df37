import { activeRules } from "../../active-rules";
import { INJURY_EFFECT_KEYS, INJURY_EFFECTS } from "../../rules/content/injury-effects";
import { checkPropertyValue, PROPERTY_VALUES, propertiesFor } from "../../rules/content/properties";
import type { AnyItem } from "../../rules/items";
import { isGear } from "../../rules/items";
import { Refusal, t } from "../../rules/text";
import { DROPPED_PROPERTIES, isOneOf, PROPERTIES } from "../../rules/vocabulary";
import { word } from "../../words";

export interface Tag {
  key: string;
  value: string;
}

/** A list that an item is built from: the properties of gear, or the effects of an injury. */
export interface TagList {
  path: string;
  /** Where the names are in lang/en.json. */
  group: string;
  title: string;
  add: string;
  held: Tag[];
  known: readonly string[];
  /** Undefined for a tag that takes no value. */
  initial(key: string): string | undefined;
  /** The value as it is stored. Refuses one that the rules could not read. */
  read(tag: Tag): string;
}

const effectValue = (key: string) => (isOneOf(INJURY_EFFECT_KEYS, key) ? INJURY_EFFECTS[key] : null);

function readEffect({ key, value }: Tag): string {
  const shape = effectValue(key);
  const clean = value.trim().toLowerCase();
  if (!shape || shape.pattern.test(clean)) return clean;
  throw new Refusal("badEffectValue", {
    typed: value.slice(0, 40),
    effect: t(`injuryEffect.${key}`),
    example: shape.initial,
  });
}

function readProperty({ key, value }: Tag): string {
  if (isOneOf(PROPERTIES, key)) checkPropertyValue({ key, value });
  return value.trim();
}

export function tagsOf(item: AnyItem): TagList | undefined {
  if (item.type === "injury") {
    const words = { group: "injuryEffect", title: word("sheet.effects"), add: word("sheet.addEffect") };
    return {
      ...words,
      path: "system.effects",
      held: item.system.effects,
      known: INJURY_EFFECT_KEYS,
      initial: (key) => effectValue(key)?.initial,
      read: readEffect,
    };
  }
  if (!isGear(item) || item.type === "kit" || item.type === "equipment") return undefined;
  const words = { group: "property", title: word("sheet.properties"), add: word("sheet.addProperty") };
  const initial = (key: string) => (isOneOf(PROPERTIES, key) ? PROPERTY_VALUES[key]?.initial : undefined);
  return {
    ...words,
    path: "system.properties",
    held: item.system.properties,
    known: propertiesFor(item).filter((key) => !isOneOf(DROPPED_PROPERTIES, key) || activeRules().traits[key]),
    initial,
    read: readProperty,
  };
}
