import { type ActorSource, creatureFrom } from "../actor-source";
import { blankCreatureData } from "../blank";
import { type Catalog, itemKey, type Listed } from "../catalog";
import { abilityModifier, type Creature, type CreatureData } from "../creature";
import { meanOf } from "../dice/formula";
import { saveBonus } from "../figures";
import { findProperty } from "../items";
import { type Explained, explained, t } from "../text";
import { ABILITIES, isOneOf, keyed, SKILLS } from "../vocabulary";
import { abilitiesOffered, fixAtLevel, type Offered, spellsOffered, subclassesOf, taken } from "./abilities";
import { attackFeatures, fitWeapon, splitRound, type Targets } from "./attacks";
import { CHALLENGES, challengeStep } from "./challenge";
import { COMPETENCE, type Concept, MOST, type RawConcept, readConcept, SIZE_DICE, TIERS } from "./concept";
import { legendaryFeatures } from "./legend";
import { assignScores, suggestArmor, suggestWeapons } from "./outfit";
import { equip, feature, foeToken, required, type Say } from "./parts";
import { abilityTierAt, casterLevelAt, hitDiceAt, scalingAt } from "./scaling";

export interface Opponent extends Targets {
  source: ActorSource;
  /** With what was suggested filled in. */
  concept: { [Key in keyof Concept]: NonNullable<Concept[Key]> };
  challenge: Explained;
  hitPoints: Explained;
  hitDice: string;
  offered: { abilities: Offered<"feature">[]; spells: Offered<"spell">[] };
}

function challengeOf({ cr, tier }: Concept, abilities: Offered<"feature">[]): Explained {
  return explained([
    { label: t("part.base"), value: tier > 0 ? Math.floor(cr) : cr },
    {
      label: t("opponent.page.abilities"),
      value: abilities.some(({ advanced }) => advanced) ? abilityTierAt(cr).increase : 0,
    },
    { label: t("field.opponent.tier"), value: tier },
  ]);
}

/** Its scores, and the training of its class. Of skills to choose from, it takes the first. */
function bodyOf(concept: Concept, of: Listed<"class">, scores: number[], cr: number): CreatureData {
  const system = blankCreatureData();
  const granted = (wanted: string) =>
    of.system.grants
      .filter(({ kind, only }) => kind === wanted && only !== "multiclass")
      .flatMap(({ from, choose }) => from.slice(0, choose || undefined));
  system.abilities = keyed(ABILITIES, (key) => ({
    value: scores[ABILITIES.indexOf(key)] ?? 10,
    proficient: Number(granted("save").includes(key)),
  }));
  for (const skill of granted("skill")) if (isOneOf(SKILLS, skill)) system.skills[skill].value = 1;
  Object.assign(system.traits, { size: concept.size, armorProf: granted("armor") });
  Object.assign(system.details, { cr, style: concept.style, important: concept.tier > 0 });
  system.attributes.ac.bonus = concept.ac;
  if (of.system.casting.progression !== "none")
    Object.assign(system.attributes, {
      spellcasting: of.system.casting.ability,
      casterLevel: casterLevelAt(concept.cr),
    });
  return system;
}

export function healthOf({ cr, race, age, tier, size, hp }: Concept, hitDie: number, body: Creature) {
  const { ofSize, ofClass } = hitDiceAt(cr, race, age, tier);
  const faces = SIZE_DICE[size];
  const count = ofSize + ofClass;
  const pools =
    faces === hitDie || ofClass === 0
      ? [[count, faces]]
      : [
          [ofSize, faces],
          [ofClass, hitDie],
        ];
  const hitDice = pools.map((pool) => pool.join("d")).join(" + ");
  const rolled = Math.floor(ofSize * meanOf(faces) + ofClass * meanOf(hitDie));
  const constitution = Math.max(count * abilityModifier(body, "con"), count - rolled);
  const hitPoints = explained([
    { label: hitDice, value: rolled },
    { label: t("ability.con"), value: constitution },
    { label: t("opponent.page.touches"), value: Math.trunc(((rolled + constitution) * hp) / 100) },
  ]);
  return { count, faces, hitDice, hitPoints };
}

export const BEST_SAVE = "best-save";

