import { levelFor } from "../advancement/classes";
import { withBoonDamage } from "../boons/attacks";
import { activeBoons, holdsIn, says } from "../boons/circumstances";
import { formulaOf } from "../boons/held";
import { type Boon, rung } from "../boons/vocabulary";
import { itemKey } from "../catalog";
import type { Save } from "../core/damage-save";
import { figureIn } from "../core/trait-tools";
import { type DamageTerm, splitDamage } from "../core/weapon";
import { abilityModifier, type Creature, type Origin } from "../creature";
import { type Formula, formatFormula, parseFormula } from "../dice/formula";
import { MAX_TARGETS } from "../engine/action";
import { isGear, type UsableItem } from "../items";
import { asRead } from "../reading";
import { explained, sumOf, t } from "../text";
import { ABILITIES, DAMAGE_TYPES, isOneOf } from "../vocabulary";
import type { Amount, AmountType, Power, PowerEffectKey } from "./data";
import { type PowerFigures, powerFigures } from "./figures";
import { tierAt } from "./tier";

type Effects = Partial<Record<PowerEffectKey, string>>;

export type Term = Omit<DamageTerm, "type"> & { type: AmountType };

/** All that a power does to one target but its amounts, in plain figures. A card keeps it, so later edits do not reach it. */
export interface Delivery {
  /** The user. */
  from: string;
  name: string;
  /** The key of its item. */
  key?: string;
  /** The level cast at. */
  level: number;
  /** What a save, a resistance or an immunity may ask about it: "magic", "area" and "wide". */
  facts: string[];
  /** Where its darts are sent. */
  location?: string;
  divine: boolean;
  save?: Save;
  /** The save that ends it. */
  recovery?: Save;
  onSave: Power["onSave"];
  effects: Effects;
  boons: Boon[];
  later: Origin["later"];
  seconds: number;
  /** The id of the user's entry that it hangs on. */
  anchor: string;
}

/** What follows an attack's hit. `terms` come on top of the attack's own damage. */
export interface Rider {
  delivery: Delivery;
  terms: Term[];
}

export interface Choices {
  level?: number;
  again?: boolean;
  variant?: string;
  damageType?: string;
  spent?: number;
}

export interface Working extends Rider {
  figures: PowerFigures;
  /** The most targets, and the rays or darts shared among them. 0 is no limit, and no shots. */
  most: number;
  shots: number;
  facts: string[];
  isWaiting: boolean;
}

export const isDamage = (term: Term): term is DamageTerm => isOneOf(DAMAGE_TYPES, term.type);

export function effectOf({ effects }: Power, key: PowerEffectKey): string | undefined {
  return effects.find((effect) => effect.key === key)?.value;
}

/** What the user picks among, where a value says "a/b". */
export function variantsOf({ effects, grants }: Power): string[] {
  const lists = [...effects, ...grants].filter(({ value }) => value.includes("/"));
  return [...new Set(lists.flatMap(({ value }) => value.split("/").map((word) => word.trim())))];
}

function picked(value: string, variant: string | undefined): string {
  const words = value.split("/").map((word) => word.trim());
  return words.find((word) => word === variant) ?? words[0] ?? "";
}

function stepsUp(creature: Creature, item: UsableItem, level: number): number {
  if (item.type !== "spell") return 0;
  if (item.system.level > 0) return level - item.system.level;
  const { details, attributes } = creature.system;
  const own = creature.kind === "npc" ? attributes.casterLevel || Math.ceil(details.cr) : details.level;
  return tierAt(own) - 1;
}

function scaledUp(base: Formula, step: Formula, times: number): Formula {
  const dice = base.dice.map((term) => ({ ...term }));
  for (const term of times > 0 ? step.dice : []) {
    const same = dice.find(({ faces, sign }) => faces === term.faces && sign === term.sign);
    if (same) same.count += term.count * times;
    else dice.push({ ...term, count: term.count * times });
  }
  return { dice, flat: base.flat + step.flat * times };
}

/** The target's figures must not stand in for the user's, so a granted boon's references become numbers. */
function withFigures(boon: Boon, value: string, read: (text: string) => Formula): Boon {
  if (!value.includes("@")) return { ...boon, value };
  const { formula, type } = boon.key === "damage" ? splitDamage(value) : { formula: value, type: undefined };
  return { ...boon, value: [formatFormula(read(formula)), type ?? []].flat().join(" ") };
}

/** What the user's features add to a spell that needs no attack roll. An attack gets them as any other does. */
function withSpellBoons(creature: Creature, terms: Term[], facts: string[], level: number, isAttack: boolean): Term[] {
  let damage = terms.filter(isDamage);
  const all = [...facts, damage[0]?.type ?? ""];
  for (const boon of isAttack ? [] : activeBoons(creature, "damage", all))
    if (!holdsIn(boon, []) && !says(boon, "sometimes")) damage = withBoonDamage(damage, creature, boon);
  const extra = level > 0 ? activeBoons(creature, "healingBonus", all) : [];
  const bonuses = extra.map((boon) => ({ label: boon.name, value: formulaOf(creature, boon, level).flat }));
  const rest = terms.filter((term) => !isDamage(term));
  return [
    ...damage,
    ...rest.map((term) => (term.type === "healing" ? { ...term, bonuses: [...term.bonuses, ...bonuses] } : term)),
  ];
}

