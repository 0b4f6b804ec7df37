import { conditionThat } from "../core/conditions";
import { type Creature, isDead, isUnconscious } from "../creature";
import type { Oracle, Procedure, Stage } from "../engine/play";
import { runStraight } from "../engine/straight";
import { unlessRefused } from "../text";
import type { TACTICS } from "./encounter";
import type { Repertoire } from "./repertoire";

export interface Fighter {
  creature: Creature;
  repertoire: Repertoire;
  friends: Fighter[];
  foes: Fighter[];
  tactic: (typeof TACTICS)[number];
}

/** Where one fight is played. */
export interface Field {
  stage: Stage;
  oracle: Oracle;
}

export function perform<Input extends object>(
  { stage, oracle }: Field,
  procedure: Procedure<Input>,
  input: Input,
): boolean {
  return (
    unlessRefused(() => {
      runStraight(stage, oracle, procedure, input);
      return true;
    }) ?? false
  );
}

/** One that is only stunned or held is still in the fight. */
export const isDown = ({ creature }: Fighter): boolean => isUnconscious(creature) || isDead(creature);

export const canAct = ({ creature }: Fighter): boolean => conditionThat(creature, "incapacitates") === undefined;

export function pickAny<T>({ oracle }: Field, among: readonly T[]): T | undefined {
  if (among.length < 2) return among[0];
  const [face = 1] = oracle.roll({ key: "pick", actor: null, label: "", count: 1, faces: among.length }, false);
  return among[face - 1];
}
