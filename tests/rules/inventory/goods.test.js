import { expect, test } from "vitest";
import { seededOracle } from "../../../src/rules/dice/seeded.ts";
import { afterPaying, copperIn, shareOut } from "../../../src/rules/inventory/coins.ts";
import { CURRENCIES } from "../../../src/rules/inventory/data.ts";
import { ada, bandit, camp, catalog, fight, holdings, inside, placeOf, purse, refusal, thing } from "./support.js";

const rich = (coins) => ({ currency: purse(coins) });
const bram = (more) => ada({ name: "Bram", ...more });
const lot = (seat, name, quantity) => [{ id: seat.item(name)._id, quantity }];

test.each([
  [{ gp: 7, sp: 3 }, 5, "gp", { gp: 2, sp: 3 }],
  [{ gp: 1 }, 3, "cp", { sp: 9, cp: 7 }],
  [{ pp: 1, gp: 2 }, 5, "gp", { gp: 7 }],
  [{ pp: 1, gp: 1, sp: 25 }, 3, "gp", { pp: 1, sp: 5 }],
  [{ gp: 1, sp: 2, cp: 4 }, 5, "sp", { sp: 7, cp: 4 }],
])("%o less %i %s", (held, count, coin, left) => expect(afterPaying(purse(held), count, coin)).toEqual(purse(left)));

test("paying takes exactly the price and sharing keeps every coin, for any purse", async () => {
  const oracle = seededOracle(5);
  const upTo = (faces) => oracle.roll({ count: 1, faces })[0];
  for (let round = 0; round < 2000; round++) {
    const held = Object.fromEntries(CURRENCIES.map((coin) => [coin, upTo(2) === 1 ? 0 : upTo(12)]));
    const [coin, count] = [CURRENCIES[upTo(5) - 1], upTo(30)];
    const left = copperIn(held) - copperIn(purse({ [coin]: count }));
    if (left < 0) expect(await refusal(() => afterPaying(held, count, coin))).toMatch(/more than the purse holds/);
    else {
      const after = afterPaying(held, count, coin);
      expect([copperIn(after), Math.min(...Object.values(after)) >= 0]).toEqual([left, true]);
    }
    const shares = shareOut(held, upTo(6));
    expect(CURRENCIES.map((each) => shares.reduce((total, share) => total + share[each], 0))).toEqual(
      Object.values(held),
    );
  }
});

test("shares are equal in worth where the coins allow, however many there are", () => {
  expect(shareOut(purse({ pp: 1, gp: 20 }), 3).map(copperIn)).toEqual([1000, 1000, 1000]);
  expect(shareOut(purse({ pp: 1, cp: 999_999_998 }), 2).map(copperIn)).toEqual([500_000_499, 500_000_499]);
});

test("part of a stack joins the taker's own, and Undo restores both", async () => {
  const torches = (quantity) => ({ gear: [thing("Torch", { quantity })] });
  const [table, giver, taker] = camp(ada(torches(5)), bram(torches(1)));
  const before = table.snapshot();
  const card = await table.do("handOver", { actor: giver, to: taker, items: lot(giver, "Torch", 2) });
  expect([card.lines, holdings(giver), holdings(taker)]).toEqual([["Receives 2 × Torch"], ["3 Torch"], ["3 Torch"]]);
  await table.undo(card);
  expect(table.snapshot()).toEqual(before);
});

test("a gift that would push a stack out of its slots is packed apart", async () => {
  const potions = (quantity) => thing("Potion of Healing", { quantity });
  const [table, giver, taker] = camp(ada({ gear: [potions(1)] }), bram({ gear: [potions(5), thing("Backpack")] }));
  await table.do("handOver", { actor: giver, to: taker, items: lot(giver, "Potion of Healing") });
  expect(taker.data.items[2].system).toMatchObject({ quantity: 1, place: "stowed" });
  expect(placeOf(table, taker, "Potion of Healing")).toBe("prepared");
});

