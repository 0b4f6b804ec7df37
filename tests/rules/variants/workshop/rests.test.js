import { describe, expect, test } from "vitest";
import { DAY, HOUR } from "../../../../src/rules/core/clock.ts";
import { ada, camp, d8, d20, gauge, item, only, refusal } from "./support.js";

const rest = (table, kind, members, options) =>
  table.do("partyRest", { kind, members: members.map(([{ id }, plan]) => ({ actor: id, ...plan })) }, options);

describe("Gritty Realism", () => {
  test("a short rest is eight hours, allows every Hit Die and lifts a level of exhaustion", async () => {
    const [table, hero] = camp(ada({ hurtTo: 2, exhaustion: 2 }), only("gritty-realism"));
    const card = await rest(table, "short", [[hero, { healDice: 4 }]], { dice: d8(1, 2, 3, 4) });
    expect([table.now, hero.hp, hero.exhaustion]).toEqual([8 * HOUR, 20, 1]);
    expect(card.text).toContain("Eight hours pass");
  });

  test("a short rest with no sleep gives nothing", async () => {
    const [table, hero] = camp(ada({ hurtTo: 2, exhaustion: 1 }), only("gritty-realism"));
    await rest(table, "short", [[hero, { healDice: 1, sleeps: false }]]);
    expect([hero.hp, hero.exhaustion]).toEqual([2, 1]);
  });

  test("a long rest is a week: all hit points, half the Hit Dice, and seven days for an injury", async () => {
    const spent = { attributes: { hd: { spent: 4 } } };
    const hurt = ada({
      hurtTo: 2,
      exhaustion: 3,
      system: spent,
      gear: [item("Broken Ribs", { cure: { restDays: 10 } })],
    });
    const [table, hero] = camp(hurt, { ...only("gritty-realism", "lingering-injuries"), seed: 1 });
    await rest(table, "long", [[hero]]);
    expect([table.now, hero.hp, hero.exhaustion, hero.system.attributes.hd.spent]).toEqual([7 * DAY, 30, 0, 2]);
    expect(hero.item("Broken Ribs").system.rested).toBe(7);
  });

  test.each(["breather", "full", "extended"])("has no rest of the kind %s", async (kind) => {
    const [table, hero] = camp(ada(), only("gritty-realism"));
    expect(await refusal(() => rest(table, kind, [[hero]]))).toContain("They have: short, long");
  });
});

describe("Healer's Kit Dependency", () => {
  test("each who spends dice takes a use of the party's kit, until it is empty", async () => {
    const kit = item("Healer's Kit", { uses: 1 });
    const party = [ada({ hurtTo: 5 }), ada({ name: "Bram", hurtTo: 5 }), ada({ name: "Cy", gear: [kit] })];
    const [table, first, second, healer] = camp(...party, only("healers-kit-dependency"));
    const plans = [healer, first, second].map((who) => [who, { healDice: 2 }]);
    const card = await rest(table, "short", plans, { dice: d8(3, 3) });
    expect([first.hp, second.hp, second.system.attributes.hd.spent]).toEqual([15, 5, 0]);
    expect(healer.item("Healer's Kit").system.uses).toBe(0);
    expect(card.text).toContain("Spends no Hit Dice");
  });

  test("a long rest needs none", async () => {
    const [table, hero] = camp(ada({ hurtTo: 5 }), only("healers-kit-dependency"));
    await rest(table, "long", [[hero, { healDice: 1 }]], { dice: d8(3) });
    expect(hero.hp).toBe(10);
  });
});

describe("Going Without a Short Rest", () => {
  async function rested() {
    const [table, hero] = camp(ada(), only("gritty-realism", "going-without-a-short-rest"));
    await rest(table, "short", [[hero]]);
    return [table, hero];
  }

  test("the save is DC 10 after 24 hours and 5 more each day, until a long rest", async () => {
    const [table, hero] = await rested();
    expect((await table.passTime(DAY - 1)).lines).toEqual([]);
    expect((await table.passTime(1, { dice: d20(8) })).text).toContain("succeeds against DC 10");
    expect((await table.passTime(DAY, { dice: d20(12) })).text).toContain("fails against DC 15");
    expect([hero.exhaustion, gauge(table, hero, "Days without rest")]).toEqual([1, 2]);
    await rest(table, "short", [[hero]]);
    expect((await table.passTime(DAY, { dice: d20(18) })).text).toContain("succeeds against DC 20");
    await rest(table, "long", [[hero]]);
    expect((await table.passTime(DAY, { dice: d20(8) })).text).toContain("DC 10");
  });

  test("a month of downtime in one step of the clock is one save", async () => {
    const [table, hero] = await rested();
    await table.passTime(30 * DAY, { dice: d20(1) });
    expect(hero.exhaustion).toBe(1);
    expect((await table.passTime(HOUR)).lines).toEqual([]);
  });

  test("a night spent awake is counted once, and nothing is due while the rule is off", async () => {
    const [table, hero] = await rested();
    await table.passTime(16 * HOUR);
    await rest(table, "short", [[hero, { sleeps: false }]], { dice: d20(1) });
    expect([hero.exhaustion, hero.has("sleepless")]).toEqual([1, false]);
    await table.setRules(only().rules);
    expect((await table.passTime(3 * DAY)).lines).toEqual([]);
  });
});
