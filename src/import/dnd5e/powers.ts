import type { Listed } from "../../rules/catalog";
import { IMMUNITY_KEYS } from "../../rules/content/conditions";
import { abilityModifier, proficiencyBonus } from "../../rules/creature";
import { MAX_AMOUNT, MAX_TARGETS } from "../../rules/engine/action";
import { clamp } from "../../rules/numbers";
import { AMOUNT_TYPES, type Amount, blankPower, ON_SAVE, type Power, type Usable } from "../../rules/powers/data";
import { ABILITIES, type Ability, isOneOf } from "../../rules/vocabulary";
import { afflictionIn } from "../affliction";
import { saveIn } from "../prose";
import { note } from "../report";
import { type Activity, activitiesOf, type Part, rollsSomething } from "./activities";
import { boonsFrom } from "./effects";
import { castingAbility, figure, figureAt, translate } from "./formulas";
import { type Job, newFeature, type Source } from "./job";
import { limitOf } from "./limit";
import { feet, seconds } from "./units";

const ACTIVATIONS: Record<string, Power["activation"]> = {
  action: "action",
  bonus: "bonus",
  reaction: "reaction",
  reactiondamage: "reaction",
  reactionmanual: "reaction",
  legendary: "legendary",
  minute: "time",
  hour: "time",
  day: "time",
};

const SHAPES: Record<string, Power["area"]["shape"]> = {
  sphere: "sphere",
  radius: "sphere",
  circle: "sphere",
  cylinder: "cylinder",
  cube: "cube",
  square: "cube",
  cone: "cone",
  line: "line",
  wall: "line",
};

const abilityIn = (...words: (string | undefined)[]) => words.find((word) => isOneOf(ABILITIES, word));

export function amountsOf(job: Job, source: Source, parts: Part[], ability: Ability): Amount[] {
  const own = { mod: abilityModifier(job.creature, ability), slot: source.data.at("level").whole(0, 9) ?? 0 };
  return parts.flatMap((part) => {
    const formula = translate(job, part.formula, own);
    const types = part.types.filter((type) => isOneOf(AMOUNT_TYPES, type));
    if (formula && types.length > 0)
      return { formula, types, scaling: translate(job, part.scaling, own) ?? "", when: "always" };
    job.report.add("text", source.name, note("roll", { formula: [part.formula, ...part.types].join(" ") }));
    return [];
  });
}

function aim(job: Job, activity: Activity): Pick<Power, "range" | "target" | "count" | "area"> {
  const { range, area, affects } = activity;
  const distance =
    range.at("units").value === "touch" ? 5 : feet(figureAt(job, range.at("value", "reach")), range.at("units"));
  const shape = area.shape.in(SHAPES);
  const size = shape ? feet(figureAt(job, area.size), area.units) : 0;
  if (shape && size > 0) {
    const width = shape === "line" ? feet(figureAt(job, area.width), area.units) || 5 : 0;
    // A monster's breath often gives its length as its range too.
    return {
      range: shape === "cone" || shape === "line" ? 0 : distance,
      target: "area",
      count: 0,
      area: { shape, size, width },
    };
  }
  const isHostile =
    activity.attack || activity.save || activity.parts.some(({ types }) => !/healing|temphp/.test(types.join()));
  const isAimed = isHostile || (affects.type.value !== "self" && (affects.type.isSet || distance > 0));
  const count = isAimed ? clamp(figure(job, affects.count.text) ?? (activity.attack ? 1 : 0), 0, MAX_TARGETS) : 0;
  return {
    range: distance || (activity.attack ? 5 : 0),
    target: isAimed ? "creatures" : "self",
    count,
    area: blankPower().area,
  };
}

/** The DC where it is fixed, or does not follow from the ability that the power uses. */
export function fixedDc(job: Job, { save }: Activity, ability: Ability): number | null {
  if (!save) return null;
  const bonus = figure(job, job.data.at("bonuses.spell.dc").text) ?? 0;
  const from = abilityIn(save.from) ?? ability;
  const usual = 8 + proficiencyBonus(job.creature) + abilityModifier(job.creature, from) + bonus;
  const dc =
    (save.from === "" && figureAt(job, save.dc, { mod: abilityModifier(job.creature, ability) })) ||
    (from !== ability || bonus ? usual : null);
  return dc && clamp(Math.round(dc), 1, 100);
}

function fixedToHit(job: Job, { attack }: Activity, ability: Ability): number | null {
  const bonus = figure(job, attack?.bonus ?? "") ?? 0;
  if (!attack || (!attack.flat && !bonus && attack.ability !== "none")) return null;
  const modifier = attack.ability === "none" ? 0 : abilityModifier(job.creature, ability);
  return clamp(attack.flat ? bonus : bonus + modifier + proficiencyBonus(job.creature), -100, 100);
}

