import { readUnder } from "../build";
import { ROUND, timePassed } from "../core/clock";
import { aftermath, settle, turnEnd, turnStart } from "../core/turns";
import { type Creature, has, isDead } from "../creature";
import { copyForPlay } from "../engine/copy";
import type { Oracle } from "../engine/play";
import { runStraight, stageFor } from "../engine/straight";
import { deriveFigures } from "../figures";
import { rollOneInitiative } from "../modules/initiative";
import { buildRuleset } from "../registry";
import type { Ruleset } from "../ruleset";
import { diceFor } from "./choices";
import { checkSides, type Encounter } from "./encounter";
import { canAct, type Field, type Fighter, isDown, perform } from "./field";
import { type Repertoire, repertoireOf } from "./repertoire";
import { hasDying, losingBlood, stanchBlood, takeLegendaryAction, takeTurn, tendTheFallen } from "./tactics";

/** A fight that has not ended by then is neither won nor lost. */
export const MAX_ROUNDS = 50;

interface Fate {
  dies: boolean;
  injured: boolean;
  falls: boolean;
  /** The share of its maximum hit points that it ends with. */
  health: number;
}

export interface Result {
  outcome: "win" | "loss" | "draw";
  rounds: number;
  fates: Fate[];
}

/** An encounter with all worked out that is the same for each of its fights. */
export interface Muster {
  encounter: Encounter;
  rules: Ruleset;
  /** The party first. */
  roster: { creature: Creature; repertoire: Repertoire }[];
}

export function muster(encounter: Encounter): Muster {
  checkSides(encounter);
  const { party, foes, choices, masteries, now } = encounter;
  const rules = buildRuleset(choices, masteries);
  const seen = new Set<string>();
  const creatures = [...party, ...foes].map((given, index) => {
    // The first keeps its id, as a grapple or a spell may name it.
    const id = seen.has(given.id) ? `${given.id} ${index}` : given.id;
    seen.add(given.id);
    const creature: Creature = {
      ...copyForPlay(given),
      id,
      inCombat: true,
      hidden: false,
      place: { initiative: null, acted: false, current: false },
    };
    readUnder(creature, rules);
    return creature;
  });
  const stage = stageFor(rules, now, creatures);
  // Each fight counts its ids afresh, and an entry with the id of one that is settled here would be lost.
  const { newId } = stage;
  stage.newId = () => `mustered ${newId()}`;
  for (const creature of creatures) {
    runStraight(stage, diceFor(encounter.seed, -1), settle, { actor: creature.id });
    creature.figures = deriveFigures(creature, rules);
  }
  const living = (side: Creature[]) => side.filter((creature) => !isDead(creature));
  const [ours, theirs] = [living(creatures.slice(0, party.length)), living(creatures.slice(party.length))];
  const roster = creatures.map((creature, index) => ({
    creature,
    repertoire: repertoireOf(stage, creature, index < party.length ? theirs : ours),
  }));
  return { encounter, rules, roster };
}

function initiativeOrder(field: Field, fighters: Fighter[]): Fighter[] {
  const places = fighters.map((fighter) => {
    perform(field, rollOneInitiative, { actor: fighter.creature.id });
    const [tie = 0] = field.oracle.roll({ key: "tie", actor: null, label: "", count: 1, faces: 1000 }, false);
    return { fighter, place: (fighter.creature.place?.initiative ?? 0) + tie / 1001 };
  });
  return places.sort((a, b) => b.place - a.place).map(({ fighter }) => fighter);
}

function playTurn(field: Field, fighter: Fighter, order: readonly Fighter[], act: typeof takeTurn): void {
  const { creature } = fighter;
  const place = creature.place as NonNullable<Creature["place"]>;
  place.current = true;
  place.acted = true;
  perform(field, turnStart, { actor: creature.id });
  if (canAct(fighter)) act(field, fighter);
  for (const other of order)
    if (other === fighter || other.creature.system.wounds.risks.length > 0)
      perform(field, turnEnd, { actor: other.creature.id, own: other === fighter });
  place.current = false;
}

function endRound(field: Field, order: readonly Fighter[]): void {
  field.stage.now += ROUND;
  for (const { creature } of order)
    if (creature.system.conditions.some(({ endsAt }) => endsAt !== null && endsAt <= field.stage.now))
      perform(field, timePassed, { actor: creature.id });
}

/** Blood loss goes on round by round after a fight, won or lost. The foes stand back, and whoever is awake helps. */
function bleedOn(field: Field, party: readonly Fighter[], fallen: Set<Fighter>): void {
  for (let round = 1; round <= MAX_ROUNDS && losingBlood(field, party).length > 0; round++) {
    for (const member of party) {
      field.stage.turn = `after ${round} ${member.creature.id}`;
      playTurn(field, member, party, stanchBlood);
      if (isDown(member)) fallen.add(member);
    }
    endRound(field, party);
  }
}

const injuriesIn = ({ items }: Creature) => items.filter(({ type }) => type === "injury");

/** Plays one fight from initiative to the last injury roll, on copies. */
export function playFight({ encounter, rules, roster }: Muster, oracle: Oracle): Result {
  const [party, foes]: [Fighter[], Fighter[]] = [[], []];
  for (const [index, { creature, repertoire }] of roster.entries()) {
    const isOurs = index < encounter.party.length;
    const [friends, others] = isOurs ? [party, foes] : [foes, party];
    friends.push({
      creature: copyForPlay(creature),
      repertoire,
      friends,
      foes: others,
      tactic: isOurs ? encounter.partyTactic : encounter.foeTactic,
    });
  }
  const all = [...party, ...foes];
  const field = {
    stage: stageFor(
      rules,
      encounter.now,
      all.map(({ creature }) => creature),
    ),
    oracle,
  };
  const order = initiativeOrder(field, all);
  const fallen = new Set<Fighter>();
  const isOver = () => party.every(isDown) || foes.every(isDown);

  let rounds = 0;
  for (let round = 1; round <= MAX_ROUNDS && (!isOver() || (hasDying(party) && party.some(canAct))); round++) {
    for (const fighter of order) {
      if (isDead(fighter.creature)) continue;
      const isWon = foes.every(isDown);
      if (isWon ? !hasDying(party) : party.every(isDown)) break;
      if (!isWon) rounds = round;
      field.stage.turn = `${round} ${fighter.creature.id}`;
      playTurn(field, fighter, order, isWon ? tendTheFallen : takeTurn);
      for (const other of order)
        if (other.repertoire.legendary.length > 0 && other !== fighter) takeLegendaryAction(field, other);
      for (const member of party) if (isDown(member)) fallen.add(member);
    }
    endRound(field, order);
  }
  const outcome = party.every(isDown) ? "loss" : foes.every(isDown) ? "win" : "draw";
  bleedOn(field, party, fallen);

  for (const { creature } of party) Object.assign(creature, { inCombat: false, place: undefined });
  field.stage.turn = "";
  perform(field, aftermath, { actors: party.map(({ creature }) => creature.id), everyone: true });
  const fates = party.map((member, index) => {
    const { creature } = member;
    const before = roster[index]?.creature as Creature;
    const { hp } = creature.system.attributes;
    const dies = !isDead(before) && (isDead(creature) || has(creature, "doomed"));
    const injured = !dies && injuriesIn(creature).some(({ _id }) => !before.items.some((item) => item._id === _id));
    return { dies, injured, falls: fallen.has(member), health: dies ? 0 : hp.value / Math.max(1, hp.max) };
  });
  return { outcome, rounds, fates };
}
