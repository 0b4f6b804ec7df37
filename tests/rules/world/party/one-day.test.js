import { describe, expect, it } from "vitest";
import { HOUR } from "../../../../src/rules/core/clock.ts";
import { ada, d6, d20, refusal } from "../../support/index.js";
import { road } from "../journey/support.js";
import { countOf, onTheRoad, stock } from "./support.js";

const party = "Party";
const larder = () => [stock("rations", 9), stock("water", 40)];
const left = (band) => [countOf(band, "Rations"), countOf(band, "Water (pint)")];
const campOut = (table, choices = ["stay", "sleep", "sleep"]) =>
  table.do("makeCamp", { party, scouts: ["Ada"] }, { dice: [d20(6), d6(1)], choices });

describe("a day is counted once", () => {
  it.each([
    [18, 18, [8, 36]],
    [6, 22, [8, 36]],
    [22, 25, [8, 36]],
    [22, 38, [7, 32]],
  ])("ended at hour %i, with a camp at hour %i", async (ended, camped, stores) => {
    const [table, band] = onTheRoad([ada()], larder());
    table.now = ended * HOUR;
    await table.do("spendDay", { party });
    table.now = camped * HOUR;
    await campOut(table);
    expect(left(band)).toEqual(stores);
  });

  it("with one save against sickness, and a rest that knows who went hungry", async () => {
    const [table, , hero] = onTheRoad([ada({ exhaustion: 1 })], [stock("water", 40)], { rules: { sickness: true } });
    await table.do("spendDay", { party }, { dice: d20(15) });
    const card = await campOut(table);
    expect(card.text).toContain("counted already");
    expect([card.waiting, hero.exhaustion, table.now]).toEqual([[], 1, 8 * HOUR]);
    expect(hero.system.conditions.find(({ key }) => key === "unfed").count).toBe(1);
  });

  it("when a camp has counted it, until the morning", async () => {
    const [table, band] = onTheRoad([ada()], larder());
    const card = await campOut(table, ["stay", "sleep"]);
    expect(await refusal(table.do("spendDay", { party }))).toContain("ended this day already");
    await table.resume(card, { choices: ["sleep"] });
    await campOut(table);
    await table.do("spendDay", { party });
    expect(left(band)).toEqual([6, 28]);
  });

  it("and is not undone from under the camp that relied on it", async () => {
    const [table] = onTheRoad([ada()], larder());
    const day = await table.do("spendDay", { party });
    await campOut(table, ["stay", "sleep"]);
    await expect(table.undo(day)).rejects.toThrow();
  });

  it("until an ordinary long rest", async () => {
    const [table, band] = onTheRoad([ada()], larder());
    await table.do("spendDay", { party });
    await table.do("partyRest", { kind: "long", members: [{ actor: "Ada" }] });
    await table.do("spendDay", { party });
    expect(left(band)).toEqual([7, 32]);
  });

  it("on a journey, whose next day is counted again", async () => {
    const trip = road(
      { path: "road", miles: 500, directions: "detailed" },
      { gear: larder(), rules: { sickness: false }, seed: 3 },
    );
    await trip.table.do("spendDay", { party });
    await trip.day();
    expect([trip.state().day, left(trip.company)]).toEqual([2, [8, 36]]);
    await trip.day();
    expect(left(trip.company)).toEqual([7, 32]);
  });
});
