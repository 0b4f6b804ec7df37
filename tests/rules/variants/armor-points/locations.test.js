import { expect, test } from "vitest";
import { bodyPlanOf } from "../../../../src/rules/variants/armor-points/body-plan.ts";
import { bodyPartOf, locationAt } from "../../../../src/rules/variants/armor-points/locations.ts";
import { ada, bandit, monster } from "./support.js";

test.each([
  ["humanoid", "leftLeg 1-3, rightLeg 4-6, body 7-14, leftArm 15-16, rightArm 17-18, head 19-20"],
  ["abomination", "appendage 1-4, body 5-12, mouth 13-16, senses 17-20"],
  [
    "eightLegged",
    "abdomen 1-5, body 6-11, head 12, legA 13, legB 14, legC 15, legD 16, legE 17, legF 18, legG 19, legH 20",
  ],
  ["fourLegged", "head 1-2, tail 3-7, body 8-12, legA 13-14, legB 15-16, legC 17-18, legD 19-20"],
  [
    "sixLegged",
    "abdomen 1-3, body 4-6, head 7-8, legA 9-10, legB 11-12, legC 13-14, legD 15-16, legE 17-18, legF 19-20",
  ],
  ["bipedal", "head 1-2, tail 3-6, body 7-14, leftLeg 15-17, rightLeg 18-20"],
  ["dibrachium", "head 1-2, tail 3-6, body 7-12, leftArm 13-16, rightArm 17-20"],
  [
    "draconic",
    "head 1-2, leftArm 3-4, rightArm 5-6, leftWing 7-8, rightWing 9-10, tail 11-12, body 13-16, leftLeg 17-18, rightLeg 19-20",
  ],
  ["humanoidPlus", "head 1-2, extraPart 3-5, body 6-12, leftArm 13-14, rightArm 15-16, leftLeg 17-18, rightLeg 19-20"],
  ["serpentine", "head 1-4, tail 5-11, body 12-20"],
])("the %s table holds at every edge", (plan, rows) => {
  for (const row of rows.split(", ")) {
    const [location, ...edges] = row.split(/[ -]/);
    for (const edge of edges) expect(locationAt(plan, Number(edge)), edge).toBe(location);
  }
});

test("what bears weight is a leg, any other limb an arm, and a mouth or an eye the head", () => {
  expect(["legC", "tail", "leftWing", "mouth", "senses", "abdomen", undefined].map(bodyPartOf)).toEqual([
    "leg",
    "arm",
    "arm",
    "head",
    "head",
    "body",
    "body",
  ]);
});

test.each(
  Object.entries({
    Goblin: "humanoid",
    Ape: "humanoid",
    Wolf: "fourLegged",
    "Werewolf, Wolf Form": "fourLegged",
    "Werewolf, Human Form": "humanoid",
    "Giant Wolf Spider": "eightLegged",
    Ankheg: "sixLegged",
    "Giant Eagle": "bipedal",
    "Reef Shark": "dibrachium",
    "Sea Horse": "dibrachium",
    "Adult Red Dragon": "draconic",
    "Dragon Turtle": "fourLegged",
    Ettin: "humanoidPlus",
    "Purple Worm": "serpentine",
    "Gray Ooze": "abomination",
  }),
)("the body plan guessed for %s is %s", (name, plan) => expect(bodyPlanOf(monster(name))).toBe(plan));

test("a person's name is no guide, and the sheet beats any guess", () => {
  expect(bodyPlanOf(bandit({ name: "Old Wolf" }))).toBe("humanoid");
  expect(bodyPlanOf(ada({ system: { details: { bodyPlan: "serpentine" } } }))).toBe("serpentine");
});
