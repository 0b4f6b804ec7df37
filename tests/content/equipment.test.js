import { describe, expect, test } from "vitest";
import { packItem } from "../../packs";
import { ALL_PACKS, catalog } from "../../packs/srd";
import { equipment, magicItems } from "../../packs/srd/equipment";
import { MAGIC } from "../../packs/srd/equipment/magic";
import { plainText, srdRows } from "../../packs/srd/source";
import { keyOf } from "../../src/rules/catalog";
import { blankEquipmentData } from "../../src/rules/inventory/data";
import { RARITIES } from "../../src/rules/item-basics";
import { blankWeaponData, GEAR_TYPES, isGear } from "../../src/rules/items";
import { blankFeatureData, blankSpellData } from "../../src/rules/powers/data";

const ITEMS = [...equipment.documents, ...magicItems.documents];
const named = (name) => ITEMS.find((item) => item.name === name);
const figures = (name) => named(name).system;

describe("both compendia", () => {
  test("share no id or key with any other item", () => {
    const all = ALL_PACKS.filter(({ type }) => type === "Item").flatMap(({ documents }) => documents);
    expect(new Set(all.map(({ _id }) => _id)).size).toBe(all.length);
    const keys = all.map((item) => `${isGear(item) ? "gear" : item.type} ${item.system.key}`);
    expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
  });

  test("give each item the fields of its type, and no others", () => {
    const blanks = {
      equipment: blankEquipmentData(),
      weapon: blankWeaponData(),
      spell: blankSpellData(),
      feature: blankFeatureData(),
      armor: packItem("Shield").system,
      ammunition: packItem("Arrow").system,
    };
    for (const { name, type, system } of ITEMS) {
      expect(Object.keys(system).sort(), name).toEqual(Object.keys(blanks[type]).sort());
      expect(system.key).toBe(keyOf(name));
    }
  });

  test("spend only the charges of an item that has some", () => {
    const drawing = ITEMS.filter(({ system }) => system.limit?.pool);
    expect(drawing.length).toBeGreaterThan(0);
    for (const { name, system } of drawing)
      expect(Number(catalog.find(GEAR_TYPES, system.limit.pool).system.limit.max), name).toBeGreaterThanOrEqual(
        system.limit.cost,
      );
  });
});

describe("gear", () => {
  test.each([
    ["Thieves' Tools", 25, "gp", 1],
    ["Spellbook", 50, "gp", 3],
    ["Lute", 35, "gp", 2],
    ["Rations", 5, "sp", 2],
    ["Torch", 1, "cp", 1],
    ["Hempen Rope", 1, "gp", 10],
    ["Caltrops", 1, "gp", 2],
    ["Holy Symbol", 5, "gp", 1],
    ["Exotic Saddle", 60, "gp", 40],
    ["Ring Mail Barding", 120, "gp", 80],
    ["Explorer's Pack", 10, "gp", 59],
    ["Dungeoneer's Pack", 12, "gp", 61.5],
  ])("%s costs %d %s and weighs %d lb", (name, value, denomination, weight) => {
    expect(figures(name)).toMatchObject({ price: { value, denomination }, weight });
  });

  test.each([
    ["Messenger Bag", "medium", 3, 15],
    ["Small Sack", "medium", 4, 30],
    ["Large Sack", "medium", 5, 40],
    ["Backpack", "large", 8, 30],
    ["Traveling Backpack", "large", 10, 60],
  ])("%s is %s, and takes %d slots and %d lb", (name, size, slots, weight) => {
    expect(figures(name)).toMatchObject({ kind: "container", size, capacity: { slots, weight } });
  });

  test("clothing has the rulebook's prepared slots", () => {
    const names = ["Belt", "Common Clothes", "Traveler's Clothes", "Assassin's Clothes"];
    expect(names.map((name) => figures(name).capacity.slots)).toEqual([4, 5, 6, 8]);
  });

  test("lights have their radii", () => {
    const names = ["Candle", "Torch", "Lamp", "Hooded Lantern", "Bullseye Lantern"];
    const radii = names.map((name) => figures(name).light).map(({ bright, dim }) => `${bright} ${dim}`);
    expect(radii).toEqual(["5 5", "20 20", "15 30", "30 30", "60 60"]);
    expect(figures("Bullseye Lantern").light.angle).toBeLessThan(90);
  });

  test("the seven packs hold only what can be found", () => {
    const packs = equipment.documents.filter(({ system }) => system.kind === "pack");
    expect(packs).toHaveLength(7);
    const keys = packs.flatMap(({ system }) => system.contents.map(({ key }) => key));
    expect(keys.filter((key) => !catalog.find("equipment", key))).toEqual([]);
    expect(figures("Explorer's Pack").contents).toContainEqual({ key: "torch", quantity: 10 });
  });
});

describe("magic items", () => {
  const sources = srdRows("magic_items");

  test("each of the SRD's 239 is shipped with its text, and each row of the tables is one of them", () => {
    expect(sources).toHaveLength(239);
    const isShipped = (text) => magicItems.documents.some(({ system }) => system.description.startsWith(text));
    expect(sources.filter(({ description }) => !isShipped(plainText(description)))).toEqual([]);
    expect(Object.keys(MAGIC).filter((name) => !sources.some((source) => source.name === name))).toEqual([]);
  });

  test("each has one rarity", () => {
    const magical = RARITIES.filter((rarity) => rarity !== "mundane");
    for (const { name, system } of magicItems.documents.filter(isGear)) expect(magical, name).toContain(system.rarity);
  });

  test.each([
    ["Longsword +1", "uncommon", "none"],
    ["Full Plate +3", "legendary", "none"],
    ["Flame Tongue Rapier", "rare", "required"],
    ["Belt of Fire Giant Strength", "veryRare", "required"],
    ["Potion of Fire Giant Strength", "rare", "none"],
    ["Potion of Supreme Healing", "veryRare", "none"],
    ["Spell Scroll (3rd Level)", "uncommon", "none"],
    ["Staff of the Python", "uncommon", "required"],
    ["Orb of Dragonkind", "artifact", "required"],
  ])("%s is %s, with attunement %s", (name, rarity, attunement) => {
    expect(figures(name)).toMatchObject({ rarity, attunement });
  });

  test("a bag of holding takes 500 lb and weighs 15", () => {
    expect(figures("Bag of Holding")).toMatchObject({ weight: 15, capacity: { weight: 500 }, weightless: true });
  });

  test("arms keep the figures of the rulebook's", () => {
    const { damage, properties } = packItem("Warhammer").system;
    expect(figures("Warhammer +2")).toMatchObject({ damage, properties, magicBonus: 2 });
    expect(figures("Dwarven Plate")).toMatchObject({ slot: "overlay", ac: 7, magicBonus: 2 });
    expect(figures("Mithral Chainmail")).toMatchObject({ ac: 5, strength: 0, properties: [{ key: "bulky" }] });
  });
});
