/** Small exports in each shape that dnd5e has written, made by hand. */
const idFor = (name) => name.replace(/\W/g, "").padEnd(16, "0").slice(0, 16);
const scores = (...values) =>
  Object.fromEntries(["str", "dex", "con", "int", "wis", "cha"].map((key, index) => [key, { value: values[index] }]));

export const item = (type, name, system = {}, more = {}) => ({ _id: idFor(name), name, type, system, ...more });
export const effect = (name, changes, more = {}) => ({
  name,
  transfer: true,
  changes: Object.entries(changes).map(([key, value]) => ({ key: `system.${key}`, mode: 2, value })),
  ...more,
});
const dice = (number, denomination, type, more = {}) => ({ number, denomination, types: [type], ...more });
const action = { type: "action", value: 1 };

/** A 5th-level fighter with 10s in everything, and so 34 hit points. */
export function plain(items = [], system = {}, more = {}) {
  const fighter = item("class", "Fighter", { levels: 5, hd: { denomination: "d10" } });
  return {
    name: "Wat",
    type: "character",
    system: { abilities: scores(10, 10, 10, 10, 10, 10), ...system },
    items: [fighter, ...items],
    ...more,
  };
}

/** 1.x: `data`, a race as text, a typed maximum, and effects copied to the actor. */
export function hild() {
  const early = (...given) => {
    const { system, ...rest } = item(...given);
    return { ...rest, data: system };
  };
  const luck = { label: "Luck", changes: [{ key: "data.bonuses.abilities.save", mode: 2, value: "+1" }] };
  return {
    name: "Hild",
    type: "character",
    flags: { exportSource: { system: "dnd5e", systemVersion: "1.5.7" } },
    data: {
      abilities: { ...scores(16, 14, 14, 8, 10, 10), str: { value: 16, proficient: 1 } },
      attributes: { ac: { calc: "default" }, hp: { value: 40, max: 55 }, movement: { walk: 40, fly: 20 } },
      details: {
        race: "Half-Orc",
        xp: { value: 7000 },
        biography: { value: "<p>Born in Le&oacute;n.</p><p>Left.</p>" },
      },
      skills: { ath: { value: 2 } },
      traits: { languages: { value: ["common", "deep"], custom: "Old Norse" }, toolProf: { value: ["thief", "drum"] } },
      currency: { gp: 12, ep: 3 },
      resources: { primary: { label: "Runes", value: 1, max: 3, lr: true } },
    },
    items: [
      early("class", "Barbarian", { levels: 5, hitDice: "d12", hitDiceUsed: 2, subclass: "Berserker" }),
      early("feat", "Rage", { uses: { value: 1, max: "@classes.barbarian.levels > 2 ? 3 : 2", per: "lr" } }),
      early("feat", "Fast Movement"),
      early("feat", "Carve a Rune", {
        activation: { type: "bonus" },
        consume: { type: "attribute", target: "resources.primary.value", amount: 2 },
      }),
      early("weapon", "Greatsword +1", {
        price: 1000,
        weaponType: "martialM",
        actionType: "mwak",
        attackBonus: 1,
        proficient: true,
        damage: { parts: [["2d6 + @mod + 1", "slashing"]] },
      }),
      early("equipment", "Studded Leather +1", { equipped: true, rarity: "Rare", armor: { type: "light", value: 13 } }),
      early("equipment", "Hare's Foot", { equipped: true }, { effects: [{ ...luck, transfer: true }] }),
    ],
    effects: [{ ...luck, origin: `Actor.x.Item.${idFor("Hare's Foot")}` }],
  };
}

