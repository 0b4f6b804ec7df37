import { describe, expect, test } from "vitest";
import { spells } from "../../../packs/srd/spells";
import { presentAc } from "../../../src/rules/core/armor-class";
import { SLOT_KEYS } from "../../../src/rules/powers/data";
import { camp, creature, d4, d6, d8, d10, d20, fight, item } from "../support";

const spell = (name) => structuredClone(spells.documents.find((other) => other.name === name));
const effectOf = ({ effects }, wanted) => effects.find(({ key }) => key === wanted)?.value;
const SLOTS = Object.fromEntries(SLOT_KEYS.map((key) => [key, { override: key === "pact" ? 0 : 2 }]));

/** Wisdom 18. At level 1 she attacks at +6 and is saved against at DC 14. */
function priest(name, level = 1) {
  const system = { spells: SLOTS, attributes: { spellcasting: "wis" } };
  return creature("Priest", { level, wis: 18, hp: 500, hurtTo: 400, gear: [spell(name), "Mace"], system });
}
const other = (options) => creature("Other", { kind: "npc", hp: 600, hurtTo: 500, gear: ["Mace"], ...options });

function cast(table, caster, targets, { dice, choices, ...order } = {}) {
  const { _id } = caster.data.items.find(({ type }) => type === "spell");
  return table.do("usePower", { actor: caster, item: _id, targets, ...order }, { dice, choices });
}

describe("every spell", () => {
  const castings = spells.documents.flatMap(({ name, system }) =>
    // A cantrip grows with its caster, and any other spell with its slot.
    (system.level === 0
      ? [
          [0, 1],
          [0, 17],
        ]
      : [...new Set([system.level, 9])].map((slot) => [slot, 17])
    ).map(([slot, level]) => ({ name, slot, level, power: system.power })),
  );

  test.each(castings)(
    "$name is cast with slot $slot at level $level, and runs its course",
    async ({ name, slot, level, power }) => {
      const type = effectOf(power, "only")?.split(",")[0] ?? "humanoid";
      const sit = power.activation === "time" ? camp : fight;
      const [table, caster, target] = sit(priest(name, level), other({ type }), {
        seed: slot + level,
        automatic: true,
      });
      if (sit === fight) await table.startTurn(caster);

      const cards = await cast(table, caster, [target], { level: slot });
      expect(cards.text).toContain(name);
      if (slot > 0) expect(caster.system.spells[`spell${slot}`].spent).toBe(1);
      if (power.attack === "none") expect(caster.has("concentrating")).toBe(power.concentration);
      const harms = power.amounts.some(
        ({ when, types }) => ["always", "first"].includes(when) && !["healing", "temphp"].includes(types[0]),
      );
      const isSure = power.attack === "none" && (power.save === "none" || power.onSave !== "none");
      if (harms && isSure && effectOf(power, "pool") === undefined) expect(target.hp).toBeLessThan(500);

      if (sit === fight) {
        await table.endTurn(caster);
        await table.startTurn(target);
        await table.endTurn(target);
        await table.startTurn(caster);
      }
      if (effectOf(power, "repeats")) await cast(table, caster, [target], { again: true });
      if (sit === fight) await table.endCombat();
      await table.passTime(power.seconds + 12);
      const left = [caster, target].flatMap(({ system }) => system.conditions).filter(({ origin }) => origin);
      if (!["rest", "dispelled"].includes(effectOf(power, "until"))) expect(left).toEqual([]);
    },
  );
});

