import type { Mode } from "../../foundry/visibility";
import { says } from "../../rules/boons/circumstances";
import { boonsOf } from "../../rules/boons/held";
import { type AttackOrder, declareAttack } from "../../rules/core/attack";
import { readyWeapon, setUpAttack } from "../../rules/core/attack-setup";
import { COVERS } from "../../rules/core/cover";
import { DOMINANCE_CALLS } from "../../rules/core/dominance";
import { type Creature, has } from "../../rules/creature";
import { parseFormula } from "../../rules/dice/formula";
import { parseInput } from "../../rules/engine/action";
import { fightersOn, findAll } from "../../rules/engine/find";
import type { Stage } from "../../rules/engine/play";
import { findProperty } from "../../rules/items";
import { quiverFor } from "../../rules/modules/properties/ammunition";
import { unlessRefused } from "../../rules/text";
import { heldValue, holds } from "../../rules/traits";
import { word } from "../../words";
import { type Entries, type Field, field, options, optionsByName } from "../form";
import { viewsOf } from "../rule-views";
import type { Section } from "./prompt";
import { readSituation, situationSections } from "./situation";

const SWITCHES = ["twoHanded", "thrown", "nonlethal", "opportunity", "superiority", "keepGuard", "onTripod"] as const;

const tryAttack = (stage: Stage, order: AttackOrder) => unlessRefused(() => setUpAttack(stage, order));

/** Whether the attack can be made at all. The ground is left out of it, as the dialog can overrule that. */
export function hasAnyWay(stage: Stage, order: AttackOrder): boolean {
  const plain = { ...order, ground: [], distance: undefined, targets: order.targets.slice(0, 1) };
  return [order, plain].some((way) => tryAttack(stage, way)) || legalManeuvers(stage, plain).length > 0;
}

function legalManeuvers(stage: Stage, order: AttackOrder): string[] {
  const ids = Object.keys(stage.rules.traits).filter((id) => stage.rules.traits[id]?.maneuver);
  return ids.filter((maneuver) => tryAttack(stage, { ...order, maneuver, superiority: false }));
}

export function foesOf(stage: Stage, creature: Creature, known: readonly string[]) {
  const fighters = fightersOn(stage);
  const foes = fighters.filter(
    (other) => other.kind !== creature.kind && !has(other, "dead") && (!other.hidden || game.user.isGM),
  );
  const all = new Set([...foes, ...findAll(stage, known)]);
  return optionsByName([...all]);
}

