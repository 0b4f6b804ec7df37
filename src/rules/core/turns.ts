import * as v from "valibot";
import { type Creature, has, isDead } from "../creature";
import { defineAction, reference } from "../engine/action";
import { findAll } from "../engine/find";
import type { Play, Procedure } from "../engine/play";
import { t } from "../text";
import { endWithTheTurns } from "./conditions";
import { lastRound } from "./dying";
import { rescaleHitPoints } from "./rescale";
import { bringStatesBack, markOutCold, setStatesAside } from "./set-aside";

type CreatureEvent = Procedure<{ actor: string }>;

function creatureEvent(kind: string, run: (play: Play, creature: Creature) => void): CreatureEvent {
  return { kind, consequence: true, run: (play, { actor }) => run(play, play.creature(actor)) };
}

export const turnStart = creatureEvent("turnStart", (play, creature) => {
  if (!isDead(creature)) for (const hook of play.rules.on.turnStart) hook(play, creature);
});

export const turnEnd: Procedure<{ actor: string; own: boolean }> = {
  kind: "turnEnd",
  consequence: true,
  run(play, { actor, own }) {
    const creature = play.creature(actor);
    if (!isDead(creature)) for (const hook of play.rules.on.turnEnd) hook(play, creature, own);
  },
};

/** Makes the rolls that a creature owes, from what is stored on it, so that a cleared chat loses none. */
export const catchUp = defineAction({
  ...creatureEvent("catchUp", (play, creature) => {
    if (!isDead(creature)) for (const hook of play.rules.on.catchUp) hook(play, creature);
  }),
  askedBy: "owner",
  schema: v.object({ actor: reference }),
  title: () => t("step.catchUp"),
});

/** Follows a hand edit, an undo or a change of rules. It is safe to repeat. */
export const settle = creatureEvent("settle", (play, creature) => {
  bringStatesBack(play, creature);
  rescaleHitPoints(play, creature);
  setStatesAside(play, creature);
  play.rules.vitality.settle(play, creature);
  for (const hook of play.rules.on.settle) hook(play, creature);
  markOutCold(play, creature);
});

export const leaveCombat = creatureEvent("leaveCombat", (play, creature) => {
  for (const hook of play.rules.on.combatEnd) hook(play, creature);
});

export const afterTheFight: Procedure<{ actor: string; exhaustion: number }> = {
  kind: "afterTheFight",
  consequence: true,
  run(play, { actor, exhaustion }) {
    const creature = play.creature(actor);
    for (const hook of play.rules.on.aftermath) hook(play, creature, exhaustion);
    endWithTheTurns(play, creature);
  },
};

/** The end of a combat, for everyone in it or for those who leave early. Their open rolls are made before this. */
export const aftermath: Procedure<{ actors: string[]; everyone: boolean }> = {
  kind: "aftermath",
  consequence: true,
  run(play, { actors, everyone }) {
    if (everyone) play.log?.say(null, t(play.rules.tuning.bleedsAfterCombat ? "aftermath.ended" : "aftermath.over"));
    const creatures = findAll(play.stage, actors);
    for (const [index, { id }] of creatures.entries()) play.next(leaveCombat, { actor: id }, index);
    const dying = creatures.filter((creature) => has(creature, "dying")).map(({ id }) => id);
    if (dying.length > 0) play.next(lastRound, { actors: dying, round: 1 });
    for (const [index, { id, system }] of creatures.entries()) {
      play.next(afterTheFight, { actor: id, exhaustion: system.attributes.exhaustion }, index);
    }
  },
};
