import { expect, test } from "vitest";
import { saveBonus, skillBonus } from "../../../src/rules/figures.ts";
import { camp, NO_TABLES, ogre, use } from "../../rules/powers/support.js";
import { d6, d8, d10, d20, refusal } from "../../rules/support/index.js";
import { paste, plainWith, WARDEN } from "./blocks.js";

const attack = (name, hit, aim = "reach 5 ft.", way = "Melee") =>
  `${name}. ${way} Weapon Attack: +4 to hit, ${aim}, one target. Hit: ${hit}`;
const acting = (...lines) => paste(plainWith("Actions", ...lines));

test("the printed figures are kept, also where proficiency does not explain them", () => {
  const { actor, creature, system, under } = paste(WARDEN);
  expect(system).toMatchObject({
    attributes: {
      ac: { flat: 16, natural: true },
      hp: { value: 85, max: 85 },
      hd: { faces: 10 },
      attacks: 3,
      senses: { darkvision: 60 },
    },
    details: { cr: 5, level: 10 },
    traits: {
      size: "lg",
      dr: { value: ["cold"] },
      ci: { value: ["poisoned", "exhausted"] },
      languages: ["Common", "Sylvan"],
    },
  });
  expect(["str", "con", "wis"].map((key) => saveBonus(creature, key).total)).toEqual([4, 6, 6]);
  expect(["prc", "ste", "ath"].map((key) => skillBonus(creature, key).total)).toEqual([5, 7, 4]);
  expect(system.details.notes).toContain("swim 40 ft.");
  expect(actor.prototypeToken).toMatchObject({ width: 2, height: 2 });
  expect([under("check"), under("text")]).toEqual([[], ["Reed Cloak"]]);
});

test("Multiattack makes each attack with its printed damage and rider", async () => {
  const [table, warden, foe] = camp(paste(WARDEN).creature, ogre(), NO_TABLES);
  const dice = [d20(3), d10(5, 5), d6(2), d20(2), d8(3), d20(13), d20(1, 1)];
  await use(table, warden, "Multiattack", foe, { dice });
  expect(foe.hp).toBe(100 - 14 - 2 - 8);
  expect(foe.system.conditions.map(({ key }) => key)).toContain("prone");
});

test("a breath is halved by a save, and is then spent", async () => {
  const [table, warden, foe] = camp(paste(WARDEN).creature, ogre(), NO_TABLES);
  await use(table, warden, "Marsh Breath", foe, { dice: [d6(3, 3, 3, 3), d20(13)] });
  expect(foe.hp).toBe(94);
  expect(await refusal(use(table, warden, "Marsh Breath", foe))).toContain("Marsh Breath");
});

test("legendary actions are paid from one pool", async () => {
  const [table, warden, foe] = camp(paste(WARDEN).creature, ogre(), NO_TABLES);
  await use(table, warden, "Swipe (Costs 2 Actions)", foe, { dice: [d20(1)] });
  expect(await refusal(use(table, warden, "Swipe (Costs 2 Actions)", foe))).toContain("Legendary Actions");
  expect(warden.item("Legendary Resistance").system).toMatchObject({
    limit: { max: "2", per: "day" },
    boons: [{ key: "legendaryResistance" }],
  });
});

test("a resistance to nonmagical weapons gives way to silver", async () => {
  const [table, warden, foe] = camp(paste(WARDEN).creature, ogre(), NO_TABLES);
  await table.attack(foe, "Mace", warden, { dice: [d20(15), d8(8)] });
  expect(warden.hp).toBe(81);
  foe.item("Mace").system.material = "silvered";
  await table.attack(foe, "Mace", warden, { dice: [d20(15), d8(8)] });
  expect(warden.hp).toBe(73);
});

test.each([
  ["It makes two Bite attacks or three Sling attacks.", "2 bite/3 sling"],
  ["It makes two attacks, using Bite or Sling in any combination.", "2 bite/2 sling"],
  [
    "It makes three attacks: one with its bite and two with its tail spikes or tail.",
    "1 bite, 2 tail/1 bite, 2 tail-spike",
  ],
  ["It makes two ranged attacks.", "2 sling"],
  ["It attacks twice with its tail.", "2 tail"],
  ["It makes 1d4 bite attacks.", undefined],
  ["It makes two attacks with its halberd.", undefined],
])("%s", (text, strikes) => {
  const melee = ["Bite", "Tail", "Tail Spike"].map((name) => attack(name, "1 piercing damage."));
  const { item } = acting(
    `Multiattack. ${text}`,
    ...melee,
    attack("Sling", "1 piercing damage.", "range 30/120 ft.", "Ranged"),
  );
  expect(item("Multiattack").power.effects[0]?.value).toBe(strikes);
});

