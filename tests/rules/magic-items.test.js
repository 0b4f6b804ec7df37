import { describe, expect, test } from "vitest";
import { equipment, magicItems } from "../../packs/srd/equipment";
import { presentAc } from "../../src/rules/core/armor-class";
import { worthOf } from "../../src/rules/core/tools";
import { isUsable } from "../../src/rules/items";
import { creature, d4, d6, d8, d10, d20, Table, totalling } from "./support";

const ITEMS = [...equipment.documents, ...magicItems.documents];

/** Equipped, and attuned where that is asked for. */
function ready(name) {
  const { _id, type, system } = structuredClone(ITEMS.find((item) => item.name === name));
  if ("equipped" in system) system.equipped = true;
  if (system.attunement === "required") system.attunement = "attuned";
  return { _id, name, type, system };
}

function seat(gear, foe = {}, options = {}) {
  const table = new Table({ automatic: true, ...options });
  const hero = table.add(creature("Hero", { hp: 200, gear: gear.map(ready) }));
  const other = table.add(creature("Other", { kind: "npc", hp: 900, con: 30, ...foe }));
  const use = (name, targets, dice) =>
    table.do("usePower", { actor: hero, item: hero.item(name)._id, targets }, { dice });
  return { table, hero, other, use };
}

test("a magic weapon or armor has no price, and is salvaged for its nonmagical value at any price", () => {
  expect(magicItems.documents.filter(({ system }) => system.price?.value > 0 && system.plainValue > 0)).toEqual([]);
  const [sword, plate] = ["Vorpal Longsword", "Full Plate +1"].map((name) => ready(name).system);
  expect([sword.price.value, plate.price.value, worthOf(plate, 1 / 2)]).toEqual([0, 0, 7450]);
  expect(worthOf({ ...sword, price: { value: 24_000, denomination: "gp" } }, 1 / 4)).toBe(25);
});

test("every power runs, and spends what it should", async () => {
  const usable = ITEMS.filter((item) => isUsable(item) && item.system.power.activation !== "none");
  expect(usable.length).toBeGreaterThan(200);
  for (const { name, type, system } of usable) {
    if (type === "weapon" && system.power.activation === "hit") continue;
    const holder = ITEMS.find((item) => item.system.key === system.limit.pool)?.name ?? name;
    const { hero, other, use } = seat([...new Set([name, holder])], {}, { seed: 5 });
    expect((await use(name, [other])).text, name).toContain(name);
    if (hero.data.items.length === 0) expect(system.consumable, name).toBe(true);
    else {
      const { used, limit, consumable } = hero.item(holder).system;
      expect([used, Boolean(consumable)], name).toEqual([limit.max ? system.limit.cost : 0, false]);
    }
  }
}, 60_000);

describe("potions and flasks", () => {
  test("a potion of healing wakes a downed friend", async () => {
    const { table, other, use } = seat(
      ["Potion of Healing"],
      { kind: "character", hp: 10, con: 10, hurtTo: 1 },
      { seed: 1 },
    );
    await table.damage(other, 1, "psychic");
    expect(other.unconscious).toBe(true);
    await use("Potion of Healing", [other], [d4(3, 2)]);
    expect([other.hp, other.unconscious]).toEqual([7, false]);
  });

  test("a potion of resistance halves its kind of damage", async () => {
    const { table, hero, use } = seat(["Potion of Fire Resistance"]);
    await use("Potion of Fire Resistance", [hero]);
    await table.damage(hero, 8, "fire");
    expect(hero.hp).toBe(196);
  });

  test("acid deals 2d6 on a hit", async () => {
    const { other, use } = seat(["Acid"]);
    await use("Acid", [other], [d20(15), d6(3, 4)]);
    expect(other.hp).toBe(893);
  });
});

describe("wands and staffs", () => {
  test("a wand of fireballs has DC 15, and a die more for each further charge", async () => {
    const raised = "Wand of Fireballs: Fireball (Level 5)";
    const { hero, other, use } = seat(["Wand of Fireballs", raised]);
    await use("Wand of Fireballs", [other], [totalling(8, 6, 10), d20(14)]);
    expect(other.hp).toBe(890);
    await use(raised, [other], [totalling(10, 6, 12), d20(15)]);
    expect([other.hp, hero.item("Wand of Fireballs").system.used]).toEqual([884, 4]);
    await use(raised, [other], [totalling(10, 6, 12), d20(15)]);
    await expect(use("Wand of Fireballs", [other])).rejects.toThrow();
  });

  test("a wand of paralysis paralyzes on a failed save", async () => {
    const { other, use } = seat(["Wand of Paralysis"], { con: 10 });
    await use("Wand of Paralysis", [other], [d20(14)]);
    expect(other.has("paralyzed")).toBe(true);
  });
});

describe("what is worn and wielded", () => {
  test("protection adds up, and bracers of defense need a bare body", () => {
    const acWith = (...gear) => {
      const { table, hero } = seat(gear);
      return presentAc(hero.data, hero.figures.defense, table.rules).total;
    };
    expect(acWith("Ring of Protection", "Cloak of Protection", "Bracers of Defense")).toBe(14);
    expect(acWith("Bracers of Defense", "Elven Chain")).toBe(13);
  });

  test("a belt sets Strength", () => {
    expect(seat(["Belt of Cloud Giant Strength"]).hero.system.abilities.str.value).toBe(27);
  });

  test("a dragon slayer's dice are for dragons, and for its own hits", async () => {
    const gear = ["Dragon Slayer Rapier", "Longsword +1"];
    const hit = async (weapon, type, dice) => {
      const { table, hero, other } = seat(gear, { type });
      await table.attack(hero, weapon, other, { dice: [d20(12), dice] });
      return 900 - other.hp;
    };
    expect(await hit(gear[0], "dragon", [d8(2), d6(1, 1, 1)])).toBe(6);
    expect(await hit(gear[0], "beast", d8(2))).toBe(3);
    expect(await hit(gear[1], "dragon", d10(2))).toBe(3);
  });

  test("a giant slayer knocks a giant down", async () => {
    const { table, hero, other } = seat(["Giant Slayer Rapier"], { type: "giant" });
    await table.attack(hero, "Giant Slayer Rapier", other, { dice: [d20(12), d8(2), d6(1, 1), d20(14)] });
    expect([other.hp, other.has("prone")]).toEqual([895, true]);
  });
});
