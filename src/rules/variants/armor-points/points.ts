import { itemKey } from "../../catalog";
import { losesShield } from "../../core/armor-class";
import { carriedShield } from "../../core/hands";
import {
  craftOf,
  type Piece,
  plainArmor,
  shieldStrength,
  sunderLoss,
  wornArmor,
  wornPieces,
} from "../../core/worn-armor";
import { abilityModifier, type Creature } from "../../creature";
import { abilityPart } from "../../figures";
import { itemsOfType } from "../../items";
import { bestPart, type Explained, explained, type Part, sumOf, t } from "../../text";
import { ARROW_CATCHER, floors, skins, toughening, wards } from "./boons";
import { bodyPartOf, type Location } from "./locations";
import { rowOf, suitNamed } from "./suits";

const SHIELD = 2;
const SHIELDED: readonly Location[] = ["body", "leftArm"];
const MAGIC_HELM = 6;
const MAGIC_HELMS = /^helm-of-(brilliance|comprehending-languages|telepathy|teleportation)$/;
const SOFT_BELLY = 1;

/** An actor has no key, but only the ankheg has this power. */
const isAnkheg = ({ name, items }: Creature) =>
  /ankheg/i.test(name) || items.some((item) => itemKey(item) === "acid-spray");

const namesShield = ({ system }: Creature) =>
  system.attributes.ac.flat !== null && /shield/i.test(system.attributes.ac.worn);

/** What its shield adds, to Armor Points and to a parry alike. */
export function shieldOf(creature: Creature): Part | undefined {
  if (losesShield(creature)) return undefined;
  const shield = carriedShield(creature);
  if (!shield)
    return namesShield(creature) && !wornArmor(creature).shield
      ? { label: t("slot.shield"), value: SHIELD }
      : undefined;
  const catches = itemKey(shield) === ARROW_CATCHER && shield.system.attunement !== "required" ? 2 : 0;
  const strength = Math.max(0, shieldStrength(shield) - sunderLoss(shield));
  return { label: shield.name, value: strength + craftOf(shield) + catches };
}

/** The armor that its stat block names, unless it has been given pieces to wear in its place. */
export function statedSuit(creature: Creature) {
  const { flat, worn } = creature.system.attributes.ac;
  const { overlay, underlay } = wornArmor(creature);
  return flat === null || worn === "" || overlay || underlay ? undefined : suitNamed(worn);
}

/** A stat block's armor, or else what its AC has above 10, Dexterity and a shield. */
function statedArmor(creature: Creature, location: Location): Part[] {
  const { flat, worn, natural } = creature.system.attributes.ac;
  if (flat === null) return [];
  const suit = statedSuit(creature);
  if (suit) return [{ label: worn, value: suit[bodyPartOf(location)] }];
  const { shield, overlay, underlay } = wornArmor(creature);
  if (!natural && (overlay || underlay)) return [];
  const value = plainArmor.figures(creature).armor - 10 - (namesShield(creature) && !shield ? SHIELD : 0);
  const isBelly = location === "abdomen" && isAnkheg(creature);
  return [{ label: natural || !worn ? t("field.naturalArmor") : worn, value: isBelly ? SOFT_BELLY : value }];
}

export const corrosionOf = ({ system }: Creature, piece: Piece, location: Location) =>
  system.conditions.find(({ key, item, source }) => key === "corroded" && item === piece._id && source === location);

function pointsOf(creature: Creature, piece: Piece, location: Location): number {
  const plain = rowOf(piece)[bodyPartOf(location)];
  if (plain === 0) return 0;
  const corroded = corrosionOf(creature, piece, location);
  const elven = itemKey(piece) === "elven-chain" ? 1 : 0;
  return plain + craftOf(piece) + elven - sunderLoss(piece) - (corroded?.count ?? 0);
}

/** The pieces that still protect a location, the best first. */
export function piecesOn(creature: Creature, location: Location) {
  return wornPieces(creature)
    .map((piece) => ({ piece, value: pointsOf(creature, piece, location) }))
    .filter(({ value }) => value > 0)
    .sort((a, b) => b.value - a.value);
}

/** No armor is worn there, whatever hide or magic it has. */
export const isBare = (creature: Creature, location: Location): boolean =>
  piecesOn(creature, location).length === 0 && !statedSuit(creature)?.[bodyPartOf(location)];

function magicHelms(creature: Creature): Part[] {
  return itemsOfType(creature, "equipment")
    .filter((item) => item.system.equipped && MAGIC_HELMS.test(itemKey(item)))
    .map(({ name }) => ({ label: name, value: MAGIC_HELM }));
}

/** The best armor on a location, and then the shield and whatever magic adds. */
export function armorPoints(creature: Creature, location: Location): Explained {
  const shield = SHIELDED.includes(location) ? shieldOf(creature) : undefined;
  const parts = [
    ...bestPart([
      ...piecesOn(creature, location).map(({ piece, value }) => ({ label: piece.name, value })),
      ...statedArmor(creature, location),
      ...(bodyPartOf(location) === "head" ? magicHelms(creature) : []),
      ...skins(creature),
    ]),
    ...(shield ? [shield] : []),
    ...wards(creature),
  ];
  const total = sumOf(parts);
  const least = [...floors(creature), { label: t("part.floor"), value: 0 }];
  return explained([...parts, ...bestPart(least.map(({ label, value }) => ({ label, value: value - total })))]);
}

/** What its Constitution takes off every blow, wherever that lands. */
export function toughness(creature: Creature): Explained {
  if (abilityModifier(creature, "con") <= 0) return explained([]);
  const own = abilityPart(creature, "con");
  const doubled = toughening(creature);
  return explained(doubled ? [own, { ...own, label: doubled }] : [own]);
}
