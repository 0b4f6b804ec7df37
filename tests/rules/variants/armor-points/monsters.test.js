import { describe, expect, test } from "vitest";
import { headsOf } from "../../../../src/rules/boons/head-count.ts";
import { attacksLeft, canReact } from "../../../../src/rules/core/economy.ts";
import { has, isDead } from "../../../../src/rules/creature.ts";
import { shieldOf } from "../../../../src/rules/variants/armor-points/points.ts";
import {
  acOf,
  bandit,
  creature,
  d4,
  d6,
  d10,
  d20,
  fight,
  lost,
  monster,
  pointsOf,
  srd,
  under,
  use,
} from "./support.js";

const STANDARD = { rules: { ...under().rules, "armor-points": false } };
const REDUCED = { rules: { ...STANDARD.rules, "reduced-hit-points": true } };

async function facing(name, rules, foe = bandit()) {
  const seated = fight(monster(name), foe, rules);
  await seated[0].setRules(rules.rules);
  return seated;
}

describe.each([
  ["the standard rules", 25, 10, STANDARD],
  ["Reduced Hit Points", 12, 5, REDUCED],
])("under %s a hydra loses a head to %i damage, and a new one heals %i", (_, limit, heals, rules) => {
  async function round(...blows) {
    const [table, hydra, foe] = await facing("Hydra", rules);
    await table.startTurn(foe);
    for (const [amount, type] of blows) await table.damage(hydra, amount, type);
    await table.endTurn(foe);
    await table.startTurn(hydra);
    return [table, hydra, foe];
  }

  test("a turn's blows add up, cost one head at most, and two grow back", async () => {
    const [table, hydra] = await round([limit - 1, "slashing"], [1, "cold"], [limit, "slashing"]);
    expect([headsOf(hydra.data), attacksLeft(hydra.data)]).toEqual([4, 4]);
    await table.endTurn(hydra);
    expect([headsOf(hydra.data), lost(hydra)]).toEqual([6, 2 * limit - 2 * heals]);
  });

  test("the blows of two turns do not", async () => {
    const [table, hydra] = await round([limit - 1, "slashing"]);
    await table.damage(hydra, limit - 1, "slashing");
    expect(headsOf(hydra.data)).toBe(5);
  });

  test("after fire none grows back, then or later", async () => {
    const [table, hydra] = await round([limit - 1, "slashing"], [1, "fire"]);
    await table.endTurn(hydra);
    await table.startTurn(hydra);
    await table.endTurn(hydra);
    expect([headsOf(hydra.data), lost(hydra)]).toEqual([4, limit]);
  });
});

describe("a hydra", () => {
  async function beheaded(count, rules) {
    const [table, hydra, foe] = await facing("Hydra", rules, bandit({ hp: 500 }));
    let cards;
    for (let head = 0; head < count; head++) {
      await table.startTurn(foe);
      cards = await table.damage(hydra, 25, "slashing");
      await table.endTurn(foe);
    }
    return [table, hydra, foe, cards];
  }

  test("dies with its last head, and an undo brings both back", async () => {
    const [table, hydra, , cards] = await beheaded(5, STANDARD);
    expect(isDead(hydra.data)).toBe(true);
    await table.undo(cards);
    expect([isDead(hydra.data), headsOf(hydra.data), hydra.hp]).toEqual([false, 1, 172 - 100]);
  });

  test("bites once for each head that it has left", async () => {
    const [table, hydra, foe] = await beheaded(2, { ...STANDARD, seed: 1 });
    const { steps } = await use(table, hydra, "Multiattack", foe);
    expect(steps.filter(({ kind }) => kind === "attack")).toHaveLength(3);
  });

  test("has an opportunity attack for each, and no other second reaction", async () => {
    const [table, hydra, foe] = await beheaded(2, STANDARD);
    const left = [];
    for (let head = 0; head < 3; head++) {
      const { text } = await table.attack(hydra, "Bite", foe, { opportunity: true, dice: [d20(1)] });
      expect(text).not.toMatch(/already/);
      left.push([canReact(hydra.data, foe.id, true), canReact(hydra.data, foe.id)]);
    }
    expect(left).toEqual([
      [true, false],
      [true, false],
      [false, false],
    ]);
  });

  test("dodges once for each under Dodge and Parry", async () => {
    const [table, hydra, foe] = await beheaded(2, STANDARD);
    await table.setRules(under("dodge-and-parry").rules);
    for (let head = 0; head < 3; head++)
      await table.attack(foe, "Mace", hydra, { choices: ["Dodge"], dice: [d20(15, 19)] });
    expect(canReact(hydra.data, foe.id)).toBe(false);
  });
});

test.each([
  ["Clay Golem", 60, STANDARD],
  ["Flesh Golem", 40, STANDARD],
  ["Clay Golem", 30, REDUCED],
  ["Flesh Golem", 20, REDUCED],
])("a %s at %i hit points goes berserk on a 6, until it is whole", async (name, limit, rules) => {
  const [table, golem] = await facing(name, rules);
  await table.damage(golem, golem.hp - limit - 1, "force");
  await table.startTurn(golem);
  await table.damage(golem, 1, "force");
  await table.startTurn(golem, { dice: [d6(5)] });
  expect(has(golem.data, "berserk")).toBe(false);
  await table.startTurn(golem, { dice: [d6(6)] });
  expect(has(golem.data, "berserk")).toBe(true);
  await table.heal(golem, 200);
  expect(has(golem.data, "berserk")).toBe(false);
});