/** The size at which each shape covers 20 feet square. A line never does. */
export const WIDE = { sphere: 15, cylinder: 15, cube: 20, cone: 30, line: Infinity };
const MANY = 10;

function reachOf(item: UsableItem): string[] {
  const { target, area, count } = item.system.power;
  const magic = item.type === "spell" || (isGear(item) && item.system.rarity !== "mundane");
  const wide = target === "area" ? area.size >= WIDE[area.shape] : count >= MANY;
  return Object.entries({ magic, area: target === "area", wide }).flatMap(([word, holds]) => (holds ? word : []));
}

/** Works a power out for one use. Pure. Refuses a formula that cannot be read. */
export function workOutPower(creature: Creature, stored: UsableItem, choices: Choices = {}): Working {
  const item = asRead(creature, stored);
  const { power } = item.system;
  const figures = powerFigures(creature, item);
  const spell = item.type === "spell" ? item.system : undefined;
  const level = choices.level ?? spell?.level ?? 0;
  const own = {
    mod: abilityModifier(creature, figures.ability),
    slot: level,
    level: levelFor(creature, item),
    spent: choices.spent ?? 1,
  };
  const step = level || own.level;
  const read = (text: string, references = own) => parseFormula(rung(text, step), creature, references);
  const effects: Effects = {};
  for (const { key, value } of power.effects)
    effects[key] = [effects[key] ?? [], picked(rung(value, step), choices.variant)].flat().join(", ");
  // On its user alone, the user's turn is the target's, and no second entry is needed to keep the time.
  if (power.target === "self" && power.grants.length > 0 && !("repeats" in effects) && effects.until)
    effects.until = effects.until.replace("casterTurn", "turn");
  const steps = Math.floor(stepsUp(creature, item, level) / Math.max(1, figureIn(effects.scalesEvery, 1)));

  const termOf = ({ formula: text, types, scaling }: Amount): Term => {
    const formula = scaledUp(read(text, { ...own, mod: 0 }), read(scaling), steps);
    const bonus = {
      label: t(`ability.${figures.ability}`),
      value: read(text).flat - read(text, { ...own, mod: 0 }).flat,
    };
    return {
      type: types.find((type) => type === choices.damageType) ?? types[0] ?? "force",
      formula,
      bonuses: explained([bonus]).parts,
    };
  };
  const isPicked = effects.amountsWith === undefined || effects.amountsWith === effects.picksAbility;
  const amounts = power.amounts.filter(({ formula }) => isPicked && rung(formula, step) !== "");
  const terms = amounts
    .filter(({ when }) => when === "always" || when === (choices.again ? "again" : "first"))
    .map(termOf);
  const later = amounts
    .filter(({ when }) => when === "later")
    .map(termOf)
    .filter(isDamage)
    .map(({ type, formula, bonuses }) => ({
      type,
      formula: formatFormula({ ...formula, flat: formula.flat + sumOf(bonuses) }),
    }));
  const boons = power.grants.flatMap((boon) => {
    const value = picked(rung(boon.value, step), choices.variant);
    const when = effects.picksAbility ? `${boon.when} ${effects.picksAbility}` : boon.when;
    return value === "" && boon.value !== "" ? [] : withFigures({ ...boon, when }, value, read);
  });

  const facts = spell ? ["spell", itemKey(item), spell.school] : [itemKey(item)];
  const isPotent = spell?.level === 0 && power.onSave === "none" && activeBoons(creature, "potentCantrips").length > 0;
  const isWaiting = "waits" in effects && !choices.again;
  const recovery = ABILITIES.find((key) => key === (effects.saveEnds || power.save));
  const shots =
    effects.shots === undefined
      ? 0
      : Math.min(MAX_TARGETS, figureIn(effects.shots, 1) + ("moreShots" in effects ? steps : 0));
  return {
    figures,
    facts,
    shots,
    isWaiting,
    most: shots || (power.count && power.count + ("moreTargets" in effects ? steps : 0)),
    terms:
      spell && !("pool" in effects) ? withSpellBoons(creature, terms, facts, level, power.attack !== "none") : terms,
    delivery: {
      from: creature.id,
      name: item.name,
      key: itemKey(item),
      level,
      facts: [...reachOf(item), `power:${itemKey(item)}`],
      divine: figures.divine,
      recovery: recovery && "saveEnds" in effects ? { ability: recovery, dc: figures.dc.total } : undefined,
      save: power.save === "none" || isWaiting ? undefined : { ability: power.save, dc: figures.dc.total },
      onSave: isPotent ? "half" : power.onSave,
      effects,
      boons,
      later,
      seconds: power.seconds,
      anchor: "",
    },
  };
}
