import { itemKey, keyOf, type Listed } from "../../../rules/catalog";
import { weaponAbility } from "../../../rules/core/weapon";
import { abilityModifier, proficiencyBonus } from "../../../rules/creature";
import type { Property } from "../../../rules/item-basics";
import { blankWeaponData, type WeaponData } from "../../../rules/items";
import { clamp } from "../../../rules/numbers";
import { blankPower, type Power } from "../../../rules/powers/data";
import { type Text, t, written } from "../../../rules/text";
import type { Ability, PropertyKey } from "../../../rules/vocabulary";
import { boon } from "../../dnd5e/job";
import { NOT_FOR_NPCS, usualDice, weaponKey } from "../../dnd5e/weapon-names";
import { listed } from "../../report";
import type { Entry } from "../block";
import { amountOf, bareName, type Damage, formulaText } from "../wording";
import type { Attack } from "./attack";
import { iconFor } from "./icons";
import { feature, type Job, type Made, note, signed } from "./job";
import { outcomeNotes } from "./outcome";

/** The stat block says for itself how far a weapon reaches, and that the creature can use it. */
const AS_PRINTED: PropertyKey[] = [...NOT_FOR_NPCS, "thrown"];
/** How many it carries of a weapon that it throws. */
const TO_THROW = 3;

/** "Poisoned Dart" is a dart. */
function counterpart({ catalog }: Job, name: string): Listed<"weapon"> | undefined {
  const key = keyOf(bareName(name).replace(/\+\d/, ""));
  const keys = [key, key.replace(/s$/, ""), ...key.split("-").slice(-1).filter(usualDice)];
  const known = keys.flatMap((each) => catalog.find("weapon", weaponKey(each)) ?? []);
  return known.find(({ system }) => system.rarity === "mundane" && system.category !== "natural");
}

const diceOf = ({ formula }: Damage) => formulaText(formula.dice.length > 0 ? { ...formula, flat: 0 } : formula);
const typed = ({ formula, types }: Damage) => `${formulaText(formula)} ${types[0] ?? ""}`.trim();

/** Takes the ability that best explains the printed figures. The weapon's own bonuses make up the difference. */
function setFigures({ creature }: Job, weapon: WeaponData, { toHit, isSpell }: Attack, damage?: Damage): void {
  const flat = damage?.formula.dice.length ? damage.formula.flat : 0;
  const gapWith = (ability: Ability) => toHit - proficiencyBonus(creature) - abilityModifier(creature, ability);
  const usual = weaponAbility(creature, weapon);
  const mental: Ability[] = ["cha", "int", "wis"];
  const bodily = [usual, "str", "dex"] as const;
  const fitting = isSpell ? mental : weapon.category === "natural" ? [...bodily, ...mental] : bodily;
  const explainsBoth = (each: Ability) => gapWith(each) === 0 && (isSpell || abilityModifier(creature, each) === flat);
  const ability =
    fitting.find(explainsBoth) ??
    bodily.find(
      (each) => !isSpell && (gapWith(each) === 0 || (flat !== 0 && abilityModifier(creature, each) === flat)),
    ) ??
    fitting[0] ??
    usual;
  weapon.ability = ability === usual && !isSpell ? "auto" : ability;
  weapon.attackBonus = clamp(gapWith(ability), -100, 100);
  const added = isSpell ? 0 : abilityModifier(creature, ability);
  const isLarge = damage !== undefined && Math.abs(flat - added) > 100;
  weapon.damageBonus = damage ? (isLarge ? 0 : flat) - added : 0;
  const types = damage?.types.length ? damage.types : weapon.damage.types.slice(0, 1);
  weapon.damage = { formula: damage ? (isLarge ? formulaText(damage.formula) : diceOf(damage)) : "", types };
}

/** The dice that a swarm loses at half hit points, where that is all the difference. */
function lostWhenBloodied({ damage: [whole], bloodied }: Attack): string | undefined {
  const [more, fewer] = [whole?.formula.dice ?? [], bloodied?.formula.dice ?? []];
  const count = (more[0]?.count ?? 0) - (fewer[0]?.count ?? 0);
  const isAlike = more.length === 1 && fewer.length === 1 && more[0]?.faces === fewer[0]?.faces;
  return isAlike && count > 0 && whole?.formula.flat === bloodied?.formula.flat
    ? `${count}d${more[0]?.faces}`
    : undefined;
}

const asRider = (power: Power): Power => ({ ...power, activation: "hit", target: "creatures", count: 1 });

