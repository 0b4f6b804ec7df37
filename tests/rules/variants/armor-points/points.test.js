import { expect, test } from "vitest";
import {
  acOf,
  ada,
  bandit,
  camp,
  creature,
  d4,
  d6,
  d8,
  d20,
  fight,
  hero,
  lost,
  monster,
  ogre,
  pointsOf,
  refusal,
  srd,
  under,
  use,
} from "./support.js";

const BODY = d20(10);
const wearing = (...gear) => creature("Wearer", { hp: 50, gear });

test.each(Object.entries({ tiny: 19, sm: 17, med: 15, lg: 13, huge: 11, grg: 9 }))(
  "a %s creature has AC %i whatever it wears, and 10 less when it cannot move",
  async (size, ac) => {
    const gear = ["Full Plate", "Great Helm", "Shield", srd("Ring of Protection", { attunement: "attuned" })];
    const [table, seat] = camp(ada({ dex: 18, str: 18, gear, system: { traits: { size } } }), under());
    expect(acOf(table, seat)).toBe(ac);
    await table.switchOn(seat, "restrained");
    expect(acOf(table, seat)).toBe(ac - 10);
  },
);

test.each([
  ["Gambeson", 0, 1, 1, 1],
  ["Leather Tunic", 0, 1, 1, 1],
  ["Boiled Leather", 0, 2, 2, 2],
  ["Hide Tunic", 0, 2, 2, 2],
  ["Chain Shirt", 0, 6, 0, 0],
  ["Scale Mail", 0, 4, 4, 4],
  ["Breastplate", 0, 8, 0, 0],
  ["Half Plate", 6, 8, 8, 2],
  ["Ring Mail", 3, 4, 4, 4],
  ["Chainmail", 4, 6, 6, 6],
  ["Splint Mail", 6, 7, 7, 7],
  ["Full Plate", 8, 8, 8, 8],
  ["Padded Coif", 1, 0, 0, 0],
  ["Chain Coif", 4, 0, 0, 0],
  ["Helm & Bevor", 6, 0, 0, 0],
  ["Great Helm", 8, 0, 0, 0],
  ["Light Cloak", 0, 0, 0, 0],
])("%s gives %i, %i, %i and %i", (name, ...points) => expect(pointsOf(wearing(name))).toEqual(points));

test("the best piece counts, and a shield adds 2 to the body and its own arm", () => {
  const made = wearing("Aketon", "Chain Shirt", "Chain Coif", "Shield");
  expect(pointsOf(made, ["head", "body", "leftArm", "rightArm", "leftLeg"])).toEqual([4, 8, 3, 1, 1]);
});

test.each([
  ["Full Plate +1", 9, 9, 9, 9],
  ["Dwarven Plate", 10, 10, 10, 10],
  ["Elven Chain", 0, 8, 0, 0],
  ["Red Dragon Scale Mail", 0, 5, 5, 5],
  ["Bracers of Defense", 2, 2, 2, 2],
  ["Cloak of Protection", 1, 1, 1, 1],
  ["Ioun Stone of Protection", 1, 1, 1, 1],
  ["Staff of Power", 2, 2, 2, 2],
  ["Robe of the Archmagi", 5, 5, 5, 5],
  ["Helm of Telepathy", 6, 0, 0, 0],
  ["Helm of Brilliance", 6, 0, 0, 0],
  ["Arrow-Catching Shield", 0, 4, 0, 0],
])("the magic item %s gives %i, %i, %i and %i", (name, ...points) =>
  expect(pointsOf(wearing(srd(name, { attunement: "attuned" })))).toEqual(points),
);

test.each([
  ["Mage Armor", [3, 6, 3, 3]],
  ["Shield of Faith", [2, 8, 2, 2]],
  ["Barkskin", [6, 6, 6, 6]],
  ["Haste", [0, 6, 0, 0]],
])("%s over a chain shirt gives %j, and no AC", async (spell, points) => {
  const [table, mage, ally] = camp(hero("Wizard", 5, { int: 16, has: [spell] }), wearing("Chain Shirt"), under());
  await use(table, mage, spell, ally);
  expect([pointsOf(ally), acOf(table, ally)]).toEqual([points, 15]);
});

test("Draconic Resilience gives 3 everywhere", () =>
  expect(pointsOf(hero("Sorcerer", 1, { has: ["Draconic Resilience"] }))).toEqual([3, 3, 3, 3]));

test.each([
  ["Knight", 8, 8, 8, 8],
  ["Guard", 0, 8, 0, 0],
  ["Goblin", 0, 3, 1, 1],
  ["Assassin", 0, 2, 2, 2],
  ["Lizardfolk", 3, 5, 3, 3],
  ["Commoner", 0, 0, 0, 0],
])("the monster %s has %i, %i, %i and %i", (name, ...points) => expect(pointsOf(monster(name))).toEqual(points));

test("an ankheg's abdomen has 1", () => expect(pointsOf(monster("Ankheg"), ["body", "abdomen"])).toEqual([4, 1]));

test.each([
  ["Deva", 19, "radiant", 6],
  ["Skeleton", 10, "bludgeoning", 14],
])("the book's %s, dealt %i %s, takes %i", async (name, amount, type, taken) => {
  const made = monster(name);
  Object.assign(made.system.attributes.hp, { value: 100, max: 100 });
  const [table, seat] = camp(made, under());
  await table.damage(seat, amount, type, { dice: [BODY] });
  expect(lost(seat)).toBe(taken);
});

