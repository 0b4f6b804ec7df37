import { describe, expect, test } from "vitest";
import { ada, bandit, brenna, d6, d8, d20, fight, hero, item, ogre, srd, use } from "../../powers/support.js";

const rules = {
  "realistic-defense": true,
  wounds: false,
  injuries: false,
  "critical-hits": false,
  "exceptional-success": false,
};
const figures = (made) => {
  const [, seat] = fight(made, { rules });
  const { ac, dr, gap } = seat.figures.defense;
  return { ac: ac.total, dr: dr.piercing.total, coverage: gap.total };
};
const fixed = (flat, more) => ogre({ system: { attributes: { ac: { flat } } }, ...more });

/** What a blow of this attack total takes off. `more` is extra damage, and the club's own is 8 bludgeoning. */
async function struck(made, total, { more, type = "bludgeoning", also = {} } = {}) {
  const extraDamage = { formula: more ?? "", type: "fire" };
  const club = item("Mace", { properties: [], damage: { types: [type] }, extraDamage });
  const [table, target, foe] = fight(made, bandit({ gear: [club] }), { rules: { ...rules, ...also } });
  const before = target.hp;
  const cards = await table.attack(foe, "Mace", target, { bonus: String(total - 12), dice: [d20(10), d8(8)] });
  return { taken: before - target.hp, text: cards.text };
}

describe("the figures", () => {
  test.each([
    ["bare", ada({ dex: 16 }), { ac: 13, dr: 0, coverage: 12 }],
    ["Brenna", brenna(), { ac: 13, dr: 3, coverage: 20 }],
    ["hides", ada({ gear: ["Hide Tunic"] }), { ac: 10, dr: 1, coverage: 15 }],
    ["a breastplate", ada({ dex: 18, gear: ["Breastplate"] }), { ac: 12, dr: 3, coverage: 17 }],
    [
      "plate",
      ada({ dex: 18, gear: ["Aketon", "Full Plate", "Great Helm", "Shield"] }),
      { ac: 12, dr: 8, coverage: 21 },
    ],
    [
      "magic",
      ada({ gear: [item("Chain Shirt", { magicBonus: 2, key: "own" }), item("Shield", { magicBonus: 1 })] }),
      { ac: 13, dr: 4, coverage: 18 },
    ],
    ["sundered", ada({ gear: [item("Breastplate", { sundered: true })] }), { ac: 10, dr: 3, coverage: 15 }],
    [
      "sundered and worn",
      ada({ gear: [item("Breastplate", { sundered: true, upkeep: "wornOut" })] }),
      { ac: 10, dr: 3, coverage: 13 },
    ],
    ["a fixed AC", fixed(17, { dex: 14, cr: 5 }), { ac: 13, dr: 5, coverage: 18 }],
    ["a fixed AC with a shield", fixed(18, { gear: ["Chainmail", "Shield"] }), { ac: 12, dr: 6, coverage: 19 }],
    ["a low fixed AC", fixed(8), { ac: 10, dr: 0, coverage: 12 }],
  ])("%s", (_, made, expected) => expect(figures(made)).toEqual(expected));

  test("a Confirmation Roll still adds only the small Coverage", () => {
    expect(fight(brenna(), { rules })[1].figures.defense.coverage.total).toBe(2);
  });
});

