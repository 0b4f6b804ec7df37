import { modeNamed } from "../../foundry/visibility";
import { payDues, rehearse, rollAlone } from "../../referee/requests";
import { viewOf } from "../../referee/snapshot";
import { contextOf, freeTest, testTitle } from "../../rules/core/check";
import { gatherModifiers } from "../../rules/dice/d20";
import { parseInput } from "../../rules/engine/action";
import { activeRules } from "../../settings";
import { say, word } from "../../words";
import { field } from "../form";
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
  const modifiers = gatherModifiers(contextOf(creature, given.test), activeRules());
  const answer = options.skipDialog
    ? { order: given, mode: modeFrom(options) }
    : await Prompt.ask({
        title: `${actor.name}: ${say(testTitle(creature, given.test))}`,
        submit: word("action.roll"),
        sections: situationSections(given.situation, "test", {
          mode: modeFrom(options),
          switches: modifiers.switches,
          more: [field("number", "dc", "dc", given.dc)],
        }),
        preview: (entries) => describeRoll(modifiers, readSituation(entries)),
        async read(entries) {
          const dc = entries.number("dc", "dc", { min: 0, max: 100 });
          const order = { ...given, dc, situation: readSituation(entries) };
          await rehearse(freeTest, order);
          return { order, mode: modeNamed(entries.text("mode")) };
        },
      });
  if (!answer) return null;
  await rehearse(freeTest, answer.order);
  if (given.test.kind !== "save") await payDues(actor.uuid);
  return rollAlone(freeTest, answer.order, answer.mode);
}
