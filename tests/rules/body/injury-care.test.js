import { describe, expect, test } from "vitest";
import { creature, d4, d20, item, refusal } from "../support/index.js";
import { byHand, DAY, maximum, rest, scoring, suffer, WEEK, ward } from "./injury-support.js";

const uses = (seat) => seat.item("Surgeon's Kit").system.uses;
const on = (target, total, ...dice) => ({ target, ...scoring(total, ...dice) });

describe("a splint", () => {
  test("can be set until a week has passed", async () => {
    const [table, hero, doc] = await ward("Broken Arm");
    await table.passTime(WEEK);
    expect((await table.act(doc, "setInjury", on(hero, 15))).lines).toContain("Broken Arm will mend in 56 days");
  });

  test("helps a crooked bone once surgery has broken it again, however often that takes", async () => {
    const [table, hero, doc] = await ward("Broken Arm");
    for (let time = 0; time < 2; time++) {
      await table.passTime(WEEK + 1);
      expect(await refusal(table.act(doc, "setInjury", { target: hero }))).toContain("knit crooked");
      await table.act(doc, "surgery", on(hero, 26));
    }
    await table.act(doc, "setInjury", on(hero, 15));
    await table.passTime(4 * WEEK);
    expect(hero.injuries).toEqual([]);
  });

  test("a crooked bone can be broken again with no surgery, and then takes the full eight weeks", async () => {
    const [table, hero, doc] = await ward("Broken Arm");
    expect(await refusal(table.act(doc, "rebreak", { target: hero }))).toContain("Break it again");
    await table.passTime(WEEK + 1);
    await table.act(doc, "rebreak", { target: hero });
    expect((await table.act(doc, "setInjury", on(hero, 15))).lines).toContain("Broken Arm will mend in 56 days");
  });
});

describe("surgery", () => {
  test.each([
    ["Brain Injury", 30, 7],
    ["Broken Leg", 28, 6],
    ["Internal Injury", 24, 5],
    ["Minor Scar", 14, 3],
  ])("on %s, at DC %i, takes %i hours and as many uses", async (name, dc, count) => {
    const [table, hero, doc] = await ward(name);
    const card = await table.act(doc, "surgery", on(hero, dc));
    expect(30 - uses(doc)).toBe(count);
    expect(card.text).toContain(String(count * 60));
  });

  test("an assistant gives advantage, for one more use", async () => {
    const [table, hero, doc] = await ward("Minor Scar");
    const nurse = table.add(creature("Nurse", { skills: { med: 1 } }));
    await table.act(nurse, "help", { target: doc, variant: "med", dice: [d20(10)] });
    await table.act(doc, "surgery", { target: hero, dice: [d20(1, 12)] });
    expect([uses(doc), hero.item("Minor Scar").system.operated]).toEqual([26, true]);
  });

  test("halves only the time that is left", async () => {
    const [table, hero, doc] = await ward("Vertigo");
    await table.passTime(6 * WEEK);
    await table.act(doc, "surgery", on(hero, 18));
    await table.passTime(WEEK - 1);
    expect(hero.injuries).toEqual(["Vertigo"]);
    await table.passTime(1);
    expect(hero.injuries).toEqual([]);
  });

  test("missing by 4 opens no wound, and leaves other injuries open to it", async () => {
    const [table, hero, doc] = await ward("Minor Scar", "Vertigo");
    await table.act(doc, "surgery", { item: "Minor Scar", ...on(hero, 10) });
    await table.act(doc, "surgery", { item: "Vertigo", ...on(hero, 18) });
    expect([hero.wounds, hero.item("Vertigo").system.operated]).toEqual([[], true]);
  });

  test("missing by 5 opens five wounds, and the GM may rule the felled patient dying", async () => {
    const [table, hero, doc] = await ward("Minor Scar");
    const card = await table.act(doc, "surgery", on(hero, 9, d4(1, 1)));
    expect([hero.wounds.length, hero.unconscious, hero.hp]).toEqual([5, true, 30]);
    await table.resume(card, { choices: ["The patient starts dying"] });
    expect([hero.hp, hero.has("dying"), card.waiting]).toEqual([0, true, []]);
  });
});

describe("healing magic", () => {
  test("that restores hit points cures too, and gives the maximum back first", async () => {
    const [table, hero] = await ward("Festering Wound", "Broken Ribs");
    await table.passTime(5 * DAY);
    await table.heal(hero, 3);
    expect([hero.hp, maximum(hero)]).toEqual([25, 25]);
    await table.heal(hero, 3, { magic: 1 });
    expect([hero.injuries, hero.hp, maximum(hero)]).toEqual([["Broken Ribs"], 28, 30]);
  });

  test.each([
    [4, []],
    [5, ["Ada"]],
  ])("of level %i offers the GM to close wounds: %j", async (amount, waiting) => {
    const [table, hero, doc] = await ward();
    await table.give(hero, "wounds", "fire", { count: 2 });
    const card = await table.act(doc, "healingMagic", { target: hero, amount });
    expect([card.waiting, hero.wounds.length]).toEqual([waiting, 2]);
  });

  test("Regenerate takes every open and closed wound, and the exhaustion that they held", async () => {
    const patient = { exhaustion: 2, system: { wounds: { closed: 18 } } };
    const [table, hero, doc] = await ward({ rules: { "closed-wounds-and-scars": true }, patient });
    await table.give(hero, "wounds", "fire", { count: 2 });
    const before = hero.exhaustion;
    await table.act(doc, "healingMagic", { target: hero, variant: "regenerate" });
    expect([hero.wounds, hero.system.wounds.closed, hero.exhaustion]).toEqual([[], 0, before - 1]);
  });
});

