import { activeRules } from "../../active-rules";
import type { CreatureActor } from "../../referee/actors";
import { differences } from "../../rules/advancement/changes";
import { lowerable, takeBack } from "../../rules/advancement/take-back";
import { Refusal } from "../../rules/text";
import { say, word } from "../../words";
import { Prompt } from "../dialogs/prompt";
import { field } from "../form";
import { announce, spoken, store } from "./store";
import { storedView } from "./stored-view";

export async function askTakeBack(actor: CreatureActor): Promise<void> {
  const { level } = actor.system.details;
  const options = lowerable(storedView(actor)).map(({ _id, name, system }) => ({
    value: _id,
    label: `${name} ${system.levels}`,
  }));
  const plan = (classId: string) => {
    const before = storedView(actor);
    if (actor.system.details.level !== level) throw new Refusal("levelChanged", { name: actor.name });
    const taken = takeBack(before, classId, activeRules());
    return { ...taken, lines: differences(before, taken.after, activeRules()) };
  };
  const taken = await Prompt.ask({
    title: word("builder.takeBack.title", { name: actor.name }),
    submit: word("builder.takeBack.submit"),
    sections: [{ fields: [field("select", "class", "levelLost", options[0]?.value, { options, wide: true })] }],
    preview(entries) {
      const { lines, warnings } = plan(entries.text("class"));
      return [...warnings.map(say), ...spoken(lines).map(({ label, text }) => `${label}: ${text}`)];
    },
    read: (entries) => plan(entries.text("class")),
  });
  if (!taken) return;
  await store(actor, taken.after);
  const { name, system } = taken.subject;
  await announce(actor, word("builder.takeBack.done", { name, level: system.levels }), taken.lines, taken.warnings);
}
