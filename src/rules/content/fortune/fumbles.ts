import { type Fortune, fortuneTable } from "./table";

const OUT_COLD = "out cold for a minute, though any damage wakes you";

function hardFall(dc: number, damage: string): string {
  return `You land prone and face ${damage} damage. Passing a DC ${dc} Constitution save halves it; failing leaves you ${OUT_COLD}.`;
}

const PLAIN_MISS: Fortune = ["Plain Miss", "A miss, and nothing worse."];
const OPENING: Fortune = ["Opening", "Next round, the target's first attack on you has advantage."];
const EXPOSED: Fortune = ["Exposed", "Next round, each enemy's first attack on you has advantage."];
const WIDE_OPEN: Fortune = ["Wide Open", "Through your next turn, every enemy attacks you with advantage."];
const PANIC: Fortune = ["Panic", "This turn is over, and you count as surprised through your next one."];
const LOST_THE_THREAD: Fortune = [
  "Lost the Thread",
  "This turn is over. When the next round begins, you become last in initiative.",
];

export const weaponFumble = fortuneTable([
  [1, 1, ...PLAIN_MISS],
  [2, 5, ...OPENING],
  [6, 9, ...EXPOSED],
  [10, 14, ...WIDE_OPEN],
  [
    15,
    19,
    "Tangled Up",
    "Melee: you land prone with no movement left, and drag the target down too unless it passes a DC 10 Dexterity check. Ranged: your ammunition scatters, and each piece costs your object interaction or the Use an Object action to gather.",
  ],
  [20, 29, "Overbalanced", "You land prone with no movement left."],
  [30, 39, "Outmatched", "Your next attack on this target has disadvantage."],
  [40, 49, "Shaken", "Your next attack has disadvantage, whoever it is aimed at."],
  [50, 59, "Loose Grip", "Your weapon falls where you stand unless you pass a DC 10 Dexterity check."],
  [
    60,
    69,
    "Butterfingers",
    "Melee: your weapon flies into the enemy's space unless you pass a DC 10 Dexterity check; the GM picks the spot under a Large or bigger foe. Ranged: your ammunition jams, and you cannot shoot until an action frees it.",
  ],
  [
    70,
    79,
    "Wild Attack",
    "Melee: the target may spend its reaction on an opportunity attack at you. Ranged: it may make one at any ally of yours within its reach.",
  ],
  [80, 84, ...PANIC],
  [85, 89, ...LOST_THE_THREAD],
  [90, 94, "Bad Fall", hardFall(10, "1d6")],
  [95, 99, "Headlong Fall", hardFall(15, "2d6")],
  [100, 100, "Knocked Senseless", `You land prone for 3d6 damage and are ${OUT_COLD}.`],
]);

export const spellFumble = fortuneTable([
  [1, 1, ...PLAIN_MISS],
  [2, 5, ...OPENING],
  [6, 9, ...EXPOSED],
  [10, 14, ...WIDE_OPEN],
  [
    15,
    19,
    "Smoke Cloud",
    "Smoke heavily obscures everything within 5 feet of you for a minute. Strong wind clears it in a round.",
  ],
  [20, 29, "Recoil", "The spell throws you prone."],
  [
    30,
    39,
    "Self-Doubt",
    "Through your next turn, your spell attacks have disadvantage and enemies save against your spells with advantage.",
  ],
  [
    40,
    49,
    "Startled Allies",
    "The target may spend its reaction on an opportunity attack at one ally of yours within its reach.",
  ],
  [50, 59, "Fouled Focus", "Through your next turn, you cannot supply material components, from pouch or focus."],
  [60, 69, "Cramp", "Through your next turn, you cannot supply somatic components."],
  [70, 79, "Bitten Tongue", "Through your next turn, you cannot supply verbal components."],
  [80, 84, ...LOST_THE_THREAD],
  [85, 89, ...PANIC],
  [90, 94, "Backfire", hardFall(10, "1d6 bludgeoning")],
  [95, 99, "Violent Backfire", hardFall(15, "1d6 bludgeoning plus 1d6 thunder")],
  [
    100,
    100,
    "Own Worst Enemy",
    `The spell strikes you, in full if it is instantaneous. You also land prone for 1d6 bludgeoning plus 1d6 thunder damage and are ${OUT_COLD}.`,
  ],
]);
