import { mark } from "../../core/conditions";
import { hasMoved } from "../../core/economy";
import { wielded } from "../../core/hands";
import { type Move, why } from "../../core/moves";
import { NEAR } from "../../core/roll-effects";
import { dropAbilityDamage, figureIn, lean, named, waive } from "../../core/trait-tools";
import { has, isUnconscious } from "../../creature";
import type { RuleModule } from "../../ruleset";
import { t } from "../../text";
import type { Aiming, Trait } from "../../traits";
import { AMMUNITION_MOVES, ammunition, ammunitionTraits, offerSearch } from "./ammunition";
import { tracePellet } from "./concealment";
import { caliber, pointBlankShot } from "./damage-dice";
import { LOADING, LOADING_MOVES } from "./loading";
import { lodgeMissile, missilesTear, pullMissile } from "./wounding";

const NAKED_EYE = 1000;
const VOLLEY_RANGE = 30;

function scopedOn({ setup: { attacker, item }, target }: Aiming) {
  return attacker.system.conditions.find(
    (entry) => entry.key === "sighted" && entry.other === target.id && entry.item === item._id,
  );
}

const TRAITS: Record<string, Trait> = {
  ...LOADING,
  ammunition,
  caliber,
  buckshot: {
    forbids: ({ order }, value) =>
      order.targets.length - 1 > figureIn(value, 1)
        ? why("tooManyTargets", { limit: figureIn(value, 1) + 1 })
        : undefined,
    prepare: (setup) => dropAbilityDamage(setup, named("buckshot")),
    forbidsTarget({ setup, aim, index }) {
      const scatters = aim.distance > NEAR && aim.distance <= setup.weapon.range.normal;
      return index === 0 && setup.order.targets.length > 1 && !scatters ? why("noScatter") : undefined;
    },
    moreDice: pointBlankShot,
  },
  pellets: {
    landed(_play, { riders }) {
      riders.push("pellet");
    },
  },
  pointBlank: { aim: (aiming) => waive(aiming, "source.foeAdjacent", named("pointBlank")) },
  stock: {
    aim(aiming) {
      const { setup, aim } = aiming;
      if (!has(setup.attacker, "prone")) return;
      if (aim.distance <= setup.weapon.range.normal || aim.distance > NAKED_EYE) return;
      // Lying down to shoot far is the point of a stock. At close range, being prone still counts against the shot.
      for (const key of ["source.longRange", "status.prone"]) waive(aiming, key, named("stock"));
    },
  },
  strength: {
    forbids: ({ attacker }, value) =>
      attacker.system.abilities.str.value < figureIn(value) ? why("tooWeak", { score: figureIn(value) }) : undefined,
  },
  velocity: {
    aim({ target, aim }) {
      const hard = target.figures?.defense.hard ?? 0;
      if (hard > 0) aim.ac.push({ label: named("velocity"), value: -hard });
    },
    moreDice: (dice) => dice.addAndDropLowest(named("velocity")),
  },
  volley: {
    aim(aiming) {
      if (aiming.aim.distance <= VOLLEY_RANGE) lean(aiming, named("volley"), -1);
    },
  },
  eyesight: {
    aim(aiming) {
      const entry = scopedOn(aiming);
      if (!entry) return;
      waive(aiming, "source.longRange", t("status.sighted"));
      aiming.modifiers.consumes.push([aiming.setup.attacker, entry]);
    },
    forbidsTarget(aiming) {
      const limit = NAKED_EYE + (scopedOn(aiming) ? aiming.setup.item.system.scope : 0);
      return aiming.aim.distance > limit ? why("beyondSight", { limit }) : undefined;
    },
  },
  flung: {
    landed(_play, { riders, terms }) {
      if (terms[0]?.type !== "bludgeoning") riders.push("lodgedWeapon");
    },
  },
};

const sightScope: Move = {
  costs: ["action"],
  target: "other",
  items: ({ actor }) => wielded(actor).filter(({ system }) => system.scope > 0),
  forbids: ({ actor }) => (hasMoved(actor) ? why("hasMoved", { name: actor.name }) : undefined),
  run(play, { actor, target, item }) {
    mark(play, actor, "sighted", { ends: "nextTurnEnd", other: target.id, item: item?._id });
    if (actor.inCombat) mark(play, actor, "scoped", { ends: "turnStart" });
  },
};

export const rangedProperties: RuleModule = {
  id: "ranged-properties",
  default: true,
  traits: TRAITS,
  moves: { ...AMMUNITION_MOVES, ...LOADING_MOVES, sightScope, pullMissile, tracePellet },
  on: {
    attackTraits(setup, into) {
      if (setup.weapon.melee || setup.weapon.spell) return;
      ammunitionTraits(setup, into);
      into.push({ key: "firing", value: "" }, { key: "eyesight", value: "" });
      if (setup.weapon.flung) into.push({ key: "flung", value: "" });
    },
    afterDamage(play, creature, { riders }) {
      // A victim who stays awake knows where the shot came from.
      if (riders.includes("pellet") && isUnconscious(creature) && !has(creature, "pelleted"))
        play.addCondition(creature, "pelleted", "damage");
    },
    woundOpened: lodgeMissile,
    beforeAction: missilesTear,
    aftermath: offerSearch,
  },
};
