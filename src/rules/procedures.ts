import { ADVANCEMENT_ACTIONS } from "./advancement/index";
import { declareAttack } from "./core/attack";
import { rollAttack } from "./core/attack-roll";
import { clockMoved, timePassed } from "./core/clock";
import { keepConcentration } from "./core/concentration";
import { tickConditions } from "./core/conditions";
import { takeDamage } from "./core/damage";
import { afterBlow, rollDamage } from "./core/damage-roll";
import { directDamage, ownDamage, proposedDamage, saveAgainstDamage } from "./core/direct-damage";
import { callDeathSave, deathSave, lastRound, owedDeathSave, tendDying } from "./core/dying";
import { editHitPoints } from "./core/edit-hit-points";
import { fall } from "./core/fall";
import { followUp } from "./core/follow-up";
import { freeTest } from "./core/free-test";
import { stepGauge } from "./core/gauges";
import { takeHealing } from "./core/healing";
import { chokeTurn } from "./core/holds";
import { makeMove, performMove } from "./core/moves";
import { spendReaction, strike } from "./core/strike";
import { switchCondition } from "./core/switch-condition";
import { ownRest, partyRest, restOne } from "./core/take-rest";
import { trackTurn } from "./core/track-turn";
import { aftermath, afterTheFight, catchUp, leaveCombat, settle, turnEnd, turnStart } from "./core/turns";
import type { Action } from "./engine/action";
import type { Procedure } from "./engine/play";
import { HORDES_STEPS } from "./hordes/index";
import { INVENTORY_ACTIONS, INVENTORY_STEPS } from "./inventory/index";
import { keepPin } from "./modules/actions/grappling";
import { bleed, stanchWound, stopBleeding } from "./modules/bleeding";
import { offerScorching } from "./modules/degradation/sacrifice";
import { addEntry, removeEntry } from "./modules/edit-by-hand";
import { countRound } from "./modules/exhaustion";
import { torment } from "./modules/expanded-conditions";
import { fortuneEffect } from "./modules/fortune-effects";
import { groupCheck, groupMember, groupTally } from "./modules/group-checks";
import { digOut } from "./modules/healing/fragments";
import { surgeryGoesWrong } from "./modules/healing/injury-care";
import { magicClosesWound } from "./modules/healing/magic";
import { beginRushedTurn, releaseReadied, rollInitiative, rollOneInitiative, roundStart } from "./modules/initiative";
import { countdown, doomTurn } from "./modules/injuries/doom";
import { excessInjury, massiveBlow } from "./modules/injuries/excess";
import { rollInjury } from "./modules/injuries/injury-roll";
import { resolveInjuries, rollSeverity } from "./modules/injuries/severity";
import { grantInspiration, inspire } from "./modules/inspiration";
import { sunderItem } from "./modules/options/sunder";
import { searchField } from "./modules/properties/ammunition";
import { ongoingBite } from "./modules/properties/snares";
import { callConfirmation, confirmRisks, missTurn } from "./modules/wounds/confirmation";
import { offerDaze } from "./modules/wounds/module";
import { OPPONENTS_ACTIONS, OPPONENTS_STEPS } from "./opponents/index";
import { PERSONA_ACTIONS } from "./persona/index";
import { POWERS_ACTIONS, POWERS_STEPS } from "./powers/index";
import { SIEGE_ACTIONS, SIEGE_STEPS } from "./siege/index";
import { STEALTH_ACTIONS, STEALTH_STEPS } from "./stealth/index";
import { VARIANTS } from "./variants/index";
import { HAZARD_STEPS } from "./world/hazards/hazards";
import { ZONES_ACTIONS } from "./zones/index";

const actions = [
  declareAttack,
  freeTest,
  directDamage,
  ownDamage,
  fall,
  proposedDamage,
  deathSave,
  tendDying,
  switchCondition,
  catchUp,
  stopBleeding,
  resolveInjuries,
  countdown,
  addEntry,
  editHitPoints,
  partyRest,
  ownRest,
  makeMove,
  trackTurn,
  groupCheck,
  rollInitiative,
  inspire,
  grantInspiration,
  removeEntry,
  ...POWERS_ACTIONS,
  ...INVENTORY_ACTIONS,
  ...ADVANCEMENT_ACTIONS,
  ...PERSONA_ACTIONS,
  ...OPPONENTS_ACTIONS,

  ...SIEGE_ACTIONS,
  ...ZONES_ACTIONS,
  ...STEALTH_ACTIONS,
  stepGauge,
  ...VARIANTS.flatMap(({ actions: own }) => own),
] as Action[];

const steps = [
  rollAttack,
  strike,
  spendReaction,
  rollDamage,
  takeDamage,
  takeHealing,
  saveAgainstDamage,
  tickConditions,
  keepConcentration,
  callDeathSave,
  owedDeathSave,
  lastRound,
  turnStart,
  turnEnd,
  timePassed,
  settle,
  leaveCombat,
  afterTheFight,
  aftermath,
  callConfirmation,
  confirmRisks,
  missTurn,
  offerDaze,
  bleed,
  stanchWound,
  rollSeverity,
  rollInjury,
  doomTurn,
  clockMoved,
  restOne,
  countRound,
  torment,
  magicClosesWound,
  surgeryGoesWrong,
  digOut,
  excessInjury,
  massiveBlow,
  afterBlow,
  followUp,
  chokeTurn,
  performMove,
  keepPin,
  offerScorching,
  fortuneEffect,
  groupMember,
  groupTally,
  beginRushedTurn,
  releaseReadied,
  rollOneInitiative,
  roundStart,
  sunderItem,
  searchField,
  ongoingBite,
  ...POWERS_STEPS,
  ...INVENTORY_STEPS,

  ...OPPONENTS_STEPS,
  ...HORDES_STEPS,
  ...SIEGE_STEPS,

  ...STEALTH_STEPS,
  ...HAZARD_STEPS,
  ...VARIANTS.flatMap(({ steps: own }) => own),
] as Procedure[];

const askable = new Map<string, Action>();
const known = new Map<string, Procedure>();

function register(own: readonly Action[], following: readonly Procedure[]): void {
  for (const action of own) askable.set(action.kind, action);
  for (const step of [...own, ...following]) known.set(step.kind, step);
}

register(actions, steps);

/** What a person may ask for, by kind. */
export const ACTIONS: ReadonlyMap<string, Action> = askable;

/** Every procedure that a stored card may name, whether or not its rule is on now. Kinds are part of the stored format. */
export const PROCEDURES: ReadonlyMap<string, Procedure> = known;

/** Adds the procedures that no fight needs. They are fetched when a kind is first missed. */
export async function loadProcedures(): Promise<void> {
  const { WORLD_ACTIONS, WORLD_STEPS } = await import("./world/procedures");
  register(WORLD_ACTIONS, WORLD_STEPS);
}
