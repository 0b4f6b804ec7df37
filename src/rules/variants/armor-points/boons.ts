import { activeBoons, says, wornFacts } from "../../boons/circumstances";
import { type HeldBoon, partOf } from "../../boons/held";
import type { Creature } from "../../creature";
import type { Part } from "../../text";

/** A circumstance that holds for Dodge and Parry alone, so that its boon is idle under any other rules. */
export const GUARDING = "guarding";

/** Haste and Slow, and the Defense fighting style, make their bearer quicker and no thicker. */
function isNimbleness(boon: HeldBoon): boolean {
  if (says(boon, GUARDING)) return true;
  if (boon.item?.type === "feature") return says(boon, "armored");
  return Boolean(boon.entry?.origin?.boons.some(({ key }) => key === "doubleSpeed" || key === "halfSpeed"));
}

const isShifted = ({ entry }: HeldBoon) => entry?.key === "shifted";

const overTen = (creature: Creature, boon: HeldBoon): Part => ({
  label: boon.name,
  value: partOf(creature, boon).value - 10,
});
const isUnarmored = (creature: Creature) => !wornFacts(creature).includes("armored");
const restsOn = ({ value }: HeldBoon, ability = "") => value.includes(`@abilities.${ability}`);

/** The Unarmored Defenses that hold now: those that add an ability to 10. */
function unarmoredDefenses(creature: Creature): HeldBoon[] {
  const held = activeBoons(creature, "baseAc").filter((boon) => restsOn(boon));
  return held.length > 0 && isUnarmored(creature) ? held : [];
}

/** Scales, Mage Armor and the like, which stand in for armor wherever they are the better. */
export function skins(creature: Creature): Part[] {
  return activeBoons(creature, "baseAc")
    .filter((boon) => !restsOn(boon) && (!boon.item || boon.item.type === "feature" || isUnarmored(creature)))
    .map((boon) => overTen(creature, boon));
}

export const wards = (creature: Creature): Part[] =>
  activeBoons(creature, "ac").flatMap((boon) => (isNimbleness(boon) || isShifted(boon) ? [] : partOf(creature, boon)));

/** What a Defender has moved from its attacks. */
export const shiftedToParry = (creature: Creature): Part[] =>
  activeBoons(creature, "ac").flatMap((boon) => (isShifted(boon) ? partOf(creature, boon) : []));

export const floors = (creature: Creature): Part[] =>
  activeBoons(creature, "leastAc").map((boon) => overTen(creature, boon));

/** What doubles the Constitution modifier. */
export const toughening = (creature: Creature): string | undefined =>
  unarmoredDefenses(creature).find((boon) => restsOn(boon, "con"))?.name;

/** What features and spells add to both Dodge and Parry. */
export function nimbleness(creature: Creature): Part[] {
  const poise = unarmoredDefenses(creature).filter((boon) => !restsOn(boon, "con"));
  return [
    ...poise.slice(0, 1).map((boon) => overTen(creature, boon)),
    ...activeBoons(creature, "ac", [GUARDING]).flatMap((boon) => (isNimbleness(boon) ? partOf(creature, boon) : [])),
  ];
}

/** A stat block's Parry, with what it adds to AC in fifth edition. */
export function parryFeatures({ items }: Creature) {
  return items.flatMap((item) => {
    if (item.type !== "feature" || !item.system.power.effects.some(({ key }) => key === "parries")) return [];
    const boon = item.system.power.grants.find((grant) => grant.key === "ac" && says(grant, "melee"));
    return boon ? { item, bonus: Number(boon.value) || 0 } : [];
  });
}

export const ARROW_CATCHER = "arrow-catching-shield";
