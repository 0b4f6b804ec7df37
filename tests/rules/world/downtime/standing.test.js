import { describe, expect, test } from "vitest";
import { bandit } from "../../support/creatures.js";
import { english } from "../../support/english.js";
import { d20 } from "../../support/script.js";
import { camp, fight } from "../../support/table.js";
import { resident } from "./support.js";

describe("a family", () => {
  const rules = { "family-expenses": true };
  const save = (table, seat, ability = "wis") =>
    table.do("test", { actor: seat, test: { kind: "save", ability }, dc: 12 }, { dice: d20(10) });
  const isOffered = ({ steps }) => steps.some(({ twists }) => twists.some(({ key }) => key === "bolster"));

  test.each([
    ["partner", 1, 1],
    ["small", 2, 1],
    ["large", 2, 2],
  ])("of size %s adds %i to a Wisdom save, %i times a day", async (family, bonus, uses) => {
    const [table, seat] = camp(resident(0, { family }), { rules });
    for (let use = 0; use < uses; use++) {
      const cards = await save(table, seat);
      await table.twist(cards, "Think of home");
      expect(cards.sum("Wisdom").total).toBe(10 + bonus);
    }
    expect(isOffered(await save(table, seat))).toBe(false);
    await table.passTime(86_400);
    expect(isOffered(await save(table, seat))).toBe(true);
    expect(isOffered(await save(table, seat, "con"))).toBe(false);
  });

  test.each([{ wanting: true }, { forsaken: true }, { family: "none" }])("gives nothing with %j", async (home) => {
    const [table, seat] = camp(resident(0, { family: "large", ...home }), { rules });
    expect(isOffered(await save(table, seat))).toBe(false);
  });

  test("turns a hit into a miss, for the reaction", async () => {
    const [table, seat, foe] = fight(resident(0, { family: "small" }), bandit(), { rules });
    const before = table.snapshot();
    const cards = await table.attack(foe, "Mace", seat, { dice: d20(9), choices: ["bolster"] });
    expect(cards.text).toContain("Thinks of home: +2");
    expect(cards.waiting).toEqual([]);
    expect([seat.hp, seat.has("reactionSpent"), seat.has("bolstered")]).toEqual([30, true, true]);
    await table.undo(cards);
    expect(table.snapshot()).toEqual(before);
  });

  test.each([
    [9, ["turns it into a miss"]],
    [10, ["would still hit"]],
    [20, []],
  ])("against an attack's die of %i is offered as %j", async (die, hints) => {
    const [table, seat, foe] = fight(resident(0, { family: "small" }), bandit(), {
      rules: { ...rules, "critical-hits": false },
    });
    const { steps } = await table.attack(foe, "Mace", seat, { dice: die === 20 ? d20(20, 2) : d20(die) });
    const offered = steps.flatMap(({ ask }) => ask?.options ?? []).filter(({ id }) => id === "bolster");
    expect(offered.map(({ hint }) => english(hint))).toEqual(hints);
  });

  test("takes the reaction for a save in a fight", async () => {
    const [table, seat] = fight(resident(0, { family: "large" }), bandit(), { rules });
    await table.twist(await save(table, seat), "Think of home");
    expect(isOffered(await save(table, seat))).toBe(false);
  });
});

describe("lifestyle influence", () => {
  function meeting() {
    const [table, seat, foe] = camp(resident(0, { lifestyle: "wealthy" }), bandit(), {
      rules: { "lifestyle-influence": true },
    });
    const sway = (own, theirs, ...choices) =>
      table.act(seat, "sway", { target: foe, variant: "per", choices, dice: [d20(own), d20(theirs)].flat() });
    return { table, seat, sway };
  }

  test("adds 1 for each lifestyle above the other's, and takes nothing off", async () => {
    const { sway } = meeting();
    expect((await sway(10, 10, "poor")).sum("Sway").total).toBe(13);
    expect((await sway(10, 10, "aristocratic")).sum("Sway").total).toBe(10);
  });

  test("is lost against one who wins by 5", async () => {
    const { table, seat, sway } = meeting();
    await sway(5, 12, "poor");
    expect(seat.has("resented")).toBe(false);
    const cards = await sway(5, 13, "poor");
    expect((await sway(10, 10)).sum("Sway").total).toBe(10);
    await table.undo(cards);
    expect(seat.has("resented")).toBe(false);
  });
});
