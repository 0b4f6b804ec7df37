import { activeRules } from "../../active-rules";
import { ICONS, iconPath } from "../../icons";
import { attackOrder } from "../../rules/core/attack";
import { readyWeapon } from "../../rules/core/attack-setup";
import { carriedShield, isHeldInHand, usableHands, wielded } from "../../rules/core/hands";
import { UNARMED } from "../../rules/core/weapon";
import type { Creature } from "../../rules/creature";
import type { Property } from "../../rules/item-basics";
import { type AnyItem, type ArmorData, findProperty, type ItemOf } from "../../rules/items";
import { levelOf } from "../../rules/modules/degradation/levels";
import { quiverFor } from "../../rules/modules/properties/ammunition";
import { magazineOf } from "../../rules/modules/properties/loading";
import { totalOf } from "../../rules/numbers";
import { explained, Refusal, t } from "../../rules/text";
import { PHYSICAL_TYPES } from "../../rules/vocabulary";
import { dotted, say, shown, signed, word } from "../../words";
import { describeDamage } from "../dialogs/attack-preview";
import { describePower } from "../powers/describe";

export type Pictures = (itemId: string) => string;

export function describeProperties(properties: readonly Property[]): string[] {
  return properties.map(({ key, value }) => word(`property.${key}`) + (value ? ` (${value})` : ""));
}

export function describeArmor({
  ac,
  magicBonus,
  wear,
  dr,
  soak,
  coverage,
  properties,
  sundered,
  upkeep,
  visorDown,
}: ArmorData): string {
  const named = (type: string) => t(`damageType.${type}`);
  return dotted([
    ac + magicBonus > 0 && word("sheet.acOf", { value: ac + magicBonus }),
    sundered && word("part.sundered"),
    upkeep !== "sound" && word(`upkeep.${upkeep}`),
    visorDown && word("field.visorDown"),
    wear > 0 && word("sheet.wearOf", { value: wear }),
    ...PHYSICAL_TYPES.map((type) => dr[type] > 0 && word("sheet.drOf", { value: dr[type], type: named(type) })),
    ...soak.map((type) => word("sheet.soakOf", { type: named(type) })),
    coverage > 0 && word("sheet.coverageOf", { value: coverage }),
    ...describeProperties(properties),
  ]);
}

/** What stands between a weapon and its next attack, and what it has left to attack with. */
function weaponState(creature: Creature, weapon: ItemOf<"weapon">) {
  const { system } = weapon;
  const rules = activeRules();
  const magazine = magazineOf(weapon, rules);
  const stock = quiverFor(creature, weapon);
  const isCounted =
    system.ammunition !== "none" &&
    rules.active.has("ranged-properties") &&
    (creature.kind === "character" || stock.length > 0);
  const shots = totalOf(stock, (item) => item.system.quantity);
  const state = [
    system.dropped && word("sheet.dropped"),
    system.degradation > 0 && rules.active.has("weapon-degradation") && word(`degradation.${levelOf(system)}`),
    system.unstrung && word("field.unstrung"),
    system.jammed > 0 && word("sheet.jammed"),
    magazine?.left === 0 && word("sheet.unloaded", { needed: magazine.attacks - system.reloading }),
  ];
  const supply = [
    system.quantity !== 1 && word("sheet.count", { count: system.quantity }),
    system.hiddenAt > 0 && !system.equipped && word("property.concealed"),
    magazine && magazine.left > 0 && word("sheet.loaded", magazine),
    isCounted && word("sheet.shots", { count: shots }),
  ];
  const canReload = magazine && system.fired > 0 && system.equipped && !system.dropped;
  return { state: dotted(state), supply: dotted(supply), canReload, isEmpty: magazine?.left === 0 };
}

function describeAttack(creature: Creature, id: string) {
  try {
    const { item, weapon } = readyWeapon(activeRules(), creature, attackOrder(creature, id, []));
    const { range } = weapon;
    const { properties } = item.system;
    return {
      toHit: shown(explained(weapon.toHit), signed),
      damage: describeDamage(weapon),
      damageWhy: shown(explained(weapon.damage.flatMap(({ bonuses }) => bonuses))).why,
      ...weaponState(creature, item),
      notes: [...(range.long > 0 ? [word("sheet.rangeOf", range)] : []), ...describeProperties(properties)].join(" · "),
      notesWhy: properties.map(({ key }) => `${word(`property.${key}`)}: ${word(`propertyHint.${key}`)}`).join("\n"),
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { notes: say(error.reason) };
  }
}

/** Nothing stops a player from ticking every weapon. A stat block's are all at hand on purpose. */
export function handsWarning(creature: Creature): string | false {
  const held = wielded(creature).filter(isHeldInHand).length;
  const hands = Math.max(0, usableHands(creature, activeRules()));
  return creature.kind === "character" && held > hands && word("sheet.handsFull", { held, hands });
}

/** More stowed weapons than this are a hoard, and stay on the Gear tab. */
const STOWED_SHOWN = 6;

export function attackRows(creature: Creature, pictures: Pictures) {
  const weapons = creature.items.filter((item) => item.type === "weapon");
  const stowed = weapons.filter(({ system }) => !system.equipped).slice(0, STOWED_SHOWN);
  const shield = carriedShield(creature);
  const bashes = shield && activeRules().traits.bashing && findProperty(shield.system, "bashing") ? [shield] : [];
  const bearsOnAttacks = (item: AnyItem) =>
    item.type === "class" ||
    (item.type === "armor" && item.system.equipped) ||
    ("boons" in item.system && item.system.boons.length > 0);
  // A second weapon in hand is enough to tell that the first is not alone.
  const always = new Set([
    ...creature.items.filter(bearsOnAttacks),
    ...wielded(creature).filter(isHeldInHand).slice(0, 2),
  ]);
  const rows = [...weapons.filter(({ system }) => system.equipped), ...bashes, ...stowed].map((item) => {
    // Each weapon is worked out with the gear that can bear on it, so that a long list costs no more for each row.
    const gear = [
      ...new Set([
        item,
        ...(item.type === "weapon" && item.system.ammunition !== "none" ? quiverFor(creature, item) : []),
        ...always,
      ]),
    ];
    const { _id: id, name, type, system } = item;
    return {
      id,
      name,
      img: pictures(id),
      action: "useItem",
      canStow: type === "weapon",
      equipped: system.equipped,
      onHit: item.type === "weapon" && item.system.power.activation === "hit" && describePower(creature, item),
      onTwenty: item.type === "weapon" && item.system.power.effects.some(({ key }) => key === "onTwenty"),
      ...describeAttack({ ...creature, items: gear }, id),
    };
  });
  const fist = { name: word("weapon.unarmed"), img: iconPath(ICONS.unarmed), action: "unarmed", equipped: true };
  return [...rows, { ...fist, ...describeAttack(creature, UNARMED), notes: "" }];
}
