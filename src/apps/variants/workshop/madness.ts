import { inflictMadness, MADNESS_KINDS, MADNESS_SAVES } from "../../../rules/variants/workshop/minds";
import { field, options } from "../../form";
import { playerCharacters, selected } from "../../targets";
import { chosenActors, creatureOptions, openTool } from "./ask";

export const open = (): Promise<unknown> =>
  openTool({
    id: "madness",
    mode: "public",
    fields: () => [
      field("chips", "actors", "whoFaces", selected(), {
        options: creatureOptions([...selected(), ...playerCharacters()]),
      }),
      field("select", "kind", "madnessKind", "short-term", {
        options: options(MADNESS_KINDS, "madnessKind"),
        autofocus: true,
      }),
      field("select", "ability", "save", "wis", { options: options(MADNESS_SAVES, "ability") }),
      field("number", "dc", "madnessDc", undefined),
    ],
    order: (entries) => [
      inflictMadness,
      {
        actors: chosenActors(entries),
        kind: entries.text("kind"),
        ability: entries.text("ability"),
        dc: entries.number("dc", "dc", { min: 1, max: 100 }),
      },
    ],
  });
