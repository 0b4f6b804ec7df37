import { describe, expect, it } from "vitest";
import { DAY } from "../../../../src/rules/core/clock.ts";
import { liveOffStores } from "../../../../src/rules/world/party/day.ts";
import { sicknessOf } from "../../../../src/rules/world/party/stages.ts";
import {
  addFood,
  addWater,
  daysOfSupplies,
  freshRations,
  useFreshRations,
} from "../../../../src/rules/world/party/supplies.ts";
import { unattended } from "../../../../src/rules/world/unattended.ts";
import { creature, d20, d100, english } from "../../support/index.js";
import { playOn, seed, settlement } from "../support.js";
import { countOf, endDay, mount, onTheRoad, stock, waterskin } from "./support.js";

const ada = (more) => creature("Ada", more);
const bo = (more) => creature("Bo", more);
const [food, water] = [(count = 50) => stock("rations", count), (pints = 500) => stock("water", pints)];
const WATER = "Water (pint)";
const days = (table, terms) => daysOfSupplies(table.stage, table.stage.find("Party"), terms);
const gauges = ({ rules }, { data }) =>
  rules.on.gauges.flatMap((hook) => hook(data)).map(({ label, value }) => `${english(label)} ${value}`);
const rest = (table, kind, fed, options) =>
  table.do("partyRest", { kind, members: [{ actor: "Ada", ...fed }] }, options);

describe("a day's fare", () => {
  it("is a ration and 4 pints each, or 8 in the heat, and is undone exactly", async () => {
    const [table, party] = onTheRoad([ada(), bo()], [food(2), water(24)]);
    const before = table.snapshot();
    const cards = await endDay(table);
    expect(cards.fed).toEqual({ Ada: { food: true, water: true }, Bo: { food: true, water: true } });
    expect([countOf(party, "Rations"), countOf(party, WATER)]).toEqual([0, 16]);
    await table.undo(cards);
    expect(table.snapshot()).toEqual(before);
    await endDay(table, { hot: true, cooked: true });
    expect([countOf(party, "Rations"), countOf(party, WATER)]).toEqual([2, 8]);
  });

  it("gives short stores to those who have nothing of their own", async () => {
    const [table, , first] = onTheRoad([ada({ gear: [food(3), waterskin()] }), bo()], [food(1), water(4)]);
    expect(days(table)).toMatchObject({ food: 1, water: 1 });
    const { fed } = await endDay(table);
    expect(fed.Bo).toEqual({ food: true, water: true });
    expect([countOf(first, "Rations"), first.item("Waterskin").system.drunk]).toEqual([2, 4]);
  });

  it("costs no water in a settlement, and the undead nothing", async () => {
    const members = [ada({ gear: [waterskin({ drunk: 4 })] }), bo({ type: "undead" })];
    const [table, party, first] = onTheRoad(members, [food(5), water(8), settlement("Ford")]);
    await endDay(table);
    expect([countOf(party, "Rations"), countOf(party, WATER), first.item("Waterskin").system.drunk]).toEqual([4, 8, 0]);
  });

  it("plays unattended, and the whole stretch is undone exactly", async () => {
    const gear = [food(3), water(10), stock("herbivore", 2), mount("Donkey")];
    const [table, , hero] = onTheRoad([ada({ gear: [waterskin()] })], gear, { rules: { sickness: true } });
    const before = table.snapshot();
    const march = (play) => {
      play.log.say(null, "Five days");
      for (let day = 0; day < 5; day++)
        unattended(
          play,
          (own) =>
            own.at(day * DAY, () => {
              if (day === 1) addFood(own, own.creature("Party"), 1, { fresh: true });
              liveOffStores(own, own.creature("Party"));
            }),
          `day${day}`,
        );
    };
    const cards = await playOn(table, march, { dice: [1, 2, 3, 4, 5].flatMap((each) => seed(each).dice) });
    expect(cards.waiting).toEqual([]);
    expect(hero.has("unfed")).toBe(true);
    expect(hero.exhaustion).toBeGreaterThanOrEqual(2);
    await table.undo(cards);
    expect(table.snapshot()).toEqual(before);
  });
});

