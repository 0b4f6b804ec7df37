import { type ActorSource, creatureFrom } from "../actor-source";
import { blankAdvancementData } from "../advancement/data";
import type { Boon } from "../boons/vocabulary";
import type { Listed } from "../catalog";
import { makeshift, weaponAbility } from "../core/weapon";
import { abilityModifier, type Creature, type CreatureData, MOST_HIT_DICE } from "../creature";
import { averageOfFormula, formatFormula, MAX_DICE, meanOf, parseFormula } from "../dice/formula";
import { MAX_AMOUNT } from "../engine/action";
import { findProperty, type ItemOf } from "../items";
import { clamp } from "../numbers";
import type { Power } from "../powers/data";
import { type Phrase, Refusal, t, type Worded, written } from "../text";
import { DAMAGE_TYPES, type DamageType, isOneOf, SIZES, type Size, SKILLS, SQUARES } from "../vocabulary";
import { attacksOf, isCrowd } from "./crowd";
import { blankCrowdData, type CrowdKind } from "./data";
import { armsOf, commandFeatures, feature, idFrom, KEYS, strikes, WHILE_BLOODIED, wordsOf } from "./features";
import { freshCopy, makesStrikes, sharedItems } from "./member";
import { HORDE_DRAG } from "./powers";

const TEMPLATES = {
  horde: { faces: 20, times: 12, strength: 6, wits: 4, highestCr: 0.5, sizes: ["sm", "med"] },
  swarm: { faces: 8, times: 8, strength: 4, wits: 2, highestCr: 0.25, sizes: ["tiny", "sm"] },
} as const;

const MEMBERS = 16;
const IMMUNITIES = [
  "charmed",
  "frightened",
  "grappled",
  "paralyzed",
  "poisoned",
  "petrified",
  "prone",
  "restrained",
  "stunned",
];

const boon = (key: Boon["key"], value = "", when = ""): Boon => ({ key, value, when });
const within = (value: number, most: number) => clamp(value, 1, most);

export const usualKind = ({ system }: ActorSource): CrowdKind => (system.traits.size === "tiny" ? "swarm" : "horde");

/** What the book advises against in making this crowd of this creature. */
export function cautionsFor(base: ActorSource, kind: CrowdKind): Phrase[] {
  const { system } = freshCopy(base);
  const { sizes, highestCr } = TEMPLATES[kind];
  const { size } = system.traits;
  const misfit = size === "tiny" ? "tiny" : SIZES.indexOf(size) > SIZES.indexOf("med") ? "large" : "medium";
  return [
    ...(isOneOf(sizes, size) ? [] : [t(`crowd.caution.${misfit}`)]),
    ...(system.details.cr > highestCr ? [t(`crowd.caution.${kind}`)] : []),
  ];
}

/** All that the two templates do alike. The crowd has no items yet. */
function bareCrowd(base: ActorSource, kind: CrowdKind, size: Size) {
  if (base.type !== "npc" && base.type !== "character") throw new Refusal("crowdOfObjects", { name: base.name });
  if (isCrowd(base)) throw new Refusal("crowdOfCrowds", { name: base.name });
  const single = freshCopy(base);
  const member = creatureFrom(single);
  const { faces, times, strength, wits } = TEMPLATES[kind];
  const system: CreatureData = { ...structuredClone(member.system), ...blankAdvancementData(), ...blankCrowdData() };
  const { abilities, attributes, details } = system;
  const hitPoints = within(times * attributes.hp.max, MAX_AMOUNT);
  const eachDie = Math.max(1, meanOf(faces) + abilityModifier(member, "con"));

  abilities.str.value = within(abilities.str.value + strength, 30);
  for (const score of [abilities.int, abilities.cha]) score.value = within(score.value - wits, 30);
  Object.assign(attributes, { hd: { faces, spent: 0 }, attacks: 1 });
  Object.assign(attributes.hp, { value: hitPoints, max: hitPoints });
  Object.assign(details, { level: within(Math.round(hitPoints / eachDie), MOST_HIT_DICE), important: false });
  Object.assign(system.crowd, { kind, memberSize: system.traits.size });
  system.traits.size = size;
  system.wounds.suffers = false;

  const name = written(t(`crowdName.${kind}`, { name: base.name }));
  const squares = SQUARES[size];
  const prototypeToken = { ...single.prototypeToken, name, width: squares, height: squares, actorLink: false };
  const crowd: ActorSource = { name, type: "npc", img: base.img, system, items: [], prototypeToken };
  return { crowd, member, single };
}