test("a real weapon has the book's properties and the printed dice", () => {
  const hit = "5 (1d6 + 2) piercing damage, or 6 (1d8 + 2) piercing damage if used with two hands.";
  const { item } = acting(
    attack("Spear", hit, "reach 5 ft. or range 20/60 ft.", "Melee or Ranged"),
    attack("Bite", "1 piercing damage."),
  );
  expect(item("Spear")).toMatchObject({
    category: "simple",
    damage: { formula: "1d6" },
    range: { normal: 20, long: 60 },
  });
  expect(item("Spear").properties.map(({ key, value }) => key + value)).toEqual(
    expect.arrayContaining(["sharp1", "thrown", "versatile1d8"]),
  );
  expect(item("Bite")).toMatchObject({ category: "natural", properties: [] });
});

test("what hangs on a proviso is never applied by itself", () => {
  const { item, under } = acting(
    attack(
      "Butt",
      "1 bludgeoning damage. If the target is Small, it must succeed on a DC 12 Strength saving throw or be knocked prone.",
    ),
    attack("Sting", "1 piercing damage plus 7 (2d6) poison damage if the moon is full."),
    attack("Hug", "1 bludgeoning damage, and the target is grappled (escape DC 12) if it is Small."),
    "Hiss. One creature must succeed on a DC 11 Wisdom saving throw or be stunned unless it is deaf.",
  );
  expect([item("Butt").power.activation, item("Butt (Effect)").power.activation]).toEqual(["none", "hit"]);
  expect([item("Hug").power.effects, item("Hug (Effect)").power.effects]).toEqual([
    [],
    [{ key: "grapples", value: "12" }],
  ]);
  expect(item("Sting").extraDamage.formula).toBe("");
  expect(item("Hiss").power).toMatchObject({ save: "wis", dc: 11, effects: [] });
  expect(under("check").join()).toMatch(/Sting.*moon is full.*Hug.*escape dc 12.*Hiss.*unless it is deaf/);
});

test("a Parry turns one hit, and no later one", async () => {
  const { creature } = paste(plainWith("Reactions", "Parry. It adds 3 to its AC against one melee attack."));
  const [table, fencer, foe] = camp(creature, ogre(), NO_TABLES);
  await table.attack(foe, "Mace", fencer, { dice: [d20(12)], choices: ["ward"] });
  expect(fencer.hp).toBe(40);
  await table.attack(foe, "Mace", fencer, { dice: [d20(12), d8(5)] });
  expect(fencer.hp).toBe(35);
});

test("a swarm deals half its dice once it is bloodied", async () => {
  const hit = "7 (2d6) piercing damage, or 3 (1d6) piercing damage if the swarm has half of its hit points or fewer.";
  const [table, swarm, foe] = camp(acting(attack("Bites", hit)).creature, ogre(), NO_TABLES);
  await table.attack(swarm, "Bites", foe, { dice: [d20(10), d6(4, 5)] });
  swarm.system.attributes.hp.value = 20;
  await table.attack(swarm, "Bites", foe, { dice: [d20(10), d6(3)] });
  expect(foe.hp).toBe(100 - 9 - 3);
});

test("a caster has the catalog's spells, with only the printed slots, uses and DC", async () => {
  const { creature, item, under } = paste(
    plainWith(
      "Innate Spellcasting. Its spellcasting ability is Charisma (spell save DC 11).",
      "1/day each: bane, moonfall",
      "Spellcasting. It is a 5th-level spellcaster. Its spellcasting ability is Wisdom (spell save DC 17).",
      "Cantrips (at will): sacred flame",
      "1st level (1 slot): burning\nhands",
    ),
  );
  expect(item("Bane")).toMatchObject({ preparation: "innate", limit: { max: "1", per: "day" }, power: { dc: 11 } });
  expect(under("check").join()).toContain("moonfall");
  const [table, caster, foe] = camp(creature, ogre(), NO_TABLES);
  await use(table, caster, "Burning Hands", foe, { dice: [d6(2, 2, 2), d20(16)] });
  await use(table, caster, "Sacred Flame", foe, { dice: [d8(1, 1), d20(16)] });
  expect(foe.hp).toBe(100 - 6 - 2);
  expect(await refusal(use(table, caster, "Burning Hands", foe))).toContain("slot");
});
