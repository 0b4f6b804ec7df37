import { describe, expect, it } from "vitest";
import { buildRuleset } from "../../../../src/rules/registry.ts";
import { forHireIn, wageFor } from "../../../../src/rules/world/business/wages.ts";
import { SETTLEMENT_SIZES } from "../../../../src/rules/world/settlement.ts";
import { d20 } from "../../support/index.js";
import { copperOf } from "../support.js";
import { GP, inTown } from "./support.js";

const rules = buildRuleset();
const gold = (offer, lifestyle = "modest") =>
  wageFor(rules, { lifestyle }, { demand: "usual", danger: "retainer", spellLevel: 0, ...offer }) / GP;
const GUARD = { name: "Guard", kind: "mercenary", cr: 1, days: 7 };

describe("daily wages", () => {
  it("of a laborer go by how people live", () => {
    expect(["poor", "modest", "comfortable"].map((lifestyle) => gold({ kind: "laborer" }, lifestyle))).toEqual([
      0.1, 0.2, 0.5,
    ]);
  });

  it("of a skilled worker go by the bonus, and by the trade", () => {
    const wages = [1, 8, 9, 10, 11, 12, 13, 20, 28].map((modifier) => gold({ kind: "skilled", modifier }));
    expect(wages).toEqual([1, 8, 16, 32, 64, 128, 136, 192, 256]);
    expect(["common", "rare"].map((demand) => gold({ kind: "skilled", modifier: 3, demand }))).toEqual([1.5, 6]);
  });

  it("of a mercenary go by CR, spells and danger", () => {
    const wage = (more) => gold({ kind: "mercenary", cr: 1, ...more });
    expect([0, 1 / 8, 1 / 4, 1 / 2].map((cr) => wage({ cr }))).toEqual([0.5, 1, 2, 5]);
    expect(Array.from({ length: 30 }, (_, index) => wage({ cr: index + 1 }))).toEqual([
      10, 15, 35, 65, 100, 145, 195, 255, 325, 400, 485, 575, 675, 785, 900, 1025, 1155, 1295, 1445, 1600, 1765, 1935,
      2115, 2305, 2500, 2705, 2915, 3135, 3365, 3600,
    ]);
    expect([1, 3, 4, 5, 6, 7, 8, 9].map((spellLevel) => wage({ spellLevel }))).toEqual([
      15, 15, 20, 20, 30, 30, 50, 50,
    ]);
    expect(["lethal", "deadly"].map((danger) => wage({ danger }))).toEqual([20, 40]);
  });

  it("follow the silver standard, but for mercenaries who are paid in gold", () => {
    const silver = buildRuleset({ "silver-standard": true, "mercenaries-in-gold": true });
    const offer = { modifier: 3, cr: 1, demand: "usual", danger: "retainer", spellLevel: 0 };
    const wages = ["laborer", "skilled", "mercenary"].map((kind) => wageFor(silver, undefined, { ...offer, kind }));
    expect(wages).toEqual([2, 30, 1000]);
  });
});

describe("hiring", () => {
  it("offers what the book lists for each size of settlement", () => {
    const spans = SETTLEMENT_SIZES.map((size) => Object.values(forHireIn({ size })).flat().join(" "));
    expect(spans).toEqual([
      "1 3 0 3",
      "1 4 0.25 4",
      "2 5 0.5 4",
      "2 7 1 5",
      "3 8 2 5",
      "4 10 3 6",
      "5 12 3 6",
      "6 15 3 7",
    ]);
  });

  it("is paid in advance, once, and can be undone", async () => {
    const { table, band, order } = inTown();
    const before = table.snapshot();
    const cards = await order("hire", { ...GUARD, count: 2 });
    await expect(order("hire", GUARD)).rejects.toThrow("alreadyDone");
    expect(copperOf(table, band)).toBe(860 * GP);
    await table.undo(cards);
    expect(table.snapshot()).toEqual(before);
  });

  it.each([
    [{ cr: 6 }, "noSuchMercenary"],
    [{ cr: 6, anyway: true }, "noSuchMercenary"],
    [{ kind: "skilled", modifier: 8 }, "noSuchWorker"],
    [{ days: 6 }, "termTooShort"],
    [{ days: 101 }, "cannotAfford"],
  ])("refuses a member %o", async (more, refusal) => {
    await expect(inTown().order("hire", { ...GUARD, ...more })).rejects.toThrow(refusal);
  });

  it("lets the party's owner find anybody, and warns of an evil one four above the party", async () => {
    const hireAt = (cr) => {
      const { band, order } = inTown({ gold: 5000 });
      return order("hire", { ...GUARD, actor: band, cr, days: cr, temper: "evil", anyway: true });
    };
    expect((await hireAt(7)).text).not.toContain("mutiny");
    expect((await hireAt(8)).text).toContain("mutiny");
  });

  it("lets one go whose days are up, and pays one who is kept on by the week", async () => {
    const { table, band, order, held, pass } = inTown();
    await order("hire", { ...GUARD, keptOn: true });
    await pass(15);
    expect(copperOf(table, band)).toBe(790 * GP);
    await order("keepHireling", { keptOn: false });
    await pass(6);
    expect(held()).toBeDefined();
    await pass(1);
    expect(held()).toBeUndefined();
  });

  it("finds nobody in the wilds", () =>
    expect(inTown({ town: null }).order("hire", GUARD)).rejects.toThrow("nobodyForHire"));

  it("keeps one on, or dismisses one, only once", async () => {
    const { order, held } = inTown();
    await order("hire", GUARD);
    expect((await order("keepHireling", { keptOn: true })).text).toContain("kept on");
    await expect(order("keepHireling", { keptOn: true })).rejects.toThrow("alreadyDone");
    await order("dismissHireling");
    expect(held()).toBeUndefined();
    await expect(order("dismissHireling")).rejects.toThrow("missingEntry");
  });

  it("refuses days whose wages cannot be paid", async () => {
    const { table, order, pass } = inTown({ gold: 139 });
    await order("hire", { ...GUARD, keptOn: true });
    const before = table.snapshot();
    await expect(pass(8)).rejects.toThrow("wagesUnpaid");
    expect(table.snapshot()).toEqual(before);
  });

  it("rolls a worker's check with the bonus paid for", async () => {
    const { order } = inTown();
    await order("hire", { name: "Mason", kind: "skilled", modifier: 5, days: 1 });
    expect((await order("hirelingCheck", {}, { dice: [d20(10)] })).sum("Mason").total).toBe(15);
  });

  it("sets laborers to building", async () => {
    const { order, held, pass } = inTown();
    await order("hire", { id: "laborers00000001", name: "Diggers", kind: "laborer", count: 20, days: 1 });
    await order("foundBusiness", { name: "The Boar", kind: "inn", grade: 3 }, { dice: [d20(8)] });
    await pass(1);
    expect(held().state).toBe("open");
  });
});
