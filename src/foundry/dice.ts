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

/** For dice that no message carries. Nothing waits for the animation. */
export function showDice(roll: Roll, { whisper, blind }: Audience): void {
  const { dice3d } = game as { dice3d?: DiceSoNice };
  const unseen = whisper.length > 0 && !whisper.includes(game.user.id);
  void dice3d?.showForRoll(roll, game.user, true, whisper.length > 0 ? whisper : null, blind || unseen);
}
