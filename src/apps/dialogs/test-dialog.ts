import { modeNamed } from "../../foundry/visibility";
import { payDues, rehearse, rollAlone } from "../../referee/requests";
import { viewOf } from "../../referee/snapshot";
import { contextOf, freeTest, SAVE_PURPOSES, testTitle } from "../../rules/core/check";
import { gatherModifiers } from "../../rules/dice/d20";
import { parseInput } from "../../rules/engine/action";
import { activeRules } from "../../settings";
import { say, word } from "../../words";
import { options as choices, type Entries, field } from "../form";
import { Prompt } from "./prompt";
import { describeRoll, modeFrom, type RollOptions, readSituation, situationFrom, situationSections } from "./situation";

export type TestOptions = RollOptions & { dc?: number };

export async function rollFreeTest(actor: Actor.Implementation, test: object, options: TestOptions) {
  const given = parseInput(freeTest.schema, {
    actor: actor.uuid,
    test,
    dc: options.dc,
    situation: situationFrom(options),
  });
  const creature = viewOf(actor);
  const testIn = (entries: Entries) => ({
    ...given.test,
    against: SAVE_PURPOSES.find((purpose) => purpose === entries.text("against")),
  });
  const modifiersFor = (made: typeof given.test) => gatherModifiers(contextOf(creature, made), activeRules());
  const purposes =
    given.test.kind === "save"
      ? [
          field("select", "against", "against", given.test.against, {
            options: choices(["any", ...SAVE_PURPOSES], "against"),
          }),
        ]
      : [];
  const answer = options.skipDialog
    ? { order: given, mode: modeFrom(options) }
    : await Prompt.ask({
        title: `${actor.name}: ${say(testTitle(creature, given.test))}`,
        submit: word("action.roll"),
        sections: situationSections(given.situation, "test", {
          mode: modeFrom(options),
          switches: modifiersFor(given.test).switches,
          more: [field("number", "dc", "dc", given.dc), ...purposes],
        }),
        preview: (entries) => describeRoll(modifiersFor(testIn(entries)), readSituation(entries)),
        async read(entries) {
          const dc = entries.number("dc", "dc", { min: 0, max: 100 });
          const order = { ...given, test: testIn(entries), dc, situation: readSituation(entries) };
          await rehearse(freeTest, order);
          return { order, mode: modeNamed(entries.text("mode")) };
        },
      });
  if (!answer) return null;
  await rehearse(freeTest, answer.order);
  if (given.test.kind !== "save") await payDues(actor.uuid);
  return rollAlone(freeTest, answer.order, answer.mode);
}
