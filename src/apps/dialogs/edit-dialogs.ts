import { start } from "../../referee/requests";
import type { CreatureActor } from "../../referee/snapshot";
import { CONDITION_KEYS } from "../../rules/content/conditions";
import { switchCondition } from "../../rules/core/switch-condition";
import { ENDINGS } from "../../rules/creature";
import { parseInput } from "../../rules/engine/action";
import { addEntry, EDITABLE_LISTS } from "../../rules/modules/edit-by-hand";
import { DAMAGE_TYPES } from "../../rules/vocabulary";
import { word } from "../../words";
import { field, options } from "../form";
import { Prompt } from "./prompt";

export async function askEntry(actor: CreatureActor): Promise<void> {
  const order = await Prompt.ask({
    title: `${actor.name}: ${word("step.addEntry")}`,
    submit: word("action.add"),
    sections: [
      {
        fields: [
          field("select", "list", "entry", "wounds", { options: options(EDITABLE_LISTS, "entry") }),
          field("select", "type", "damageType", "slashing", { options: options(DAMAGE_TYPES, "damageType") }),
        ],
      },
    ],
    read: (entries) =>
      parseInput(addEntry.schema, { actor: actor.uuid, list: entries.text("list"), type: entries.text("type") }),
  });
  if (order) await start(addEntry, order);
}

export async function askCondition(actor: CreatureActor): Promise<void> {
  const order = await Prompt.ask({
    title: `${actor.name}: ${word("step.switchCondition")}`,
    submit: word("action.add"),
    sections: [
      {
        fields: [
          field("select", "key", "condition", "prone", { options: options(CONDITION_KEYS, "status") }),
          field("select", "ends", "ends", "", {
            options: [
              { value: "", label: word("ends.usual") },
              ...options(
                ENDINGS.filter((ends) => ends !== "turnEnd"),
                "ends",
              ),
            ],
          }),
        ],
      },
    ],
    read: (entries) =>
      parseInput(switchCondition.schema, {
        actor: actor.uuid,
        on: true,
        key: entries.text("key"),
        ends: entries.text("ends") || undefined,
      }),
  });
  if (order) await start(switchCondition, order, { mode: "gm" });
}
