import { expect, test } from "vitest";
import { checkChoices } from "../../src/rules/choices.ts";
import { hitPoints } from "../../src/rules/core/hit-points.ts";
import { plainArmor } from "../../src/rules/core/worn-armor.ts";
import { buildRuleset, PRESETS, RULE_MODULES } from "../../src/rules/registry.ts";
import { brenna, english, fight, refusal } from "./support/index.js";

const withModules = (modules, choices = {}) => buildRuleset(choices, undefined, [...RULE_MODULES, ...modules]);

test("every rule and preset has a name and a hint", () => {
  const keys = [...RULE_MODULES.map(({ id }) => `rule.${id}`), ...Object.keys(PRESETS).map((id) => `preset.${id}`)];
  for (const key of keys) for (const part of ["name", "hint"]) expect(english({ key: `${key}.${part}` })).not.toBe("");
});

test.each(Object.keys(PRESETS))("the preset %s is a legal set of choices", (id) => {
  expect(() => checkChoices(PRESETS[id], RULE_MODULES)).not.toThrow();
});

test("First Blood keeps the armor and leaves out wounds, tokens and Bloodied", async () => {
  const [table, hero] = fight(brenna(), { rules: PRESETS["first-blood"] });
  await table.damage(hero, 40, "slashing");
  expect([hero.hp, hero.wounds, hero.tokens, hero.statuses]).toEqual([6, [], [], []]);
});

test("an unknown rule and a switch that is no boolean are refused", async () => {
  expect(await refusal(() => checkChoices({ wonds: true }, RULE_MODULES))).toMatch(/no rule “wonds”/);
  expect(await refusal(() => checkChoices({ wounds: "yes" }, RULE_MODULES))).toMatch(/expected boolean/);
});

test("two rules cannot both be on if either excludes the other", () => {
  const modules = [
    { id: "iron", default: true },
    { id: "glass", default: false, excludes: ["iron"] },
  ];
  expect(() => checkChoices({ glass: true }, modules)).toThrow("rulesExclude");
  expect(() => checkChoices({ glass: true, iron: false }, modules)).not.toThrow();
});

test("a rule does nothing while one that it needs is off, however far down the chain", () => {
  const modules = [{ id: "gushing", default: true, requires: ["bleeding"] }];
  expect(withModules(modules).active).toContain("gushing");
  const { active } = withModules(modules, { wounds: false });
  expect(["bleeding", "gushing"].filter((id) => active.has(id))).toEqual([]);
});

test("a swapped defense replaces the layers, and wounds go on as before", async () => {
  const defense = { ...plainArmor, absorb: () => [{ label: "Ward", value: -5 }] };
  const [table, hero] = fight(brenna(), { ruleset: withModules([{ id: "ward", default: true, defense }]) });
  await table.damage(hero, 19, "slashing");
  expect([hero.hp, hero.risks]).toEqual([30, ["slashing"]]);
});

test("a swapped vitality replaces wounds, and the armor goes on as before", async () => {
  const vitality = {
    ...hitPoints,
    suffer: (play, victim, { amount }) => play.add(victim, "hp", -amount / 2, "damage"),
  };
  const [table, hero] = fight(brenna(), { ruleset: withModules([{ id: "stoic", default: true, vitality }]) });
  await table.damage(hero, 30, "slashing");
  expect([hero.hp, hero.wounds]).toEqual([30, []]);
});
