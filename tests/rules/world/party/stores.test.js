import { expect, it } from "vitest";
import { DAY } from "../../../../src/rules/core/clock.ts";
import { creature } from "../../support/index.js";
import { copperOf, purse, settlement } from "../support.js";
import { countOf, onTheRoad, stock, waterskin } from "./support.js";

function setOut(...more) {
  const members = [
    creature("Ada", { ...purse(500), gear: [stock("rations", 5), waterskin({ drunk: 3 })] }),
    creature("Bo"),
  ];
  const seats = onTheRoad(members, [stock("water", 40), stock("rations", 4), ...more], { copper: 1001 });
  seats[0].add(creature("Stranger"));
  return seats;
}
const who = { actor: "Ada", party: "Party" };
const lot = (seat, name, quantity) => [{ id: seat.item(name)._id, quantity }];

it.each([
  ["putInStores", () => ({ coins: { gp: 2 }, seen: 500 }), ([table, party]) => copperOf(table, party), 1201],
  ["takeFromStores", () => ({ coins: { gp: 2 }, seen: 1001 }), ([table, , ada]) => copperOf(table, ada), 700],
  [
    "putInStores",
    ([, , ada]) => ({ items: lot(ada, "Rations", 2), seen: 5 }),
    ([, party]) => countOf(party, "Rations"),
    6,
  ],
  [
    "takeFromStores",
    ([, party]) => ({ items: lot(party, "Rations", 1), seen: 4 }),
    ([, , ada]) => countOf(ada, "Rations"),
    6,
  ],
  [
    "sharePurse",
    () => ({ among: ["Ada", "Bo"], coins: { gp: 4, cp: 1 }, seen: 1001 }),
    ([table, ...all]) => all.map((seat) => copperOf(table, seat)),
    [600, 701, 200],
  ],
])("%s acts once, and is undone exactly", async (kind, orderFor, read, expected) => {
  const seats = setOut();
  const [table] = seats;
  const [before, order] = [table.snapshot(), { ...who, ...orderFor(seats) }];
  const cards = await table.do(kind, order);
  await expect(table.do(kind, order)).rejects.toThrow("storesChanged");
  expect(read(seats)).toEqual(expected);
  await table.undo(cards);
  expect(table.snapshot()).toEqual(before);
});

it.each([
  ["takeFromStores", { actor: "Stranger", coins: { gp: 1 } }, "noMember"],
  ["takeFromStores", { coins: { gp: 11 } }, "tooFewCoins"],
  ["takeFromStores", { items: [{ id: "none" }] }, "goneAlready"],
  ["putInStores", {}, "nothingChosen"],
  ["putInStores", { actor: "Party", coins: { gp: 1 } }, "toOneself"],
  ["sharePurse", { among: ["Ada"] }, "nothingChosen"],
  ["putInStores", { party: "Bo", coins: { gp: 1 } }, "missingParty"],
  ["sharePurse", { among: ["Ada", "Stranger"], coins: { gp: 2 } }, "noMember"],
  ["sharePurse", { among: ["Party"], coins: { gp: 2 } }, "toOneself"],
  ["sharePurse", { among: [], coins: { gp: 2 } }, "toOneself"],
  ["stockUp", { what: "blood", count: 1 }, "tooLittleBlood"],
  ["stockUp", { what: "water", count: 1001 }, "badInput"],
  ["fillSkins", {}, "noWell"],
])("%s refuses %j", async (kind, order, reason) => {
  const [table] = setOut();
  const before = table.snapshot();
  await expect(table.do(kind, { ...who, ...order })).rejects.toThrow(reason);
  expect(table.snapshot()).toEqual(before);
});

it("the stores are out of reach in a fight", async () => {
  const [table, , ada] = setOut();
  table.startCombat([ada]);
  await expect(table.do("takeFromStores", { ...who, coins: { gp: 1 } })).rejects.toThrow("illegal");
});

it.each([
  ["stockUp", { what: "blood", count: 5 }, ([, party]) => countOf(party, "Dirty Water (pint)"), 2],
  ["stockUp", { what: "rations", count: 5 }, ([, party]) => party.item("Rations").system.quantity, 9],
  ["fillSkins", {}, ([, , ada]) => ada.item("Waterskin").system.drunk, 0],
  ["spendDay", {}, ([, party]) => countOf(party, "Rations"), 2],
])("%s with %j is undone exactly", async (kind, order, read, expected) => {
  const seats = setOut(settlement("Ford"));
  const [table] = seats;
  const before = table.snapshot();
  const cards = await table.do(kind, { ...who, ...order });
  expect(read(seats)).toBe(expected);
  await table.undo(cards);
  expect(table.snapshot()).toEqual(before);
});

it("full skins are not filled, and an empty party has no day", async () => {
  const [table] = onTheRoad([], [waterskin()]);
  await expect(table.do("fillSkins", { ...who, actor: "Party" })).rejects.toThrow("skinsAreFull");
  await expect(table.do("spendDay", who)).rejects.toThrow("emptyParty");
});

it("a day is ended once", async () => {
  const [table, party] = setOut();
  await table.do("spendDay", who);
  await expect(table.do("spendDay", who)).rejects.toThrow("ateToday");
  table.now += DAY;
  await table.do("spendDay", who);
  expect(countOf(party, "Water (pint)")).toBe(24);
  expect(party.system.conditions.map(({ since }) => since)).toEqual([DAY]);
});

it("two empty waterskins do not join into a stack that is half full", async () => {
  const [table, party, ada] = onTheRoad(
    [creature("Ada", { gear: [waterskin({ drunk: 4 })] })],
    [waterskin({ drunk: 4 })],
  );
  await table.do("putInStores", { ...who, items: lot(ada, "Waterskin") });
  expect(party.data.items.map(({ system }) => [system.quantity, system.drunk])).toEqual([
    [1, 4],
    [1, 4],
  ]);
});

it.each([
  [5, 1, [2, 5], [1, 0]],
  [5, 2, [1, 4], [2, 1]],
  [12, 1, [2, 8], [1, 4]],
])(
  "of three waterskins with %i pints drunk, %i go with no water lost or made",
  async (drunk, quantity, kept, given) => {
    const skins = waterskin({ quantity: 3, drunk });
    const [table, party, ada] = onTheRoad([creature("Ada", { gear: [skins] })]);
    const before = table.snapshot();
    const cards = await table.do("putInStores", { ...who, items: [{ id: skins._id, quantity }] });
    const held = [ada, party].map((seat) => seat.item("Waterskin").system);
    expect(held.map((system) => [system.quantity, system.drunk])).toEqual([kept, given]);
    await table.undo(cards);
    expect(table.snapshot()).toEqual(before);
  },
);
