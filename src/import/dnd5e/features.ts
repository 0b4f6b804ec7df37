import { itemKey, keyOf, type Listed } from "../../rules/catalog";
import { itemsOfType } from "../../rules/items";
import { blankFeatureData, FEATURE_KINDS } from "../../rules/powers/data";
import { activitiesOf, rollsSomething } from "./activities";
import type { Job, Made, Source } from "./job";
import { keepUses } from "./known";
import { firstKnown, namesOf } from "./match";
import { usableOf } from "./powers";

/** Ours may be listed with a class or a heading: "Extra Attack" as "extra-attack-fighter", "Defense" as a Fighting Style. */
function keysFor(source: Source, classes: string[]): string[] {
  const stated = keyOf(source.data.at("requirements").text);
  const likeliest = classes.toSorted((a, b) => Number(stated.includes(b)) - Number(stated.includes(a)));
  const isAnothers = (key: string) => !stated.includes(key) && classes.some((other) => stated.includes(other));
  const names = [...namesOf(source), keyOf(source.name.split(":")[1] ?? "")].filter(Boolean);
  return names.flatMap((name) => [
    ...likeliest.filter((key) => !isAnothers(key)).map((key) => `${name}-${key}`),
    name,
    `fighting-style-${name.replace(/-?fighting-style-?/, "")}`,
    name.replace("monks-focus", "ki").replace(/^breath-weapon-|^(\w+)-dragon-ancestry$/, "draconic-ancestry-$1"),
  ]);
}

/** One name serves several rules, such as Lucky the feat and Lucky the halfling's trait. */
function isTheSame(job: Job, source: Source, classes: string[], { system }: Listed<"feature">): boolean {
  const hasUses = source.data.at("uses.max").yes;
  if (system.kind === "race" && (source.data.at("type.value").value === "feat" || (hasUses && system.limit.max === "")))
    return false;
  if (classes.includes(system.class)) return true;
  // What does not go by a level is the same for anyone, but a monster's own rolls stand.
  const byLevel = /@level|;/.test(JSON.stringify([system.boons, system.limit, system.power]));
  if (job.creature.kind === "character") return system.class === "" || !byLevel;
  return !byLevel && system.boons.length > 0 && !activitiesOf(source).some(rollsSomething);
}

export function featureOf(job: Job, source: Source): Made {
  const classes = itemsOfType(job.creature, "class").map(itemKey);
  const known = firstKnown(job, "feature", keysFor(source, classes), (item) => isTheSame(job, source, classes, item));
  if (known) {
    const { system } = known;
    const isIdle = system.power.activation === "none" && system.boons.length === 0 && system.limit.max === "";
    if (!isIdle) keepUses(job, source, known);
    const { usable, more } = isIdle ? usableOf(job, source) : { usable: {}, more: [] };
    return { items: [{ ...known, system: { ...system, ...usable } }, ...more], like: known.name };
  }
  const { usable, more } = usableOf(job, source);
  const kind = source.data.at("type.value").oneOf(FEATURE_KINDS) ?? "other";
  return {
    items: [{ _id: "", name: "", type: "feature", system: { ...blankFeatureData(), ...usable, kind } }, ...more],
  };
}