test.each([1, 2])("one of %i staffs is handed over with the spells that spend its charges", async (quantity) => {
  const wall = catalog.all("spell").find(({ name }) => name === "Staff of Fire: Wall of Fire");
  const gear = [thing("Staff of Fire", { quantity }), { ...structuredClone(wall), _id: "wall" }];
  const [table, giver, taker] = camp(ada({ gear }), bram());
  const before = table.snapshot();
  const card = await table.do("handOver", { actor: giver, to: taker, items: lot(giver, "Staff of Fire", 1) });
  const spellsOf = ({ data }) => data.items.flatMap(({ type, name }) => (type === "spell" ? name : []));
  expect([spellsOf(giver), spellsOf(taker)]).toEqual([quantity > 1 ? [wall.name] : [], [wall.name]]);
  await table.undo(card);
  expect(table.snapshot()).toEqual(before);
});

test("a container goes with all that is in it, at any depth", async () => {
  const pack = thing("Backpack");
  const pouch = thing("Pouch", inside(pack, "other"));
  const gear = [
    thing("Signet Ring", inside(pouch, "other")),
    pouch,
    pack,
    thing("Crowbar", inside(pack)),
    thing("Mace", { ...inside(pack), equipped: true }),
  ];
  const [table, giver, taker] = camp(ada({ gear }), bram());
  const before = table.snapshot();
  const card = await table.do("handOver", { actor: giver, to: taker, items: lot(giver, "Backpack") });
  expect(holdings(giver)).toEqual(["1 Mace"]);
  const holderOf = (name) => taker.data.items.find(({ _id }) => _id === taker.item(name).system.container)?.name;
  expect(["Signet Ring", "Pouch", "Crowbar"].map(holderOf)).toEqual(["Pouch", "Backpack", "Backpack"]);
  expect(placeOf(table, taker, "Crowbar")).toBe("stowed");
  await table.undo(card);
  expect(table.snapshot()).toEqual(before);
});

test("a weapon arrives unattuned, sheathed and with the taker's training, and costs an interaction in a fight", async () => {
  const gear = [thing("Longsword", { equipped: true, attunement: "attuned" })];
  const [table, giver, taker] = fight(ada({ gear }), bram({ system: { traits: { weaponProf: ["simple"] } } }));
  await table.do("handOver", { actor: giver, to: taker, items: lot(giver, "Longsword") });
  expect(taker.item("Longsword").system).toMatchObject({ equipped: false, attunement: "required", proficient: false });
  expect(giver.has("interactionSpent")).toBe(true);
});

test("Undo makes nothing twice: it is refused once a gift is used, passed on or spent", async () => {
  const gear = [thing("Torch", { quantity: 5 }), thing("Mace")];
  const [table, giver, taker, third] = camp(ada({ gear, system: rich({ gp: 5 }) }), bram(), ada({ name: "Cora" }));
  const give = (actor, to, what) => table.do("handOver", { actor, to, ...what });
  const torches = await give(giver, taker, { items: lot(giver, "Torch") });
  taker.item("Torch").system.quantity--;
  expect(await refusal(table.undo(torches))).toMatch(/Torch/);
  const mace = await give(giver, taker, { items: lot(giver, "Mace") });
  await give(taker, third, { items: lot(taker, "Mace") });
  expect(await refusal(table.undo(mace))).toMatch(/Hand over/);
  const gold = await give(giver, taker, { coins: { gp: 5 } });
  await table.do("adjustPurse", { actor: taker, coin: "sp", by: -1 });
  expect(await refusal(table.undo(gold))).toMatch(/Gold pieces/);
});

test("Undo of a part waits for the step that took the rest away", async () => {
  const [table, giver, taker, third] = camp(
    ada({ gear: [thing("Torch", { quantity: 5 })] }),
    bram(),
    ada({ name: "Cora" }),
  );
  const first = await table.do("handOver", { actor: giver, to: taker, items: lot(giver, "Torch", 2) });
  const second = await table.do("handOver", { actor: giver, to: third, items: lot(giver, "Torch") });
  expect(await refusal(table.undo(first))).toMatch(/Hand over/);
  for (const card of [second, first]) await table.undo(card);
  expect([giver, taker, third].map(holdings)).toEqual([["5 Torch"], [], []]);
});

test("more than there is, nothing, and a gift to oneself are refused whole", async () => {
  const [table, giver, taker] = camp(ada({ gear: [thing("Torch")], system: rich({ gp: 1 }) }), bram());
  const before = table.snapshot();
  const refused = (what) => refusal(table.do("handOver", { actor: giver, to: taker, ...what }));
  expect(await refused({ items: lot(giver, "Torch", 2) })).toMatch(/only 1 left/);
  expect(await refused({ items: lot(giver, "Torch"), coins: { gp: 2 } })).toMatch(/does not have 2 gp/);
  expect(await refused({ coins: { gp: -1 } })).toMatch(/coins\.gp/);
  expect(await refused({})).toMatch(/Choose an item/);
  expect(await refused({ to: giver, coins: { gp: 1 } })).toMatch(/somebody else/);
  expect(table.snapshot()).toEqual(before);
});

