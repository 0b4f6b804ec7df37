import { activeRules } from "../../active-rules";
import { modeNamed } from "../../foundry/visibility";
import { currentRoster, viewOf } from "../../referee/actors";
import { payDues, rehearse, rollAlone } from "../../referee/requests";
import { contextOf, type FreeTest, ownParts, SAVE_PURPOSES, testTitle } from "../../rules/core/check";
import { freeTest } from "../../rules/core/free-test";
import type { Creature } from "../../rules/creature";
import { gatherModifiers, outrightFailure, settleEdges, situationEdges } from "../../rules/dice/d20";
import { parseInput } from "../../rules/engine/action";
import { routineChecks, routineTerms } from "../../rules/persona/routine";
import { ABILITIES } from "../../rules/vocabulary";
import { say, word } from "../../words";
import { options as choices, type Entries, type Field, field } from "../form";
import { Prompt } from "./prompt";
import { describeRoll, modeFrom, type RollOptions, readSituation, situationFrom, situationSections } from "./situation";

export type TestOptions = RollOptions & { dc?: number; routine?: boolean };

function testFields(creature: Creature, test: FreeTest, routine: boolean): Field[] {
  if (test.kind === "save")
    return [
      field("select", "against", "against", test.against, { options: choices(["any", ...SAVE_PURPOSES], "against") }),
    ];
  const { ability } = contextOf(creature, test);
  return [
    ...(test.kind === "tool"
      ? [field("select", "ability", "ability", ability, { options: choices(ABILITIES, "ability") })]
      : []),
    ...(activeRules().active.has(routineChecks.id) ? [field("check", "routine", "routine", routine)] : []),
  ];
}

function testIn(entries: Entries, test: FreeTest): FreeTest {
  if (test.kind === "tool") return { ...test, ability: entries.oneOf("ability", ABILITIES) };
  if (test.kind !== "save") return test;
  return { ...test, against: entries.oneOf("against", SAVE_PURPOSES) };
}

function describeTest(creature: Creature, test: FreeTest, entries: Entries): string[] {
  const [context, situation] = [contextOf(creature, test), readSituation(entries)];
  const modifiers = gatherModifiers(context, activeRules());
  const parts = [...modifiers.parts, ...ownParts(creature, test)];
  if (!entries.has("routine")) return describeRoll(creature, { ...modifiers, parts }, situation);

  const edges = [...settleEdges(modifiers, situation), ...situationEdges(situation)];
  const routine = routineTerms(context, edges, activeRules(), modifiers.least);
  const level = {
    parts: [...parts, ...routine.parts],
    edges: [],
    switches: [],
    fails: outrightFailure(modifiers, situation),
  };
  return [
    ...describeRoll(creature, level, { ...situation, advantage: [], disadvantage: [] }),
    word("routine.least", { least: routine.least.value }),
  ];
}

export async function rollFreeTest(actor: Actor.Implementation, test: object, options: TestOptions) {
  const given = parseInput(freeTest.schema, {
    actor: actor.uuid,
    test,
    dc: options.dc,
    situation: situationFrom(options),
    routine: options.routine,
  });
  const creature = { ...viewOf(actor), inCombat: currentRoster().has(actor.uuid) };
  const answer = options.skipDialog
    ? { order: given, mode: modeFrom(options) }
    : await Prompt.ask({
        title: `${actor.name}: ${say(testTitle(creature, given.test))}`,
        submit: word("action.roll"),
        sections: situationSections(given.situation, "test", {
          mode: modeFrom(options),
          switches: gatherModifiers(contextOf(creature, given.test), activeRules()).switches,
          more: [field("number", "dc", "dc", given.dc), ...testFields(creature, given.test, given.routine)],
        }),
        preview: (entries) => describeTest(creature, testIn(entries, given.test), entries),
        async read(entries) {
          const order = {
            ...given,
            test: testIn(entries, given.test),
            dc: entries.number("dc", "dc", { min: 0, max: 100 }),
            situation: readSituation(entries),
            routine: entries.has("routine"),
          };
          await rehearse(freeTest, order);
          return { order, mode: modeNamed(entries.text("mode")) };
        },
      });
  if (!answer) return null;
  await rehearse(freeTest, answer.order);
  if (given.test.kind !== "save") await payDues(actor.uuid);
  return rollAlone(freeTest, answer.order, answer.mode);
}
