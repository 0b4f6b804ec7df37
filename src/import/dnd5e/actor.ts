import { blankCreatureData } from "../../rules/blank";
import type { Catalog } from "../../rules/catalog";
import { MAX_EXHAUSTION } from "../../rules/engine/changes";
import { CURRENCIES } from "../../rules/inventory/data";
import { findPlaces } from "../../rules/inventory/tidy";
import { clamp, totalOf } from "../../rules/numbers";
import { t } from "../../rules/text";
import { ABILITIES, CREATURE_TYPES, SIZES, SQUARES } from "../../rules/vocabulary";
import type { Export } from "..";
import { Field } from "../field";
import { ownPicture } from "../pictures";
import { attacksIn } from "../prose";
import { type Imported, note, Report, type Say, topic } from "../report";
import { addBonuses } from "./bonuses";
import { setArmorClass, setHitPoints, setSlots, setSpeed } from "./figures";
import { addItems, linkItems, readSources } from "./items";
import type { Job } from "./job";
import { namesOf } from "./match";
import { addImpliedFeatures } from "./origins";
import { addResources } from "./resources";
import { addStory } from "./story";
import { addTraits } from "./traits";
import { feet } from "./units";

function setBasics({ creature: { system }, data, sources }: Job): void {
  const { attributes, details } = system;
  for (const key of ABILITIES) {
    const value = data.at(`abilities.${key}`).inner.whole(1, 30) ?? 10;
    system.abilities[key] = { value, proficient: Number(data.at(`abilities.${key}.proficient`).yes) };
  }
  for (const coin of CURRENCIES) system.currency[coin] = data.at(`currency.${coin}`).inner.whole(0, 1e12) ?? 0;
  for (const key of ["success", "failure"] as const)
    attributes.death[key] = data.at(`attributes.death.${key}`).whole(0, 3) ?? 0;
  attributes.exhaustion = data.at("attributes.exhaustion").whole(0, MAX_EXHAUSTION) ?? 0;
  attributes.spellcasting = data.at("attributes.spellcasting").oneOf(ABILITIES) ?? "int";
  attributes.casterLevel = data.at("attributes.spell.level", "details.spellLevel").whole(0, 30) ?? 0;
  details.cr = data.at("details.cr").number(0, 30) ?? 0;
  const size = data.at("traits.size");
  system.traits.size = size.oneOf(SIZES) ?? size.reject() ?? "med";

  const race = sources.find(({ type }) => type === "race")?.data;
  const type = (race?.at("type.value").text || data.at("details.type").inner.text).toLowerCase();
  details.type.value = CREATURE_TYPES.find((known) => type.includes(known)) ?? "humanoid";
  const sight = [data.at("attributes.senses"), race?.at("senses"), data.at("traits.senses")].find(
    (each) => each?.at("darkvision", "ranges.darkvision").isSet,
  );
  const written = /darkvision (\d{1,4})/i.exec(data.at("traits.senses").inner.text)?.[1];
  attributes.senses.darkvision = sight
    ? feet(sight.at("darkvision", "ranges.darkvision").number(), sight.at("units"), 10_000)
    : Number(written ?? 0);
}

/** An NPC's level is the number of its Hit Dice. */
function setLevel({ creature: { system, kind }, data, sources }: Job): void {
  const classes = sources.filter(({ type }) => type === "class");
  const [, count, faces] = /(\d+)\s*d(\d+)/.exec(data.at("attributes.hp.formula").text.slice(0, 100)) ?? [];
  const levels = totalOf(classes, (each) => each.data.at("levels").whole(1, 20) ?? 1);
  system.details.level = Math.min(30, levels || (kind === "npc" ? Number(count ?? 1) : 0));
  system.attributes.hd.faces = clamp(Number(faces ?? 8), 4, 20);
  // An NPC's figure is what it is worth, not what it has earned.
  if (kind === "character") system.details.xp.value = data.at("details.xp").inner.whole(0, 100_000_000) ?? 0;
}

function setMultiattack({ creature, sources, report }: Job): void {
  const source = sources.find((each) => namesOf(each).includes("multiattack"));
  if (!source) return;
  const count = attacksIn(source.description);
  creature.system.attributes.attacks = clamp(count ?? 1, 1, 20);
  report.add(count ? "converted" : "check", source.name, count ? note("attacks", { count }) : note("noAttacks"));
}

function tokenOf({ root, creature, report }: Job, img: string | undefined): object {
  const token = root.at("prototypeToken", "token");
  const side = (key: string) => token.at(key).number(0, 100) || SQUARES[creature.system.traits.size];
  const src = ownPicture(token.at("texture.src", "img").text) ?? img;
  if (!img && root.at("img").text.startsWith("systems/")) report.add("text", topic("picture"), note("picture"));
  return {
    name: token.at("name").text || creature.name,
    width: side("width"),
    height: side("height"),
    ...(src && { texture: { src } }),
  };
}

export function fromDnd5e({ root: file, kind }: Export, catalog: Catalog, say: Say): Imported {
  const report = new Report();
  const root = new Field(file, (complaint) => report.add("check", topic("file"), complaint));
  const name = root.at("name").text || say(t("import.unnamed"));
  let made = 0;
  const job: Job = {
    root,
    data: root.at("system", "data"),
    sources: [],
    catalog,
    report,
    say,
    creature: {
      id: "",
      name,
      kind,
      system: blankCreatureData(),
      items: [],
      statuses: [],
      inCombat: false,
      hidden: false,
    },
    changes: [],
    boonsInForce: [],
    newId: () => `imported${String(++made).padStart(8, "0")}`,
  };
  readSources(job);
  setBasics(job);
  setLevel(job);
  report.add("converted", topic("basics"), note("basics"));
  addItems(job);
  addBonuses(job);
  addImpliedFeatures(job);
  linkItems(job, addResources(job));
  for (const step of [addTraits, setMultiattack, setArmorClass, setSpeed, setHitPoints, setSlots, addStory]) step(job);

  const img = ownPicture(root.at("img").text);
  const { system } = job.creature;
  const items =
    kind === "character" ? findPlaces([], job.creature.items, system.abilities.str.value) : job.creature.items;
  return { actor: { name, type: kind, img, system, items, prototypeToken: tokenOf(job, img) }, report };
}
