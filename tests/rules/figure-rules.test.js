import fc from "fast-check";
import { expect, test } from "vitest";
import { switched } from "../../src/rules/choices.ts";
import { buildFigureRules, FIGURE_RULES } from "../../src/rules/figure-rules.ts";
import { DEFAULT_MASTERIES } from "../../src/rules/modules/subskills.ts";
import { prepareUnder } from "../../src/rules/prepared.ts";
import { ALWAYS_ON, buildRuleset, RULE_MODULES, SWITCHES } from "../../src/rules/registry.ts";
import { ada, brenna } from "./support/index.js";

const POINTS = ["read", "armorClass", "slowing", "initiative", "handsLost"];
const TUNING = ["givesAc", "bleedRate", "armorLoad", "inventorySlots", "gearIsLoad", "career"];

const bearsOnFigures = ({ defense, vitality, on = {}, tuning = {} }) =>
  Boolean(defense ?? vitality) || POINTS.some((point) => point in on) || TUNING.some((key) => key in tuning);

test("every rule that bears on a prepared figure is in the start-up script", () => {
  const all = [...ALWAYS_ON, ...RULE_MODULES.flatMap((rule) => [...(rule.brings ?? []), rule])];
  const missing = all.filter((rule) => bearsOnFigures(rule) && !FIGURE_RULES.includes(rule));
  expect(missing.map(({ id }) => id)).toEqual(["boons"]);
});

const only = (target, known) =>
  new Proxy(target, {
    get(_, key) {
      expect(known, `Preparing an actor reads "${key}"`).toContain(key);
      return target[key];
    },
  });

test("under any rules, the start-up script prepares what the whole of them would, and reads nothing that it lacks", () => {
  const stored = JSON.parse(JSON.stringify(SWITCHES));
  const turns = fc.array(fc.tuple(fc.constantFrom(...RULE_MODULES.map(({ id }) => id)), fc.boolean()), {
    maxLength: 150,
    size: "max",
  });
  fc.assert(
    fc.property(turns, (turned) => {
      const choices = turned.reduce((held, [id, on]) => switched(held, id, on, RULE_MODULES), {});
      const whole = buildRuleset(choices);
      const watched = { ...whole, on: only(whole.on, POINTS), tuning: only(whole.tuning, TUNING) };
      const part = buildFigureRules(stored, choices, DEFAULT_MASTERIES);
      expect(part.active).toEqual(whole.active);
      for (const make of [brenna, () => ada({ exhaustion: 2, hurtTo: 3, gear: ["Longsword", "Chain Shirt"] })])
        expect(prepareUnder(make(), part)).toEqual(
          prepareUnder(make(), only(watched, ["active", "on", "tuning", "defense", "vitality"])),
        );
    }),
    { seed: 9, numRuns: 80 },
  );
});