test("coins are split among the chosen, their owner included", async () => {
  const [table, ...party] = camp(ada({ system: rich({ gp: 10, sp: 20 }) }), bram(), ada({ name: "Cora" }));
  const card = await table.do("splitCoins", { actor: party[0], among: party, coins: { gp: 10, sp: 20 } });
  expect(card.lines).toEqual(["Keeps 4 gp", "Receives 3 gp, 10 sp", "Receives 3 gp, 10 sp"]);
  expect(party.map(({ system }) => copperIn(system.currency))).toEqual([400, 400, 400]);
});

test("like things stack, and unlike ones do not", async () => {
  const gear = [thing("Torch"), thing("Torch", { quantity: 2 }), thing("Dagger"), thing("Dagger", { magicBonus: 1 })];
  const [table, hero] = camp(ada({ gear }));
  await table.do("stackItems", { actor: hero });
  expect(holdings(hero)).toEqual(["3 Torch", "1 Dagger", "1 Dagger"]);
});

function battlefield() {
  const gear = [thing("Mace", { equipped: true }), { ...thing("Club", { category: "natural" }), name: "Bite" }];
  return camp(ada(), bram(), bandit({ gear, hp: 5, system: rich({ gp: 9 }) }));
}

test("the dead can be looted, once, and keep their teeth", async () => {
  const [table, hero, friend, foe] = battlefield();
  const order = { from: foe, items: lot(foe, "Mace"), coins: { gp: 9 } };
  expect(await refusal(table.do("loot", { actor: hero, ...order }))).toMatch(/neither dead nor unconscious/);
  const death = await table.damage(foe, 6, "fire");
  expect(death.notes.map(({ offer }) => offer)).toContain("loot");
  expect(await refusal(table.do("loot", { actor: hero, from: foe, items: lot(foe, "Bite") }))).toMatch(
    /no longer there/,
  );
  const before = table.snapshot();
  const card = await table.do("loot", { actor: hero, ...order, among: [hero, friend] });
  expect(await refusal(table.do("loot", { actor: friend, ...order }))).toMatch(/no longer there/);
  expect([hero, friend, foe].map((seat) => [holdings(seat), seat.system.currency.gp])).toEqual([
    [["1 Mace"], 5],
    [[], 4],
    [["1 Bite"], 0],
  ]);
  await table.undo(card);
  expect(table.snapshot()).toEqual(before);
});

test("the unconscious are looted only with the GM's consent, which ends as they wake", async () => {
  const [table, hero, , foe] = battlefield();
  const take = () => table.do("loot", { actor: hero, from: foe, coins: { gp: 1 } });
  const ask = (choice) => table.do("askToLoot", { actor: hero, from: foe }, { choices: [choice] });
  await table.switchOn(foe, "unconscious");
  await ask("refuse");
  expect(await refusal(take())).toMatch(/GM's consent/);
  await ask("allow");
  await take();
  expect(hero.system.currency.gp).toBe(1);
  await table.switchOn(foe, "unconscious", { on: false });
  await table.switchOn(foe, "unconscious");
  expect(await refusal(take())).toMatch(/GM's consent/);
});

test("a dead character is looted only by whoever owns it", async () => {
  const [table, hero, friend] = camp(ada(), bram({ system: rich({ gp: 1 }) }));
  await table.switchOn(friend, "dead");
  const order = { actor: hero, from: friend, coins: { gp: 1 } };
  expect(await refusal(table.do("loot", order))).toMatch(/Only a dead NPC/);
  await table.do("lootOwn", order);
  expect(hero.system.currency.gp).toBe(1);
});

test("the aftermath points out a body with belongings", async () => {
  const [table, , , foe] = battlefield();
  table.startCombat();
  await table.damage(foe, 6, "fire");
  expect((await table.endCombat()).notes.filter(({ offer }) => offer === "loot")).toMatchObject([{ about: foe.id }]);
});
