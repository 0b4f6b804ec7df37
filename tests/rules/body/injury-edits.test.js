import { describe, expect, test } from "vitest";
import { d10, d20, d100 } from "../support/index.js";
import { examine, HEALTHY } from "./injury-signs.js";
import { byHand, DAY, drop, erase, maximum, rest, scoring, WEEK, ward } from "./injury-support.js";

describe("an injury dropped on a sheet", () => {
  test.each([0, 2])("adds one level of exhaustion to %i, which leaves when it is deleted", async (exhaustion) => {
    const [table, hero] = await ward("Throat Injury", { patient: { exhaustion } });
    expect(hero.exhaustion).toBe(exhaustion + 1);
    await erase(table, hero, "Throat Injury");
    expect([hero.exhaustion, hero.system.conditions]).toEqual([exhaustion, []]);
  });

  test("holds its level against a hand edit", async () => {
    const [table, hero] = await ward("Throat Injury", "Cardiac Injury");
    await byHand(table, hero, ({ system }) => Object.assign(system.attributes, { exhaustion: 0 }));
    expect(hero.exhaustion).toBe(2);
  });

  test("keeps its condition on, until it is deleted", async () => {
    const [table, hero] = await ward("Blindness");
    await table.do("switchCondition", { actor: hero, key: "blinded", on: false });
    expect(hero.has("blinded")).toBe(true);
    await erase(table, hero, "Blindness");
    expect(hero.has("blinded")).toBe(false);
  });

  test("leaves the same condition from another cause alone", async () => {
    const [table, hero] = await ward("Deafness");
    await table.switchOn(hero, "deafened");
    await erase(table, hero, "Deafness");
    expect(hero.has("deafened")).toBe(true);
  });

  test("gives back only its own share of the maximum when it is deleted", async () => {
    const [table, hero] = await ward("Festering Wound");
    await table.passTime(3 * DAY);
    await drop(table, hero, "Necrotising Wound");
    await table.passTime(2 * DAY);
    expect(maximum(hero)).toBe(23);
    await erase(table, hero, "Festering Wound");
    expect([maximum(hero), hero.hp]).toEqual([28, 23]);
  });

  test("takes the ease from its surgery with it", async () => {
    const [table, hero, doc] = await ward("Broken Ribs");
    await table.act(doc, "surgery", { target: hero, ...scoring(22) });
    await erase(table, hero, "Broken Ribs");
    expect(hero.has("eased")).toBe(false);
  });

  test("rolls the table that it names", async () => {
    const [table, hero] = await ward();
    await table.resume(await drop(table, hero, "Arc Flash"), { dice: [d20(14)] });
    expect(hero.injuries).toEqual(["Blisters"]);
  });

  test("rolls its own madness, where it was copied from another's", async () => {
    const [table, hero] = await ward();
    await drop(table, hero, "Short-Term Madness", { description: "You faint.\nMad." }, { dice: [d100(90), d10(1)] });
    expect(hero.item("Short-Term Madness").system.description).toBe("You stand senseless.\nMad.");
  });

  test("does nothing while the rule is off, and no more than before when it is back", async () => {
    const [table, hero] = await ward("Blindness", "Cardiac Injury", "Festering Wound");
    const state = () => [hero.has("blinded"), maximum(hero), hero.exhaustion];
    await table.passTime(DAY);
    await table.setRules({ injuries: false });
    expect(state()).toEqual([false, 30, 1]);
    await table.setRules({});
    expect(state()).toEqual([true, 29, 1]);
  });
});

describe("a GM's own injury, built on the sheet that bears it", () => {
  async function homebrew() {
    const [table, hero, doc] = await ward();
    await drop(table, hero, "Minor Scar", { key: "", cure: { magic: 0 } });
    const edit = ({ cure, ...fields }) =>
      byHand(table, hero, () => Object.assign(Object.assign(hero.item("Minor Scar").system, fields).cure, cure));
    return { table, hero, doc, edit };
  }
  const effects = (...pairs) => ({ effects: pairs.map(([key, value = ""]) => ({ key, value })) });

  async function expectMendsAfter(table, hero, seconds) {
    await table.passTime(seconds - 1);
    expect(hero.injuries).toHaveLength(1);
    await table.passTime(1);
    expect(hero.injuries).toEqual([]);
  }

  test("with no cure, outlasts magic, rest and time", async () => {
    const { table, hero, doc } = await homebrew();
    await table.act(doc, "healingMagic", { target: hero, amount: 9 });
    await rest(table, hero, "full", { days: 30 });
    expect(hero.injuries).toHaveLength(1);
  });

  test("mends in the days last typed, counted from when it was suffered", async () => {
    const { table, hero, edit } = await homebrew();
    await edit({ cure: { days: 3 } });
    await table.passTime(DAY);
    await edit({ cure: { days: 10 } });
    await expectMendsAfter(table, hero, 9 * DAY);
  });

  test("stops mending when its days are cleared", async () => {
    const { table, hero, edit } = await homebrew();
    await edit({ cure: { days: 3 } });
    await edit({ cure: { days: 0 } });
    await table.passTime(WEEK);
    expect(hero.injuries).toHaveLength(1);
  });

  test("waits for a splint that is asked for after its days", async () => {
    const { table, hero, doc, edit } = await homebrew();
    await edit({ cure: { days: 3 } });
    await edit({ cure: { needs: "splint" } });
    await table.passTime(5 * DAY);
    await table.act(doc, "setInjury", { target: hero, ...scoring(15) });
    await expectMendsAfter(table, hero, 3 * DAY);
  });

  test("that needs a dressing and no days, ends with the dressing", async () => {
    const { table, hero, doc, edit } = await homebrew();
    await edit({ cure: { needs: "treatment" } });
    await table.act(doc, "setInjury", { target: hero, ...scoring(15) });
    expect(hero.injuries).toEqual([]);
  });

  test("takes and gives back its toll as effects are added and removed", async () => {
    const { table, hero, edit } = await homebrew();
    const state = () => [hero.exhaustion, hero.has("deafened"), maximum(hero)];
    await edit(effects(["lockedExhaustion"], ["condition", "deafened"], ["festers"]));
    await table.passTime(2 * DAY);
    expect(state()).toEqual([1, true, 28]);
    await edit(effects());
    expect(state()).toEqual([0, false, 30]);
  });

  test("passes over values that make no sense", async () => {
    const { table, hero, edit } = await homebrew();
    await edit({
      ...effects(["checks"], ["saves", "luck"], ["condition", "dead"], ["condition"], ["liver", "lots"], ["tender"]),
      worsensAfter: 1,
      worsensInto: "constructor-x",
    });
    await table.passTime(WEEK);
    expect([hero.injuries, hero.system.conditions]).toEqual([["Minor Scar"], []]);
    expect(await examine(table, hero)).toEqual({ ...HEALTHY, drink: undefined });
  });

  test("reads a DC that is no number as 10", async () => {
    const { table, hero, edit } = await homebrew();
    await edit(effects(["pain", "bad"]));
    expect(await examine(table, hero, ["action"])).toEqual({ action: "DC 10, lost" });
  });

  test("is not taken for another of the GM's own", async () => {
    const { table, hero } = await homebrew();
    await drop(table, hero, "Minor Concussion", { key: "" });
    expect(hero.injuries).toEqual(["Minor Scar", "Minor Concussion"]);
  });
});
