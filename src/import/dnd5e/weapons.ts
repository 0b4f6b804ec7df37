import type { Listed } from "../../rules/catalog";
import { abilityModifier, proficiencyBonus } from "../../rules/creature";
import { formatFormula } from "../../rules/dice/formula";
import type { Property } from "../../rules/item-basics";
import { blankWeaponData, findProperty, type WeaponData } from "../../rules/items";
import { clamp } from "../../rules/numbers";
import { blankPower, type Power } from "../../rules/powers/data";
import { type Text, t } from "../../rules/text";
import { ABILITIES, type Ability, DAMAGE_TYPES, isOneOf, type PropertyKey } from "../../rules/vocabulary";
import { afflictionIn } from "../affliction";
import { lookUp } from "../field";
import { saveIn } from "../prose";
import { listed, note } from "../report";
import { type Activity, activitiesOf, partOf } from "./activities";
import { castingAbility, figure, figureAt, parsed, translate } from "./formulas";
import { carried, magicBonusOf, materialOf, propertiesOf, subtypeOf } from "./gear";
import type { Job, Made, Source } from "./job";
import { limitOf } from "./limit";
import { firstKnown, namesOf } from "./match";
import { amountsOf, furtherFeatures, powerOf } from "./powers";
import { feet } from "./units";
import { NOT_FOR_NPCS, usualDice, weaponKey } from "./weapon-names";

const PROPERTIES: Record<string, PropertyKey> = {
  fin: "finesse",
  hvy: "heavy",
  lgt: "light",
  lod: "loading",
  rch: "reach",
  thr: "thrown",
  two: "twoHanded",
};

/** These are read elsewhere, or say only what the weapon's text or its kind does. */
const ACCOUNTED_FOR = ["ver", "amm", "mgc", "sil", "ada", "spc", "fir"];
const PROPERTY_NAMES: Record<string, string> = { ret: "returning", rel: "reload", foc: "focus" };

const small = (value: number) => clamp(Math.round(value), -100, 100);

function counterpart(job: Job, source: Source): Listed<"weapon"> | undefined {
  // "Greatsword +1" is a greatsword with a bonus.
  const names = [
    ...namesOf(source).filter((name) => !/-\d$/.test(name)),
    source.data.at("type.baseItem", "baseItem").text,
  ];
  const isNatural = subtypeOf(source) === "natural" || source.type !== "weapon";
  // "Dagger of the Night" is a dagger.
  const words = isNatural ? [] : (names[0] ?? "").split("-").filter(usualDice);
  const known = firstKnown(job, "weapon", [...names, ...words].map(weaponKey));
  const isShield = (each: Source) => subtypeOf(each) === "shield" && each.data.at("equipped").yes;
  // Our longsword takes both hands.
  const inOneHand =
    known?.system.key === "longsword" && job.creature.kind === "character" && job.sources.some(isShield);
  if (inOneHand) source.notes.push(note("longsword"));
  return (inOneHand && job.catalog.find("weapon", "bastard-sword")) || known;
}

/** The ability that dnd5e would use. */
function abilityOf(job: Job, source: Source, { attack }: Activity): Ability {
  if (isOneOf(ABILITIES, attack?.ability)) return attack.ability;
  if (attack?.spell || attack?.ability === "spellcasting") return castingAbility(job);
  const hasChoice =
    propertiesOf(source).includes("fin") || (subtypeOf(source) === "natural" && source.data.at("activities").isSet);
  if (hasChoice) return abilityModifier(job.creature, "dex") > abilityModifier(job.creature, "str") ? "dex" : "str";
  return (subtypeOf(source).endsWith("R") || attack?.ranged) && !subtypeOf(source).endsWith("M") ? "dex" : "str";
}

function formulaOf(job: Job, formula: string, mod: number) {
  const text = translate(job, formula, { mod });
  return text ? parsed(job, text, { mod }) : undefined;
}

const diceOf = (sum: ReturnType<typeof formulaOf>) => (sum?.dice.length ? formatFormula({ ...sum, flat: 0 }) : "");

function ownProperties(job: Job, source: Source, dice: string): Property[] {
  const keys = propertiesOf(source).flatMap((word) => lookUp(PROPERTIES, word) ?? []);
  const given = source.data.at("damage.versatile");
  const written = typeof given.value === "string" ? given.text : (partOf(given)[0]?.formula ?? "");
  const larger = dice.replace(/d(4|6|8|10)$/, (_, faces) => `d${Number(faces) + 2}`);
  const versatile = diceOf(formulaOf(job, written, 0)) || (propertiesOf(source).includes("ver") && larger);
  if (versatile && !propertiesOf(source).includes("ver"))
    job.report.add("text", source.name, note("roll", { formula: written }));
  return [
    ...keys.map((key) => ({ key, value: "" })),
    ...(versatile && propertiesOf(source).includes("ver") ? [{ key: "versatile", value: versatile } as const] : []),
  ];
}

