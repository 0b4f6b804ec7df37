import { type Oracle, Play, type Procedure, type Stage, Transcript } from "./play";

const STIRRED = Symbol("stirred");

function stir(): never {
  throw STIRRED;
}

const NO_ANSWERS: Oracle = { roll: stir, choose: stir };

/** It stops at the first change, before making it, so its creatures need not be copies. */
class Probe extends Play {
  protected override change(): never {
    stir();
  }

  override addInspiration(): never {
    stir();
  }
}

/** Whether playing a procedure would change, say or ask anything, or be refused. The stage is left as it is. */
export function wouldStir<Input extends object>(stage: Stage, procedure: Procedure<Input>, input: Input): boolean {
  const log = new Transcript(false);
  const play = new Probe(stage, NO_ANSWERS, log);
  try {
    procedure.run(play, input);
  } catch {
    // Whatever else was thrown is thrown again, and reported, when the procedure is played.
    return true;
  }
  return [play.sequels, log.notes, log.changes, log.events].some(({ length }) => length > 0);
}