/** Brings its best save to the table's, and any other down to that. */
function seasoning(body: Creature, wanted: number, say: Say): Listed<"feature">[] {
  const boons = ABILITIES.map((ability) => ({ ability, short: wanted - saveBonus(body, ability).total }))
    .sort((a, b) => a.short - b.short)
    .filter(({ short }, index) => short < 0 || (index === 0 && short > 0))
    .map(({ ability, short }) => ({ key: "bonus", value: String(short), when: `save ${ability}` }) as const);
  const description = say(t("opponent.made.save.hint"));
  return boons.length > 0 ? [feature(BEST_SAVE, say(t("opponent.made.save.name")), { description, boons })] : [];
}

function powersOf<T extends "feature" | "spell">(offers: Offered<T>[], { toHit, dc }: Targets): Listed<T>[] {
  const items = offers.map(({ item }) => structuredClone(item));
  for (const { system } of items) {
    if (system.power.save !== "none") system.power.dc = dc;
    if (system.power.attack !== "none") system.power.toHit = toHit;
  }
  return items;
}

/** The book's Realistic Opponents, from a concept to an NPC. Refuses a concept that is outside the book's bounds. */
export function buildOpponent(raw: RawConcept, catalog: Catalog, say: Say): Opponent {
  const concept = readConcept(raw);
  const { cr, tier } = concept;
  const row = scalingAt(cr);
  const of = required(catalog, "class", concept.class);
  const subclass = subclassesOf(catalog, of).find((item) => itemKey(item) === (concept.subclass ?? itemKey(item)));
  const offered = { abilities: abilitiesOffered(catalog, cr, of, subclass), spells: spellsOffered(catalog, cr, of) };
  const chosen = taken(offered.abilities, concept.abilities);
  const challenge = challengeOf(concept, chosen);
  const scores = concept.scores ?? assignScores(COMPETENCE[concept.competence].scores, of);
  const system = bodyOf(concept, of, scores, CHALLENGES[challengeStep(challenge.total)] ?? cr);
  const targets = {
    toHit: row.attack + concept.attack,
    dc: row.dc + concept.dc,
    budget: splitRound(Math.max(1, Math.round((row.damage * (100 + concept.damage)) / 100)), concept),
  };

  const abilities = powersOf(chosen, targets);
  for (const ability of abilities) fixAtLevel(ability, abilityTierAt(cr).classLevel);
  const spells = powersOf(taken(offered.spells, concept.spells), targets);
  const title = tier > 0 ? `${say(t(`opponent.tier.${TIERS[tier] ?? "epic"}`))} ${of.name}` : of.name;
  const { img } = of;
  const name = concept.name || title;
  const source: ActorSource = { name, type: "npc", img, system, items: abilities, prototypeToken: foeToken(name, img) };
  const body = creatureFrom(source);

  const weapons = (concept.weapons ?? suggestWeapons(of, cr)).map((key) => required(catalog, "weapon", key));
  for (const weapon of weapons) fitWeapon(body, weapon, concept, targets);
  const hasFreeArm = weapons.every((weapon) => !findProperty(weapon.system, "twoHanded"));
  const armor =
    concept.armor?.map((key) => required(catalog, "armor", key)) ?? suggestArmor(catalog, body, row.ac, hasFreeArm);
  const { attacks } = targets.budget;
  source.items = [
    ...equip(catalog, [...weapons, ...armor]),
    ...attackFeatures(concept, weapons, targets, say),
    ...legendaryFeatures(tier, { weapons, attacks, spells, abilities }, say),
    ...abilities,
    ...seasoning(body, row.save + concept.dc, say),
    ...spells,
  ];

  const { count, faces, hitDice, hitPoints } = healthOf(concept, of.system.hitDie, body);
  system.details.level = Math.min(count, MOST.hitDice);
  Object.assign(system.attributes, { attacks, hd: { faces, spent: 0 } });
  system.attributes.hp.max = hitPoints.total;
  system.attributes.hp.value = creatureFrom(source).system.attributes.hp.max;
  const filled = {
    scores,
    subclass: subclass ? itemKey(subclass) : "",
    weapons: weapons.map(itemKey),
    armor: armor.map(itemKey),
    abilities: abilities.map(itemKey),
    spells: spells.map(itemKey),
  };
  return { source, concept: { ...concept, ...filled }, challenge, hitPoints, hitDice, offered, ...targets };
}
