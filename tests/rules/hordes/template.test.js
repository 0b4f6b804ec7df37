import { describe, expect, test } from "vitest";
import { creatureFrom } from "../../../src/rules/actor-source.ts";
import { speedOf } from "../../../src/rules/core/speed.ts";
import { cautionsFor, makeHorde, makeSwarm } from "../../../src/rules/hordes/template.ts";
import { usesOf } from "../../../src/rules/powers/limit.ts";
import { buildRuleset } from "../../../src/rules/registry.ts";
import {
  attacksIn,
  bite,
  camp,
  d6,
  d20,
  english,
  fight,
  hero,
  horde,
  levy,
  ogre,
  rat,
  refusal,
  sourceOf,
  srd,
  swarm,
  totalling,
  use,
} from "./support.js";

const named = (source, name) => source.items.find((item) => item.name === name);
const scores = ({ system }) => ["str", "int", "cha"].map((key) => system.abilities[key].value);
const wizard = () => hero("Wizard", 9, { has: ["Fireball", "Fear", "Hold Monster", "Burning Hands", "Cure Wounds"] });

describe("a horde", () => {
  test("of paladins has the Lay on Hands of one of them", () => {
    const made = creatureFrom(makeHorde(sourceOf(hero("Paladin", 3, { has: ["Lay on Hands"] }))));
    expect(usesOf(made, named(made, "Lay on Hands")).max).toBe(15);
  });

  test("has members that bear none of the original's lost Wound points", () => {
    const base = levy();
    base.system.vitality.woundPoints = 4;
    expect(JSON.parse(makeHorde(base).system.crowd.member).system.vitality.woundPoints).toBe(0);
  });

  test("has the book's figures, and leaves the original as it was", () => {
    const base = levy({ hurtTo: 3, gear: ["Mace", "Shortbow", srd("Fire Bolt")] });
    const before = structuredClone(base);
    const made = makeHorde(base);
    expect(base).toEqual(before);
    expect(made.system).toMatchObject({
      attributes: { hp: { value: 120, max: 120 }, hd: { faces: 20 } },
      details: { level: 11, cr: 0.125 },
      traits: { size: "grg" },
      wounds: { suffers: false },
    });
    expect(scores(made)).toEqual([16, 6, 6]);
    expect(made.prototypeToken).toMatchObject({ width: 4, height: 4 });
    expect(speedOf(creatureFrom(made), buildRuleset()).total).toBe(25);
    expect(named(made, "Fire Bolt")).toBeUndefined();
    expect(JSON.parse(made.system.crowd.member).system.attributes.hp.value).toBe(10);
  });

  test("of characters keeps their figures and features at their own level", () => {
    const rogue = hero("Rogue", 3, { has: ["Sneak Attack"], gear: ["Dagger"] });
    const made = creatureFrom(makeHorde(sourceOf(rogue)));
    expect(made.system.attributes.hp.max).toBe(12 * rogue.system.attributes.hp.max);
    expect([made.kind, made.system.details.cr]).toEqual(["npc", 2]);
    expect(named(made, "Sneak Attack").system.boons[0].value).toBe("2d6");
  });

  test.each([
    [1, 120, false, "Multiattack", 4],
    [1, 60, false, "Multiattack (Bloodied or spread)", 2],
    [1, 61, true, "Multiattack (Bloodied or spread)", 2],
    [1, 60, true, "Multiattack (Bloodied and spread)", 1],
    [2, 120, false, "Multiattack", 5],
    [2, 60, false, "Multiattack (Bloodied)", 3],
    [2, 120, true, "Multiattack (spread)", 2],
  ])(
    "of members with %i attacks, at %i hit points, spread %s, has only %s",
    async (attacks, hurtTo, spread, name, count) => {
      const [table, mob, foe] = fight(horde({ hurtTo, of: { system: { attributes: { attacks } } } }), ogre());
      if (spread) await table.act(mob, "spread");
      for (const other of mob.data.items.filter((item) => item.name.startsWith("Multiattack") && item.name !== name))
        expect(await refusal(use(table, mob, other.name, foe))).toContain(`attacks: ${count}`);
      expect(attacksIn(await use(table, mob, name, foe, { hold: true }))).toBe(count);
    },
  );

  test("takes 8 on initiative and skills, but not on a bare check", async () => {
    const [table, mob] = fight(horde());
    await table.do("rollInitiative", { actors: [mob] }, { dice: [d20(3)] });
    expect(mob.data.place.initiative).toBe(10);
    const total = async (test) => (await table.do("test", { actor: mob, test }, { dice: [d20(3)] })).notes[0].total;
    expect(await total({ kind: "skill", skill: "ath" })).toBe(11);
    expect(await total({ kind: "check", ability: "str" })).toBe(6);
  });

  test("is immune to what takes one creature, and saves with advantage against what takes it whole", async () => {
    const [table, mage, mob] = fight(wizard(), horde());
    expect((await use(table, mage, "Hold Monster", mob, { dice: [d20(1)] })).text).toContain("Cannot be Paralyzed");
    await use(table, mage, "Fear", mob, { dice: [d20(2, 3)] });
    expect([mob.has("paralyzed"), mob.has("frightened")]).toEqual([false, true]);
  });

  test("takes double from an area that covers it, unless it is spread", async () => {
    const [table, mage, mob] = fight(wizard(), horde());
    const fireball = () => use(table, mage, "Fireball", mob, { dice: [totalling(8, 6, 15), d20(2, 3)] });
    await fireball();
    expect(mob.hp).toBe(90);
    await use(table, mage, "Burning Hands", mob, { dice: [d6(2, 2, 1), d20(2)] });
    expect(mob.hp).toBe(85);
    await table.act(mob, "spread");
    await fireball();
    expect(mob.hp).toBe(70);
    expect(await refusal(use(table, mage, "Burning Hands", mob))).toContain("is spread out");
  });

  test("must be the only target of a spell for ten or more", async () => {
    const [table, mage, mob, other] = fight(hero("Wizard", 11, { has: ["Mass Suggestion"] }), horde(), ogre());
    expect(await refusal(use(table, mage, "Mass Suggestion", [mob, other]))).toContain("no other target");
  });
});

