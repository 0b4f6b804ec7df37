import { keyOf } from "../../../src/rules/catalog";
import type { FeatureData } from "../../../src/rules/powers/data";
import { type Entry, itemPack } from "../../documents";
import { BACKGROUNDS, FEATS } from "./backgrounds";
import { barbarian } from "./classes/barbarian";
import { bard } from "./classes/bard";
import { cleric } from "./classes/cleric";
import { druid } from "./classes/druid";
import { fighter } from "./classes/fighter";
import { monk } from "./classes/monk";
import { paladin } from "./classes/paladin";
import { ranger } from "./classes/ranger";
import { rogue } from "./classes/rogue";
import { sorcerer } from "./classes/sorcerer";
import { warlock } from "./classes/warlock";
import { wizard } from "./classes/wizard";
import { classEntry, featureEntries, featureEntry, originEntry } from "./entries";
import { RACES } from "./races";
import type { Origin } from "./table";

const CLASSES = [barbarian, bard, cleric, druid, fighter, monk, paladin, ranger, rogue, sorcerer, warlock, wizard];

export const classes = itemPack("classes", "Classes", "class", { Classes: CLASSES.map(classEntry) });

export const subclasses = itemPack("subclasses", "Subclasses", "subclass", {
  Subclasses: CLASSES.map(({ name, subclass }) => originEntry(subclass, keyOf(name))),
});

export const races = itemPack("races", "Races", "race", { Races: RACES.map((race) => originEntry(race)) });

export const backgrounds = itemPack("backgrounds", "Backgrounds", "background", {
  Backgrounds: BACKGROUNDS.map((background) => originEntry(background)),
});

const byClass = CLASSES.map(({ name, levels, subclass }) => ({
  name,
  entries: [levels, subclass.levels].flatMap((table) => featureEntries(table, "class", keyOf(name))),
}));
const ofOrigins = (origins: Origin[], kind: FeatureData["kind"]) =>
  origins.flatMap(({ name, levels }) => featureEntries(levels, kind, keyOf(name)));
const once = (entries: Entry<"feature">[]) => [...new Map(entries.map((entry) => [entry.key, entry])).values()];

export const features = itemPack("features", "Features and Feats", "feature", {
  ...Object.fromEntries(byClass.map(({ name, entries }) => [name, once(entries.filter(({ system }) => system.class))])),
  "Several Classes": once(byClass.flatMap(({ entries }) => entries.filter(({ system }) => !system.class))),
  "Racial Traits": once(ofOrigins(RACES, "race")),
  "Background Features": ofOrigins(BACKGROUNDS, "background"),
  Feats: FEATS.map((feat) => featureEntry(feat, "feat")),
});
