import { describe, expect, test } from "vitest";
import {
  aroundTurnEnd,
  bolt,
  club,
  d6,
  d8,
  d20,
  d100,
  duel,
  initiativeOf,
  item,
  lean,
  offers,
  refusedFreely,
  sling,
  speed,
  spent,
} from "./support.js";

/** Ada's fumble on her own turn, with `dice` after the table's. */
async function fumble(arm, row, { dice = [], choices, gear = [] } = {}) {
  const rules = { "fumbles-without-exhaustion": true, "weapon-degradation": false };
  const [table, hero, foe, ally, thug] = duel({ gear: [arm, ...gear] }, {}, { rules });
  await table.startTurn(hero);
  const card = await table.attack(hero, arm.name, foe, { choices, dice: [d20(1), d100(row), dice] });
  return { table, hero, foe, ally, thug, card };
}

async function throughNextTurn({ table, hero }, read) {
  await table.endTurn(hero);
  return aroundTurnEnd(table, hero, read);
}

const miss = (table, attacker, target) => table.attack(attacker, "Club", target, { dice: [d20(2, 2)] });
const EVERYTHING = ["action", "bonus", "movement", "interaction"];

describe.each([
  ["weapon", club(), { panic: 80, last: 85 }],
  ["spell", bolt(), { panic: 85, last: 80 }],
])("on the %s table", (_, arm, rows) => {
  test("1 is a miss and no more", async () => {
    const { hero, card } = await fumble(arm, 1);
    expect([card.text, offers(card)]).toEqual([expect.stringMatching(/Plain Miss/), []]);
    expect(hero.system.conditions.map(({ key }) => key)).toEqual(["attackSpent"]);
  });

  test.each([
    [2, "the target's first attack", [1, 0], [0, 0]],
    [6, "each foe's first attack", [1, 1], [0, 1]],
    [10, "every attack", [1, 1], [1, 1]],
  ])("%i gives advantage to %s, through the fumbler's next turn", async (row, _who, first, second) => {
    const leans = ({ table, hero, foe, thug }) => [lean(table, foe, hero), lean(table, thug, hero)];
    const [spared, struck] = [await fumble(arm, row), await fumble(arm, row)];
    expect(await throughNextTurn(spared, () => leans(spared))).toEqual([first, [0, 0]]);
    await miss(struck.table, struck.foe, struck.hero);
    expect(leans(struck)).toEqual(second);
  });

  test(`${rows.panic} ends the turn, and surprises the fumbler through the next`, async () => {
    const fight = await fumble(arm, rows.panic);
    expect(spent(fight.hero)).toEqual(["attack", ...EVERYTHING]);
    expect(await throughNextTurn(fight, () => fight.hero.has("surprised"))).toEqual([true, false]);
  });

  test(`${rows.last} ends the turn, and puts the fumbler last from the next round`, async () => {
    const { table, hero, foe } = await fumble(arm, rows.last);
    [hero.data.place.initiative, foe.data.place.initiative] = [18, 5];
    await table.endTurn(hero);
    expect([spent(hero), initiativeOf(hero)]).toEqual([["attack", ...EVERYTHING], 18]);
    await table.startRound();
    expect(initiativeOf(hero)).toBe(4);
  });

  test.each([
    [90, 10, [4], 98, false],
    [90, 9, [4], 96, true],
    [95, 15, [4, 2], 97, false],
    [95, 14, [4, 2], 94, true],
  ])(
    "%i is a fall, and a Constitution save of %i decides the damage and the knockout",
    async (row, save, faces, ...state) => {
      const { hero } = await fumble(arm, row, { dice: [d20(save), d6(...faces)] });
      expect([hero.has("prone"), hero.hp, hero.unconscious]).toEqual([true, ...state]);
    },
  );

  const worst = arm.name === "Bolt" ? [d8(4), d6(1, 2)] : [d6(4, 1, 2)];

  test("100 deals its damage with no save, and knocks the fumbler out for a minute", async () => {
    const { table, hero } = await fumble(arm, 100, { dice: worst });
    await table.passTime(59);
    expect([hero.hp, hero.unconscious]).toEqual([93, true]);
    await table.passTime(1);
    expect(hero.statuses).toEqual(["prone"]);
  });

  test("any damage wakes someone whom a fumble knocked out", async () => {
    const { table, hero } = await fumble(arm, 100, { dice: worst });
    await table.damage(hero, 1, "fire");
    expect(hero.unconscious).toBe(false);
  });
});

