import { initiativeBonus } from "../../../../src/rules/figures.ts";
import { d20 } from "../../support/index.js";
import { ruling } from "../support.js";
import { helped, hindered, passes } from "./tools.js";

const HOUR = 3600;

export const ARMOR = {
  bulky: {
    rule: "it costs 2 initiative, and hinders climbing without 2 Strength to spare",
    item: "Scale Mail",
    async play({ stage, on }) {
      const scene = stage({ hero: { str: 12 } });
      return [initiativeBonus(scene.hero.data, scene.table.rules).total, await passes(scene, "ath", [hindered(on)])];
    },
    shows: [
      [-2, false],
      [0, true],
    ],
  },
  cumbersome: {
    rule: "more than 8 hours in it cost a level of exhaustion",
    item: "Ring Mail",
    async play({ stage }) {
      const { table, hero } = stage({ peace: true });
      await table.setRules({});
      await table.passTime(8 * HOUR);
      const before = hero.exhaustion;
      await table.passTime(60);
      return [before, hero.exhaustion];
    },
    shows: [
      [0, 1],
      [0, 0],
    ],
  },
  hard: {
    rule: "a Sundering weapon has its bonus against it",
    item: "Breastplate",
    async play({ stage }) {
      const { table, hero, foe } = stage({ foe: { gear: ["Mace"] } });
      return (await table.attack(foe, "Mace", hero, { dice: [d20(2)] })).sum("Attack roll").total;
    },
    shows: [6, 4],
    named: /Sundering/,
  },
  noisy: {
    rule: "moving silently has disadvantage",
    item: "Gambeson",
    play: ({ stage, on }) => passes(stage(), "ste", [hindered(on)]),
    shows: [false, true],
  },
  stealthy: {
    rule: "hiding what the hands hold has advantage",
    item: "Light Cloak",
    play: ({ stage, on }) => passes(stage(), "slt", [helped(on)], ["property.stealthy"]),
    shows: [true, false],
  },
  visor: {
    rule: "lowered, it gives 1 AC and hinders Perception",
    item: "Helm & Bevor",
    async play({ stage, on }) {
      const scene = stage();
      const before = scene.acOf(scene.hero);
      await ruling(scene.act("workVisor"));
      return [before, scene.acOf(scene.hero), await passes(scene, "prc", [hindered(on)])];
    },
    shows: (value) => [
      [{ "": 10, lowered: 11 }[value], 11, false],
      [10, 10, true],
    ],
  },
};