/** Adds to a feature's name the states in which it is the one to use. */
function onlyWhile({ name, text }: Worded, states: string[]): Worded {
  const when = states
    .map((state) => t(`crowdState.${state}`))
    .reduce((one, other) => t("crowdState.either", { one, other }));
  return { name: t("crowdState.named", { name, when }), text };
}

/** One for each number of attacks that the crowd can come to have. The rules allow the one that holds. */
function multiattacks({ crowd }: CreatureData, arms: readonly ItemOf<"weapon">[]): Listed[] {
  const states = [
    ["whole", attacksOf(crowd, false, false)],
    ["bloodied", attacksOf(crowd, true, false)],
    ["spread", attacksOf(crowd, false, true)],
    ["both", attacksOf(crowd, true, true)],
  ].slice(0, crowd.kind === "horde" ? 4 : 2) as [string, number][];
  return [...new Set(states.map(([, count]) => count))].map((count) => {
    const held = states.flatMap(([state, attacks]) => (attacks === count ? state : []));
    const words = wordsOf("multiattack", { count });
    return feature(KEYS.multiattack + count, held.includes("whole") ? words : onlyWhile(words, held), {
      power: { activation: "action", ...strikes(count, arms) },
    });
  });
}

const diceOf = (member: Creature, { system }: ItemOf<"weapon">) => parseFormula(system.damage.formula, member);

function hardestHitting(member: Creature, arms: readonly ItemOf<"weapon">[]): ItemOf<"weapon"> | undefined {
  const mean = (weapon: ItemOf<"weapon">) => averageOfFormula(diceOf(member, weapon));
  return arms.toSorted((a, b) => mean(b) - mean(a))[0];
}

/** Assault or Volley: four times a weapon's dice, and twice them for a Bloodied horde. */
function massAttacks(member: Creature, weapon: ItemOf<"weapon">, id: "assault" | "volley", power: Partial<Power>) {
  const { dice, flat } = diceOf(member, weapon);
  return [4, 2].map((times) => {
    const many = dice.map((term) => ({ ...term, count: Math.min(MAX_DICE, term.count * times) }));
    const formula = formatFormula({ dice: many, flat: dice.length > 0 ? 0 : flat * times });
    const amounts: Power["amounts"] = [{ formula, types: weapon.system.damage.types, scaling: "", when: "always" }];
    const words = wordsOf(id, { weapon: weapon.name });
    return feature(
      times === 4 ? KEYS[id] : KEYS[id] + WHILE_BLOODIED,
      times === 4 ? words : onlyWhile(words, ["bloodied"]),
      { power: { activation: "action", save: "dex", onSave: "half", amounts, ...power } },
    );
  });
}

function hordeActions(member: Creature, arms: readonly ItemOf<"weapon">[]): Listed[] {
  const melee = arms.filter(({ system }) => !system.ranged);
  const close =
    hardestHitting(member, melee.length > 0 ? melee : arms) ??
    makeshift("", written(t("crowdWeapon.blows")), "1", "bludgeoning", {});
  const isNimble = close.system.ranged || close.system.ability === "dex" || findProperty(close.system, "finesse");
  const shot = hardestHitting(
    member,
    arms.filter(({ system }) => system.ranged),
  );
  return [
    ...massAttacks(member, close, "assault", { target: "creatures", ability: isNimble ? "dex" : "str" }),
    ...(shot
      ? massAttacks(member, shot, "volley", {
          target: "area",
          ability: "dex",
          range: Math.max(shot.system.range.normal, shot.system.range.long),
          area: { shape: "sphere", size: 10, width: 0 },
        })
      : []),
    feature(KEYS.stampede, wordsOf("stampede"), {
      power: {
        activation: "action",
        target: "creatures",
        ability: "str",
        save: "str",
        effects: [{ key: "inflicts", value: "prone" }],
      },
    }),
  ];
}

const ONE_AT_A_TIME = ["loading", "mag", "misfire"];

