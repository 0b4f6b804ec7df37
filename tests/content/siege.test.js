import { expect, test } from "vitest";
import { siege } from "../../packs/siege/index.ts";
import { FIGURES } from "../rules/siege/book.js";

const weapons = siege.documents.filter(({ type }) => type === "siege");
const SIZES = { compact: "C", med: "M", lg: "L", huge: "H", grg: "G" };

function figuresOf({ name, system: { object, attributes }, items: [{ system: gun }] }) {
  const { min, near, long } = gun.range;
  return [
    name,
    gun.cost,
    `${object.threshold}/${attributes.hp.max}`,
    gun.aim,
    [...(min ? [min] : []), near, long].join("/"),
    `${gun.damage.count}d${gun.damage.faces} ${gun.damage.type}`,
    gun.crew,
    gun.loading,
    SIZES[object.size],
    gun.horses > 0 && gun.horses < 1 ? `1/${Math.round(1 / gun.horses)}` : gun.horses,
  ].join("; ");
}

test("all 53 weapons have the book's figures", () => {
  expect(FIGURES).toHaveLength(53);
  expect(weapons.map(figuresOf)).toEqual(FIGURES);
  expect(new Set(siege.documents.map(({ _id }) => _id)).size).toBe(siege.documents.length);
});

test("a weapon comes whole, unloaded, fully crewed and at AC 10", () => {
  for (const { system, items } of weapons) {
    expect(system.attributes).toMatchObject({ hp: { value: system.attributes.hp.max }, ac: { flat: 10 } });
    expect(items[0].system).toMatchObject({ loaded: 0, hands: items[0].system.crew });
  }
});

test("a structure has 120, 180 or 240 hit points for each foot of wood, stone or iron", () => {
  const structures = siege.documents.filter(({ type }) => type === "structure");
  const perFoot = structures.map(
    ({ system: { object, attributes } }) => `${object.material} ${attributes.hp.max / object.thickness}`,
  );
  expect([...new Set(perFoot)]).toEqual(["wood 120", "stone 180", "iron 240"]);
  expect(new Set(structures.map(({ system }) => system.object.size)).size).toBe(6);
});