/** Only what this attacker can do with this weapon now. */
export function attackSections(stage: Stage, order: AttackOrder, mode: Mode): Section[] {
  const { rules } = stage;
  const attacker = stage.find(order.actor) as Creature;
  const setup = readyWeapon(rules, attacker, order);
  const { system } = setup.item;
  const allows = (change: Partial<AttackOrder>) =>
    tryAttack(stage, { ...order, ground: [], distance: undefined, ...change }) !== undefined;
  const offered = {
    twoHanded: findProperty(system, "versatile") && allows({ twoHanded: true, thrown: false }),
    thrown: findProperty(system, "thrown") && !system.ranged,
    nonlethal: setup.weapon.melee && setup.weapon.damage.length > 0,
    opportunity: setup.weapon.melee && attacker.inCombat && !attacker.place?.current,
    superiority: order.maneuver && allows({ superiority: true }),
    keepGuard: holds(setup, "shieldHand"),
    onTripod: heldValue(setup.traits, "limit") === "tripod",
  };

  const maneuvers = legalManeuvers(stage, order).map((id) => ({ value: id, label: word(`maneuver.${id}.name`) }));
  const stock = quiverFor(attacker, setup.item).filter((item) => item.system.quantity > 0);
  const ready = order.ammunition ?? stock.find((item) => item.system.equipped)?._id;
  const isCharge = order.maneuver === "charge";
  const [ground] = order.ground;
  const aiming = tryAttack(stage, order)?.aimings[0];
  const weapon: (Field | false)[] = [
    maneuvers.length > 0 &&
      field("select", "maneuver", "maneuver", order.maneuver, {
        options: [{ value: "", label: word("field.plainAttack") }, ...maneuvers],
      }),
    ...viewsOf("attackFields").flatMap((fields) => fields(stage, order.targets, order)),
    system.damage.types.length > 1 &&
      field("select", "damageType", "damageType", order.damageType, {
        options: options(system.damage.types, "damageType"),
      }),
    stock.length > 1 &&
      field("select", "ammunition", "ammunition", ready, {
        options: stock.map(({ _id, name, system: { quantity } }) => ({ value: _id, label: `${name} (${quantity})` })),
      }),
    isCharge && field("number", "run", "run", order.run),
    isCharge && has(attacker, "mounted") && field("number", "mountMight", "mountMight", order.mountMight),
    field("number", "distance", "distance", ground?.distance ?? order.distance, {
      placeholder: String(aiming?.aim.distance ?? ""),
    }),
    field("select", "cover", "cover", ground?.cover ?? order.cover, { options: options(COVERS, "cover") }),
    field("select", "dominance", "dominance", order.dominance, { options: options(DOMINANCE_CALLS, "dominanceCall") }),
    setup.weapon.melee &&
      rules.tuning.flanks &&
      field("check", "flanking", "flanking", ground?.flanking ?? order.flanking),
    [...boonsOf(attacker, "damage"), ...boonsOf(attacker, "advantage")].some(
      (boon) => says(boon, "sneak") || says(boon, "allyBeside"),
    ) && field("check", "allyBeside", "allyBeside", ground?.allyBeside ?? order.allyBeside),
    ...SWITCHES.map((name) => Boolean(offered[name]) && field("check", name, name, order[name])),
  ];
  const foes = !setup.weapon.melee || order.maneuver === "lunge" ? foesOf(stage, attacker, order.threats) : [];
  const switches = aiming?.modifiers.switches;
  return [
    { fields: weapon.filter((entry) => entry !== false) },
    { fields: foes.length > 0 ? [field("chips", "threats", "threats", order.threats, { options: foes })] : [] },
    ...situationSections(order.situation, "attack", {
      mode,
      switches,
      more: [field("text", "extraDamage", "extraDamage", order.extraDamage, { placeholder: "2d6" })],
    }),
  ];
}

export function readOrder(given: AttackOrder, entries: Entries): AttackOrder {
  parseFormula(entries.text("extraDamage"));
  const stated = {
    distance: entries.number("distance", "distance", { min: 0, max: 100_000 }),
    cover: entries.text("cover"),
    flanking: entries.has("flanking"),
    allyBeside: entries.has("allyBeside"),
  };
  // The dialog shows the first target's ground. What is changed there holds for every target.
  const [seen] = given.ground;
  const shown = {
    distance: seen?.distance,
    cover: seen?.cover ?? given.cover,
    flanking: seen?.flanking ?? given.flanking,
    allyBeside: seen?.allyBeside ?? given.allyBeside,
  };
  const changed = Object.fromEntries(
    Object.entries(stated).filter(([key, value]) => value !== shown[key as keyof typeof shown]),
  );
  return parseInput(declareAttack.schema, {
    ...given,
    ...stated,
    ...Object.fromEntries(SWITCHES.map((name) => [name, entries.has(name)])),
    ...Object.fromEntries(
      ["maneuver", "calledShot", "damageType", "ammunition"].map((name) => [name, entries.text(name) || undefined]),
    ),
    ...(seen && { cover: "none" }),
    ground: given.ground.map((ground) => ({ ...ground, ...changed })),
    threats: entries.all("threats"),
    run: entries.number("run", "run", { min: 0, max: 1000 }),
    mountMight: entries.number("mountMight", "mountMight", { min: -5, max: 10 }),
    dominance: entries.text("dominance"),
    extraDamage: entries.text("extraDamage"),
    situation: readSituation(entries),
  });
}