/** Some of its members are always loaded, and each brings its own missiles. */
function forMany(item: Listed): Listed {
  if (item.type === "weapon")
    item.system.properties = item.system.properties.filter(({ key }) => !ONE_AT_A_TIME.includes(key));
  const isThrown = item.type === "weapon" && (item.system.group === "thrown" || findProperty(item.system, "thrown"));
  if (item.type === "ammunition" || (item.type === "weapon" && isThrown)) {
    item.system.quantity = Math.min(MAX_AMOUNT, item.system.quantity * MEMBERS);
    item.system.weight /= MEMBERS;
  }
  return item;
}

/** `broad` is the circumstance in which an effect takes in the whole crowd. */
const massBoons = (broad: "wide" | "area"): Boon[] => [
  boon("conditionImmunity", IMMUNITIES.join(", "), `!${broad}`),
  boon("advantage", "", `save ${broad}`),
  boon("vulnerability", DAMAGE_TYPES.join(", "), broad === "wide" ? "area wide" : broad),
];

export function makeHorde(base: ActorSource): ActorSource {
  const { crowd, member, single } = bareCrowd(base, "horde", "grg");
  const isMultiattack = (item: Listed) =>
    item.type === "feature" && makesStrikes(item) && item.system.power.activation === "action";
  crowd.system.crowd.extraAttack = member.system.attributes.attacks > 1 || member.items.some(isMultiattack);
  crowd.system.crowd.member = JSON.stringify(single);
  crowd.system.attributes.casterLevel = 0;
  const isSpell = (item: Listed) =>
    item.type === "spell" || (item.type === "weapon" && item.system.category === "spell");
  const items = sharedItems(member)
    .filter((item) => !isSpell(item))
    .map(forMany);
  const arms = armsOf({ items });
  const boons = [
    ...massBoons("wide"),
    boon("speed", String(-HORDE_DRAG)),
    boon("leastRoll", "8", ["initiative", ...SKILLS].join("/")),
    boon("noSpells"),
  ];
  crowd.items = [
    ...multiattacks(crowd.system, arms),
    ...hordeActions(member, arms),
    feature("horde", wordsOf("horde"), { boons }),
    ...items,
  ];
  return crowd;
}

/** The type of what a weapon deals beside its own damage, such as a bite's poison. */
function extraType({ system }: ItemOf<"weapon">): DamageType | undefined {
  if (system.extraDamage.formula !== "") return system.extraDamage.type;
  const types = system.power.activation === "hit" ? system.power.amounts.flatMap((amount) => amount.types) : [];
  return types.find((type) => isOneOf(DAMAGE_TYPES, type));
}

const SWARM_DICE = [4, 6, 8, 10, 12];

function swarmAttack(crowd: ActorSource, member: Creature): ItemOf<"weapon"> {
  const melee = armsOf(member).filter(({ system }) => !system.ranged);
  const own = melee.find(extraType) ?? hardestHitting(member, melee);
  const formula = `2d${SWARM_DICE[Math.ceil(crowd.system.details.level / 5) - 1] ?? 12}`;
  const ability = own ? weaponAbility(member, own.system) : "str";
  const extra = own && extraType(own);
  return makeshift(
    idFrom(KEYS.swarming),
    own?.name ?? written(t("crowdWeapon.swarming")),
    formula,
    own?.system.damage.types[0] ?? "piercing",
    {
      key: KEYS.swarming,
      category: "natural",
      ability,
      // The table gives the whole damage, with no ability modifier.
      damageBonus: 0 - abilityModifier(creatureFrom(crowd), ability),
      ...(extra && { extraDamage: { formula, type: extra } }),
    },
  );
}

export function makeSwarm(base: ActorSource, { hivemind = false } = {}): ActorSource {
  const isTiny = base.system.traits.size === "tiny";
  const { crowd, member } = bareCrowd(base, "swarm", isTiny ? "med" : "lg");
  const { dr } = crowd.system.traits;
  if (isTiny) dr.value = [...new Set([...dr.value, "bludgeoning", "piercing", "slashing"] as const)];
  const attack = swarmAttack(crowd, member);
  const boons = [...massBoons("area"), boon("noHealing")];
  crowd.items = [
    attack,
    ...multiattacks(crowd.system, [attack]),
    ...(hivemind ? commandFeatures("hivemind", [attack]) : []),
    feature("swarm", wordsOf("swarm"), { boons }),
    ...sharedItems(member).filter(({ type }) => type !== "weapon" && type !== "ammunition"),
  ];
  return crowd;
}
