import { d4, d8, d10, d20, item } from "../../support/index.js";
import { outcome, ruling, SHOOTER } from "../support.js";
import { hindered } from "./tools.js";

const shooter = { hero: SHOOTER };
const ones = (die, count) => die(...Array(count).fill(1));
const TWO_ATTACKS = { hero: { ...SHOOTER, system: { attributes: { attacks: 2 } } } };

/** A weapon with nothing on it but the property under test. */
const bare = (name) => ({ item: name, changes: { properties: [] } });

export const RANGED = {
  buckshot: {
    rule: "within 5 feet it adds as many dice as its figure",
    ...bare("Blunderbuss"),
    async play({ stage, on, value }) {
      const { attack, lost } = stage(shooter);
      await attack([d20(8, 8), d8(1, 1), ones(d8, on ? Number(value) : 0)], { distance: 5 });
      return lost();
    },
    shows: (value) => [2 + Number(value), 2],
  },
  caliber: {
    rule: "a close hit by 9 adds dice up to its figure",
    ...bare("Blade Crossbow"),
    async play({ stage, on, value }) {
      const { attack, lost } = stage(shooter);
      await attack([d20(17), d4(1), ones(d4, on ? Number(value) : 0)], { distance: 15 });
      return lost();
    },
    shows: (value) => [1 + Number(value), 1],
  },
  loading: {
    rule: "no second shot follows until as many attacks as its figure are spent",
    ...bare("Light Crossbow"),
    async play({ stage }) {
      const { attack } = stage(TWO_ATTACKS);
      await attack([d20(2)]);
      const second = await ruling(attack());
      const { attack: shoot, table, hero, act } = stage(shooter);
      await shoot([d20(2)]);
      await table.startTurn(hero);
      let turns = 0;
      for (; turns < 100 && (await ruling(shoot())) !== "allowed"; turns++) {
        await act("reload");
        await table.startTurn(hero);
      }
      return [second, turns];
    },
    shows: (value) => [
      [
        value ? `it is empty; attacks still needed to load it: ${value}` : "a Loading weapon shoots once an action",
        Number(value),
      ],
      ["allowed", 0],
    ],
  },
  mag: {
    rule: "it shoots as often as its figure before it must be loaded",
    item: "Repeating Light Crossbow",
    async play({ stage }) {
      const { attack } = stage(TWO_ATTACKS);
      let shots = 0;
      while (shots < 100 && (await ruling(attack())) === "allowed") shots++;
      return shots;
    },
    shows: (value) => [Number(value), 1],
  },
  misfire: {
    rule: "a d20 up to its figure jams the weapon",
    ...bare("Arquebus"),
    async play({ stage, value }) {
      const { attack } = stage(shooter);
      await attack([d20(Number(value) + 1)]);
      await attack([d20(Number(value))]);
      return ruling(attack());
    },
    shows: () => ["it has misfired, and must be cleared", "allowed"],
  },
  pellets: {
    rule: "a shot that fells its victim takes DC 15 Investigation to trace",
    item: "Sling",
    async play({ stage, on }) {
      const { table, attack, foe, other } = stage({ also: [item("Stone Pellet")], foe: { kind: "npc", hp: 2 } });
      await attack([d20(8), d4(2)], { distance: 30 });
      const trace = (die) => table.act(other, "tracePellet", { target: foe, dice: die ? [d20(die)] : [] });
      if (!on) return ruling(trace());
      return [/is plain/.test((await trace(14)).text), /is plain/.test((await trace(15)).text)];
    },
    shows: [[false, true], "no pellet has felled the target"],
  },
  pointBlank: {
    rule: "a foe within 5 feet is no disadvantage",
    item: "Hand Crossbow",
    play: async ({ stage, on }) => outcome(await stage(shooter).attack([hindered(!on)], { distance: 5 })),
    shows: ["Hit", "Miss"],
  },
  stock: {
    rule: "a prone shot at long range has no disadvantage",
    item: "Light Crossbow",
    async play({ stage, on }) {
      const { table, hero, attack } = stage(shooter);
      await table.switchOn(hero, "prone");
      return outcome(await attack([hindered(!on)], { distance: 200 }));
    },
    shows: ["Hit", "Miss"],
  },
  strength: {
    rule: "nobody weaker than its figure can shoot it",
    item: "Shortbow",
    async play({ stage, value }) {
      const shoots = (str) => ruling(stage({ hero: { ...SHOOTER, str } }).attack());
      return [await shoots(value - 1), await shoots(Number(value))];
    },
    shows: (value) => [
      [`it takes Strength ${value}`, "allowed"],
      ["allowed", "allowed"],
    ],
  },
  velocity: {
    rule: "Hard armor adds no AC, and one more die replaces the lowest",
    ...bare("Arquebus"),
    async play({ stage, on }) {
      const { attack, lost } = stage({ ...shooter, foe: { gear: ["Aketon", "Breastplate"] } });
      const card = await attack([d20(12), d10(2, 5), on ? d10(4) : []]);
      return [card.sum("Armor Class").total, lost()];
    },
    shows: [
      [11, 9],
      [14, 7],
    ],
  },
  volley: {
    rule: "a target within 30 feet is at a disadvantage to hit",
    ...bare("Greatbow"),
    async play({ stage, on }) {
      const { attack } = stage(shooter);
      return [
        outcome(await attack([hindered(on)], { distance: 30 })),
        outcome(await attack([d20(15)], { distance: 35 })),
      ];
    },
    shows: [
      ["Miss", "Hit"],
      ["Hit", "Hit"],
    ],
  },
};
