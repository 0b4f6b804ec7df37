import { type AttackOrder, declareAttack } from "../core/attack";
import { conditionThat } from "../core/conditions";
import { tendDying } from "../core/dying";
import { attacksLeft, type Cost, costWarning } from "../core/economy";
import { meleeWeapons } from "../core/hands";
import { isOutCold } from "../core/hit-points";
import { isRestrained } from "../core/holds";
import { makeMove } from "../core/moves";
import { has, hasMarkFrom, isBloodied, mortalCondition } from "../creature";
import { parseInput } from "../engine/action";
import { Play } from "../engine/play";
import { isUsable, itemById } from "../items";
import { magazineOf } from "../modules/properties/loading";
import { anchorOf } from "../powers/lasting";
import { hasUsesLeft } from "../powers/limit";
import { slotsOf } from "../powers/slots";
import { usePower } from "../powers/use";
import { effectOf } from "../powers/working";
import { unlessRefused } from "../text";
import { canAct, type Field, type Fighter, isDown, perform, pickAny } from "./field";
import type { Gambit } from "./repertoire";

const PLAIN_MOVE = parseInput(makeMove.schema, { actor: "anyone", move: "any" });

const hitPoints = ({ creature }: Fighter) => creature.system.attributes.hp.value;

/** Nobody strikes the fallen. */
function chooseTarget(field: Field, { foes, tactic }: Fighter): Fighter | undefined {
  if (tactic === "spread")
    return pickAny(
      field,
      foes.filter((foe) => !isDown(foe)),
    );
  let weakest: Fighter | undefined;
  for (const foe of foes) if ((!weakest || hitPoints(foe) < hitPoints(weakest)) && !isDown(foe)) weakest = foe;
  return weakest;
}

const fightsInMelee = ({ creature, repertoire: { weapons } }: Fighter) =>
  meleeWeapons(creature).some(({ _id }) => _id === weapons[0]?.item);

/** Any friend that fights in melee is taken to be beside the target. */
const hasAllyBeside = (fighter: Fighter) =>
  fighter.friends.some((friend) => friend !== fighter && fightsInMelee(friend) && !isDown(friend));

function move(field: Field, { creature }: Fighter, id: string, target?: Fighter): boolean {
  return (
    id in field.stage.rules.moves &&
    perform(field, makeMove, { ...PLAIN_MOVE, actor: creature.id, move: id, target: target?.creature.id })
  );
}

/** The order is aimed in place, as copying it for each blow is a cost that shows. Nothing keeps it past the attack. */
function strike(field: Field, fighter: Fighter, order: AttackOrder, allyBeside: boolean): boolean {
  const target = chooseTarget(field, fighter);
  return (
    target !== undefined &&
    perform(field, declareAttack, Object.assign(order, { targets: [target.creature.id], allyBeside }))
  );
}

/** An attack with the best weapon that can make one. A weapon that must be loaded or cleared first takes that instead. */
function strikeOnce(field: Field, fighter: Fighter, allyBeside: boolean): boolean {
  for (const order of fighter.repertoire.weapons) {
    const weapon = itemById(fighter.creature, order.item);
    if (weapon?.type === "weapon") {
      if (weapon.system.dropped) move(field, fighter, "pickUp");
      if (weapon.system.jammed === 1 && move(field, fighter, "clearMisfire")) return true;
      if (magazineOf(weapon, field.stage.rules)?.left === 0 && move(field, fighter, "reload")) return true;
    }
    if (strike(field, fighter, order, allyBeside)) return true;
  }
  return false;
}

/** One try a turn, and only where the hold restrains: a plain grapple costs less than the attack would. */
const struggle = (field: Field, fighter: Fighter) =>
  isRestrained(fighter.creature) && (move(field, fighter, "escape") || move(field, fighter, "slipSnare"));

function attack(field: Field, fighter: Fighter): boolean {
  const allyBeside = hasAllyBeside(fighter);
  const count = conditionThat(fighter.creature, "oneAttack") ? 1 : fighter.creature.system.attributes.attacks;
  let made = 0;
  while (made < count && ((made === 0 && struggle(field, fighter)) || strikeOnce(field, fighter, allyBeside))) {
    made++;
    if (attacksLeft(fighter.creature) === 0 && !has(fighter.creature, "surging")) break;
  }
  return made > 0;
}

/** Spares the rules the work of refusing what is plainly spent. */
function isAtHand({ creature }: Fighter, { item: id, order, concentration }: Gambit): boolean {
  if (order?.again) return anchorOf(creature, id) !== undefined;
  if (concentration && has(creature, "concentrating")) return false;
  const item = itemById(creature, id);
  if (!item || !isUsable(item) || !hasUsesLeft(creature, item)) return false;
  if (effectOf(item.system.power, "repeats") !== undefined && anchorOf(creature, id)) return false;
  return !order?.slot || slotsOf(creature).some(({ key, left }) => key === order.slot && left > 0);
}

/** Each ray or blow after the first goes to whoever is the target by then. */
function use(field: Field, fighter: Fighter, gambit: Gambit, targets: Fighter[]): boolean {
  if (!gambit.order) return false;
  const play = new Play(field.stage, field.oracle);
  const order = { ...gambit.order, targets: targets.map(({ creature }) => creature.id) };
  if (unlessRefused(() => usePower.run(play, order) ?? true) === undefined) return false;
  const allyBeside = play.sequels.length > 0 && hasAllyBeside(fighter);
  for (const { procedure, input } of play.sequels) {
    if (procedure.kind === declareAttack.kind) strike(field, fighter, input as AttackOrder, allyBeside);
    else perform(field, procedure, input);
  }
  return true;
}

