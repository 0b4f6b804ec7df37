import { selectedMode } from "../../foundry/visibility";
import type { CreatureActor } from "../../referee/actors";
import { FEET_PER_DIE, fall, MAX_HEIGHT } from "../../rules/core/fall";
import { parseInput } from "../../rules/engine/action";
import { word } from "../../words";
import { field } from "../form";
import { viewsOf } from "../rule-views";
import { askAndStart } from "./ask-and-start";
import { modeField } from "./situation";

export async function askFall(actor: CreatureActor): Promise<void> {
  const fields = [
    field("number", "feet", "fallHeight", FEET_PER_DIE, { autofocus: true }),
    ...viewsOf("fallFields").flatMap((fields) => fields()),
    modeField(selectedMode()),
  ];
  await askAndStart(fall, {
    title: `${actor.name}: ${word("action.fall")}`,
    submit: word("action.roll"),
    sections: [{ fields }],
    read: (entries) =>
      parseInput(fall.schema, {
        actor: actor.uuid,
        feet: entries.number("feet", "fallHeight", { min: 1, max: MAX_HEIGHT }),
        surface: entries.text("surface") || undefined,
        source: word("action.fall"),
      }),
  });
}