test("a low Constitution adds nothing, and a barbarian's counts twice out of armor", async () => {
  const barbarian = (gear) => ({
    ...hero("Barbarian", 5, { con: 16, gear, has: ["unarmored-defense-barbarian"] }),
    id: `with-${gear.length}`,
  });
  const [table, ...seats] = camp(ada({ con: 6 }), barbarian([]), barbarian(["Hide Tunic"]), under());
  await table.damage(seats, 10, "fire", { dice: [BODY, BODY, BODY] });
  expect(seats.map(lost)).toEqual([10, 4, 5]);
});

test("armor counts once against mixed damage, and is spent on what is resisted", async () => {
  const [table, seat] = camp(ada({ gear: ["Breastplate"], resists: ["fire"] }), under());
  await table.damage(seat, { slashing: 9, fire: 8 }, { dice: [BODY] });
  expect(lost(seat)).toBe(7);
});

test("a fall and Blight ignore armor but not Constitution, and an area rolls for each target", async () => {
  const knight = (name) => ada({ name, hp: 90, gear: ["Breastplate"] });
  const [table, mage, one, other] = camp(
    hero("Wizard", 9, { int: 16, has: ["Blight"] }),
    knight("One"),
    knight("Other"),
    under(),
  );
  await table.damage([one, other], 12, "fire", { dice: [BODY, d20(20)] });
  expect([lost(one), lost(other)]).toEqual([2, 10]);
  await table.damage(one, 12, "bludgeoning", { ignoresArmor: true, dice: [BODY] });
  expect(lost(one)).toBe(12);
  await use(table, mage, "Blight", one, { dice: [d8(2, 2, 2, 2, 2, 2, 2, 2), d20(1), BODY] });
  expect(lost(one)).toBe(26);
});

test("a called shot costs 5, needs no roll for its location, and must name one that the target has", async () => {
  const [table, foe, seat] = fight(bandit(), wearing("Breastplate"), under());
  await table.attack(foe, "Mace", seat, { calledShot: "head", dice: [d20(17)] });
  const cards = await table.attack(foe, "Mace", seat, { calledShot: "head", dice: [d20(18), d8(5)] });
  expect([lost(seat), cards.text]).toEqual([5, expect.stringContaining("Called shot: Head")]);
  expect(await refusal(table.attack(foe, "Mace", seat, { calledShot: "tail" }))).toMatch(/Wearer has no such location/);
});

test("Magic Missile goes where it is sent", async () => {
  const [table, mage, seat] = camp(
    hero("Wizard", 1, { int: 16, has: ["Magic Missile"] }),
    wearing("Breastplate"),
    under(),
  );
  await use(table, mage, "Magic Missile", seat, { calledShot: "head", dice: [d4(3)] });
  expect(lost(seat)).toBe(12);
});

test("Shield turns no hit, and takes 5 off it", async () => {
  const [table, mage, foe] = fight(hero("Wizard", 3, { int: 16, has: ["Shield"] }), ogre(), under());
  await table.attack(foe, "Mace", mage, { choices: ["ward"], dice: [d20(13), d8(7), BODY] });
  expect(lost(mage)).toBe(2);
});

test("a gray ooze eats a point from the armor where it hits, and undo gives it back", async () => {
  const [table, ooze, seat] = fight(monster("Gray Ooze"), wearing("Scale Mail"), under());
  const cards = await table.attack(ooze, "Pseudopod", seat, { dice: [d20(15), d6(1, 1, 1), BODY] });
  expect(pointsOf(seat)).toEqual([0, 3, 4, 4]);
  await table.undo(cards);
  expect(pointsOf(seat)).toEqual([0, 4, 4, 4]);
});

test("an ooze and an ankheg work the same in another language", async () => {
  const gray = monster("Gray Ooze");
  gray.items.find(({ name }) => name === "Pseudopod").name = "Scheinfuß";
  const [table, ooze, seat] = fight(gray, wearing("Scale Mail"), under());
  await table.attack(ooze, "Scheinfuß", seat, { dice: [d20(15), d6(1, 1, 1), BODY] });
  expect(pointsOf(seat)).toEqual([0, 3, 4, 4]);
  expect(pointsOf({ ...monster("Ankheg"), name: "Grabkäfer" }, ["abdomen"])).toEqual([1]);
});

test("a rust monster corrodes metal and not leather", async () => {
  const [table, beast, mailed, clad] = fight(
    monster("Rust Monster"),
    wearing("Scale Mail"),
    ada({ gear: ["Boiled Leather"] }),
    under(),
  );
  await use(table, beast, "Antennae", mailed, { dice: [d20(1), BODY] });
  await use(table, beast, "Antennae", clad, { dice: [d20(1)] });
  expect([pointsOf(mailed), pointsOf(clad)]).toEqual([
    [0, 3, 4, 4],
    [0, 2, 2, 2],
  ]);
});

test("the closed helmet that comes with plate hinders Perception", async () => {
  const [table, seat] = camp(ada({ str: 16, gear: ["Full Plate"] }), under());
  const cards = await table.do("test", { actor: seat, test: { kind: "skill", skill: "prc" } }, { dice: [d20(15, 4)] });
  expect(cards.sum("Perception")).toMatchObject({ total: 4, edges: ["Faceplate down"] });
});

test.each([
  ["Padded Cap", 1],
  ["Leather Cap", 1],
  ["Metal Cap", 3],
  ["Coif", 4],
  ["Leather Open-Face Helmet", 2],
  ["Metal Open-Face Helmet", 6],
  ["Leather Closed-Face Helmet", 4],
  ["Metal Closed-Face Helmet", 8],
])("a %s gives the head %i", (name, points) => expect(pointsOf(wearing(name))).toEqual([points, 0, 0, 0]));
