import { expect, test } from "vitest";
import { canBeHarmed, itemSaveParts } from "../../../../src/rules/world/hazards/item-saves.ts";
import { srd } from "../../powers/support.js";
import { camp, creature, d6, item } from "../../support/index.js";
import { toneOf } from "../support.js";

const small = (name, changes) => (name === "Torch" ? srd : item)(name, { size: "small", ...changes });
const owner = () =>
  creature("Ada", { gear: [small("Longsword"), small("Chain Shirt"), small("Torch", { quantity: 3 })] });
const expose = (table, ada, dice, more) =>
  table.do("saveItems", { actor: ada, items: ada.data.items.map(({ _id }) => _id), ...more }, { dice });

test.each([
  [1, 5, 0, "broken", 2],
  [2, 2, 2, "wornForGood", 3],
  [3, 2, 2, "wornForGood", 3],
  [4, 1, 0, "wornOut", 3],
  [5, 1, 0, "wornOut", 3],
  [6, 0, 0, "sound", 3],
])("a roll of %i, and its Undo", async (face, degradation, permanent, upkeep, quantity) => {
  const [table, ada] = camp(owner(), { rules: { "item-saves": true } });
  const before = table.snapshot();
  const card = await expose(table, ada, d6(face, face, face));
  expect(ada.data.items.map(({ system }) => system)).toMatchObject([
    { degradation, permanent },
    { upkeep },
    { quantity },
  ]);
  await table.undo(card);
  expect(table.snapshot()).toEqual(before);
});

test.each([
  [{ magicBonus: 1 }, 3],
  [{ size: "medium" }, 1],
  [{ container: "pack" }, 1],
  [{ size: "tiny" }, -1],
  [{ degradation: 1 }, -1],
])("%o adds %i", (changes, value) => {
  expect(itemSaveParts(small("Longsword", changes))).toMatchObject([{ value }]);
});

test("the GM's modifier counts, and bad orders are refused", async () => {
  const [table, ada] = camp(owner(), { rules: { "item-saves": true } });
  expect(toneOf(await expose(table, ada, d6(4, 4, 4), { modifier: 2 }), "Torch is unharmed")).toBe("good");
  await expect(expose(table, ada, [], { items: ["lost"] })).rejects.toThrow("noItemsToSave");
  await table.setRules({});
  await expect(expose(table, ada)).rejects.toThrow("ruleIsOff");
});

test("what is broken already, or is part of the body, is not at risk", () => {
  const gear = [
    small("Longsword", { degradation: 5 }),
    small("Dagger", { category: "natural" }),
    small("Chain Shirt", { upkeep: "broken" }),
    small("Mace"),
  ];
  expect(canBeHarmed(creature("Ada", { gear })).map(({ name }) => name)).toEqual(["Mace"]);
});
