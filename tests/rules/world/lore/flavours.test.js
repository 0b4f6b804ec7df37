import { expect, test } from "vitest";
import { flavours } from "../../../../packs/lore/index.ts";
import { planOrigin } from "../../../../src/rules/advancement/plan.ts";
import { buildRuleset } from "../../../../src/rules/registry.ts";
import { headForDrink } from "../../../../src/rules/world/chases/brawler.ts";
import {
  blank,
  build,
  catalog,
  choiceIn,
  figured,
  held,
  plan,
  setting,
  skillsOf,
  valuesOf,
} from "../../advancement/support.js";
import { camp, d20, english } from "../../support/index.js";

const ON = { "background-flavours": true };
const table = (rules = ON) => setting(rules, flavours.documents);
const flavour = (key) => table().catalog.find("background", key);
const ACOLYTE = { background: "acolyte" };
const LOVER = { ...ACOLYTE, flavour: "animal-lover", "animal-lover.0": "rel" };
const features = (stored) => held(stored, "feature", ({ kind }) => kind === "background");
const dropped = (stored, key, answers, rules) => planOrigin(stored, table(rules), flavour(key), answers).after;

test("the builder offers the seventeen only under the rule, and never as backgrounds", () => {
  const made = plan(blank(), {}, table());
  expect(valuesOf(choiceIn(made, "flavour"))).toHaveLength(17);
  expect(valuesOf(choiceIn(made, "background"))).toEqual(["acolyte", "custom-background"]);
  expect(choiceIn(plan(blank(), {}, table({})), "flavour")).toBeUndefined();
});

test("a skill goes for a skill, a language for a tool, and the feature for the background's", () => {
  const plain = build("fighter", 1, ACOLYTE, table());
  const [tongue] = valuesOf(choiceIn(plan(blank(), LOVER, table()), "animal-lover.2"));
  const lover = build(
    "fighter",
    1,
    { ...LOVER, "animal-lover.0": [], "animal-lover.1": "rel", "animal-lover.2": tongue },
    table(),
  );
  expect(skillsOf(lover).sort()).toEqual(
    skillsOf(plain)
      .map((key) => (key === "rel" ? "nat" : key))
      .sort(),
  );
  expect(lover.system.traits.tools).toContain("landVehicles");
  expect(lover.system.traits.languages).toEqual(plain.system.traits.languages.filter((key) => key !== tongue));
  expect([features(plain), features(lover)]).toEqual([["shelter-of-the-faithful"], ["petkeeping"]]);
});

test("under Two Background Features both are kept", () => {
  const both = build("fighter", 1, LOVER, table({ ...ON, "two-background-features": true }));
  expect(features(both)).toEqual(["shelter-of-the-faithful", "petkeeping"]);
});

test("a second flavour takes back the first, and a new background takes back both", () => {
  const second = dropped(build("fighter", 1, LOVER, table()), "joker", { "joker.0": ["ins"] });
  expect(skillsOf(second)).toEqual(expect.arrayContaining(["rel", "prf"]));
  expect([second.system.skills.ani.value, second.system.skills.ins.value, features(second)]).toEqual([
    0,
    0,
    ["hilarious-failure"],
  ]);
  const { after } = planOrigin(second, table(), catalog.find("background", "custom-background"));
  expect([after.system.skills.prf.value, after.system.skills.rel.value, features(after)]).toEqual([0, 0, []]);
});

test("with the rule off a drop is refused, and a traded skill reads as before", () => {
  const lover = build("fighter", 1, LOVER, table());
  expect(() => dropped(lover, "joker", {}, {})).toThrow(/ruleIsOff/);
  const ranks = (rules) => ["ani", "rel"].map((key) => figured(lover, buildRuleset(rules)).system.skills[key].value);
  expect([ranks(ON), ranks({})]).toEqual([
    [1, 0],
    [0, 1],
  ]);
});

test("a feature's advantage is a switch, which is idle while the rule is off", async () => {
  const lover = figured(build("fighter", 1, LOVER, table()));
  for (const [rules, dice] of [
    [ON, [d20(3), d20(15)]],
    [{}, [d20(3)]],
  ]) {
    const [game, ada] = camp(structuredClone(lover), { rules });
    const order = { actor: ada, test: { kind: "skill", skill: "ani" }, situation: { flip: ["Petkeeping"] } };
    const cards = await game.do("test", order, { dice });
    expect(JSON.stringify(cards.records).includes('"label":"Petkeeping"')).toBe(dice.length > 1);
  }
});

test.each(flavours.documents.filter(({ type }) => type === "background"))("$name gives its feature", ({ system }) => {
  const made = build("wizard", 1, { ...ACOLYTE, flavour: system.key }, table());
  expect(features(made)).toEqual(system.grants.at(-1).from);
});

test("Alcohol Resistance doubles the mugs that a brawler holds, under the rule", () => {
  const drinker = build("fighter", 1, { ...ACOLYTE, flavour: "hard-drinker" }, table());
  const [on, off] = [ON, {}].map((rules) => headForDrink(figured(drinker, buildRuleset(rules))));
  expect(on).toBe(2 * off);
});

test("a trade that offers several gains asks which, and one for what is already known is not offered", () => {
  const plain = build("fighter", 1, ACOLYTE, table());
  const answers = { "fostered.0": ["rel"], "fostered.0.gain": ["med"] };
  const fostered = planOrigin(plain, table(), flavour("fostered"), answers);
  expect(english(choiceIn(fostered, "fostered.0").title)).toContain("A skill of your foster people");
  expect(["rel", "med"].map((key) => fostered.after.system.skills[key].value)).toEqual([0, 1]);
  expect(choiceIn(planOrigin(plain, table(), flavour("persecuted")), "persecuted.0")).toBeUndefined();
});

test("the feature names what it replaces, and may be left", () => {
  const plain = build("fighter", 1, ACOLYTE, table());
  const made = planOrigin(plain, table(), flavour("joker"), { "joker.3.hilarious-failure": ["leave"] });
  expect(english(choiceIn(made, "joker.3").options[0].label)).toContain("Shelter of the Faithful");
  expect(features(made.after)).toEqual(["shelter-of-the-faithful"]);
});

test("a flavour needs a background, and only a second one warns", () => {
  expect(() => dropped(blank(), "joker")).toThrow(/noBackground/);
  const warns = (answers) => planOrigin(build("fighter", 1, answers, table()), table(), flavour("joker")).warnings;
  expect([warns(ACOLYTE).length, warns(LOVER).length]).toEqual([0, 1]);
});

test("a background that left no record trades the skills that it gives outright", () => {
  const typed = build("fighter", 1, ACOLYTE, table());
  typed.system.advancement.gifts = [];
  expect(valuesOf(choiceIn(planOrigin(typed, table(), flavour("joker")), "joker.0"))).toEqual(["ins", "rel"]);
});

test("a trade with one gain asks nothing more, and a feature that is held is not offered again", () => {
  const plain = build("fighter", 1, ACOLYTE, table());
  plain.items.push({ ...table().catalog.find("feature", "hilarious-failure"), _id: "own" });
  const made = planOrigin(plain, table(), flavour("joker"), { "joker.0": ["rel"] });
  expect([choiceIn(made, "joker.0.gain"), choiceIn(made, "joker.3")]).toEqual([undefined, undefined]);
});