function harm(field: Field, fighter: Fighter, gambits: readonly Gambit[]): boolean {
  const standing = fighter.foes.filter((foe) => !isDown(foe));
  if (standing.length === 0) return false;
  // An area is worth less for each foe that is no longer there to catch.
  const worth = ({ worth: whole, targets }: Gambit) => (whole * Math.min(targets, standing.length)) / targets;
  for (const gambit of gambits.length > 1 ? gambits.toSorted((a, b) => worth(b) - worth(a)) : gambits) {
    if (!gambit.order) {
      if (attack(field, fighter)) return true;
    } else if (isAtHand(fighter, gambit)) {
      const first = chooseTarget(field, fighter) as Fighter;
      if (use(field, fighter, gambit, [first, ...standing.filter((foe) => foe !== first)].slice(0, gambit.targets)))
        return true;
    }
  }
  return false;
}

const useFirst = (field: Field, fighter: Fighter, gambits: readonly Gambit[], targets: Fighter[] = []) =>
  gambits.some((gambit) => isAtHand(fighter, gambit) && use(field, fighter, gambit, targets));

const isDying = ({ creature }: Fighter) => mortalCondition(creature, "dying") !== undefined;

/** Under some rules the fallen are not dying, but need the healer as much. */
const needsRescue = (friend: Fighter) => isDying(friend) || isOutCold(friend.creature);

function rescue(field: Field, fighter: Fighter): boolean {
  const fallen = fighter.repertoire.rescues.length > 0 ? fighter.friends.find(needsRescue) : undefined;
  return fallen !== undefined && useFirst(field, fighter, fighter.repertoire.rescues, [fallen]);
}

/** It has failed a death save, and nobody has helped it yet. */
const isFading = ({
  creature: {
    system: {
      attributes: { death },
    },
  },
}: Fighter) => death.failure > 0 && death.aid === 0;

function giveFirstAid(field: Field, fighter: Fighter, patient: Fighter): void {
  const hasKit = [fighter, patient].some(({ creature }) => creature.items.some(({ type }) => type === "kit"));
  if (hasKit && move(field, fighter, "kitStabilize", patient)) return;
  perform(field, tendDying, {
    actor: fighter.creature.id,
    patient: patient.creature.id,
    situation: PLAIN_MOVE.situation,
  });
}

/** A limit on the turn is only a warning at the table. Here it is kept. */
const may = ({ creature }: Fighter, cost: Cost) => costWarning(creature, cost) === undefined;

export function takeTurn(field: Field, fighter: Fighter): void {
  const { creature, repertoire } = fighter;
  if (has(creature, "prone")) move(field, fighter, "stand");
  if (!may(fighter, "attack")) return;
  const { decline } = field.stage.rules.vitality;
  const fading = rescue(field, fighter)
    ? undefined
    : fighter.friends.find((friend) => (decline?.needsTending(friend.creature) ?? isFading(friend)) && isDying(friend));
  if (fading) giveFirstAid(field, fighter, fading);
  if (repertoire.recoveries.length > 0 && isBloodied(creature) && may(fighter, "bonus"))
    useFirst(field, fighter, repertoire.recoveries);
  if (repertoire.openers.length > 0 && may(fighter, "bonus") && !hasMarkFrom(creature, "affected", creature.id))
    useFirst(field, fighter, repertoire.openers);
  if (may(fighter, "attack")) harm(field, fighter, repertoire.actions);
  if (repertoire.surges.length > 0 && !fighter.foes.every(isDown) && useFirst(field, fighter, repertoire.surges))
    harm(field, fighter, repertoire.actions);
  if ((repertoire.bonus.length === 0 && !repertoire.offHand) || !may(fighter, "bonus")) return;
  if (!harm(field, fighter, repertoire.bonus) && repertoire.offHand)
    strike(field, fighter, repertoire.offHand, hasAllyBeside(fighter));
}

export function takeLegendaryAction(field: Field, fighter: Fighter): void {
  if (canAct(fighter)) harm(field, fighter, fighter.repertoire.legendary);
}

/** With no foe left, a turn goes to the dying: a spell or a potion, or else first aid. */
export function tendTheFallen(field: Field, fighter: Fighter): void {
  const patient = fighter.friends.find(isDying);
  if (patient && !rescue(field, fighter)) giveFirstAid(field, fighter, patient);
}

export const losingBlood = ({ stage }: Field, side: readonly Fighter[]): Fighter[] =>
  side.filter(({ creature }) => stage.rules.vitality.bloodLoss?.afflicts(creature));

/** The fallen first, as they are nearest to death. Healing magic stops it all at once. */
export function stanchBlood(field: Field, fighter: Fighter): void {
  const { bloodLoss } = field.stage.rules.vitality;
  const bleeding = losingBlood(field, fighter.friends);
  const patient = bleeding.find(isDown) ?? bleeding[0];
  if (bloodLoss && patient && !useFirst(field, fighter, fighter.repertoire.rescues, [patient]))
    move(field, fighter, bloodLoss.move, patient);
}

export const hasDying = (side: readonly Fighter[]): boolean => side.some(isDying);
