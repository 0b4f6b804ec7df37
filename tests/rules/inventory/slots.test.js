import { expect, test } from "vitest";
import { whyNotAt } from "../../../src/rules/inventory/arrangement.ts";
import { switchedAttunement } from "../../../src/rules/inventory/attunement.ts";
import { bulkOf } from "../../../src/rules/inventory/bulk.ts";
import { drawCosts } from "../../../src/rules/inventory/draw.ts";
import { weightOf } from "../../../src/rules/inventory/load.ts";
import { arrange } from "../../../src/rules/inventory/room.ts";
import { tidy } from "../../../src/rules/inventory/tidy.ts";
import { unpack } from "../../../src/rules/inventory/unpack.ts";
import {
  ada,
  bandit,
  camp,
  catalog,
  d20,
  english,
  fight,
  inside,
  newId,
  placeOf,
  purse,
  refusal,
  roomAt,
  thing,
} from "./support.js";

test.each([
  ["Dagger", -1],
  ["Potion of Healing", 0],
  ["Mace", 1],
  ["Longsword", 2],
  ["Shield", 2],
  ["Greatsword", 4],
  ["Signet Ring", null],
])("%s has Bulk %s", (name, bulk) => expect(bulkOf(thing(name))).toBe(bulk));

test.each([
  [15, [], 7],
  [8, [], 4],
  [8, [thing("Traveler's Clothes", { equipped: true }), thing("Belt", { equipped: true })], 6],
  [8, [thing("Assassin's Clothes")], 4],
  [18, [thing("Assassin's Clothes", { equipped: true })], 9],
])("prepared slots are half of Strength %i or what worn clothing gives (case %#)", (strength, items, prepared) => {
  expect(arrange(items, strength).limit).toEqual({ prepared, stowed: strength });
});

test("a Small thing takes a prepared slot and no stow slot, and a quiver of twenty takes one", () => {
  const pack = thing("Backpack");
  const potions = (more) => thing("Potion of Healing", { quantity: 3, ...more });
  expect(arrange([pack, potions(), potions(inside(pack)), thing("Arrow", { quantity: 21 })], 16).used).toEqual({
    prepared: 5,
    stowed: 0,
  });
});

test("ten rations, a waterskin, worn clothes and armor take no slot", () => {
  const worn = ["Common Clothes", "Chain Shirt"].map((name) => thing(name, { equipped: true }));
  const items = (rations) => [
    ...worn,
    thing("Waterskin"),
    thing("Rations", { quantity: 6 }),
    thing("Rations", { quantity: rations }),
  ];
  expect([4, 6].map((rations) => arrange(items(rations), 10).used.prepared)).toEqual([0, 2]);
});

test("slots weigh 3 lb for each Bulk, other things their own weight, and coins 50 to the pound", () => {
  const pack = thing("Backpack");
  const gear = [
    pack,
    thing("Greatsword"),
    thing("Dagger"),
    thing("Hempen Rope", inside(pack)),
    thing("Crowbar", inside(pack, "other")),
  ];
  const [table, hero] = camp(ada({ gear, system: { currency: purse({ gp: 100, cp: 50 }) } }));
  const weight = () => weightOf(hero.data, table.rules.tuning).total;
  expect(weight()).toBe(5 + 12 + 0 + 3 + 5 + 3);
  hero.item("Backpack").system.weightless = true;
  expect(weight()).toBe(5 + 12 + 3);
  hero.item("Backpack").system.setDown = true;
  expect(weight()).toBe(12 + 3);
});

test("each limit refuses a move and names itself", () => {
  const [bag, pack] = [thing("Messenger Bag"), thing("Backpack")];
  const pouch = thing("Pouch", inside(pack, "other"));
  const loose = { place: "other" };
  const gear = [
    bag,
    pack,
    pouch,
    thing("Greatsword"),
    thing("Longsword", loose),
    thing("Mace", { ...loose, quantity: 4 }),
    thing("Chain Shirt"),
  ];
  const [table, hero] = camp(ada({ gear }));
  const why = (name, spot) => english(whyNotAt(hero.data, table.rules.tuning, hero.item(name), spot) ?? "fits");
  expect(why("Longsword", { place: "prepared", container: "" })).toMatch(/needs 2, with 1 free/);
  expect(why("Longsword", inside(bag))).toMatch(/nothing larger than Medium/);
  expect(why("Longsword", inside(pack))).toBe("fits");
  expect(why("Mace", inside(bag))).toMatch(/needs 4, with 3 free/);
  expect(why("Mace", inside(bag, "other"))).toMatch(/15 lb at most/);
  expect(why("Chain Shirt", inside(pack))).toMatch(/Armor and containers take no slots/);
  expect(why("Backpack", inside(pouch, "other"))).toMatch(/inside itself/);
});

test("no more is stowed than the Strength score, whatever the containers hold", () => {
  const pack = thing("Traveling Backpack");
  const maces = Array.from({ length: 8 }, () => thing("Mace", inside(pack)));
  expect(arrange([pack, ...maces], 6).used.stowed).toBe(6);
});

