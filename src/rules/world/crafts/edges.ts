import { isOvernight } from "../../core/rest";
import { wornPieces } from "../../core/worn-armor";
import { type ItemOf, isMagic, itemsOfType } from "../../items";
import { findWeapon } from "../../modules/degradation/levels";
import type { Points } from "../../points";
import { t } from "../../text";
import type { Trait } from "../../traits";
import { changeCraft, craftOn } from "./data";

export function isPristine(weapon: ItemOf<"weapon">, now: number): boolean {
  const { edge } = craftOn(weapon);
  return edge !== null && (edge.until ?? Infinity) > now;
}

export const EDGE_TRAITS: Record<string, Trait> = {
  /** The value lists the targets whose magic armor turns the edge. */
  pristine: {
    rerolls(dice, { swing }, warded) {
      if (!warded.split(",").includes(swing.target)) dice.keepBetter(t("crafts.pristine"));
    },
  },
};

export const EDGE_HOOKS: Partial<Points> = {
  attackRolled(play, swings, { item, melee }, traits) {
    const { now } = play.stage;
    const owner = play.stage.find(swings[0]?.actor ?? "");
    const weapon = owner && melee && findWeapon(owner, item);
    if (!weapon || !play.recall("pristine", weapon.system.magicBonus > 0 || isPristine(weapon, now))) return;
    const { edge } = craftOn(weapon);
    if (edge?.until === null) changeCraft(play, owner, weapon, { edge: { ...edge, until: now + edge.seconds } });
    const warded = swings.filter(({ target }) => wornPieces(play.creature(target)).some(isMagic));
    traits.push({ key: "pristine", value: warded.map(({ target }) => target).join() });
  },

  rested(play, creature, { kind }) {
    for (const weapon of isOvernight(kind) ? itemsOfType(creature, "weapon") : [])
      if (typeof craftOn(weapon).edge?.until === "number") changeCraft(play, creature, weapon, { edge: null });
  },
};