/** The weapon with the export's own figures. Whatever we would not add by ourselves goes into its bonuses. */
function asExported(job: Job, source: Source, activity: Activity, weapon: WeaponData): void {
  const { creature } = job;
  const { attack, parts, range } = activity;
  const ability = abilityOf(job, source, activity);
  const modifier = abilityModifier(creature, ability);
  const mod = attack?.ability === "none" ? 0 : modifier;
  const bonus = figure(job, attack?.bonus ?? "", { mod });
  if (attack?.bonus && bonus === undefined)
    job.report.add("text", source.name, note("roll", { formula: attack.bonus }));
  const training = weapon.proficient ? proficiencyBonus(creature) : 0;
  const [first] = parts;
  const sum = first && formulaOf(job, first.formula, mod);
  if (first && !sum) job.report.add("text", source.name, note("roll", { formula: first.formula }));
  const types = first?.types.filter((type) => isOneOf(DAMAGE_TYPES, type)) ?? [];
  const dice = diceOf(sum);
  const fixed = sum && !dice ? Math.max(1, sum.flat - (first.formula.includes("@mod") ? mod : 0)) : 0;
  // Before 3.1 a magic weapon's bonus was written into its rolls.
  const named = magicBonusOf(job, source, "magicalBonus");
  const isWritten = !source.data.at("magicalBonus").yes;
  const isMagic = propertiesOf(source).includes("mgc") && bonus && sum && bonus === sum.flat - mod && bonus <= 3;
  const magicBonus = named || (isMagic ? Math.max(0, bonus) : 0);
  const written = isWritten && (bonus ?? 0) >= magicBonus ? magicBonus : 0;
  const distance = (...paths: string[]) => feet(figureAt(job, range.at(...paths)), range.at("units"));
  const isThrown = propertiesOf(source).includes("thr");
  const ranged = Boolean(attack?.ranged) && !(isThrown && subtypeOf(source).endsWith("M"));
  const reach = distance("reach", "value");
  const flies = ranged || isThrown || (range.at("long").yes && reach > 10);
  Object.assign(weapon, {
    ability,
    ranged,
    magicBonus,
    range: flies
      ? { normal: distance("value"), long: Math.max(distance("value"), distance("long")) }
      : { normal: reach > 5 ? reach : 0, long: 0 },
    attackBonus: small(
      attack?.flat ? (bonus ?? 0) - modifier - training - magicBonus : (bonus ?? 0) + mod - modifier - written,
    ),
    damage: { formula: sum ? dice || String(fixed) : "", types: types.length > 0 ? types : weapon.damage.types },
    damageBonus: sum ? small(sum.flat - fixed - modifier - written) : 0,
    properties: ownProperties(job, source, dice),
  } satisfies Partial<WeaponData>);
  if (flies && !ranged && !isThrown) weapon.properties.push({ key: "thrown", value: "" });
}

/** What follows a hit: a save, from its data or else its text, and damage beyond the two rolls that a weapon has. */
function riderOf(job: Job, source: Source, main: Activity, follow: Activity | undefined): Power {
  const hit = { ...blankPower(), activation: "hit", target: "creatures", count: 1 } as const;
  const told = saveIn(source.description);
  const rest = main.parts.slice(2);
  const saved = follow ?? (main.save && { ...main, parts: [] });
  if (saved || told) {
    for (const { formula, types } of rest)
      job.report.add("text", source.name, note("roll", { formula: `${formula} ${types}` }));
    const own = saved && powerOf(job, source, { ...saved, attack: undefined });
    const power: Power = own
      ? { ...own, activation: "hit", target: "creatures", count: 1, range: 0, area: hit.area }
      : { ...hit, save: told?.ability ?? "none", dc: told?.dc ?? null, ...afflictionIn(source.description) };
    if (power.amounts.length === 0 && told?.amounts.length)
      Object.assign(power, { amounts: told.amounts, onSave: told.halves ? "half" : "none" });
    if (main.other && !power.amounts.some(({ formula }) => formula === main.other))
      job.report.add("text", source.name, note("roll", { formula: main.other }));
    source.notes.push(note(own ? "rider" : "riderFromText"));
    return power;
  }
  if (main.other) job.report.add("text", source.name, note("roll", { formula: main.other }));
  const amounts = amountsOf(job, source, rest, "str");
  return amounts.length > 0 ? { ...hit, amounts } : blankPower();
}

function addSecondRoll(job: Job, source: Source, { parts: [, second] }: Activity, weapon: WeaponData): void {
  if (!second) return;
  const sum = formulaOf(
    job,
    second.formula,
    abilityModifier(job.creature, weapon.ability === "auto" ? "str" : weapon.ability),
  );
  const type = second.types.find((each) => isOneOf(DAMAGE_TYPES, each)) ?? weapon.damage.types[0];
  // Some exports list the damage that a save averts beside the weapon's own.
  const isSaved = weapon.power.amounts.some(({ formula, types }) => formula === second.formula && types[0] === type);
  if (isSaved) return;
  if (sum && type) weapon.extraDamage = { formula: formatFormula(sum), type };
  else job.report.add("text", source.name, note("roll", { formula: second.formula }));
}

