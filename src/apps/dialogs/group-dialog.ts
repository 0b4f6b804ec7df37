import { modeNamed, selectedMode } from "../../foundry/visibility";
import { start } from "../../referee/requests";
import { snapshotStage } from "../../referee/snapshot";
import { parseInput } from "../../rules/engine/action";
import { findAll } from "../../rules/engine/find";
import { groupCheck } from "../../rules/modules/group-checks";
import { Refusal } from "../../rules/text";
import { ABILITIES, isOneOf, SKILLS } from "../../rules/vocabulary";
import { word } from "../../words";
import { livingCharacters } from "../bystanders";
import { byLabel, field, options, optionsByName } from "../form";
import { selected } from "../targets";
import { Prompt } from "./prompt";
import { modeField } from "./situation";

/** The members named roll, or else the selected tokens, or else the players' characters. */
export async function askGroupCheck(members?: string[]): Promise<void> {
  const stage = snapshotStage();
  const party = members ?? livingCharacters(stage);
  const chosen = !members && selected().length > 1 ? selected() : party;
  const creatures = findAll(stage, [...new Set([...party, ...selected()])]);
  if (creatures.length === 0) throw new Refusal("noCharacters");
  const tests = [...options(SKILLS, "skill").sort(byLabel), ...options(ABILITIES, "ability")];
  const answer = await Prompt.ask({
    title: word("action.groupCheck"),
    submit: word("action.ask"),
    sections: [
      {
        fields: [
          field("chips", "actors", "rollers", chosen, {
            options: optionsByName(creatures),
          }),
          field("select", "test", "skill", "prc", { options: tests }),
          field("number", "dc", "dc", 12),
          modeField(selectedMode()),
        ],
      },
    ],
    read(entries) {
      const key = entries.text("test");
      const test = isOneOf(SKILLS, key) ? { kind: "skill", skill: key } : { kind: "check", ability: key };
      if (entries.all("actors").length === 0) throw new Refusal("noRollers");
      const order = parseInput(groupCheck.schema, {
        actors: entries.all("actors"),
        test,
        dc: entries.number("dc", "dc", { min: 1, max: 100 }),
      });
      return { order, mode: modeNamed(entries.text("mode")) };
    },
  });
  if (answer) await start(groupCheck, answer.order, { mode: answer.mode, presses: "none" });
}