describe("a blow", () => {
  test.each([
    [13, "bludgeoning", 5, "lands on armor"],
    [19, "slashing", 3, "lands on armor"],
    [20, "slashing", 8, "finds a gap"],
    [13, "cold", 5, "lands on armor"],
    [13, "force", 8, ""],
    [13, "psychic", 8, ""],
    [13, "radiant", 8, ""],
  ])("of %i on Brenna, %s", async (total, type, taken, line) => {
    expect(await struck(brenna(), total, { type })).toEqual({ taken, text: expect.stringContaining(line) });
  });

  test("of two types meets the DR once", async () => {
    expect((await struck(ada({ gear: ["Full Plate", "Aketon", "Mail Cloak"] }), 12, { more: "5" })).taken).toBe(4);
  });

  test("with no attack meets DR only if it is physical, and no fall does", async () => {
    const [table, her] = fight(brenna(), { rules });
    await table.damage(her, { piercing: 5, fire: 5 });
    expect(her.hp).toBe(37);
    await table.do("fall", { actor: her, feet: 10 }, { dice: d6(4) });
    expect(her.hp).toBe(33);
  });

  test.each([
    [["Chainmail"], "fire", 3],
    [["Gambeson"], "fire", 8],
    [["Gambeson"], "cold", 7],
    [["Chainmail"], "cold", 8],
    [["Chainmail"], "lightning", 8],
    [["Hide Tunic"], "lightning", 7],
    [["Chainmail"], "thunder", 8],
    [["Breastplate"], "thunder", 5],
    [[item("Breastplate", { magicBonus: 1 })], "force", 4],
    [["Breastplate", "Chain Coif"], "necrotic", 8],
    [["Breastplate", "Chain Coif", "Steel Bracers"], "radiant", 5],
  ])("with Armor Materials, case %#", async (gear, type, taken) => {
    expect((await struck(ada({ gear }), 12, { type, also: { "armor-materials": true } })).taken).toBe(taken);
  });

  test.each([
    [3, false],
    [4, true],
  ])("of %i against DR 3 brings its further effects only with damage", async (damage, trips) => {
    const hook = item("Mace", { properties: [{ key: "tripping", value: "" }] });
    const [table, her, foe] = fight(brenna(), bandit({ gear: [hook] }), { rules });
    const cards = await table.attack(foe, "Mace", her, { dice: [d20(16), d8(damage)] });
    expect(cards.text.includes("Tripping")).toBe(trips);
  });
});

describe("features and properties", () => {
  const unarmored = (name, more) =>
    hero(name, 1, { con: 16, wis: 16, has: [srd(`unarmored-defense-${name.toLowerCase()}`)], ...more });
  const acOf = async (made) => {
    const [table, target, foe] = fight(made, bandit(), { rules });
    return (await table.attack(foe, "Mace", target, { dice: d20(2) })).sum("Armor Class").total;
  };

  test("a monk's Unarmored Defense is AC, and a barbarian's is DR with no gap", async () => {
    expect([await acOf(unarmored("Monk")), await acOf(unarmored("Barbarian"))]).toEqual([13, 10]);
    expect((await struck(unarmored("Barbarian"), 25)).taken).toBe(5);
  });

  test("Draconic Resilience is DR", () => {
    expect(figures(hero("Sorcerer", 1, { has: ["Draconic Resilience"] }))).toEqual({ ac: 10, dr: 3, coverage: 17 });
  });

  test.each([
    [10, d8(1), 10, 7],
    [20, d8(1, 1), 20, 11],
  ])("Power Attack with a d20 of %i trades proficiency for damage", async (face, damage, total, taken) => {
    const [table, her, foe] = fight(brenna({ gear: ["Mace"] }), bandit(), { rules });
    const cards = await table.attack(her, "Mace", foe, { maneuver: "powerAttack", dice: [d20(face), damage] });
    expect([cards.sum("Attack").total, 30 - foe.hp]).toEqual([total, taken]);
  });

  test.each([
    ["Spear", ada({ gear: ["Chain Shirt"] }), 5],
    ["Spear", ada({ gear: ["Scale Mail"] }), 4],
    ["Mace", ogre({ system: { attributes: { ac: { flat: 14, natural: true } } } }), 4],
    ["Mace", ogre({ system: { attributes: { ac: { flat: 15, natural: true } } } }), 6],
  ])("Sharp asks for DR 2 or less, and Sundering for 5 or more: case %#", async (weapon, made, total) => {
    const [table, target, foe] = fight(made, bandit({ gear: [weapon] }), { rules });
    expect((await table.attack(foe, weapon, target, { dice: d20(2) })).sum("Attack").total).toBe(total);
  });

  test("Velocity ignores a Hard piece's DR, and not AC", async () => {
    const swift = item("Mace", { properties: [{ key: "velocity", value: "" }] });
    const [table, her, foe] = fight(ada({ gear: ["Aketon", "Full Plate"] }), bandit({ gear: [swift] }), { rules });
    await table.attack(foe, "Mace", her, { dice: d20(7) });
    await table.attack(foe, "Mace", her, { dice: [d20(8), d8(5, 5)] });
    expect(her.hp).toBe(26);
  });
});

test("Barkskin gives DR 6, and no AC", async () => {
  const [table, druid, foe] = fight(hero("Druid", 3, { wis: 14, has: ["Barkskin"] }), bandit(), { rules });
  await use(table, druid, "Barkskin", druid);
  const before = druid.hp;
  await table.attack(foe, "Mace", druid, { dice: [d20(8), d8(8), d20(20)] });
  expect(before - druid.hp).toBe(2);
});