/** The conditions and boons that it lays: from its effects, or else from what its text says. */
function lay(job: Job, source: Source, activity: Activity, power: Power): void {
  const statuses = activity.effects.flatMap((effect) => effect.at("statuses", "flags.core.statusId").words);
  const inflicted = [...new Set(statuses)].filter((key) => key !== "exhausted" && isOneOf(IMMUNITY_KEYS, key));
  const told = power.save === "none" ? undefined : afflictionIn(source.description);
  const effects = told?.effects.filter(({ key }) => key !== "inflicts" || inflicted.length === 0) ?? [];
  if (inflicted.length > 0) power.effects.push({ key: "inflicts", value: inflicted.join(", ") });
  power.effects.push(...effects);
  power.grants = activity.effects.flatMap((effect) => boonsFrom(job, source.name, effect));
  const lasts = activity.effects[0]?.at("duration");
  power.seconds ||= told?.seconds || lasts?.at("seconds").whole() || 6 * (lasts?.at("rounds").whole() ?? 0);
}

export function powerOf(job: Job, source: Source, activity: Activity): Power {
  const { activation, attack, save, duration } = activity;
  const named = abilityIn(attack?.ability, source.data.at("ability").text, save?.from);
  const physical =
    attack && !attack.spell && attack.ability !== "spellcasting" ? (attack.ranged ? "dex" : "str") : undefined;
  const ability = named ?? physical ?? castingAbility(job);
  const kind = activation.at("type").in(ACTIVATIONS) ?? "free";
  const time = seconds(activation.at("value", "cost").whole(), activation.at("type"));
  const power: Power = {
    ...blankPower(),
    ...aim(job, activity),
    activation: kind,
    minutes: kind === "time" ? Math.min(MAX_AMOUNT, time / 60) : 0,
    ability: named ?? physical ?? "auto",
    attack: attack ? (attack.ranged ? "ranged" : "melee") : "none",
    save: abilityIn(save?.ability) ?? "none",
    dc: fixedDc(job, activity, ability),
    toHit: fixedToHit(job, activity, ability),
    seconds: seconds(figure(job, duration.at("value").text), duration.at("units")),
    concentration: duration.at("concentration").yes,
    amounts: amountsOf(job, source, activity.parts, ability),
  };
  // An early "other formula" has no damage type, which the text may give.
  if (save && activity.other && power.amounts.length === 0) power.amounts = saveIn(source.description)?.amounts ?? [];
  if (save && power.amounts.length > 0 && isOneOf(ON_SAVE, save.onSave)) power.onSave = save.onSave;
  const told = activity.type === "damage" && !source.data.at("activities").list[1] && saveIn(source.description);
  if (told) Object.assign(power, { save: told.ability, dc: told.dc, onSave: told.halves ? "half" : "none" });
  if (activity.parts.some(({ slowly }) => slowly)) power.effects.push({ key: "scalesEvery", value: "2" });
  lay(job, source, activity, power);
  return power;
}

/** An item has one power, so each further activity that rolls becomes a feature beside it. */
export function furtherFeatures(job: Job, source: Source, activities: Activity[]): Listed[] {
  return activities.flatMap((activity) => {
    const name = `${source.name}: ${activity.name || activity.type}`;
    if (activity.type === "cast") return [];
    if (source.type === "spell" || !rollsSomething(activity)) {
      const rolls = activity.parts.map(({ formula, types }) => [formula, ...types].join(" "));
      job.report.add("text", name, note("activity"), ...rolls);
      return [];
    }
    const { limit, used } = limitOf(job, source, activity);
    const shares = limit.max !== "" && !activity.uses.at("max").isSet;
    source.notes.push(note("feature", { name }));
    return newFeature(job, name, {
      power: powerOf(job, source, activity),
      limit: shares ? { ...limit, max: "", per: "none", regains: "", pool: source.id } : limit,
      used: shares ? 0 : used,
    });
  });
}

/** What an item that we do not know does, by its own data. */
export function usableOf(job: Job, source: Source): { usable: Usable; more: Listed[] } {
  const activities = activitiesOf(source).filter(({ type }) => type !== "cast");
  const main = activities.find(rollsSomething) ?? activities[0];
  const limited = limitOf(job, source, main);
  const power = main ? powerOf(job, source, main) : blankPower();
  if (main?.other && !power.amounts.some(({ formula }) => formula === main.other))
    job.report.add("text", source.name, note("roll", { formula: main.other }));
  const more = furtherFeatures(
    job,
    source,
    activities.filter((activity) => activity !== main),
  );
  return { usable: { power, ...limited }, more };
}
