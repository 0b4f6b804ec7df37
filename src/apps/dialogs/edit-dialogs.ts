import { activeRules } from "../../active-rules";
import { type CreatureActor, viewOf } from "../../referee/actors";
import { rehearse, start } from "../../referee/requests";
import { snapshotStage } from "../../referee/snapshot";
import { CONDITION_KEYS } from "../../rules/content/conditions";
import { MAX_MINUTES, switchCondition } from "../../rules/core/switch-condition";
import { ENDINGS } from "../../rules/creature";
import { parseInput } from "../../rules/engine/action";
import { addEntry, EDITABLE_LISTS } from "../../rules/modules/edit-by-hand";
import { DAMAGE_TYPES } from "../../rules/vocabulary";
import { word } from "../../words";
import { bystanders } from "../bystanders";
import { conditionHint } from "../condition-hint";
import { byLabel, type Field, field, options, optionsByName } from "../form";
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

function conditionFields(actor: CreatureActor, key: string): Field[] {
  const others = bystanders(snapshotStage(), []).filter(({ id }) => id !== actor.uuid);
  const endings = options(
    ENDINGS.filter((ends) => ends !== "turnEnd"),
    "ends",
  );
  const conditions = options(CONDITION_KEYS, "status").sort(byLabel);
  const susceptibility = [
    field("select", "type", "susceptibleTo", "fire", { options: options(DAMAGE_TYPES, "damageType") }),
    field("text", "extra", "extraDamage", "5"),
  ];
  return [
    field("select", "key", "condition", key, { options: conditions }),
    field("select", "ends", "ends", "", { options: [{ value: "", label: word("ends.usual") }, ...endings] }),
    field("number", "minutes", "minutes", ""),
    field("select", "other", "causedBy", "", {
      options: [{ value: "", label: word("field.noTarget") }, ...optionsByName(others)],
    }),
    ...(key === "susceptible" ? susceptibility : [field("number", "dc", "dc", "")]),
    ...(activeRules().active.has("aggravated-conditions") ? [field("check", "aggravated", "aggravated", false)] : []),
  ];
}

export async function askCondition(actor: CreatureActor): Promise<void> {
  const order = await Prompt.ask({
    title: `${actor.name}: ${word("step.switchCondition")}`,
    submit: word("action.add"),
    sections: (entries) => [{ fields: conditionFields(actor, entries?.text("key") ?? "prone") }],
    preview: (entries) => [conditionHint(viewOf(actor), entries.text("key"))],
    async read(entries) {
      const typed = Object.fromEntries(
        ["key", "ends", "other", "type", "extra"].map((name) => [name, entries.text(name) || undefined]),
      );
      const read = parseInput(switchCondition.schema, {
        ...typed,
        actor: actor.uuid,
        on: true,
        minutes: entries.number("minutes", "minutes", { min: 1, max: MAX_MINUTES }),
        dc: entries.number("dc", "dc", { min: 1, max: 100 }),
        aggravated: entries.has("aggravated"),
      });
      await rehearse(switchCondition, read);
      return read;
    },
  });
  if (order) await start(switchCondition, order, { mode: "gm" });
}
