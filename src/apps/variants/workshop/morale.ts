import { snapshotStage } from "../../../referee/snapshot";
import { Refusal } from "../../../rules/text";
import { ODDS, testMorale } from "../../../rules/variants/workshop/morale";
import { field, options } from "../../form";
import { selected } from "../../targets";
import { chosenActors, creatureOptions, openTool } from "./ask";

export function open(): Promise<unknown> {
  const stage = snapshotStage();
  const foes = stage.fighters().filter((id) => stage.find(id)?.kind === "npc");
  const chosen = selected().length > 0 ? selected() : foes;
  if (chosen.length === 0) throw new Refusal("noMoraleGroup");
  return openTool({
    id: "morale",
    mode: "gm",
    fields: () => [
      field("chips", "actors", "whoFaces", chosen, { options: creatureOptions([...chosen, ...foes]) }),
      field("select", "odds", "odds", "even", { options: options(ODDS, "odds"), autofocus: true }),
    ],
    order: (entries) => [testMorale, { actors: chosenActors(entries), odds: entries.text("odds") }],
  });
}
