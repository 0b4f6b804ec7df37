import type { RollAsk } from "../rules/engine/record";
import type { Audience } from "./visibility";

interface DiceSoNice {
  showForRoll(roll: Roll, user: User, synchronize: boolean, whisper: string[] | null, blind: boolean): Promise<boolean>;
}

/** `interactive` lets the user enter physical dice, which can take as long as they like. */
export async function rollDice(
  { count, faces }: RollAsk,
  interactive: boolean,
): Promise<{ roll: Roll; results: number[] }> {
  const roll = await new Roll(`${count}d${faces}`).evaluate({ allowInteractive: interactive });
  return { roll, results: roll.dice.flatMap((die) => die.results.map(({ result }) => result)) };
}

/** A larger die, such as the seed of an unattended stretch, has no model. */
const MOST_FACES = 100;
/** A horde's saves or a long step of the clock would else queue minutes of animation. */
const BURST = { dice: 40, milliseconds: 3000 };
let diceInTheAir = 0;

/** For dice that no message carries. Nothing waits for the animation. */
export function showDice(roll: Roll, { whisper }: Audience): void {
  const { dice3d } = game as { dice3d?: DiceSoNice };
  if (!dice3d || diceInTheAir >= BURST.dice || roll.dice.some(({ faces = 0 }) => faces > MOST_FACES)) return;
  const count = roll.dice.flatMap(({ results }) => results).length;
  diceInTheAir += count;
  setTimeout(() => {
    diceInTheAir -= count;
  }, BURST.milliseconds);
  // Its `blind` hides the dice from this user alone, so a GM who rolls blind still sees them.
  const unseen = whisper.length > 0 && !whisper.includes(game.user.id);
  void dice3d.showForRoll(roll, game.user, true, whisper.length > 0 ? whisper : null, unseen);
}
