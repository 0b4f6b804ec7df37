import { expect, test } from "vitest";
import { meets } from "../../src/rules/browse.ts";
import { readLinks, writeLink } from "../../src/rules/roll-links.ts";
import { ada, camp } from "./powers/support.js";

test.each([
  ["check dex 15", "check dex dc=15"],
  ["check ability=Dexterity dc=15 format=long", "check dex dc=15"],
  ["Save con DC 12", "save con dc=12"],
  ["save str dex 13", "save str dc=13|save dex dc=13"],
  ["concentration 10", "concentration con dc=10"],
  ["skill ath", "skill ath"],
  ["check strength athletics 0", "skill ath dc=0"],
  ['check "Sleight of Hand"', "skill slt"],
  ["check skill=acr/animalHandling", "skill acr|skill ani"],
  ["tool thief dex 15", "tool thieves dex dc=15"],
  ["tool landVehicles", "tool landVehicles"],
  ["damage 2d6 fire", "damage 2d6 fire"],
  ["damage formula=d8-1 type=Cold average=true", "damage 1d8 − 1 cold"],
  ["damage 1d8 + 2 piercing & 1d6 poison", "damage 1d8 + 2 piercing & 1d6 poison"],
  ["heal 2d4+2", "damage 2d4 + 2 healing"],
  ["healing 5 temp", "damage 5 temphp"],
])("[[/%s]] is %s, which reads back the same", (text, expected) => {
  const written = readLinks(text).map(writeLink);
  expect(written.join("|")).toBe(expected);
  expect(written.flatMap((each) => readLinks(each)).map(writeLink)).toEqual(written);
});

test.each([
  ["check dexx 15", "linkNoSkill"],
  ["check constructor", "linkNoSkill"],
  ["save athletics", "linkNoAbility"],
  ["check 15", "linkEmpty"],
  ["check dex dc=hard", "linkDc"],
  ["check dex 101", "linkDc"],
  ["check dex -1", "linkDc"],
  ["check dex cd=12", "linkOption"],
  ["check str intimidation", "linkAbility"],
  ["damage 2d6", "linkAmount"],
  ["damage fire", "linkAmount"],
  ["damage 2d6 fire cold", "linkAmount"],
  ["damage 2d6 fier", "linkNoType"],
  ["damage 2d fire", "badFormula"],
  ["damage 101d6 fire", "hugeFormula"],
  ["damage -3 fire", "negativeAmount"],
  ["damage @prof fire", "noReferences"],
  ["damage 1 fire & 1 cold & 1 acid", "linkParts"],
  ["dance", "linkCommand"],
  [`check ${"dex ".repeat(80)}`, "linkLong"],
])("[[/%s]] is refused as %s", (text, key) => expect(() => readLinks(text)).toThrow(`refusal.${key}`));

test("a formula's references are those of the text's owner", () => {
  const [table, seat] = camp(ada({ system: { abilities: { str: { value: 18 } } } }));
  const owner = table.stage.find(seat.id);
  expect(writeLink(readLinks("damage 1d6 + @abilities.str.mod fire", owner)[0])).toBe("damage 1d6 + 4 fire");
});

test.each([
  [{ level: 0, classes: ["wizard"] }, { level: 0, class: "wizard" }, true],
  [{ level: 1 }, { level: 0 }, false],
  [{ price: 5 }, { level: 0 }, false],
  [{ price: 5 }, { leastPrice: 5, mostPrice: 5 }, true],
  [{ level: 1 }, { mostPrice: 5 }, false],
  [{ cr: 0 }, { mostCr: 0 }, true],
  [{ cr: 0.125 }, { mostCr: 0 }, false],
])("a compendium entry with %j meets %j: %s", (facets, wishes, fits) => expect(meets(facets, wishes)).toBe(fits));
