/** Turns the tables into items. */

import { blankClassData, blankOriginData, type Grant } from "../../../src/rules/advancement/data";
import { keyOf } from "../../../src/rules/catalog";
import type { ItemBasics } from "../../../src/rules/item-basics";
import { blankFeatureData, type FeatureData } from "../../../src/rules/powers/data";
import type { Entry } from "../../documents";
import { type Class, choose, type Feature, gain, type Levels, type Offer, type Origin } from "./table";
import { srdText } from "./text";

const USUAL_IMPROVEMENTS = [4, 8, 12, 16, 19];

/** A blank item's data, less what a pack fills in. */
function unkeyed<T extends ItemBasics>({ key, formatVersion, ...data }: T) {
  return data;
}

/** A level's features become one grant, ahead of its choices. */
function offersOf(gains: (Feature | Offer)[]): Offer[] {
  const features = gains.filter((gained) => "name" in gained);
  const offers = gains.filter((gained) => "from" in gained);
  return features.length > 0 ? [gain("feature", ...features), ...offers] : offers;
}

function grantsOf(...tables: Levels[]): Grant[] {
  return tables
    .flatMap((levels) => Object.entries(levels))
    .flatMap(([level, gains]) =>
      offersOf(gains).map((offer) => ({
        ...offer,
        level: Number(level),
        from: offer.from.map((option) => (typeof option === "string" ? option : option.key)),
      })),
    )
    .toSorted((a, b) => a.level - b.level);
}

export function featureEntry(feature: Feature, kind: FeatureData["kind"], owner = ""): Entry<"feature"> {
  const { name, icon, key, srd = [name], note = [], sharedFrom, boons = [] } = feature;
  const blank = unkeyed(blankFeatureData());
  const system = {
    ...blank,
    description: srd
      .map((passage) => srdText(sharedFrom ?? owner, passage))
      .concat(note)
      .join("\n\n"),
    kind,
    class: kind === "class" && !sharedFrom ? owner : "",
    boons,
    power: feature.power ?? blank.power,
    limit: { ...blank.limit, ...feature.limit },
    requires: { ...blank.requires, ...feature.requires },
  };
  return { name, icon, key, system };
}

export function featureEntries(levels: Levels, kind: FeatureData["kind"], owner: string): Entry<"feature">[] {
  return offersOf(Object.values(levels).flat())
    .flatMap(({ from }) => from.filter((option) => typeof option !== "string"))
    .map((feature) => featureEntry(feature, kind, owner));
}

export function originEntry(origin: Origin, owner = ""): Entry<"race" | "background" | "subclass"> {
  const blank = unkeyed(blankOriginData());
  const { name, icon, description, levels, size = blank.size, speed = blank.speed, equipment = [] } = origin;
  return {
    name,
    icon,
    system: { description, rule: "", class: owner, size, speed, equipment, grants: grantsOf(levels) },
  };
}

export function classEntry(table: Class): Entry<"class"> {
  const { name, icon, levels, subclass, casting, improvements = USUAL_IMPROVEMENTS, ...figures } = table;
  const blank = unkeyed(blankClassData());
  const subclassLevel = Math.min(...Object.keys(subclass.levels).map(Number));
  const grants = grantsOf(
    levels,
    { [subclassLevel]: [choose(1, "subclass", [keyOf(subclass.name)], subclass.title)] },
    Object.fromEntries(improvements.map((level) => [level, [gain("improvement")]])),
  );
  return { name, icon, system: { ...blank, ...figures, casting: { ...blank.casting, ...casting }, grants } };
}
