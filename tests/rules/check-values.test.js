import { expect, test } from "vitest";
import { catalog } from "../../packs/srd/index.ts";
import { BOON_KEYS, BOONS, CIRCUMSTANCES } from "../../src/rules/boons/vocabulary.ts";
import { itemKey } from "../../src/rules/catalog.ts";
import {
  checkAmount,
  checkBoonValue,
  checkCircumstances,
  checkEffectValue,
  checkScores,
  checkUses,
} from "../../src/rules/powers/check-values.ts";
import { POWER_EFFECT_KEYS, POWER_EFFECTS } from "../../src/rules/powers/data.ts";
import { english } from "./support/index.js";

function causeOf(check) {
  try {
    check();
    return undefined;
  } catch (error) {
    return english(error.reason);
  }
}

const boon = (key, value) => () => checkBoonValue({ key, value });
const effect = (key, value) => () => checkEffectValue({ key, value });

test.each([
  ["“2d” cannot be read", () => checkAmount("1d6; 5: 2d")],
  ["names @slots", () => checkAmount("1d6 + @slots")],
  ["“3” is not a step", () => checkUses("2; 3")],
  ["“6: 4” is out of order", () => checkUses("2; 9: 3; 6: 4")],
  ["“1d4” has dice", () => checkUses("1d4")],
  ["up to 400 characters", () => checkAmount("1;".repeat(100_000))],
  ["like “str 13”", () => checkScores("strength 13")],
  ["names @mod", boon("ac", "@mod")],
  ["AC bonus needs a value", boon("ac", "")],
  ["“fier” does not fit", boon("resistance", "cold, fier")],
  ["offers a choice", boon("resistance", "cold/fire")],
  ["“holy” does not fit", boon("damage", "1d8 holy")],
  ["like “str 19”", boon("score", "19")],
  ["like “20 20”", boon("light", "bright")],
  ["“sleepy” does not fit", effect("inflicts", "blinded/sleepy")],
  ["“tuesday” does not fit", effect("until", "tuesday")],
  ["like “2 unarmed”", effect("strikes", "2")],
  ["“mele” is not a circumstance", () => checkCircumstances("attack !mele", [])],
])("refuses with: %s", (cause, check) => expect(causeOf(check)).toContain(cause));

test("every word of the vocabulary has a name, a hint and an example that passes", () => {
  const keys = [
    ...BOON_KEYS.flatMap((key) => [`boon.${key}`, `boonHint.${key}`]),
    ...POWER_EFFECT_KEYS.flatMap((key) => [`powerEffect.${key}`, `powerEffectHint.${key}`]),
    ...CIRCUMSTANCES.map((key) => `circumstance.${key}`),
  ];
  for (const key of keys) expect(english({ key })).toMatch(/^[A-Z]/);
  const examples = [
    ...BOON_KEYS.map((key) => boon(key, BOONS[key][1])),
    ...POWER_EFFECT_KEYS.map((key) => effect(key, POWER_EFFECTS[key])),
  ];
  expect(examples.map(causeOf).filter(Boolean)).toEqual([]);
});

test("a GM could have typed in every item that is shipped", () => {
  const items = ["spell", "feature", "equipment", "weapon", "armor", "ammunition"].flatMap((type) => catalog.all(type));
  const keys = [...catalog.all("weapon"), ...catalog.all("spell")].map(itemKey);
  const causes = items.flatMap(({ name, system: { boons = [], power, limit, requires } }) => {
    const { grants = [], effects = [], amounts = [] } = power ?? {};
    const checks = [
      ...boons.map((each) => () => checkBoonValue(each)),
      ...grants.map((each) => () => checkBoonValue(each, true)),
      ...[...boons, ...grants].map((each) => () => checkCircumstances(each.when, keys)),
      ...effects.map((each) => () => checkEffectValue(each)),
      ...amounts.flatMap(({ formula, scaling }) => [() => checkAmount(formula), () => checkAmount(scaling)]),
      () => checkUses(limit?.max ?? ""),
      () => checkAmount(limit?.regains ?? ""),
      () => checkScores(requires?.scores ?? ""),
    ];
    return checks.flatMap((check) => causeOf(check) ?? []).map((cause) => `${name}: ${cause}`);
  });
  expect(items.length).toBeGreaterThan(500);
  expect(causes).toEqual([]);
});
