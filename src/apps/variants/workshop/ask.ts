import { type Mode, modeNamed } from "../../../foundry/visibility";
import { rehearse, start } from "../../../referee/requests";
import { snapshotStage } from "../../../referee/snapshot";
import type { Action } from "../../../rules/engine/action";
import { findAll } from "../../../rules/engine/find";
import { Refusal } from "../../../rules/text";
import { word } from "../../../words";
import { Prompt } from "../../dialogs/prompt";
import { modeField } from "../../dialogs/situation";
import { type Entries, type Field, optionsByName } from "../../form";

export function creatureOptions(ids: readonly string[]) {
  const stage = snapshotStage();
  return optionsByName(findAll(stage, [...new Set(ids)]));
}

export function chosenActors(entries: Entries): string[] {
  if (!entries.has("actors")) throw new Refusal("nobodyChosen");
  return entries.all("actors");
}

interface Tool {
  id: string;
  mode: Mode;
  fields(entries?: Entries): Field[];
  order(entries: Entries): readonly [action: object, input: object];
}

/** The window of one of the GM's buttons, and then its card. */
export async function openTool({ id, mode, fields, order }: Tool): Promise<unknown> {
  const answer = await Prompt.ask({
    title: word(`gmTool.${id}.name`),
    submit: word("workshop.roll"),
    sections: (entries) => [{ fields: [...fields(entries), modeField(mode)] }],
    preview: () => [word(`gmTool.${id}.hint`)],
    async read(entries) {
      const [action, input] = order(entries) as [Action, object];
      await rehearse(action, input);
      return { action, input, mode: modeNamed(entries.text("mode")) };
    },
  });
  return answer && start(answer.action, answer.input, { mode: answer.mode, presses: "none" });
}