describe("a treatment that is not allowed says why and changes nothing", () => {
  const fighting = ({ table }) => table.startCombat();
  const dead = ({ table, hero }) => table.switchOn(hero, "dead");
  const tried =
    (move, total, wait) =>
    async ({ table, hero, doc }) => {
      await table.act(doc, move, on(hero, total));
      await table.passTime(wait);
    };
  const untrained = ({ table, doc }) =>
    byHand(table, doc, ({ system }) => Object.assign(system.skills.med, { value: 0 }));
  const short = ({ table, doc }) =>
    byHand(table, doc, (data) => Object.assign(data, { items: [item("Surgeon's Kit", { uses: 5 })] }));

  test.each([
    ["surgery", "Broken Leg", "no time for it in a fight", fighting],
    ["setInjury", "Broken Leg", "no time for it in a fight", fighting],
    ["tendInjury", "Blisters", "no time for it in a fight", fighting],
    ["surgery", "Broken Leg", "the patient is dead", dead],
    ["setInjury", "Broken Leg", "the patient is dead", dead],
    ["tendInjury", "Blisters", "the patient is dead", dead],
    ["healingMagic", "Blisters", "the patient is dead", dead],
    ["surgery", "Broken Leg", "proficiency in Medicine", untrained],
    ["surgery", "Broken Leg", "Surgeon's kit: 6", short],
    ["surgery", "Broken Leg", "the next try is 24 h away", tried("surgery", 27, 6 * DAY)],
    ["surgery", "Vertigo", "nothing more for it", tried("surgery", 18, WEEK)],
    ["surgery", "Broken Nose", "nothing more for it", () => {}],
    ["setInjury", "Broken Leg", "the next try is 24 h away", tried("setInjury", 14, 0)],
    ["setInjury", "Broken Leg", "no injury", tried("setInjury", 15, DAY)],
    ["tendInjury", "Blisters", "the next try is 48 h away", tried("tendInjury", 15, -DAY)],
  ])("%s for %s: %s", async (move, name, reason, prepare) => {
    const [table, hero, doc] = await ward(name);
    await prepare({ table, hero, doc });
    const before = table.snapshot();
    expect(await refusal(table.act(doc, move, { target: hero }))).toContain(reason);
    expect(table.snapshot()).toEqual(before);
  });

  test("nobody operates on themselves", async () => {
    const [table, , doc] = await ward();
    await suffer(table, doc, "slashing", 17);
    expect(await refusal(table.act(doc, "surgery", { target: doc }))).toContain("another creature");
    expect(uses(doc)).toBe(30);
  });
});

describe("Undo restores everything", () => {
  const treat =
    (move, total, ...dice) =>
    (table, hero, doc) =>
      table.act(doc, move, on(hero, total, ...dice));
  const regenerate = (table, target, doc) => table.act(doc, "healingMagic", { target, variant: "regenerate" });
  const wait = (days) => (table) => table.passTime(days * DAY);
  const fullRest = (days) => (table, hero) => rest(table, hero, "full", { days });
  const nearlyTended = (_, hero) => Object.assign(hero.item("Blisters").system, { tended: 6 });

  test.each([
    ["a splint", "Broken Leg", treat("setInjury", 15)],
    ["a failed splint", "Broken Leg", treat("setInjury", 14)],
    ["tending", "Blisters", treat("tendInjury", 15)],
    ["the last tending", "Blisters", treat("tendInjury", 15), nearlyTended],
    ["surgery that hastens", "Vertigo", treat("surgery", 18)],
    ["surgery that eases", "Broken Ribs", treat("surgery", 22)],
    ["botched surgery", "Broken Ribs", treat("surgery", 15, d4(1, 1))],
    ["magic that lifts exhaustion", "Cardiac Injury", regenerate],
    ["magic that restores sight", "Blindness", regenerate],
    ["magic that restores the maximum", "Festering Wound", regenerate, wait(3)],
    ["magic after surgery", "Broken Ribs", regenerate, treat("surgery", 22)],
    ["days of rest", "Broken Ribs", fullRest(3)],
    ["rest that cures", "Broken Ribs", fullRest(12)],
    ["rest while a wound festers", "Festering Wound", fullRest(3)],
    ["time that cures", "Nausea", wait(30)],
    ["time that wastes", "Festering Wound", wait(3)],
    ["time that kills", "Festering Wound", wait(40)],
    ["time that worsens", "Small Skin Tumors", wait(600)],
  ])("after %s", async (_, name, act, prepare) => {
    const [table, hero, doc] = await ward(name);
    await prepare?.(table, hero, doc);
    const before = table.snapshot();
    const card = await act(table, hero, doc);
    expect(table.snapshot()).not.toEqual(before);
    await table.undo(card);
    expect(table.snapshot()).toEqual(before);
  });

  test.each([
    ["piercing", 2],
    ["radiant", 1],
    ["lightning", 5, d20(1)],
  ])("after suffering %s %i", async (type, roll, ...dice) => {
    const [table, hero] = await ward();
    await table.undo(await suffer(table, hero, type, roll, ...dice));
    expect([hero.injuries, hero.exhaustion, hero.system.conditions, hero.tokens]).toEqual([[], 0, [], [type, type]]);
  });

  test("but a splint waits for the surgery that followed it", async () => {
    const [table, hero, doc] = await ward("Broken Leg");
    const splint = await table.act(doc, "setInjury", on(hero, 15));
    await table.act(doc, "surgery", on(hero, 28));
    expect(await refusal(table.undo(splint))).toContain("Broken Leg");
  });
});
