import { expect, test } from "vitest";
import { seededOracle } from "../../../src/rules/dice/seeded.ts";
import { copperIn } from "../../../src/rules/inventory/coins.ts";
import { Refusal } from "../../../src/rules/text.ts";
import { ada, camp, creature } from "../support/index.js";
import { household } from "./downtime/support.js";
import { DAY, GP, thing } from "./market/support.js";
import { party, purse, settlement } from "./support.js";

const WARES = ["Crowbar", "Torch", "Longsword", "Mule", "Plate"];
const IDS = ["business00000001", "business00000002"];
const HIRED = "hireling00000001";
const ON = {
  gambling: true,
  profession: true,
  carousing: true,
  vendors: true,
  masterwork: true,
  "buying-items": false,
};
const SWITCHES = ["silver-standard", "running-a-business", "henchmen-and-hirelings", "realistic-lifestyle", "vendors"];
const library = { item: async (name) => thing(name), all: async () => [] };

const sum = (list) => list.reduce((total, figure) => total + figure, 0);

/** All the money, wherever it lies, and how many there are of each ware. */
function worthOf(snapshot) {
  const holders = Object.values(snapshot);
  const items = holders.flatMap((holder) => holder.items);
  const booked = ({ system }) =>
    (system.account ?? 0) - (system.debt ?? 0) + sum((system.orders ?? []).map(({ paid }) => paid));
  const count = (ware) => sum(items.filter(({ name }) => name === ware).map(({ system }) => system.quantity ?? 1));
  return {
    copper: sum(holders.map(({ system }) => copperIn(system.currency))) + sum(items.map(booked)),
    ...Object.fromEntries(WARES.map((ware) => [ware, count(ware)])),
  };
}

const less = (after, before) => Object.fromEntries(Object.keys(after).map((key) => [key, after[key] - before[key]]));

function town(seed) {
  const oracle = seededOracle(seed);
  const upTo = (faces) => oracle.roll({ count: 1, faces })[0];
  const any = (list) => list[upTo(Math.max(2, list.length * 2)) % list.length];
  const places = [settlement("Ford", { takesOrders: true }), settlement("Moor", { here: false, lifestyle: "poor" })];
  const home = household({ plan: { activity: any(["", "gamble", "practiceProfession", "workForWages"]) } });
  const [table, hero, , band] = camp(
    ada({ ...purse(300 * GP + 37), gear: [home] }),
    creature("Bo", purse(25 * GP)),
    party(["Ada", "Bo"], { copper: 2500 * GP + 5, gear: places }),
    { seed, automatic: true, library, rules: ON },
  );
  const act = (kind, input) => table.do(kind, { actor: hero, party: band, ...input });
  const firm = () => ({ id: any(IDS), name: "Stall", kind: "farm", grade: upTo(2), ownPurse: upTo(4) === 1 });
  const order = () => held("Ford")?.orders[0] ?? { id: "none", ware: "Plate" };
  const held = (id) => band.data.items.find(({ _id }) => _id === id)?.system;
  const fund = ({ id }) =>
    act("fundBusiness", { id, copper: any([1, -1]) * upTo(5000), balance: held(id)?.account ?? 0 });
  const buy = () => act("buyWare", { ware: any(WARES), quantity: upTo(3), purse: any(["own", "common"]) });
  const sell = (from, { data }) =>
    act("sellWare", { from, item: any(data.items.filter(({ name }) => WARES.includes(name)))?._id ?? "none" });
  const dealings = [
    buy,
    buy,
    () => act("buyWare", { ware: "Plate", channel: "order", purse: "common", haggles: upTo(2) === 1 }),
    () => act(any(["collectOrder", "cancelOrder"]), { order: order().id, ware: order().ware }),
    () => sell("own", hero),
    () =>
      sell(
        ...any([
          ["own", hero],
          ["stores", band],
        ]),
      ),
    () => act("foundBusiness", firm()),
    () => act("buyBusiness", { ...firm(), health: "failing" }),
    () => act(any(["retryPermit", "buildBusiness", "closeBusiness"]), { ...firm(), bribes: true }),
    () => fund(firm()),
    () => fund(firm()),
    () => act("staffBusiness", { ...firm(), master: hero, skill: "per", hands: 2, borrows: true }),
    () => act("hire", { id: HIRED, name: "Diggers", kind: "laborer", days: upTo(9), keptOn: upTo(3) > 1 }),
    () => act("dismissHireling", { id: HIRED }),
    () => act("undertake", { activity: any(["gamble", "carouse", "workForWages", "repayLivingDebt"]) }),
    () => act("passDowntime", { days: upTo(16), shortfall: any(["refuse", "common", "lower", "debt"]) }),
    () => act("settleBooks"),
    () => act(any(["moveParty", "removeSettlement"]), { actor: band, settlement: any(["Ford", "Moor"]) }),
  ];
  return { table, upTo, any, dealings };
}

/** Resolves to nothing where it is refused, which must then have changed nothing. */
async function attempt(table, play) {
  const before = [table.snapshot(), table.now];
  try {
    return await play();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    expect([table.snapshot(), table.now]).toEqual(before);
  }
}

const SEEDS = [2, 3, 11, 40, 77];

test.each(SEEDS)(
  "an undo in any order takes back just the money and goods that its card moved (seed %i)",
  async (seed) => {
    const { table, upTo, any, dealings } = town(seed);
    const rules = { ...ON };
    const played = [];
    for (let turn = 0; turn < 70; turn++) {
      const before = worthOf(table.snapshot());
      const lot = upTo(20);
      if (lot === 1) {
        const rule = any(SWITCHES);
        rules[rule] = !table.rules.active.has(rule);
        await table.setRules(rules);
      } else if (lot === 2) await table.passTime((upTo(20) - 5) * DAY);
      else if (lot <= 7 && played.length > 0) {
        const { cards, told, moved } = any(played.slice(-8));
        if (await attempt(table, () => table.undo(cards)))
          expect(less(before, worthOf(table.snapshot())), told).toEqual(moved);
      } else {
        const cards = await attempt(table, any(dealings));
        if (cards) played.push({ cards, told: cards.lines.join("; "), moved: less(worthOf(table.snapshot()), before) });
      }
      const coins = Object.values(table.snapshot()).flatMap(({ system }) => Object.values(system.currency));
      expect(coins.filter((count) => !Number.isInteger(count) || count < 0)).toEqual([]);
      expect(worthOf(table.snapshot()).copper).toSatisfy(Number.isInteger);
    }
    expect(played.length).toBeGreaterThan(5);
  },
);

test.each(SEEDS)("undoing everything, latest first, gives back the world and its clock (seed %i)", async (seed) => {
  const { table, any, dealings } = town(seed);
  const start = table.snapshot();
  const played = [];
  for (let turn = 0; turn < 40; turn++) played.push(await attempt(table, any(dealings)));
  for (const cards of played.filter(Boolean).toReversed()) await table.undo(cards);
  expect([table.snapshot(), table.now]).toEqual([start, 0]);
});