describe("on the weapon table alone", () => {
  const archer = (row) => fumble(item("Shortbow"), row, { gear: [item("Arrow", { quantity: 20 })] });

  test.each([
    [15, [d20(9)], true],
    [15, [d20(10)], false],
    [20, [], false],
  ])(
    "%i floors the fumbler with no movement this turn; only on 15 may the target fall too",
    async (row, dice, falls) => {
      const { table, hero, foe } = await fumble(club(), row, { dice });
      expect([hero.has("prone"), speed(table, hero), foe.has("prone")]).toEqual([true, 0, falls]);
      await table.endTurn(hero);
      expect(speed(table, hero)).toBe(30);
    },
  );

  test("15 at range spills the quiver, so a shot costs the item interaction", async () => {
    const { table, hero, foe } = await archer(15);
    await table.startTurn(hero);
    await table.attack(hero, "Shortbow", foe, { dice: [d20(2)] });
    expect([hero.has("prone"), spent(hero)]).toEqual([false, ["attack", "interaction"]]);
  });

  test.each([
    [30, "that target", 0],
    [40, "anyone", -1],
  ])("%i hinders the next attack on %s", async (row, _who, others) => {
    const { table, hero, foe, thug } = await fumble(club(), row);
    expect([lean(table, hero, foe), lean(table, hero, thug)]).toEqual([-1, others]);
    await miss(table, hero, foe);
    expect(lean(table, hero, foe)).toBe(0);
  });

  test.each([
    [50, 9, true],
    [50, 10, false],
    [60, 9, true],
    [60, 10, false],
  ])("%i with a Dexterity check of %i drops the weapon: %s", async (row, roll, dropped) => {
    const { hero } = await fumble(club(), row, { dice: [d20(roll)] });
    expect(hero.item("Club").system.dropped).toBe(dropped);
  });

  test("60 at range jams the quiver until an action frees it", async () => {
    const { table, hero, foe } = await archer(60);
    const shoot = () => table.attack(hero, "Shortbow", foe, { dice: [d20(2)] });
    expect(await refusedFreely(table, shoot)).toMatch(/Jammed quiver/);
    await table.act(hero, "sortQuiver");
    expect((await shoot()).lines).toContain("Miss");
  });

  test("70 in melee gives the target an opportunity attack", async () => {
    const { hero, foe } = await fumble(club(), 70, { choices: ["Opportunity attack"], dice: [d20(10), d8(4)] });
    expect([hero.hp, spent(foe)]).toEqual([96, ["reaction"]]);
  });
});

test.each([
  ["70 on the weapon table, at range,", sling(), 70],
  ["40 on the spell table", bolt(), 40],
])("%s gives the target an opportunity attack on an ally", async (_, arm, row) => {
  const { table, foe, ally, card } = await fumble(arm, row);
  expect(offers(card)).toEqual(["Opportunity attack on Cade"]);
  await table.resume(card, { choices: offers(card), dice: [d20(10), d8(4)] });
  expect([ally.hp, spent(foe)]).toEqual([96, ["reaction"]]);
});

describe("on the spell table alone", () => {
  test("15 wraps the caster in smoke for a minute", async () => {
    const { table, hero, foe } = await fumble(bolt(), 15);
    await table.passTime(59);
    expect([lean(table, hero, foe), lean(table, foe, hero)]).toEqual([-1, -1]);
    await table.passTime(1);
    expect([lean(table, hero, foe), lean(table, foe, hero)]).toEqual([0, 0]);
  });

  test("20 knocks the caster prone", async () => {
    expect((await fumble(bolt(), 20)).hero.statuses).toEqual(["prone"]);
  });

  test("30 hinders spell attacks and helps saves against the caster, through the next turn", async () => {
    const fight = await fumble(bolt(), 30);
    const { table, hero, foe } = fight;
    await table.damage(foe, 10, "fire", { from: hero, save: { ability: "dex", dc: 12 }, dice: [d20(2, 12)] });
    expect(foe.hp).toBe(95);
    expect(await throughNextTurn(fight, () => lean(table, hero, foe))).toEqual([-1, 0]);
  });

  test.each([
    [50, "material", /Fouled focus/],
    [60, "somatic", /Cramp/],
    [70, "verbal", /Bitten tongue/],
  ])("%i stops spells with a %s component through the next turn", async (row, component, reason) => {
    const { table, hero, foe } = await fumble(bolt(component), row);
    const cast = () => table.attack(hero, "Bolt", foe, { dice: [d20(2)] });
    await table.endTurn(hero);
    await table.startTurn(hero);
    expect(await refusedFreely(table, cast)).toMatch(reason);
    await table.endTurn(hero);
    expect((await cast()).lines).toContain("Miss");
  });
});
