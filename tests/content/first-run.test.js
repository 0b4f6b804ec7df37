import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, test, vi } from "vitest";
import wording from "../../lang/en.json";
import { reference } from "../../packs/first-run/reference";
import { starter } from "../../packs/first-run/starter";
import { DIST, ROOT } from "../../scripts/paths";
import { linked } from "../../src/apps/first-run/terms";
import { creatureFrom } from "../../src/rules/actor-source";
import { knowsArmor } from "../../src/rules/advancement/proficiency";
import { DEADLINESS } from "../../src/rules/forecast/deadliness";
import { TERMS } from "../../src/rules/reference";
import { buildRuleset, PRESETS, RULE_MODULES } from "../../src/rules/registry";
import { t } from "../../src/rules/text";
import { figured, held, itemIn, level } from "../rules/advancement/support.js";

const on = vi.hoisted(() => ({}));
vi.mock("../../src/active-rules", () => ({ activeRules: () => on.rules }));
const play = (choices) => Object.assign(on, { rules: buildRuleset(choices) });
beforeEach(() => void play({}));

const localize = (key) => key.split(".").reduce((tree, part) => tree?.[part], wording);
vi.stubGlobal("game", { i18n: { localize, format: localize, has: (key) => Boolean(localize(key)) } });

describe("a card's terms", () => {
  const links = (text) => linked(text).flatMap(({ term, text }) => (term ? text : []));

  test("are found in our wording, however deep, and the rest of the line stays as it is", () => {
    const line = t("bleed.lost", { amount: 2, type: t("damageType.slashing") });
    expect(links(line)).toEqual(["bleeding", "wound"]);
    expect(
      linked(line)
        .map(({ text }) => text)
        .join(""),
    ).toMatch(/^Loses 2 HP to bleeding \(slashing wound\)$/i);
    expect(links(t("condition.ended", { status: t("status.prone") }))).toEqual(["Prone"]);
    expect(links(t("wound.risk"))).toEqual(["Wound Risk"]);
  });

  test("are never found in a user's text", () => {
    const name = "<b>Open Wound</b> {why}";
    expect(linked(name)).toEqual([{ text: name }]);
    const line = t("dominance.held", { name, why: "Prone" });
    expect([linked(line)[0], links(line)]).toEqual([{ text: name }, ["Dominance"]]);
    expect(links(t("no such key, bleeding"))).toEqual([]);
  });

  test("are no links while their rule is off", () => {
    play({ bleeding: false });
    expect(links(t("bleed.stopped"))).toEqual([]);
    play({});
    expect(links(t("bleed.stopped"))).toEqual(["bleeding"]);
  });

  test.each([
    "trial.beaten",
    "misfortune.beaten",
    "status.moraleOffered",
    "conceal.found",
    "chase.odds.good",
    "maneuver.rideDown.name",
    "property.proneFighting",
    "injuryName.festering-wound",
    "injuryName.brain-injury",
    "edge.mental",
    "exhaustion.mental1",
    "mount.tires",
    "workshop.lingering.dropped",
    "bleed.gaping",
  ])("are not found in %s, which uses the word in another sense", (key) => {
    expect([typeof localize(`GG.${key}`), links(t(key))]).toEqual(["string", []]);
  });

  test("are found beside the same word in another sense, or rule set", () => {
    expect(links(t("reason.beaten"))).toEqual(["Beaten"]);
    expect(links(t("injuryText.force-brain-injury"))).toEqual(["stunned"]);
    const others = () => ["figure.coverage", "life.dying"].flatMap((key) => links(t(key)));
    expect(others()).toEqual(["Coverage", "dying"]);
    play({ "realistic-defense": true, "body-grit": true });
    expect(others()).toEqual([]);
  });

  test("each have a heading on the page that they link to, and name a rule that exists", () => {
    const pages = new Map(
      reference.documents[0].pages.map(({ flags, text }) => [flags["grit-and-glory"].key, text.content]),
    );
    for (const [page, terms] of Object.entries(TERMS)) {
      for (const { name, also = [], within, rule = [] } of Object.values(terms)) {
        expect(pages.get(page)).toContain(`<h3>${localize(`GG.${name}`)}</h3>`);
        const keys = within === "anywhere" ? also : [...also, ...within];
        expect(keys.filter((key) => !localize(`GG.${key}`))).toEqual([]);
        expect(RULE_MODULES.map(({ id }) => id)).toEqual(expect.arrayContaining([rule].flat()));
      }
    }
    expect([...pages.values()].join()).not.toMatch(/[{}]/);
  });
});

test("the welcome card gives each preset the odds that the manual does", () => {
  const rows = readFileSync(join(ROOT, "docs/rule-sets.md"), "utf8").matchAll(
    /^\| `([\w-]+)` +\| \d+% +\| (\d+)% +\| (\d+)%/gm,
  );
  expect(DEADLINESS).toEqual(
    Object.fromEntries([...rows].map(([, id, injury, death]) => [id, { injury: +injury, death: +death }])),
  );
  expect(Object.keys(DEADLINESS).sort()).toEqual(Object.keys(PRESETS).sort());
});

test("the starter encounter refers to nothing but itself, the reference and shipped files", () => {
  const [adventure] = starter.documents;
  const {
    actors,
    scenes: [scene],
    journal: [journal],
  } = adventure;
  expect(actors.flatMap(({ ownership }) => Object.keys(ownership))).toEqual(actors.map(() => "default"));
  expect(new Set(scene.tokens.map(({ x, y }) => `${x} ${y}`)).size).toBe(10);
  const linkedIds = [...journal.pages[0].text.content.matchAll(/@UUID\[[\w.-]+\.(\w+)\]/g)].map(([, id]) => id);
  expect(linkedIds).toEqual([...actors.slice(0, 4), ...reference.documents].map(({ _id }) => _id));
  const files = JSON.stringify(adventure).match(/(?<=systems\/grit-and-glory\/)[^"]+/g);
  expect(files.filter((path) => !existsSync(join(DIST, path)))).toEqual([]);
});

// By the SRD: the whole Hit Die and then its average, each with the Constitution modifier of +2.
test.each([
  ["Brenna", "fighter", 28, 36],
  ["Osric", "paladin", 28, 36],
  ["Wren", "rogue", 24, 31],
  ["Maud", "cleric", 24, 31],
])("%s is a %s of level 3, who is trained in all gear and can take level 4", (name, key, hp, next) => {
  const hero = creatureFrom(starter.documents[0].actors.find((actor) => actor.name === name));
  expect([itemIn(hero, key).system.levels, held(hero, "subclass").length]).toEqual([3, 1]);
  expect(hero.system).toMatchObject({ details: { xp: { value: 900 } }, attributes: { hp: { value: hp, max: hp } } });
  expect(held(hero, "armor", (armor) => !knowsArmor(hero, armor))).toEqual([]);
  expect(held(hero, "weapon", ({ proficient }) => !proficient)).toEqual([]);
  expect(figured(level(hero)).system).toMatchObject({ details: { level: 4 }, attributes: { hp: { max: next } } });
});