/** 3.x: a monster whose actions are in each item's own fields. */
export function wyrm() {
  return {
    name: "Fen Wyrm",
    type: "npc",
    system: {
      abilities: scores(18, 14, 16, 6, 12, 8),
      attributes: { ac: { calc: "natural", flat: 16 }, hp: { value: 85, max: 85, formula: "10d10 + 30" } },
      details: { cr: 5, type: { value: "dragon" } },
      traits: { size: "lg", dr: { value: ["slashing"], bypasses: ["mgc"] }, ci: { value: ["exhaustion"] } },
      resources: { legact: { value: 3, max: 3 } },
    },
    items: [
      item("feat", "Multiattack", { description: { value: "<p>It makes three attacks: one bite and two claws.</p>" } }),
      item("weapon", "Bite", {
        description: { value: "The target must pass a DC 14 Constitution saving throw or be poisoned for 1 minute." },
        type: { value: "natural" },
        actionType: "mwak",
        attack: { bonus: "1" },
        range: { value: 10 },
        damage: {
          parts: [
            ["2d8 + @mod", "piercing"],
            ["1d6", "acid"],
          ],
        },
      }),
      item("weapon", "Longsword", {
        type: { value: "martialM" },
        actionType: "mwak",
        properties: ["ver"],
        damage: { parts: [["2d8 + @mod", "slashing"]], versatile: "2d10 + @mod" },
      }),
      item("feat", "Bog Breath", {
        activation: action,
        actionType: "save",
        target: { type: "cone", value: 30 },
        save: { ability: "dex", dc: 15, scaling: "flat" },
        damage: { parts: [["6d6", "acid"]] },
        recharge: { value: 5, charged: false },
      }),
      item("weapon", "Thrash", { activation: { type: "legendary", cost: 2 } }),
    ],
  };
}

/** 5.x: activities, advancements, containers, metres and translated names. */
export function ysolde() {
  const rolls = { type: "HitPoints", value: { 1: "max", 2: 3, 3: "avg" } };
  const scale = {
    type: "ScaleValue",
    configuration: { identifier: "zeal", scale: { 1: { value: 1 }, 3: { value: 2 } } },
  };
  return {
    name: "Ysolde",
    type: "character",
    _stats: { systemId: "dnd5e", systemVersion: "5.1.0" },
    system: {
      abilities: scores(14, 12, 14, 10, 16, 10),
      attributes: { ac: { calc: "default" }, hp: { value: 20, max: null }, spellcasting: "wis" },
      spells: { spell1: { value: 1 }, spell2: { value: 2 } },
      tools: { herb: { value: 2 } },
    },
    items: [
      item("class", "Clerc", {
        identifier: "cleric",
        levels: 3,
        hd: { denomination: "d8" },
        advancement: [rolls, scale],
      }),
      item("race", "Fée", { movement: { walk: 7.5, units: "m" }, senses: { darkvision: 18, units: "m" } }),
      item("equipment", "Cotte", {
        equipped: true,
        type: { value: "heavy", baseItem: "chainmail" },
        armor: { value: 16 },
      }),
      item("equipment", "Shield", { equipped: true, type: { value: "shield" }, armor: { value: 2 } }),
      item("weapon", "Masse", {
        equipped: true,
        type: { value: "simpleM", baseItem: "mace" },
        damage: { base: dice(1, 6, "bludgeoning") },
        activities: { a: { type: "attack", activation: action } },
      }),
      item("container", "Backpack", { currency: { sp: 7 } }),
      item("loot", "Odd Idol", { container: idFor("Backpack"), weight: { value: 1, units: "kg" }, quantity: 2 }),
      item(
        "spell",
        "Nappe de brouillard",
        { level: 1, method: "spell", prepared: 0 },
        {
          _stats: { compendiumSource: "Compendium.dnd5e.spells.Item.IBJmWjzbQGu7M4UX" },
        },
      ),
      item("spell", "Thorn Hail", {
        level: 2,
        school: "trs",
        prepared: 1,
        properties: ["vocal", "concentration"],
        activation: action,
        range: { value: 18, units: "m" },
        target: { template: { type: "sphere", size: "10" } },
        activities: {
          a: {
            type: "save",
            save: { ability: ["dex"], dc: { calculation: "spellcasting" } },
            damage: { onSave: "half", parts: [dice(3, 6, "piercing", { scaling: { mode: "whole", number: 1 } })] },
          },
        },
      }),
      item("feat", "Zeal", {
        description: { value: "<p>[[lookup @name]] mends &amp; is &Reference[prone]{Prone}.</p><script>x()</script>" },
        uses: { max: "@scale.cleric.zeal", spent: 1, recovery: [{ period: "sr" }] },
        activities: {
          a: { type: "heal", activation: { type: "bonus" }, healing: dice(1, 4, "healing", { bonus: "@prof" }) },
          b: { type: "damage", name: "Scorch", activation: action, damage: { parts: [dice(2, 4, "fire")] } },
        },
      }),
      item(
        "feat",
        "Hardy",
        {},
        {
          effects: [effect("Hardy", { "attributes.hp.bonuses.level": "2", "attributes.movement.swim": "30" })],
        },
      ),
    ],
  };
}
