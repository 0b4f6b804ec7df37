import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import wording from "../../lang/en.json";
import { reference } from "../../packs/first-run/reference";
import { starter } from "../../packs/first-run/starter";
import { DIST, ROOT } from "../../scripts/paths";
import { linked } from "../../src/apps/first-run/terms";
import { DEADLINESS } from "../../src/rules/forecast/deadliness";
import { TERMS } from "../../src/rules/reference";
import { PRESETS, RULE_MODULES } from "../../src/rules/registry";
import { t } from "../../src/rules/text";

const off = vi.hoisted(() => new Set());
vi.mock("../../src/settings", () => ({ isOn: (rule) => !off.has(rule) }));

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
    off.add("bleeding");
    expect(links(t("bleed.stopped"))).toEqual([]);
    off.clear();
    expect(links(t("bleed.stopped"))).toEqual(["bleeding"]);
  });

  test("each have a heading on the page that they link to, and name a rule that exists", () => {
    const pages = new Map(
      reference.documents[0].pages.map(({ flags, text }) => [flags["grit-and-glory"].key, text.content]),
    );
    for (const [page, terms] of Object.entries(TERMS)) {
      for (const { name, also = [], rule } of Object.values(terms)) {
        expect(pages.get(page)).toContain(`<h3>${localize(`GG.${name}`)}</h3>`);
        expect(also.filter((key) => !localize(`GG.${key}`))).toEqual([]);
        if (rule) expect(RULE_MODULES.map(({ id }) => id)).toContain(rule);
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