describe("spoilage", () => {
  it("lets rations feed ten days and no more", async () => {
    const [table, party] = onTheRoad([ada()], [food(30), water()]);
    expect(days(table).food).toBe(10);
    for (let day = 0; day < 10; day++, table.now += DAY) expect((await endDay(table)).fed.Ada.food).toBe(true);
    const last = await endDay(table);
    expect([last.fed.Ada.food, countOf(party, "Rations")]).toEqual([false, 0]);
    expect(last.text).toContain("Throws out what has spoiled: 20 × Rations");
  });

  it("has fresh food eaten first, and gone in a day", async () => {
    const [table, party] = onTheRoad([ada()], [food(5)]);
    await playOn(table, (play) => {
      addFood(play, play.creature("Party"), 4, { fresh: true });
      addWater(play, play.creature("Party"), 2);
    });
    expect(days(table)).toMatchObject({ food: 6, water: 4 });
    await endDay(table);
    expect([countOf(party, "Fresh Food"), countOf(party, "Rations")]).toEqual([3, 5]);
    await expect(playOn(table, (play) => useFreshRations(play, play.creature("Party"), 4))).rejects.toThrow(
      "tooFewFresh",
    );
    await playOn(table, (play) => useFreshRations(play, play.creature("Party"), 1));
    table.now = DAY - 1;
    expect(freshRations(table.stage, table.stage.find("Party"))).toBe(2);
    table.now = DAY;
    expect(freshRations(table.stage, table.stage.find("Party"))).toBe(0);
  });

  it("counts a day for fresh food from its finding, or from its first night, and eats it before older rations", async () => {
    const [table, party] = onTheRoad([ada()], [stock("rations", 1, { spoilsAt: 5 }), stock("fresh", 3), water()]);
    await playOn(table, (play) => {
      addFood(play, play.creature("Party"), 2, { fresh: true });
      addFood(play, play.creature("Party"), 0.5);
      addWater(play, play.creature("Party"), 1, { dirty: true });
    });
    expect(party.data.items.slice(3).map(({ name, system }) => [name, system.spoilsAt])).toEqual([
      ["Fresh Food", DAY],
      ["Dirty Water (pint)", null],
    ]);
    await endDay(table);
    expect([party.item("Fresh Food").system.spoilsAt, countOf(party, "Rations")]).toEqual([DAY, 1]);
  });

  it("spoils nothing while its rule is off", async () => {
    const [table] = onTheRoad([ada()], [stock("rations", 30, { spoilsAt: -1 }), water()], {
      rules: { "whats-in-a-ration": false },
    });
    expect([(await endDay(table)).fed.Ada.food, days(table).food]).toEqual([true, 29]);
  });
});

describe("starvation", () => {
  it.each([
    [10, 3],
    [14, 5],
    [3, 1],
  ])("spares Constitution %i for %i days", async (con, limit) => {
    const [table, , hero] = onTheRoad([ada({ con })], [water()]);
    for (let day = 0; day < limit; day++) await endDay(table);
    expect(hero.exhaustion).toBe(0);
    await endDay(table);
    await endDay(table);
    expect(hero.exhaustion).toBe(2);
  });

  it("shows on the sheet, and takes one toll for a day and its night", async () => {
    const [table, , hero] = onTheRoad([ada({ con: 3 })], [water()]);
    await endDay(table);
    expect(gauges(table, hero)).toContain("Days without food 1");
    await endDay(table);
    await rest(table, "full", { food: false });
    expect(hero.exhaustion).toBe(1);
  });

  it("says how long one can bear it, and takes one toll for a day with nothing where thirst is no rule", async () => {
    const [table, , hero] = onTheRoad([ada({ con: 3 })], [], { rules: { dehydration: false } });
    await endDay(table);
    const card = await endDay(table);
    expect(card.text).toContain("Goes without food (day 2; can bear 1)");
    await rest(table, "long", card.fed.Ada);
    expect(hero.exhaustion).toBe(1);
  });

  it("leaves no mark after a day with food and water", async () => {
    const [table, , hero] = onTheRoad([ada({ con: 3 })], [water()]);
    for (const cooked of [false, false, true]) await endDay(table, { cooked });
    expect([hero.has("starving"), gauges(table, hero)]).toEqual([false, []]);
  });

  it("starts its count again after a meal, on the road or in a rest", async () => {
    const [table, , hero] = onTheRoad([ada()], [water()]);
    for (const eat of [() => endDay(table, { cooked: true }), () => rest(table, "long", { food: true })]) {
      await endDay(table);
      expect(hero.has("unfed")).toBe(true);
      await eat();
      expect(hero.has("unfed")).toBe(false);
    }
  });
});

