import { d4, d6, d8, d10, d20, item } from "../../support/index.js";
import { buttons, outcome, ruling, SHOOTER, snare } from "../support.js";
import { helped, hindered, twos } from "./tools.js";

const wearing = (gear) => ({ foe: { gear } });

/** For each wording of a Limit: how an attack breaks it, and how one keeps to it. */
const LIMITS = {
  mounted: { keeps: { mounted: true } },
  "not mounted": { breaks: { mounted: true } },
  tripod: { keeps: { onTripod: true } },
  "only thrown": { breaks: { distance: 5 } },
};

const SNARED = { all: "snaredAll", body: "snaredBody", hand: "snaredHand", legs: "snaredLegs" };

export const MELEE = {
  bashing: {
    rule: "a shield strikes with the dice and the damage type in its brackets",
    item: "Shield",
    async play({ stage, on, value }) {
      const { attack, lost } = stage({ foe: { resists: [value.split(" ")[1]] } });
      await ruling(attack(on ? [d20(8), twos(value).dice] : []));
      return lost();
    },
    shows: (value) => [twos(value).total / 2, 0],
  },
  beatdown: {
    rule: "a blow on a restrained foe adds the damage in its brackets",
    item: "Steel Bracers",
    async play({ stage, on, value }) {
      const { table, foe, attack, lost } = stage();
      await table.switchOn(foe, "restrained");
      await ruling(attack(on ? [d20(8, 8), twos(value).dice] : [], { using: "unarmed", maneuver: "beatDown" }));
      return lost();
    },
    shows: (value) => [1 + twos(value).total, 0],
  },
  breakable: {
    rule: "a DC 12 Strength check bursts a cord",
    item: "Lasso",
    async play({ stage, on }) {
      const scene = stage();
      await snare(scene, "Snare the body");
      await ruling(scene.table.act(scene.foe, "burstSnare", { dice: on ? [d20(12)] : [] }));
      return [scene.foe.has("snaredBody"), scene.held().degradation];
    },
    shows: [
      [false, 5],
      [true, 0],
    ],
  },
  brutal: {
    rule: "a critical adds one more weapon die",
    item: "Stiletto",
    async play({ stage, on }) {
      const { attack, lost } = stage();
      await attack([d20(20), d4(2, 2), on ? d4(3) : []]);
      return lost();
    },
    shows: [7, 4],
  },
  bypass: {
    rule: "a shield adds nothing to AC",
    item: "Flail",
    play: async ({ stage }) => outcome(await stage(wearing(["Shield"])).attack([d20(8)])),
    shows: ["Hit", "Miss"],
  },
  concealed: {
    rule: "a weapon can be hidden until Perception meets the Sleight of Hand total",
    item: "Stiletto",
    async play({ stage, on }) {
      const { table, hero, foe, act } = stage();
      await ruling(act("concealWeapon", on ? [d20(14)] : []));
      const finds = async (die) =>
        /Stiletto/.test((await table.act(foe, "lookOver", { target: hero, dice: [d20(die)] })).text);
      return [hero.item("Stiletto").system.equipped, await finds(13), await finds(14)];
    },
    shows: [
      [false, false, true],
      [true, false, false],
    ],
  },
  cover: {
    rule: "its bearer attacks with disadvantage, and has 5 AC from planting it",
    item: "Tower Shield",
    async play({ stage, on }) {
      const { attack, act, acOf, hero } = stage();
      const card = await attack([hindered(on)], { using: "unarmed" });
      await ruling(act("plantShield"));
      return [outcome(card), acOf(hero)];
    },
    shows: [
      ["Miss", 15],
      ["Hit", 14],
    ],
  },
  critical: {
    rule: "a critical adds the dice's maximum in place of a second roll",
    item: "Rapier",
    async play({ stage, on }) {
      const { attack, lost } = stage();
      await attack([d20(20), on ? d8(3) : d8(3, 3)]);
      return lost();
    },
    shows: [11, 6],
  },
  defensive: {
    rule: "Deflect rolls the weapon's die twice",
    item: "Dueling Sword",
    async play({ stage, on }) {
      const { table, hero, foe, lost } = stage({ foe: { gear: ["Club"] } });
      await table.attack(foe, "Club", hero, { choices: ["deflect"], dice: [d20(8), on ? d6(2, 3) : d6(2), d8(8)] });
      return lost(hero);
    },
    shows: [3, 6],
  },
  disarming: {
    rule: "a hit by 5 offers to disarm as a bonus action",
    item: "Scourge",
    async play({ stage, on }) {
      const { attack, hero, foe } = stage({ foe: { gear: [item("Dart", { proficient: false })] } });
      await attack([d20(13), d4(2), on ? d20(8) : []], { choices: on ? ["Disarm"] : [] });
      return [foe.item("Dart").system.dropped, hero.has("bonusSpent")];
    },
    shows: [
      [true, true],
      [false, false],
    ],
  },
  doubleSided: {
    rule: "the other end strikes for a d4 as a bonus action",
    item: "Dire Flail",
    async play({ stage, on }) {
      const { attack, lost, hero } = stage({ hero: { str: 14 } });
      await attack([d20(2)]);
      await ruling(attack(on ? [d20(8), d4(3)] : [], { maneuver: "otherEnd" }));
      return [lost(), hero.has("bonusSpent")];
    },
    shows: [
      [5, true],
      [0, false],
    ],
  },
  finesse: {
    rule: "Dexterity stands in for Strength",
    item: "Dagger",
    async play({ stage }) {
      const { attack, lost } = stage({ hero: { dex: 16 } });
      const card = await attack([d20(8), d4(2)]);
      return [card.sum("Attack roll").total, lost()];
    },
    shows: [
      [13, 5],
      [10, 2],
    ],
  },
  fragile: {
    rule: "the weapon breaks on a d20 up to its figure",
    item: "Sickle",
    async play({ stage, value }) {
      const { attack, held } = stage();
      await attack([d20(Number(value) + 1)]);
      const before = held().degradation;
      await attack([d20(Number(value))]);
      return [before, held().degradation];
    },
    shows: () => [
      [0, 5],
      [0, 0],
    ],
  },
  freeHanded: {
    rule: "a shield leaves its hand for a two-handed weapon, at the price of its AC",
    item: "Buckler",
    async play({ stage, on }) {
      const { attack, acOf, hero } = stage({ also: ["Longsword"] });
      return [await ruling(attack(on ? [d20(2)] : [], { using: "Longsword" })), acOf(hero)];
    },
    shows: [
      ["allowed", 10],
      ["it takes two free hands", 11],
    ],
  },
  grappling: {
    rule: "a hit by 5 offers to snare the target",
    item: "Boar Spear",
    play: async ({ stage }) => buttons(await stage().attack([d20(13), d6(2)])),
    shows: [["Snare a limb"], []],
  },
  heavy: {
    rule: "a Small creature attacks with disadvantage",
    item: "Greatclub",
    play: async ({ stage, on }) =>
      outcome(await stage({ hero: { system: { traits: { size: "sm" } } } }).attack([hindered(on)])),
    shows: ["Miss", "Hit"],
  },
  hooked: {
    rule: "pulling away provokes an attack that cannot miss",
    item: "Hooked Spear",
    async play({ stage, on }) {
      const scene = stage();
      await snare(scene, "Snare a limb", d6(1));
      await scene.table.act(scene.foe, "pullAway", on ? { choices: ["0"], dice: [d20(2), d6(4)] } : {});
      return scene.lost();
    },
    shows: [5, 1],
  },
  light: {
    rule: "lying prone is no disadvantage",
    item: "Dagger",
    async play({ stage, on }) {
      const { table, hero, attack } = stage();
      await table.switchOn(hero, "prone");
      return outcome(await attack([hindered(!on)]));
    },
    shows: ["Hit", "Miss"],
  },
  limit: {
    rule: "any other use has disadvantage",
    item: "Hand Crossbow",
    async play({ stage, on, value }) {
      const shoot = async ({ mounted, ...order } = {}, dice) => {
        const { table, hero, attack } = stage({ hero: SHOOTER });
        if (mounted) await table.switchOn(hero, "mounted");
        return outcome(await attack([dice], order));
      };
      return [await shoot(LIMITS[value].keeps, d20(15)), await shoot(LIMITS[value].breaks, hindered(on))];
    },
    shows: () => [
      ["Hit", "Miss"],
      ["Hit", "Hit"],
    ],
  },
  long: {
    rule: "within 5 feet it has disadvantage and no combat options",
    item: "Longspear",
    async play({ stage, on }) {
      const { attack } = stage();
      const card = await attack([hindered(on)], { distance: 5 });
      return [outcome(card), await ruling(attack([], { distance: 5, maneuver: "powerAttack" }))];
    },
    shows: [
      ["Miss", "a Long weapon has no room for that within 5 feet"],
      ["Hit", "allowed"],
    ],
  },
  mountedStrike: {
    rule: "a rider's strike rolls every weapon die twice",
    item: "Sabre",
    async play({ stage, on }) {
      const { table, hero, attack, lost } = stage();
      await table.switchOn(hero, "mounted");
      await ruling(attack(on ? [d20(8), d4(1, 2, 3, 4)] : [], { maneuver: "rideDown" }));
      return lost();
    },
    shows: [10, 0],
  },
  nonlethal: {
    rule: "a sparing blow deals full damage, and not 1 plus Strength",
    item: "Club",
    async play({ stage, on }) {
      const { attack, lost } = stage({ hero: { str: 14 } });
      await attack([d20(8), on ? d8(6) : []], { nonlethal: true });
      return lost();
    },
    shows: [8, 3],
  },
  ongoing: {
    rule: "a snared creature takes its figure as each of its turns starts",
    item: "Barbed Net",
    async play({ stage }) {
      const scene = stage();
      await snare(scene, "Snare all over");
      await scene.table.startTurn(scene.foe);
      return scene.lost();
    },
    shows: (value) => [Number(value), 0],
  },
  opportunistic: {
    rule: "an opportunity attack has advantage",
    item: "Shortsword",
    play: async ({ stage, on }) => outcome(await stage().attack([helped(on)], { opportunity: true })),
    shows: ["Hit", "Miss"],
  },
  parry: {
    rule: "its wielder may Deflect without Dominance",
    item: "Rapier",
    async play({ stage }) {
      const { table, hero, foe } = stage({ foe: { gear: ["Club"] } });
      return buttons(await table.attack(foe, "Club", hero, { dice: [d20(8)] })).includes("Deflect");
    },
    shows: [true, false],
  },
  preventing: {
    rule: "a snared creature must shove its way closer, onto a blow that cannot miss",
    item: "Boar Spear",
    async play({ stage, on }) {
      const scene = stage();
      await snare(scene, "Snare a limb", d6(1));
      await ruling(scene.table.act(scene.foe, "pushIn", on ? { choices: ["0"], dice: [d20(10), d20(2), d6(4)] } : {}));
      return scene.lost();
    },
    shows: [5, 1],
  },
  reach: {
    rule: "it strikes from 10 feet",
    item: "Glaive",
    play: ({ stage, on }) => ruling(stage().attack(on ? [d20(8)] : [], { distance: 10 })),
    shows: ["allowed", "Foe is 10 feet away, past its 5"],
  },
  restraining: {
    rule: "a snare takes hold at any one of the places in its brackets",
    item: "Lasso",
    async play({ stage, on, value }) {
      const held = [];
      for (const index of value.split("/").keys()) {
        const scene = stage();
        await snare(scene, on ? String(index) : "0");
        held.push(...scene.foe.system.conditions.map(({ key }) => key));
      }
      return held;
    },
    shows: (value) => [value.split("/").map((place) => SNARED[place]), value.split("/").map(() => "snaredLimb")],
    named: /Snared (by|round) the|Netted/,
  },
  sharp: {
    rule: "its figure adds to the attack roll on an unarmored target",
    item: "Talon Spear",
    play: async ({ stage }) => (await stage().attack([d20(2)])).sum("Attack roll").total,
    shows: (value) => [4 + Number(value), 4],
  },
  slow: {
    rule: "at Strength 10 it attacks once a turn",
    item: "Maul",
    async play({ stage }) {
      const { attack } = stage({ hero: { system: { attributes: { attacks: 2 } } } });
      await attack([d20(2)]);
      return ruling(attack());
    },
    shows: ["at this Strength a Slow weapon's attacks in a turn are limited to 1", "allowed"],
  },
  suffocating: {
    rule: "a snared creature chokes",
    item: "Wire Garotte",
    async play({ stage }) {
      const scene = stage();
      await snare(scene, "Snare a limb", d6(1));
      return scene.foe.has("suffocating");
    },
    shows: [true, false],
  },
  sundering: {
    rule: "its figure adds to the attack roll on Hard armor",
    item: "Mace",
    play: async ({ stage }) => (await stage(wearing(["Breastplate"])).attack([d20(2)])).sum("Attack roll").total,
    shows: (value) => [4 + Number(value), 4],
  },
  sweeping: {
    rule: "a second foe takes the bare dice",
    item: "Waraxe",
    async play({ stage, on }) {
      const { attack, foe, other, lost } = stage({ hero: { str: 14 } });
      await ruling(attack(on ? [d20(8), d8(5)] : [], { at: [foe, other], maneuver: "sweep" }));
      return [lost(), lost(other)];
    },
    shows: [
      [7, 5],
      [0, 0],
    ],
  },
  threatening: {
    rule: "a reaction meets a rider's charge for double damage",
    item: "Spear",
    async play({ stage, on }) {
      const { table, attack, hero, foe, lost } = stage();
      await table.switchOn(foe, "mounted");
      await ruling(attack(on ? [d20(8), d6(4)] : [], { maneuver: "meetCharge" }));
      return [lost(), hero.has("reactionSpent")];
    },
    shows: [
      [8, true],
      [0, false],
    ],
  },
  thrown: {
    rule: "it flies to its target and leaves the hand",
    item: "Handaxe",
    async play({ stage, on }) {
      const { attack, held, lost } = stage();
      await ruling(attack(on ? [d20(8), d6(4)] : [], { thrown: true, distance: 20 }));
      return [lost(), held().quantity];
    },
    shows: [
      [4, 0],
      [0, 1],
    ],
  },
  tripping: {
    rule: "a hit by 5 offers to trip as a bonus action",
    item: "Crook",
    play: async ({ stage }) => buttons(await stage().attack([d20(13), d4(2, 2)])),
    shows: [["Trip"], []],
  },
  twoHanded: {
    rule: "attempts to disarm have disadvantage",
    item: "Longsword",
    async play({ stage, on }) {
      const { table, hero, foe, held } = stage();
      await table.act(foe, "disarm", { target: hero, dice: [hindered(on)] });
      return held().dropped;
    },
    shows: [false, true],
  },
  versatile: {
    rule: "both hands roll the dice in its brackets",
    item: "Spear",
    async play({ stage, on, value }) {
      const { attack, lost } = stage();
      await attack([d20(8), on ? twos(value).dice : d6(1)], { twoHanded: true });
      return lost();
    },
    shows: (value) => [twos(value).total, 1],
  },
  vicious: {
    rule: "a damage die of 1 is rolled again",
    item: "Maul",
    async play({ stage, on }) {
      const { attack, lost } = stage();
      await attack([d20(8), d10(1), on ? d10(7) : []]);
      return lost();
    },
    shows: [7, 1],
  },
  weak: {
    rule: "a hauberk halves its damage",
    item: "Whip",
    async play({ stage }) {
      const { attack, lost } = stage(wearing(["Chain Shirt"]));
      await attack([d20(10), d4(4)]);
      return lost();
    },
    shows: [2, 4],
  },
  worn: {
    rule: "an ordinary success does not disarm it",
    item: "Prosthetic Hook",
    async play({ stage }) {
      const { table, hero, foe, held } = stage();
      await table.act(foe, "disarm", { target: hero, dice: [d20(17)] });
      return held().dropped;
    },
    shows: [false, true],
  },
  wounding: {
    rule: "a slashing critical takes 2 off the target's AC",
    item: "Waraxe",
    async play({ stage }) {
      const { attack, acOf, foe } = stage();
      await attack([d20(20), d8(1, 1)]);
      return acOf(foe);
    },
    shows: [8, 10],
  },
};
