import { expect, test } from "vitest";
import { PACKS } from "../../../packs/index.ts";
import { checkPropertyValue, PROPERTY_VALUES, propertiesFor } from "../../../src/rules/content/properties.ts";
import { PROPERTIES } from "../../../src/rules/vocabulary.ts";
import { creature, d20, fight, item, refusal } from "../support/index.js";
import { duel, outcome, ruling, SHOOTER, withProperty } from "./support.js";

const gear = PACKS.flatMap(({ documents }) => documents).filter(({ system }) => system?.properties);

test("a GM could build every pack item on the sheet", () => {
  for (const piece of gear) {
    for (const property of piece.system.properties) {
      expect(propertiesFor(piece), piece.name).toContain(property.key);
      expect(() => checkPropertyValue(property), piece.name).not.toThrow();
    }
  }
});

test.each(Object.entries(PROPERTY_VALUES))("%s starts with a value that it accepts", (key, { initial }) => {
  expect(() => checkPropertyValue({ key, value: initial })).not.toThrow();
});

test.each([
  ["sharp", "-1", /Sharp cannot be “-1”/],
  ["sundering", "two", /such as 1/],
  ["mag", "0", /Mag cannot be “0”/],
  ["restraining", "tail", /such as hand/],
  ["limit", " ", /such as mounted/],
  ["versatile", "1d8 or so", /cannot be read/],
  ["bashing", "1d4 mauve", /cannot be read/],
  ["finesse", "2", /Finesse takes no value/],
])("%s(%s) is refused with the reason", async (key, value, reason) => {
  expect(await refusal(() => checkPropertyValue({ key, value }))).toMatch(reason);
});

test("a Limit in a GM's own words is a switch for the table to set", async () => {
  const { attack } = duel(withProperty("Club", "limit", "underwater"));
  expect(outcome(await attack([d20(15)]))).toBe("Hit");
  expect(outcome(await attack([d20(15, 3)], { situation: { flip: ["edge.limitunderwater"] } }))).toBe("Miss");
});

test.each([
  ["mag", "0", {}],
  ["loading", "0", {}],
  ["loading", "1", { reloading: 4 }],
])("a crossbow stored with %s(%s) and %j can still be emptied and loaded", async (key, value, state) => {
  const { attack, act } = duel(withProperty("Double Light Crossbow", key, value, state), {
    hero: SHOOTER,
    peace: true,
  });
  await attack([d20(2)]);
  await act("reload");
  expect(await ruling(attack())).toBe("allowed");
});

const ODD = ["", "0", "-3", "99999999", "1d0", "__proto__", "constructor", "½"];

test.each(ODD)(
  "every property stored as “%s” either plays or is refused in words",
  async (value) => {
    for (const name of ["Lasso", "Spear", "Light Crossbow", "Shield"]) {
      for (const key of PROPERTIES) {
        const hero = creature("Hero", { ...SHOOTER, gear: [withProperty(name, key, value, { attackBonus: 10 })] });
        const foe = creature("Foe", { hp: 500, gear: [item("Aketon")] });
        const [table, attacker, target] = fight(hero, foe, { seed: 7, automatic: true });
        const attack = table.attack(attacker, name, target, { distance: 5, twoHanded: key === "versatile" });
        expect(await ruling(attack), `${name} with ${key}`).toMatch(/\w/);
      }
    }
  },
  60_000,
);