test.each([
  ["3d6", STANDARD, d6(1, 2, 3)],
  ["3d4", REDUCED, d4(1, 2, 3)],
])("a will-o'-wisp regains %s from the life that it consumes", async (_, rules, roll) => {
  const [table, wisp, victim] = await facing("Will-o'-Wisp", rules, creature("Ada", { hp: 30 }));
  await table.damage(wisp, 7, "force");
  await table.damage(victim, victim.hp, "force");
  await use(table, wisp, "Consume Life", victim, { dice: [d20(9), roll] });
  expect([isDead(victim.data), lost(wisp)]).toEqual([true, 1]);
});

test.each([
  ["the standard rules", STANDARD, [], 10],
  ["Armor Points, through plate but less Toughness", under(), [d20(10)], 8],
])("an aboleth drains the charmed under %s", async (_, rules, location, taken) => {
  const [table, aboleth, thrall] = await facing(
    "Aboleth",
    rules,
    creature("Ada", { hp: 30, con: 14, gear: ["Full Plate"] }),
  );
  aboleth.system.attributes.hp.value -= 20;
  const drain = (...dice) =>
    use(table, aboleth, "Psychic Drain (Costs 2 Actions)", thrall, { dice: [d6(3, 3, 4), ...dice] });
  expect((await drain()).text).toContain("No effect");
  await table.startTurn(aboleth);
  await table.endTurn(aboleth);
  await table.startTurn(thrall);
  await table.switchOn(thrall, "charmed");
  await drain(...location);
  expect([lost(thrall), lost(aboleth)]).toEqual([taken, 20 - taken]);
});

test.each([
  ["a bare head", 20, 10],
  ["a breastplate", 10, 10 - 8 - 1],
])("a Draining Kiss on %s", async (_, location, taken) => {
  const gear = ["Breastplate", srd("Ring of Protection", { attunement: "attuned" })];
  const [table, fiend, victim] = await facing("Succubus/Incubus", under(), creature("Ada", { hp: 30, gear }));
  await use(table, fiend, "Draining Kiss", victim, { dice: [d10(1, 1, 1, 1, 1), d20(2), d20(location)] });
  expect(lost(victim)).toBe(taken);
});

describe("a rust monster's antennae", () => {
  async function touching(rules, ...gear) {
    const [table, pest, victim] = await facing("Rust Monster", rules, creature("Ada", { gear }));
    const touch = (save, ...choices) => use(table, pest, "Antennae", victim, { dice: [d20(save)], choices });
    return [table, victim, touch];
  }

  test("cost metal armor 1 AC on a failed DC 11 save, until it is destroyed", async () => {
    const [table, victim, touch] = await touching(STANDARD, "Chain Shirt");
    const seen = [acOf(table, victim)];
    for (const save of [11, 10, 10]) {
      await touch(save);
      seen.push(acOf(table, victim));
    }
    expect([seen, victim.item("Chain Shirt").system.upkeep]).toEqual([[12, 12, 11, 10], "broken"]);
  });

  test.each([["Boiled Leather"], [srd("Chain Shirt +1")]])("spare leather and magic", async (piece) => {
    const [, , touch] = await touching(STANDARD, piece);
    expect((await touch(1)).text).toContain("No effect");
  });

  test("cost a shield 1 AC", async () => {
    const [table, victim, touch] = await touching(STANDARD, "Shield");
    await touch(1, "Shield");
    expect(acOf(table, victim)).toBe(11);
  });

  test("cost a shield 1 to parry and 1 Armor Point, and destroy it at +0", async () => {
    const [, victim, touch] = await touching(under("dodge-and-parry"), "Shield");
    await touch(1, "Shield");
    expect([shieldOf(victim.data).value, pointsOf(victim)]).toEqual([1, [0, 1, 0, 0]]);
    expect((await touch(1, "Shield")).text).toContain("rusts away");
    expect(shieldOf(victim.data)).toBeUndefined();
  });
});

describe("a shield guardian's Shield", () => {
  test("spoils one attack on the wearer by 2", async () => {
    const [table, guardian, wearer, foe] = fight(monster("Shield Guardian"), creature("Ada"), bandit(), STANDARD);
    await use(table, guardian, "Shield", wearer);
    const swing = async () => (await table.attack(foe, "Mace", wearer, { dice: [d20(5)] })).sum("Attack").total;
    expect([await swing(), await swing()]).toEqual([5, 5 + 2]);
  });

  test("adds 2 to one Dodge under Dodge and Parry, once the hit is known", async () => {
    const rules = { ...under("dodge-and-parry"), automatic: false };
    const [table, guardian, wearer, foe] = fight(monster("Shield Guardian"), creature("Ada"), bandit(), rules);
    const hit = await table.attack(foe, "Mace", wearer, { dice: [d20(14)] });
    await use(table, guardian, "Shield", wearer);
    await table.resume(hit, { choices: ["Dodge"], dice: [d20(12)] });
    expect(hit.text).toContain("turned aside");
    expect(has(wearer.data, "affected")).toBe(false);
  });
});
