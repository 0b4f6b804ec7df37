import { expect, test } from "vitest";
import { turnEnd } from "../../src/rules/core/turns.ts";
import { wouldStir } from "../../src/rules/engine/probe.ts";
import { stageFor } from "../../src/rules/engine/straight.ts";
import { buildRuleset } from "../../src/rules/registry.ts";
import { ada } from "./support/index.js";

const stageOf = (creature) => stageFor(buildRuleset(), 0, [creature]);

test("another's turn's end stirs only a creature that it concerns", () => {
  const creature = ada();
  const stirs = () => wouldStir(stageOf(creature), turnEnd, { actor: creature.id, own: false });
  expect(stirs()).toBe(false);
  creature.system.wounds.risks.push({ id: "risk", due: "" });
  expect(stirs()).toBe(true);
});

test.each(
  Object.entries({
    "a change": (play, creature) => play.add(creature, "hp", -1, "damage"),
    "a condition": (play, creature) => play.addCondition(creature, "prone", "turn"),
    "an Inspiration Point": (play) => play.addInspiration(1, "turn"),
    "the clock": (play) => play.advanceClock(6, "turn"),
    "a line": (play, creature) => play.log.say(creature, "Ouch"),
    "an event": (play, creature) => play.log.announce("wound", creature, {}),
    "a roll": (play) => play.roll({ count: 1, faces: 6 }),
    "a choice": (play) => play.choose({ options: [] }),
    "a refusal": (play) => play.creature("nobody"),
  }),
)("%s is a stir, and leaves the stage as it was", (_, act) => {
  const creature = ada();
  const [stage, before] = [stageOf(creature), structuredClone(creature)];
  expect(wouldStir(stage, { kind: "test", run: (play) => act(play, creature) }, {})).toBe(true);
  expect([creature, stage.party]).toEqual([before, { inspiration: 0 }]);
});