function weaponOf(job: Job, name: string, description: string, attack: Attack): Listed<"weapon"> {
  const { reach, range, isSpell, versatile, withAdvantage, rider } = attack;
  const known = isSpell ? undefined : counterpart(job, name);
  const weapon: WeaponData = { ...(known?.system ?? blankWeaponData()), description, equipped: true };
  const own = keyOf(name.replace(/ \(.*(?:only|form|day|recharge).*/i, ""));
  if (own !== weapon.key) Object.assign(weapon, { base: weapon.key, key: own === keyOf(name) ? "" : own });
  if (!known) weapon.category = isSpell ? "spell" : "natural";
  if (isSpell) weapon.components = [];
  if (own === "unarmed-strike") weapon.group = "unarmed";
  const isSmall = ["tiny", "sm"].includes(job.creature.system.traits.size);
  const printed: (Property | undefined | false)[] = [
    reach !== undefined && range && { key: "thrown", value: "" },
    reach === 10 && (range || known) && { key: "reach", value: "" },
    versatile && { key: "versatile", value: diceOf(versatile) },
  ];
  weapon.properties = [
    ...weapon.properties.filter(({ key }) => !AS_PRINTED.includes(key) && !(isSmall && key === "heavy")),
    ...printed.flatMap((property) => property || []),
  ];
  weapon.ranged = reach === undefined;
  weapon.range = range ?? { normal: reach && reach > 5 ? reach : 0, long: 0 };
  if (range && (!weapon.ranged || (weapon.group === "thrown" && weapon.ammunition === "none")))
    weapon.quantity = TO_THROW;

  const [first, second, ...more] = attack.damage;
  const lost = lostWhenBloodied(attack);
  setFigures(job, weapon, attack, lost ? attack.bloodied : first);
  if (second?.types[0]) weapon.extraDamage = { formula: formulaText(second.formula), type: second.types[0] };
  const key = itemKey({ name, system: weapon });
  weapon.boons = [
    ...(lost ? [boon("damage", lost, `${key} !bloodied`)] : []),
    ...more.map((damage) => boon("damage", typed(damage), key)),
    ...(withAdvantage ? [boon("damage", typed(withAdvantage), `${key} advantage`)] : []),
  ];
  if (rider && !rider.isConditional) weapon.power = asRider(rider.power);
  return { _id: "", name, type: "weapon", img: known?.img ?? iconFor(name), system: weapon };
}

function attackNotes({ toHit, reach, range, damage, rider }: Attack): Text[] {
  const parts = [
    note("toHit", { bonus: signed(toHit) }),
    ...(reach === undefined ? [] : [note("reach", { feet: reach })]),
    ...(range ? [note("range", { feet: [range.normal, range.long || []].flat().join("/") })] : []),
    ...damage.map(({ formula, types: [type = "bludgeoning"] }) =>
      note("damage", { formula: formulaText(formula), type: t(`damageType.${type}`) }),
    ),
  ];
  return [note("results", { list: listed(parts) }), ...(rider ? outcomeNotes(rider.power) : [])];
}

export function weaponsOf(job: Job, { name, text }: Entry, attack: Attack): Made {
  const { reach, range, atRange, rider, damage, bloodied } = attack;
  // Only a real weapon leaves the hand, and one that does has the same dice either way.
  const isTwo = reach !== undefined && range && (atRange || reach > 10 || attack.isSpell || !counterpart(job, name));
  const far = { ...attack, reach: undefined, versatile: undefined, damage: atRange ? damage.with(0, atRange) : damage };
  const bare = { name: bareName(name) };
  const items: Listed[] = isTwo
    ? [
        weaponOf(job, name, text, { ...attack, range: undefined }),
        weaponOf(job, written(t("statBlock.rangedName", bare)), text, far),
      ]
    : [weaponOf(job, name, text, attack)];
  const read = attackNotes(attack);
  if (rider?.isConditional) {
    const power = { ...asRider(rider.power), range: range?.long || range?.normal || 5 };
    items.push(feature(written(t("statBlock.effectName", bare)), { description: text, power }));
    read.push(note("button"));
  }
  const unread = bloodied && !lostWhenBloodied(attack) ? [typed(bloodied)] : [];
  return { items, read, left: [...attack.left, ...unread] };
}

/** An attack with limited uses, or outside the Attack action, is a power. Its save cannot spare any of its own damage. */
export function attackPower(attack: Attack): Omit<Made, "items"> & { power: Power } {
  const { toHit, reach, range, damage, rider } = attack;
  const isWhole =
    rider &&
    !rider.isConditional &&
    (rider.power.amounts.length === 0 || (damage.length === 0 && rider.power.onSave === "half"));
  const power: Power = {
    ...(isWhole ? rider.power : blankPower()),
    target: "creatures",
    count: 1,
    attack: reach === undefined ? "ranged" : "melee",
    range: reach ?? range?.normal ?? 0,
    toHit,
  };
  for (const { formula, types } of damage)
    power.amounts.push(amountOf({ formula, types: types.length > 0 ? types : ["bludgeoning"] }));
  const read = attackNotes({
    ...attack,
    range: range && reach === undefined ? { ...range, long: 0 } : undefined,
    rider: isWhole ? rider : undefined,
  });
  return { power, read, left: [...attack.left, ...(rider && !isWhole ? [rider.words] : [])] };
}
