import type { Creature } from "../creature";
import type { Ruleset } from "../ruleset";
import { unlessRefused } from "../text";
import { type Oracle, Play, type Procedure, type Stage } from "./play";

/** Runs a procedure and all that follows from it with no pause and no record, as a simulation does. */
export function runStraight<Input extends object>(
  stage: Stage,
  oracle: Oracle,
  procedure: Procedure<Input>,
  input: Input,
): void {
  const play = new Play(stage, oracle);
  procedure.run(play, input);
  // As on a card, a refusal of a later step ends only that step.
  for (const sequel of play.sequels) unlessRefused(() => runStraight(stage, oracle, sequel.procedure, sequel.input));
}

/** A stage that holds these creatures and nothing of the table. */
export function stageFor(rules: Ruleset, now: number, creatures: readonly Creature[]): Stage {
  const byId = new Map(creatures.map((creature) => [creature.id, creature]));
  const ids = [...byId.keys()];
  let count = 0;
  return {
    rules,
    now,
    turn: "",
    party: { inspiration: 0 },
    fighters: () => ids,
    find: (id) => byId.get(id),
    newId: () => `${count++}`,
  };
}