describe("dehydration", () => {
  it.each([
    [4, [], 0],
    [3, [15], 0],
    [2, [15], 0],
    [2, [14], 2],
    [1, [], 2],
    [0, [], 2],
  ])("with %i pints and a save of %j brings %i levels", async (pints, rolls, levels) => {
    const [table, , hero] = onTheRoad([ada()], [food(), water(pints)]);
    const { fed, text } = await endDay(table, { dice: [d20(...rolls)] });
    expect(text.includes(`Has ${pints} of 4 pints`)).toBe(pints < 4);
    expect([hero.exhaustion, fed.Ada.water]).toEqual([levels, pints === 4]);
  });

  it("allows no save on 3 pints of the 8 that heat asks for", async () => {
    const [table, , hero] = onTheRoad([ada()], [food(), water(3)]);
    expect([(await endDay(table, { hot: true })).waiting, hero.exhaustion]).toEqual([[], 2]);
  });

  it.each([1, 2])("asks, while its rule is off, only for the night's 2 pints: %i", async (pints) => {
    const [table] = onTheRoad([ada()], [food(), water(pints)], { rules: { dehydration: false } });
    expect((await endDay(table)).fed.Ada.water).toBe(pints === 2);
  });

  it("leaves each member's save to that member's own button", async () => {
    const [table] = onTheRoad([ada(), bo()], [food(), water(4)]);
    const { steps } = await endDay(table);
    expect(steps.flatMap(({ ask }) => ask?.actor ?? [])).toEqual(["Ada", "Bo"]);
  });

  it.each([
    ["long", {}, 2],
    ["full", {}, 2],
    ["long", { dehydration: false }, 1],
  ])("and a %s rest under %j take one toll for a day with nothing", async (kind, rules, levels) => {
    const [table, , hero] = onTheRoad([ada()], [], { rules });
    await rest(table, kind, (await endDay(table)).fed.Ada);
    expect([hero.exhaustion, hero.has("parched")]).toEqual([levels, false]);
  });

  it("asks no save of one who has died since", async () => {
    const [table, , hero] = onTheRoad([ada()], [food(), water(2)]);
    const card = await endDay(table);
    await table.switchOn(hero, "dead");
    expect([card.waiting, hero.exhaustion]).toEqual([[], 0]);
  });

  it("is staved off by spare fresh food, a pint to the ration", async () => {
    const [table, party, hero] = onTheRoad([ada()], [stock("fresh", 6), water(1)]);
    await endDay(table);
    expect([hero.exhaustion, countOf(party, "Fresh Food")]).toEqual([0, 2]);
  });

  it.each([
    [15, 0],
    [14, 2],
  ])("with dirty water and a save of %i brings %i levels, and a harder save against sickness", async (roll, levels) => {
    const [table, , hero] = onTheRoad([ada()], [food(), stock("dirty", 4)], { rules: { sickness: true } });
    const { text } = await endDay(table, { dice: [d20(roll, 20, 11)] });
    expect(text.includes("up again")).toBe(levels > 0);
    expect([hero.exhaustion, hero.has("runDown"), hero.has("queasy")]).toEqual([levels, true, false]);
  });

  it("leaves dirty water alone without desperate measures", async () => {
    const [table, party, hero] = onTheRoad([ada()], [food(), stock("dirty", 4)], {
      rules: { "desperate-measures": false },
    });
    await endDay(table);
    expect([hero.exhaustion, countOf(party, "Dirty Water (pint)")]).toEqual([2, 4]);
  });
});