test("what was in a deleted container is loose, and still counts", () => {
  const [table, hero] = camp(ada({ gear: [thing("Crowbar", inside({ _id: "gone" }))] }));
  expect([placeOf(table, hero, "Crowbar"), weightOf(hero.data, table.rules.tuning).total]).toEqual(["other", 5]);
});

function packed(options) {
  const pack = thing("Backpack");
  const gear = [
    pack,
    thing("Dagger"),
    thing("Mace", inside(pack)),
    thing("Club", inside(pack, "other")),
    thing("Longsword", { equipped: true }),
  ];
  return fight(ada({ gear }), bandit(), options ?? {});
}

test("drawing costs an interaction, an action or two actions, and with the rule off always the first", () => {
  const costs = ([table, hero]) =>
    ["Longsword", "Dagger", "Mace", "Club"].map((name) => drawCosts(hero.data, hero.item(name), table.rules).join());
  expect(costs(packed())).toEqual(["", "interaction", "action", "action,action"]);
  expect(costs(packed({ rules: { "inventory-slots": false } }))).toEqual([
    "",
    "interaction",
    "interaction",
    "interaction",
  ]);
});

test("a thing with no prepared slot left for it is among the other items, but not on an NPC", () => {
  const gear = () => [thing("Greatsword"), thing("Longsword")];
  const [table, hero, foe] = camp(ada({ gear: gear() }), bandit({ gear: gear() }));
  expect([hero, foe].map((seat) => placeOf(table, seat, "Longsword"))).toEqual(["other", "prepared"]);
});

test("attacking with a stowed weapon pays the action that draws it", async () => {
  const [table, hero, foe] = packed();
  await table.attack(hero, "Mace", foe, { dice: [d20(2)] });
  expect([hero.has("actionSpent"), hero.has("interactionSpent"), hero.item("Mace").system.equipped]).toEqual([
    true,
    false,
    true,
  ]);
});

test("what is packed deep is found in one turn and drawn in the next", async () => {
  const [table, hero] = packed();
  expect((await table.act(hero, "digOutItem", { item: "Club" })).text).toMatch(/Rummages/);
  expect(hero.item("Club").system.equipped).toBe(false);
  await table.startTurn(hero);
  expect((await table.act(hero, "digOutItem", { item: "Club" })).lines).toEqual(["Digs out the Club"]);
  expect(hero.item("Club").system.equipped).toBe(true);
});

test("a pack becomes its contents inside its backpack, and keeps what the catalog lacks", () => {
  const pack = thing("Explorer's Pack");
  pack.system.contents.push({ key: "odd-bauble", quantity: 2 });
  const [backpack, ...rest] = unpack(pack, catalog, newId);
  expect(rest.map(({ name, system }) => `${system.quantity} ${name}`)).toEqual(
    expect.arrayContaining(["10 Torch", "2 Odd bauble"]),
  );
  expect(new Set(rest.map(({ system }) => system.container))).toEqual(new Set([backpack._id]));
  expect(arrange([backpack, ...rest], 8).overfilled(backpack._id)).toBeUndefined();
  expect(unpack(backpack, catalog, newId)).toEqual([backpack]);
});

const PACKS = catalog.all("equipment").filter(({ system }) => system.kind === "pack");

test.each(PACKS.flatMap(({ name }) => [8, 15].map((str) => [name, str])))(
  "tidying a kit with a %s at Strength %i breaks no limit",
  (name, str) => {
    const arms = [
      thing("Longsword", { equipped: true }),
      thing("Shortbow"),
      thing("Arrow"),
      thing("Dagger", { quantity: 2 }),
    ];
    const kit = [...unpack(thing(name), catalog, newId), ...arms, thing("Potion of Healing")];
    const gear = tidy(kit, str);
    const [table, hero] = camp(ada({ str, gear }));
    const room = roomAt(table, hero);
    expect([...room.placements.values()].filter(({ problem }) => problem)).toEqual([]);
    expect([...room.holds.keys()].filter((id) => room.overfilled(id))).toEqual([]);
    expect(placeOf(table, hero, "Arrow")).toBe("prepared");
    expect(gear.map(({ _id, system }) => [_id, system.quantity])).toEqual(
      kit.map(({ _id, system }) => [_id, system.quantity]),
    );
    expect(tidy(gear, str)).toEqual(gear);
  },
);

test("a fourth attunement is refused, and ending one is not", async () => {
  const rings = ["attuned", "attuned", "attuned", "required"].map((attunement) => thing("Signet Ring", { attunement }));
  const hero = ada({ gear: rings });
  expect(await refusal(() => switchedAttunement(hero, rings[3]))).toMatch(/attuned to 3 items already/);
  expect(switchedAttunement(hero, rings[0])).toBe("required");
  expect(switchedAttunement(ada({ gear: rings.slice(1) }), rings[3])).toBe("attuned");
});