function isProficient({ creature, data }: Job, source: Source, key: string): boolean {
  const stated = source.data.at("proficient");
  if (stated.isSet) return stated.yes;
  const trained = data.at("traits.weaponProf.value").words;
  const isKnown = trained.includes(subtypeOf(source).slice(0, 3)) || trained.map(weaponKey).includes(key);
  return creature.kind === "npc" || subtypeOf(source) === "natural" || isKnown;
}

/** A character's weapon takes our table's figures, but for dice that are the user's own. */
function takeOurFigures(source: Source, weapon: WeaponData, ours: WeaponData, { attack }: Activity): void {
  const kinds = [ours.key, ...ours.key.split("-"), weaponKey(source.data.at("type.baseItem", "baseItem").text)];
  const isUsual = [...kinds.map(usualDice), ours.damage.formula, ""].includes(weapon.damage.formula);
  const was = weapon.damage.formula;
  const types = weapon.damage.types.every((type) => ours.damage.types.includes(type))
    ? [...weapon.damage.types, ...ours.damage.types]
    : weapon.damage.types;
  Object.assign(weapon, {
    ranged: ours.ranged,
    range: ours.range,
    weight: ours.weight,
    properties: ours.properties,
    ability: attack?.ability ? weapon.ability : ours.ability,
    damage: { formula: isUsual ? ours.damage.formula : was, types: [...new Set(types)] },
  } satisfies Partial<WeaponData>);
  if (!isUsual) source.notes.push(note("ownDamage", { formula: was }));
  else if (was && was !== ours.damage.formula) source.notes.push(note("newDice", { was, now: ours.damage.formula }));
}

/** Undefined for a "weapon" that makes no attack, such as a legendary action. */
export function weaponOf(job: Job, source: Source): Made | undefined {
  const activities = activitiesOf(source);
  const main = activities.find(({ attack }) => attack);
  const known = counterpart(job, source);
  const isNpc = job.creature.kind === "npc";
  if (!main)
    return known && activities.length === 0
      ? { items: [{ ...known, system: { ...known.system, ...carried(source, known.system) } }], like: known.name }
      : undefined;

  const ours = known?.system;
  const subtype = subtypeOf(source);
  const isInnate =
    !ours &&
    (subtype === "natural" ||
      source.type !== "weapon" ||
      /unarmed/i.test(source.name) ||
      (isNpc && !source.data.at("weight").inner.yes));
  const weapon: WeaponData = {
    ...structuredClone(ours ?? blankWeaponData()),
    ...carried(source, ours),
    ...materialOf(source),
    proficient: isProficient(job, source, ours?.key ?? ""),
  };
  if (!ours) weapon.category = isInnate ? "natural" : subtype.startsWith("martial") ? "martial" : "simple";
  if (/unarmed/i.test(source.name)) weapon.group = "unarmed";
  weapon.equipped ||= isInnate || (isNpc && !source.data.at("equipped").isSet);
  asExported(job, source, main, weapon);
  if (weapon.group === "unarmed") weapon.damage.formula ||= "1";
  if (ours && !isNpc) takeOurFigures(source, weapon, ours, main);
  else if (ours)
    weapon.properties.push(
      ...ours.properties.filter(({ key }) => !NOT_FOR_NPCS.includes(key) && !findProperty(weapon, key)),
    );
  if (ours) source.notes.push(...weaponNotes(weapon));

  const others = activities.filter((activity) => activity !== main);
  // The saves of a bare hand are for grappling and shoving.
  const follow =
    weapon.group === "unarmed"
      ? undefined
      : others.find(({ save, area, uses, spends }) => save && !area.shape.isSet && !uses.at("max").yes && !spends);
  const rider = riderOf(job, source, main, follow);
  // A magic weapon of ours brings its own power and extra damage.
  const isComplete =
    ours && (ours.power.activation !== "none" || ours.extraDamage.formula !== "" || ours.boons.length > 0);
  if (!isComplete) {
    weapon.power = rider;
    addSecondRoll(job, source, main, weapon);
  }
  const { limit, used } = limitOf(job, source, main);
  if (limit.max && !weapon.limit.max) weapon.limit = limit;
  weapon.used = used;
  const more = furtherFeatures(
    job,
    source,
    others.filter((activity) => activity !== follow),
  );
  return { items: [{ _id: "", name: "", ...known, type: "weapon", system: weapon }, ...more], like: known?.name };
}

function weaponNotes({ properties }: WeaponData): Text[] {
  const names = properties.map(({ key }) => t(`property.${key}`));
  return names.length > 0 ? [note("properties", { list: listed(names) })] : [];
}

/** A mastery is a 2024 rule, and modules add properties of their own. */
export function tellUnused({ report }: Job, source: Source): void {
  const mastery = source.data.at("mastery").text;
  if (mastery) report.add("text", source.name, note("mastery", { mastery }));
  for (const word of propertiesOf(source))
    if (!lookUp(PROPERTIES, word) && !ACCOUNTED_FOR.includes(word))
      report.add("text", source.name, note("property", { property: lookUp(PROPERTY_NAMES, word) ?? word }));
}