describe("sickness", () => {
  const setOut = (...members) => onTheRoad(members, [food(), water()], { rules: { sickness: true } });
  const stageOf = (seat) => sicknessOf(seat.data)?.source;
  const save = (table, ability, ...rolls) =>
    table.do("test", { actor: "Ada", test: { kind: "save", ability } }, { dice: [d20(...rolls)] });
  const fail = async (table, count) => {
    for (let day = 0; day < count; day++) await endDay(table, { dice: [day < 3 ? d20(11) : d20(11, 11)] });
  };

  it.each([
    [1, undefined, 0],
    [2, "minorSickness", 0],
    [3, "regionalSickness", 0],
    [4, "rareSickness", 1],
    [5, "rareSickness", 1],
  ])("after %i failures is %s, with %i exhaustion", async (count, stage, level) => {
    const [table, , hero] = setOut(ada());
    await fail(table, count);
    expect([stageOf(hero), hero.exhaustion]).toEqual([stage, level]);
  });

  it("is told on the card from its first sign to its end", async () => {
    const [table] = setOut(ada());
    const lines = [];
    for (const die of [11, 11, 12]) lines.push((await endDay(table, { dice: [d20(die)] })).lines.at(-1));
    expect(lines).toEqual(["Run down", "Falls ill: Minor sickness", "Gets over the sickness"]);
  });

  it("adds its level to those that one has, and shows its stage on the sheet", async () => {
    const [table, , hero] = setOut(ada({ exhaustion: 1 }));
    expect(gauges(table, hero)).toEqual([]);
    await fail(table, 4);
    expect([hero.exhaustion, gauges(table, hero)]).toEqual([2, ["Rare disease 3"]]);
  });

  it("asks nothing of one who is immune to disease", async () => {
    const [table] = setOut(ada({ system: { traits: { ci: { value: ["diseased"] } } } }));
    expect((await endDay(table)).waiting).toEqual([]);
  });

  it("is forgotten after one save of 12", async () => {
    const [table, , hero] = setOut(ada());
    await fail(table, 2);
    await endDay(table, { dice: [d20(12)] });
    await fail(table, 1);
    expect([stageOf(hero), hero.has("runDown")]).toEqual([undefined, true]);
  });

  it("hinders Dexterity and Wisdom saves, then all, and none while the rule is off", async () => {
    const [table] = setOut(ada());
    await fail(table, 3);
    await save(table, "wis", 5, 5);
    expect((await save(table, "dex", 18, 5)).notes[0].total).toBe(5);
    await save(table, "str", 5);
    await endDay(table, { dice: [d20(1, 1)] });
    expect((await save(table, "str", 18, 5)).notes[0].total).toBe(5);
    await table.setRules({ sickness: false });
    await save(table, "str", 5);
  });

  it("holds a level of exhaustion until a day in bed ends it", async () => {
    const [table, , hero] = setOut(ada());
    await fail(table, 4);
    await rest(table, "long", {});
    expect(hero.exhaustion).toBe(1);
    await rest(table, "full", {}, { dice: [d20(12, 12)] });
    expect(stageOf(hero)).toBeUndefined();
  });

  it("is harder to resist in hazardous land and beside the diseased, which care makes up for", async () => {
    const [table, , first, second] = setOut(ada(), bo());
    await endDay(table, { hazardous: true, dice: [d20(20, 11, 12, 12)] });
    expect([first.has("runDown"), second.has("runDown")]).toEqual([true, false]);
    await table.switchOn(second, "diseased");
    await playOn(table, (play) => play.addCondition(play.creature("Ada"), "caredFor", "rest"));
    await endDay(table, { dice: [d20(12, 20, 11)] });
    expect([first.has("runDown"), second.has("runDown")]).toEqual([false, true]);
  });
});

describe("camp supplies", () => {
  const rules = { supplies: true };

  it.each([
    ["tiny", 1, 2],
    ["sm", 1, 8],
    ["med", 1, 8],
    ["lg", 4, 32],
    ["huge", 16, 128],
    ["grg", 64, 512],
  ])("give a %s creature %i rations and %i pints", async (size, rations, pints) => {
    const [table, party] = onTheRoad([ada({ system: { traits: { size } } })], [food(100), water(600)], { rules });
    await endDay(table, { dice: [d100(100)] });
    expect([100 - countOf(party, "Rations"), 600 - countOf(party, WATER)]).toEqual([rations, pints]);
  });

  it.each([
    ["fresh", 33, true],
    ["fresh", 34, false],
    ["rations", 10, true],
    ["rations", 11, false],
  ])("roll for %s, and at %i spoil: %s", async (key, roll, spoils) => {
    const [table, party] = onTheRoad([ada()], [stock(key, 5), water()], { rules });
    const { text } = await endDay(table, { dice: [d100(roll)] });
    expect(text.includes("Spoiled: 4 ×")).toBe(spoils);
    expect(party.data.items[0].system.tainted).toBe(spoils);
  });

  it.each([
    [9, true],
    [10, false],
  ])("let spoiled food poison at a save of %i: %s", async (roll, poisons) => {
    const [table, , hero] = onTheRoad([ada()], [stock("rations", 5, { tainted: true }), water()], { rules });
    const { fed } = await endDay(table, { dice: [d20(roll)] });
    expect([fed.Ada.food, hero.has("poisoned")]).toEqual([true, poisons]);
    await table.passTime(DAY);
    expect(hero.has("poisoned")).toBe(false);
  });
});
