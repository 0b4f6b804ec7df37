import { describe, expect, test } from "vitest";
import { PACKS, packItem } from "../../packs";
import { english } from "../../scripts/english.ts";
import { INJURY_TABLES } from "../../src/rules/content/injuries";
import { PROPERTIES, SKILLS } from "../../src/rules/vocabulary";

const documentsOf = (name) => PACKS.find((pack) => pack.name === name).documents;
const countBy = (items, field) => {
  const counts = {};
  for (const { system } of items) counts[system[field]] = (counts[system[field]] ?? 0) + 1;
  return counts;
};

/** An item's data, with its properties as one line of text. */
function figures(name) {
  const { system } = packItem(name);
  const properties = system.properties.map(({ key, value }) => (value ? `${key}(${value})` : key)).join(" ");
  return { ...system, price: `${system.price.value} ${system.price.denomination}`, properties };
}

describe("every pack", () => {
  test("holds the whole of its list", () => {
    const sizes = Object.fromEntries(PACKS.map((pack) => [pack.name, pack.documents.length]));
    expect(sizes).toEqual({
      armor: 40,
      helmets: 8,
      weapons: 141,
      ammunition: 10,
      kits: 3,
      mounts: 17,
      subskills: 94,
      injuries: 117,
      tables: 21,
    });
  });

  test("has valid ids that nothing else shares", () => {
    const documents = PACKS.flatMap((pack) => [...pack.folders, ...pack.documents]);
    const ids = documents.flatMap((document) => [document, ...(document.results ?? [])]).map(({ _id }) => _id);
    for (const id of ids) expect(id).toMatch(/^[A-Za-z0-9]{16}$/);
    expect(new Set(ids).size).toBe(ids.length);
  });

  test("keeps the ids that worlds already link to", () => {
    expect(packItem("Longsword")._id).toBe("a1d764eb7654acfd");
  });

  test("gives each item its own key in kebab case", () => {
    const keys = PACKS.filter((pack) => pack.type === "Item").flatMap((pack) =>
      pack.documents.map((item) => item.system.key),
    );
    for (const key of keys) expect(key).toMatch(/^[a-z]+(-[a-z]+)*$/);
    expect(new Set(keys).size).toBe(keys.length);
    expect(keys).toEqual(expect.arrayContaining(["hunters-bow", "plancon", "helm-and-bevor", "jager-rifle"]));
  });

  test("files each document in one of its own folders", () => {
    for (const { folders, documents } of PACKS) {
      expect(new Set(documents.map((document) => document.folder))).toEqual(new Set(folders.map(({ _id }) => _id)));
    }
  });

  test("ships gear unequipped, with known properties, none twice", () => {
    for (const { system } of [...documentsOf("armor"), ...documentsOf("weapons")]) {
      const keys = system.properties.map(({ key }) => key);
      expect(system.equipped).toBe(false);
      expect(PROPERTIES).toEqual(expect.arrayContaining(keys));
      expect(new Set(keys).size).toBe(keys.length);
    }
  });
});

describe("armor", () => {
  test("there are 35 pieces and 5 shields", () => {
    expect(countBy(documentsOf("armor"), "frame")).toEqual({ jack: 9, hauberk: 15, cuirass: 11, none: 5 });
    expect(countBy(documentsOf("armor"), "slot").shield).toBe(5);
  });

  test.each([
    ["Aketon", { slot: "underlay", frame: "jack", ac: 1, soak: ["bludgeoning"], weight: 8, properties: "concealed" }],
    ["Coat of Plates", { slot: "mesolay", ac: 0, dr: { bludgeoning: 0, piercing: 0, slashing: 2 }, price: "300 gp" }],
    ["Chain Coif", { slot: "head", frame: "hauberk", coverage: 2, properties: "" }],
    ["Full Plate", { ac: 7, strength: 15, weight: 55, price: "1490 gp", properties: "bulky hard noisy" }],
    ["Great Helm", { coverage: 2, strength: 11, properties: "visor(lowered)" }],
    ["Spiked Shield", { slot: "shield", frame: "none", ac: 2, properties: "bashing(1d6 piercing)" }],
    ["Tower Shield", { ac: 4, strength: 13, weight: 45, properties: "bulky cover heavy" }],
  ])("%s", (name, expected) => expect(figures(name)).toMatchObject(expected));
});

describe("weapons", () => {
  test.each([
    ["Bastard Sword", { category: "martial", group: "blade", price: "15 gp", properties: "parry versatile(1d10)" }],
    ["Greatsword", { damage: { formula: "3d4", types: ["piercing", "slashing"] }, weight: 6 }],
    ["Handaxe", { ranged: false, range: { normal: 20, long: 60 }, properties: "finesse light thrown" }],
    ["Dart", { ranged: true, group: "thrown", price: "5 cp", weight: 0.25 }],
    ["Brass Knuckles", { group: "unarmed", damage: { formula: "2", types: ["bludgeoning"] } }],
    ["Net", { damage: { formula: "", types: [] }, range: { normal: 5, long: 15 } }],
    [
      "Light Crossbow",
      { category: "simple", range: { normal: 80, long: 320 }, properties: "loading(1) stock twoHanded" },
    ],
    ["Handgonne", { properties: "loading(4) misfire(2) sundering(3) twoHanded" }],
    ["Wall Gun", { properties: "caliber(3) limit(tripod) loading(6) misfire(1) twoHanded velocity" }],
    ["Revolver", { weight: 2.5, properties: "light loading(2) mag(6) pointBlank velocity" }],
  ])("%s", (name, expected) => expect(figures(name)).toMatchObject(expected));

  test("exactly those that shoot or are thrown have a range", () => {
    for (const { name, system } of documentsOf("weapons")) {
      const flies = system.ranged || system.properties.some(({ key }) => key === "thrown");
      expect(system.range.normal > 0 && system.range.long > system.range.normal, name).toBe(flies);
    }
  });

  test("exactly those with a formula have a damage type", () => {
    for (const { name, system } of documentsOf("weapons")) {
      expect(system.damage.formula, name).toMatch(system.damage.types.length > 0 ? /^\d(d\d+)?$/ : /^$/);
    }
  });
});

test("every skill has its subskills, each Trained and described", () => {
  const counts = countBy(documentsOf("subskills"), "skill");
  expect(Object.keys(counts).sort()).toEqual(SKILLS.toSorted());
  expect(counts).toMatchObject({ ath: 4, end: 3, his: 9, nat: 9, sur: 10, per: 6 });
  for (const { system } of documentsOf("subskills")) {
    expect(system).toMatchObject({ mastery: "trained", description: expect.stringMatching(/\.$/) });
  }
});

test("each injury in the tables is an item", () => {
  for (const [type, rows] of Object.entries(INJURY_TABLES)) {
    for (const { key, name, region, text } of rows) {
      expect(packItem(key)).toMatchObject({
        name: english(name),
        type: "injury",
        system: { key, type, region, description: english(text) },
      });
    }
  }
});

describe("packItem", () => {
  test("gives a copy that can be changed freely", () => {
    packItem("Dagger").system.properties.length = 0;
    expect(packItem("Dagger").system.properties).toHaveLength(3);
  });

  test("says which name it could not find", () => {
    expect(() => packItem("Vorpal Spoon")).toThrow('"Vorpal Spoon"');
  });
});