describe("the SRD's figures", () => {
  const all = (count, dice) => Array(count).fill(dice);
  const HIT = d20(15);
  const FAIL = d20(2);
  const SAVE = d20(19);

  test.each([
    ["Fireball", 3, [all(8, d6(3)), FAIL], 24],
    ["Fireball", 5, [all(10, d6(2)), SAVE], 10],
    ["Inflict Wounds", 2, [HIT, all(4, d10(2))], 8],
    ["Magic Missile", 3, d4(2), 15],
    ["Scorching Ray", 3, all(4, [HIT, d6(1, 2)]), 12],
    ["Spiritual Weapon", 3, [HIT, d8(1)], 5],
    ["Spiritual Weapon", 4, [HIT, d8(1, 1)], 6],
    ["Ice Storm", 5, [all(3, d8(2)), all(4, d6(1)), FAIL], 10],
    ["Disintegrate", 7, [all(13, d6(1)), FAIL], 53],
    ["Disintegrate", 6, [all(10, d6(1)), SAVE], 0],
    ["Feeblemind", 8, [all(4, d6(2)), SAVE], 8],
    ["Cure Wounds", 3, all(3, d8(5)), -19],
    ["Heal", 8, [], -90],
    ["Regenerate", 7, all(4, d8(1)), -19],
    ["Aid", 4, [], -15],
  ])("%s with slot %i", async (name, level, dice, loss) => {
    const [table, caster, target] = camp(priest(name), other());
    await cast(table, caster, [target], { level, dice });
    expect(500 - target.hp).toBe(loss);
  });

  test.each([
    [4, 1],
    [5, 2],
    [11, 3],
    [17, 4],
  ])("Sacred Flame at level %i rolls %id8", async (level, count) => {
    const [table, caster, target] = camp(priest("Sacred Flame", level), other());
    await cast(table, caster, [target], { dice: [all(count, d8(2)), FAIL] });
    expect(target.hp).toBe(500 - 2 * count);
  });

  test.each([
    ["Mage Armor", 13],
    ["Shield of Faith", 12],
    ["Barkskin", 16],
    ["Haste", 12],
    ["Warding Bond", 11],
  ])("%s makes AC 10 into %i", async (name, ac) => {
    const [table, caster, target] = camp(priest(name), other());
    await cast(table, caster, [target]);
    expect(presentAc(target.data, target.figures.defense, table.rules).total).toBe(ac);
  });

  test("Sleep takes the weakest, and harms nobody", async () => {
    const [table, caster, weak, strong] = camp(priest("Sleep"), other({ hurtTo: 9 }), creature("Strong", { hp: 12 }));
    await cast(table, caster, [strong, weak], { dice: all(5, d8(4)) });
    expect([weak.unconscious, weak.hp, strong.unconscious]).toEqual([true, 9, false]);
  });

  test("Moonbeam burns nobody until it is used again", async () => {
    const [table, caster, target] = camp(priest("Moonbeam"), other());
    await cast(table, caster, [target], { level: 3 });
    expect(target.hp).toBe(500);
    await cast(table, caster, [target], { again: true, dice: [all(3, d10(2)), FAIL] });
    expect(target.hp).toBe(494);
  });

  test("Hunter's Mark adds a die to its caster's hit on the quarry", async () => {
    const [table, caster, target] = camp(priest("Hunter's Mark"), other());
    await cast(table, caster, [target]);
    await table.attack(caster, "Mace", target, { dice: [HIT, d8(2), d6(3)] });
    expect(target.hp).toBe(495);
  });

  test("Power Word Stun allows no save until its target's turn ends", async () => {
    const [table, caster, target] = fight(priest("Power Word Stun"), other({ hp: 150, hurtTo: 150 }));
    await cast(table, caster, [target]);
    await table.startTurn(target);
    expect(target.has("stunned")).toBe(true);
    await table.endTurn(target, { dice: SAVE });
    expect(target.has("stunned")).toBe(false);
  });

  test("Fire Shield guards its caster, and burns an attacker", async () => {
    const [table, caster, attacker] = camp(priest("Fire Shield"), other());
    await cast(table, caster, [], { variant: "cold" });
    await table.damage(caster, 10, "cold");
    await cast(table, caster, [attacker], { again: true, dice: d8(3, 4) });
    expect([caster.hp, attacker.hp]).toEqual([395, 493]);
  });

  test("Harm leaves its target 1 hit point", async () => {
    const [table, caster, target] = camp(priest("Harm"), other({ hurtTo: 5 }));
    await cast(table, caster, [target], { dice: [all(14, d6(1)), FAIL, d20(20)] });
    expect(target.hp).toBe(1);
  });

  const INJURIES = [
    "bludgeoning-minor-concussion",
    "psychic-long-term-madness",
    "psychic-indefinite-madness",
    "bludgeoning-broken-leg",
    "slashing-lose-an-eye",
  ];
  test.each([
    ["Healing Word", 1, 1],
    ["Lesser Restoration", 2, 2],
    ["Greater Restoration", 5, 3],
    ["Cure Wounds", 5, 3],
    ["Cure Wounds", 6, 4],
    ["Heal", 6, 4],
    ["Regenerate", 7, 5],
    ["False Life", 7, 0],
  ])("%s with slot %i cures the lightest %i of five injuries", async (name, level, cured) => {
    const hurt = priest(name);
    const injuries = INJURIES.map((injury) => item(injury));
    hurt.items.push(...injuries);
    const [table, caster] = camp(hurt, { seed: 1 });
    await cast(table, caster, [caster], { level });
    expect(caster.injuries).toEqual(injuries.slice(cured).map((injury) => injury.name));
  });
});
