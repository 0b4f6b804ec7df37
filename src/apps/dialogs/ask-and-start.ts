import { modeNamed } from "../../foundry/visibility";
import { rehearse, type StartOptions, start } from "../../referee/requests";
import type { Action } from "../../rules/engine/action";
import { Prompt, type Question } from "./prompt";

/**
 * Asks for an action's input, and starts its card. The window stays open while the rules refuse what is in it.
 * If it has a `modeField`, that decides who sees the card.
 */
export async function askAndStart<Input extends object, Raw>(
  action: Action<Input, Raw>,
  question: Question<NoInfer<Raw>>,
  options: StartOptions = {},
) {
  const answer = await Prompt.ask({
    ...question,
    async read(entries) {
      const order = await question.read(entries);
      await rehearse(action, order);
      return { order, mode: entries.has("mode") ? modeNamed(entries.text("mode")) : options.mode };
    },
  });
  return answer && start(action, answer.order, { ...options, mode: answer.mode });
}
