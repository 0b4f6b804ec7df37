import { expect, onTestFinished, test } from "vitest";
import { LANGUAGES, languageName } from "../../src/rules/languages.ts";
import { writeWith } from "../../src/rules/text.ts";
import { ada, d12, d20, english, fight } from "./support/index.js";

test("an injury is made in the referee's language, while its card is left to each reader's", async () => {
  writeWith((text) => english(text).toUpperCase());
  onTestFinished(() => writeWith(english));
  const [table, hero] = fight(ada());
  await table.give(hero, "tokens", "slashing", { count: 4 });
  const card = await table.endCombat({ dice: [d12(7), d20(18)] });
  expect(hero.data.items.at(-1)).toMatchObject({
    name: "MINOR SCAR",
    system: { key: "slashing-minor-scar", description: expect.stringMatching(/^A MARK TO REMEMBER/) },
  });
  expect(card.lines).toContain("Minor Scar");
  await table.undo(card);
  expect(hero.injuries).toEqual([]);
});

test("a language is stored as it always was, and shown by its wording unless it was typed", () => {
  const stored = [...LANGUAGES, "Druidic", "Thieves' Cant", "Common Sign Language"];
  expect(LANGUAGES).toEqual(expect.arrayContaining(["Common", "Orc", "Deep Speech", "Undercommon"]));
  expect(stored.filter((name) => !languageName(name).key)).toEqual([]);
  expect(stored.map(languageName).map(english)).toEqual(stored);
  expect(languageName("understands Common")).toBe("understands Common");
});