describe("a swarm", () => {
  test("has the book's figures", () => {
    const made = makeSwarm(rat());
    expect(made.system).toMatchObject({
      attributes: { hp: { max: 32 }, hd: { faces: 8 } },
      details: { level: 7 },
      traits: { size: "med", dr: { value: ["bludgeoning", "piercing", "slashing"] } },
    });
    expect(scores(made)).toEqual([10, 8, 8]);
    const larger = makeSwarm(rat({ system: { traits: { size: "sm" } } }));
    expect([larger.system.traits.size, larger.system.traits.dr.value, larger.prototypeToken.width]).toEqual([
      "lg",
      [],
      2,
    ]);
  });

  test.each([
    [1, "2d4"],
    [3, "2d4"],
    [4, "2d6"],
    [6, "2d8"],
    [9, "2d10"],
    [12, "2d12"],
    [99, "2d12"],
  ])("of creatures with %i hit points deals %s", (hp, formula) =>
    expect(named(makeSwarm(rat({ hp })), "Bite").system.damage.formula).toBe(formula),
  );

  test("doubles its dice for a venom, adds no modifier, and halves both while Bloodied", async () => {
    const of = { str: 14, gear: [bite({ extraDamage: { formula: "1d4", type: "poison" } })] };
    const [table, whole, thinned, foe] = fight(swarm({ of }), swarm({ of, name: "Few", hurtTo: 16 }), ogre());
    await table.attack(whole, "Bite", foe, { dice: [d20(8), d6(1, 2), d6(3, 4)] });
    expect(foe.hp).toBe(90);
    await table.attack(thinned, "Bite", foe, { dice: [d20(8), d6(2), d6(3)] });
    expect(foe.hp).toBe(85);
    expect(attacksIn(await use(table, whole, "Multiattack", foe, { hold: true }))).toBe(2);
    expect(await refusal(use(table, thinned, "Multiattack", foe))).toContain("attacks: 1");
  });

  test("of Tiny creatures reaches only into its own space", async () => {
    const [table, rats, foe] = fight(swarm(), ogre());
    expect(await refusal(table.attack(rats, "Bite", foe, { ground: [{ distance: 5 }] }))).toContain("share a space");
    expect((await table.attack(rats, "Bite", foe, { ground: [{ distance: 0 }] })).waiting).toEqual(["Attack roll"]);
  });

  test("gains no hit points of either kind, and takes double from any area", async () => {
    const [table, mage, rats] = camp(wizard(), swarm({ hurtTo: 30 }));
    await table.heal(rats, 2);
    await table.damage(rats, 5, "temphp");
    expect([rats.hp, rats.temp]).toEqual([30, 0]);
    await use(table, mage, "Burning Hands", rats, { dice: [d6(2, 2, 1), d20(2, 3)] });
    expect(rats.hp).toBe(20);
  });
});

test("a misfit is made with the book's caution, and only what is no single creature is refused", async () => {
  const cautions = (base, kind) => cautionsFor(base, kind).map(english).join(" ");
  expect(cautions(levy(), "horde") + cautions(rat(), "swarm")).toBe("");
  expect(cautions(rat(), "horde")).toContain("swarm of Tiny");
  expect(cautions(levy({ cr: 0.5 }), "swarm")).toMatch(/horde of Medium.*CR 1\/4/);
  expect(cautions(levy({ cr: 1, system: { traits: { size: "lg" } } }), "horde")).toMatch(/one by one.*CR 1\/2/);
  expect(await refusal(() => makeSwarm(makeHorde(levy())))).toContain("already");
  expect(await refusal(() => makeHorde({ ...levy(), type: "structure" }))).toContain("not a creature");
});
