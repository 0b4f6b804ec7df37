/** Classes, subclasses, races and backgrounds. */
import { fixedHitPoints } from "../../rules/advancement/classes";
import { blankClassData, blankOriginData, type ClassData, PROGRESSIONS } from "../../rules/advancement/data";
import { itemKey, keyOf, type Listed } from "../../rules/catalog";
import { clamp } from "../../rules/numbers";
import { ABILITIES } from "../../rules/vocabulary";
import { Field } from "../field";
import { note } from "../report";
import { advancements, identifierOf } from "./formulas";
import { boonsOn, type Job, type Made, type Source } from "./job";
import { firstKnown, namesOf } from "./match";
import { feet } from "./units";

function hitPointsOf(source: Source, { hitDie, levels, first }: ClassData): number[] {
  const [gained] = advancements(source, "HitPoints");
  return Array.from({ length: levels }, (_, index) => {
    const roll = gained?.at(`value.${index + 1}`);
    const usual = first && index === 0 ? hitDie : Math.floor(fixedHitPoints(hitDie));
    return roll?.in({ max: hitDie, avg: Math.floor(fixedHitPoints(hitDie)) }) ?? roll?.whole(0, 1000) ?? usual;
  });
}

/** A subclass such as the Eldritch Knight's brings its class's casting. */
function takeCasting({ sources }: Job, source: Source, { casting, key }: ClassData): void {
  const subclass = sources.find(
    ({ type, data }) => type === "subclass" && data.at("classIdentifier").text === identifierOf(source),
  );
  for (const { data } of subclass ? [source, subclass] : [source]) {
    const progression = data.at("spellcasting.progression", "spellcasting").oneOf(PROGRESSIONS) ?? "none";
    if (progression === "none") continue;
    // The revised paladin and ranger round up under this name.
    if (!key || progression !== "artificer") casting.progression = progression;
    casting.ability = data.at("spellcasting.ability").oneOf(ABILITIES) ?? casting.ability;
    if (!key && data.at("spellcasting.preparation.formula").isSet) casting.repertoire = "list";
  }
}

export function classOf(job: Job, source: Source): Made {
  const { data } = source;
  const known = firstKnown(job, "class", namesOf(source));
  const system = known?.system ?? blankClassData();
  const classes = job.sources.filter(({ type }) => type === "class");
  const original = classes.find(({ id }) => id === job.data.at("details.originalClass").text) ?? classes[0];
  const die = /\d+$/.exec(data.at("hd.denomination", "hitDice").text)?.[0];
  system.hitDie = clamp(Number(die ?? system.hitDie), 4, 20);
  system.levels = data.at("levels").whole(1, 20) ?? 1;
  system.first = source === original;
  system.hitPoints = hitPointsOf(source, system);
  takeCasting(job, source, system);
  const { hd } = job.creature.system.attributes;
  hd.spent = Math.min(100, hd.spent + (data.at("hd.spent", "hitDiceUsed").whole(0, 20) ?? 0));
  if (!known) source.notes.push(note("unknownClass"));
  return { items: [{ _id: "", name: "", ...known, type: "class", system }], like: known?.name };
}

export function originOf(job: Job, source: Source, type: "subclass" | "race" | "background"): Made {
  const { data } = source;
  const reversed = source.name.replace(/^(.*?) ?[(,] ?([^)]*)\)?$/, "$2 $1");
  const names = [...namesOf(source), reversed.slice(0, 200)];
  const isIn = (key: string) => names.some((name) => key.endsWith(`-${name}`) || name === `${key}-patron`);
  const likeIt = type === "subclass" ? job.catalog.all(type).map(itemKey).filter(isIn) : [];
  const known = firstKnown(job, type, [...names, ...likeIt]);
  const system = known?.system ?? blankOriginData();
  if (type === "race") {
    system.speed = feet(data.at("movement.walk").number(), data.at("movement.units"), 1000) || system.speed;
    system.size = job.creature.system.traits.size;
  }
  if (type === "subclass" && !known) {
    const owner = job.sources.find(
      (each) => each.type === "class" && identifierOf(each) === data.at("classIdentifier").text,
    );
    const made = job.creature.items.find(({ _id }) => _id === owner?.id);
    system.class = made ? itemKey(made) : "";
  }
  return { items: [{ _id: "", name: "", ...known, type, system } as Listed], like: known?.name };
}

/** Early versions keep a race, a background and a subclass as a name. Each is read as if it were an item. */
export function originsInText(job: Job): Source[] {
  if (job.creature.kind === "npc") return [];
  const has = (type: string) => job.sources.some((source) => source.type === type);
  const named = (type: string, field: Field, data = {}): Source[] => {
    const name = typeof field.value === "string" ? field.text : "";
    // What is left of a deleted item is its id.
    if (!name || has(type) || /^(?=.*\d)\w{16}$/.test(name)) return [];
    return [
      {
        id: job.newId(),
        name,
        type,
        description: "",
        root: new Field({}),
        data: new Field(data),
        copies: [],
        notes: [],
      },
    ];
  };
  const classes = job.sources.filter(({ type }) => type === "class");
  return [
    ...named("race", job.data.at("details.race")),
    ...named("background", job.data.at("details.background")),
    ...classes.flatMap((each) => named("subclass", each.data.at("subclass"), { classIdentifier: identifierOf(each) })),
  ];
}

/** dnd5e leaves in a race's text, or in one feature's, what we have as features of their own. */
export function addImpliedFeatures(job: Job): void {
  const { creature, catalog, report } = job;
  const isHeld = (key: string) =>
    creature.items.some((item) => item.type === "feature" && itemKey(item) === keyOf(key));
  for (const origin of [...creature.items]) {
    if (origin.type !== "race" && origin.type !== "class") continue;
    const level = origin.type === "class" ? origin.system.levels : creature.system.details.level;
    const grants = origin.system.grants.filter(
      (grant) => grant.kind === "feature" && !grant.choose && grant.level <= level,
    );
    for (const feature of grants.flatMap(({ from }) => from).flatMap((key) => catalog.find("feature", key) ?? [])) {
      const isPart = origin.type === "race" || (feature.system.limit.pool !== "" && isHeld(feature.system.limit.pool));
      const isCounted = boonsOn(feature).some(({ key }) => job.boonsInForce.some((other) => other.key === key));
      if (!isPart || isCounted || isHeld(itemKey(feature))) continue;
      creature.items.push({ ...feature, _id: job.newId() });
      report.add("matched", feature.name, note("implied", { name: origin.name }));
    }
  }
}
