import { isHeldInHand, wielded } from "../../core/hands";
import { why } from "../../core/moves";
import { addDamage, inMelee, lean, maneuverName, named } from "../../core/trait-tools";
import { wornPieces } from "../../core/worn-armor";
import { type Creature, has } from "../../creature";
import type { Play, Procedure } from "../../engine/play";
import { type AnyItem, findProperty } from "../../items";
import { totalOf } from "../../numbers";
import { t } from "../../text";
import { holds, type Trait } from "../../traits";
import type { Material } from "../../vocabulary";
import { breakWeapon, canDegrade } from "../degradation/levels";

/** Mithral must be beaten by 5. Adamantine yields only to its like. */
const HARDNESS: Record<Material, number> = {
  standard: 19,
  silvered: 19,
  wood: 15,
  bone: 15,
  stone: 17,
  mithral: 26,
  adamantine: 23,
};

type Breakable = Extract<AnyItem, { type: "armor" | "weapon" }>;

function armorOf(creature: Creature): Breakable[] {
  return wornPieces(creature).filter(
    ({ system }) => !system.sundered && (system.slot === "shield" || findProperty(system, "hard")),
  );
}

function heldItemsOf(creature: Creature): Breakable[] {
  return wielded(creature).filter((weapon) => isHeldInHand(weapon) && canDegrade(weapon));
}

/** The attacker picks what gives way, among the things that the blow is hard enough for. */
export const sunderItem: Procedure<{
  actor: string;
  target: string;
  damage: number;
  adamantine: boolean;
  held: boolean;
}> = {
  kind: "sunderItem",
  run(play: Play, { actor, target, damage, adamantine, held }) {
    const victim = play.creature(target);
    const yielding = (held ? heldItemsOf(victim) : armorOf(victim)).filter(({ system: { material } }) => {
      return damage >= HARDNESS[material] && (material !== "adamantine" || adamantine);
    });
    const [first] = yielding;
    if (!first) return play.log?.say(victim, t("sunder.holds"), "good");
    const options = yielding.map(({ _id, name }) => ({ id: _id, label: name }));
    const id =
      yielding.length > 1
        ? play.choose({ key: "piece", actor, label: t("sunder.which"), options, fallback: first._id })
        : first._id;
    const { _id, name } = yielding.find((item) => item._id === id) ?? first;
    if (held) return breakWeapon(play, victim, { item: _id, name, flung: false }, maneuverName("sunder"));
    play.patchItem(victim, _id, { sundered: true }, "sundered");
    play.log?.say(victim, t("gear.isNow", { item: name, level: t("part.sundered") }), "grave");
  },
};

function sundering(held: boolean): Trait {
  const label = maneuverName(held ? "sunderHeld" : "sunder");
  return {
    maneuver: { option: "sunder", superiority: true },
    forbids: (setup) =>
      inMelee(setup) ?? (holds(setup, "heavy") || holds(setup, "sundering") ? undefined : why("notForSundering")),
    forbidsTarget: ({ target, index }) =>
      index === 0 && (held ? heldItemsOf(target) : armorOf(target)).length > 0 ? undefined : why("nothingToSunder"),
    prepare(setup) {
      setup.costs = ["action"];
      setup.weapon.damage.splice(1);
      addDamage(setup, t("sunder.extraAttacks"), 2 * (setup.attacker.system.attributes.attacks - 1));
      if (holds(setup, "sundering")) addDamage(setup, named("sundering"), 5);
    },
    aim(aiming) {
      lean(aiming, label, held ? -1 : 1);
      for (const key of ["grappled", "prone"])
        if (has(aiming.target, key)) addDamage(aiming.setup, t("edge.target", { status: t(`status.${key}`) }), 2);
    },
    landed(_play, landing) {
      landing.terms = landing.terms.slice(0, 1);
      landing.harmless = true;
    },
    diverts(play, { actor, swing, weapon, reductions }, damage) {
      const total = totalOf([...damage, ...reductions], ({ value }) => value);
      play.next(sunderItem, { actor, target: swing.target, damage: total, adamantine: weapon.adamantine, held });
      return true;
    },
  };
}

export const SUNDERS = { sunder: sundering(false), sunderHeld: sundering(true) };
