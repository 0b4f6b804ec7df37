import { describe, expect, it } from "vitest";
import { HOUR } from "../../../../src/rules/core/clock.ts";
import { saveBonus } from "../../../../src/rules/figures.ts";
import { CAMP_ACTIVITIES } from "../../../../src/rules/world/camp/activities.ts";
import { pitchCamp } from "../../../../src/rules/world/camp/camp.ts";
import { describeSite, figureOf } from "../../../../src/rules/world/camp/site.ts";
import { concealed } from "../../../../src/rules/world/camp/unidentified.ts";
import { unattended } from "../../../../src/rules/world/unattended.ts";
import { srd } from "../../powers/support.js";
import { ada, bandit, d4, d6, d8, d20, english, item, refusal } from "../../support/index.js";
import { hireling, toneOf } from "../journey/support.js";
import { mount, stock } from "../party/support.js";
import { playOn, seed } from "../support.js";
import { campers, held, land } from "./support.js";

const bo = (options) => ada({ name: "Bo", ...options });
const spent = (dice) => ({ level: 8, system: { attributes: { hd: { spent: dice } } } });
const kit = (uses) => item("Healer's Kit", { uses });

/** A search by Ada, and a site that is Comfortable and nothing more, or that has nothing. */
const COMFORTABLE = [d20(6), d6(1)];
const ROUGH = d20(5);

const make = (table, dice, choices, more) =>
  table.do("makeCamp", { party: "Party", scouts: ["Ada"], ...more }, { dice, choices });
const siteOf = (band) => describeSite(band.data).map((line) => english(line).replace(/:.*?(\d+|$).*/, "$1"));

describe("finding a site", () => {
  it.each([
    [5, [], []],
    [6, d6(3), ["Defendable15"]],
    [10, d6(6), ["Hidden15"]],
    [11, d6(2), ["Comfortable", "Hidden15"]],
    [15, d6(4), ["Defendable15", "Hidden15"]],
    [16, d6(1), ["Comfortable", "Defendable15", "Hidden15"]],
    [20, d6(1), ["Comfortable", "Defendable15", "Hidden15"]],
    [21, d6(2), ["Comfortable", "Defendable15", "Hidden20"]],
    [25, d6(1), ["Comfortable", "Defendable20", "Hidden15"]],
    [26, d6(1), ["Comfortable", "Defendable20", "Hidden20"]],
  ])("on a total of %i", async (total, die, site) => {
    const bonus = total > 20 ? 10 : 0;
    const [table, band] = campers([ada({ int: 10 + 2 * bonus })]);
    await make(table, [d20(total - bonus), die], total < 16 ? ["stay"] : []);
    expect(siteOf(band)).toEqual(site);
  });

  it("takes the best of the scouts and the watchers, who have disadvantage", async () => {
    const [table, band] = campers([ada(), bo()]);
    await make(table, [d20(3), d20(20, 11), d6(1)], ["stay"], { watchers: ["Bo"] });
    expect(siteOf(band)).toEqual(["Comfortable", "Defendable15"]);
  });

  it("is for scouts alone after dark, with disadvantage", async () => {
    const [table, band] = campers([ada(), bo()]);
    await make(table, d20(20, 2), ["stay"], { watchers: ["Bo"], isDark: true });
    expect(siteOf(band)).toEqual([]);
  });

  it.each([
    [7, [], 0],
    [8, d20(9), 0],
    [8, d20(8), 1],
  ])("costs an hour with nobody looking, which after %i hours is a forced march", async (marched, save, exhaustion) => {
    const [table, , hero] = campers([ada()]);
    await make(table, [save, ROUGH], ["stay", "sleep", "sleep"], { scouts: [], marched });
    expect([table.now, hero.exhaustion]).toEqual([9 * HOUR, exhaustion]);
  });

  it("is a forced march when it is tried again", async () => {
    const [table, band, hero] = campers([ada()]);
    await make(table, [ROUGH, d20(8), ROUGH, d20(10), d20(16), d6(1)], ["moveOn", "moveOn"]);
    expect([hero.exhaustion, figureOf(band.data, "hours"), hero.has("roughCamp")]).toEqual([1, 2, false]);
  });

  it("is tried again at the cost of the horse, and not of its rider", async () => {
    const [table, band, hero] = campers([ada()], { gear: [mount("Riding Horse")] });
    const card = await make(table, [ROUGH, d20(9), COMFORTABLE], ["moveOn", "stay"]);
    expect([hero.exhaustion, band.item("Riding Horse").system.exhaustion]).toEqual([0, 1]);
    expect(card.text).toMatch(/Uncomfortable.*found after 1 h of searching/s);
  });

  it("is tried again at the cost of one who has no seat", async () => {
    const [table, , rider, walker] = campers([ada({ gear: ["Longsword"] }), bo()], { gear: [mount("Riding Horse")] });
    await make(table, [ROUGH, d20(1, 20), COMFORTABLE], ["moveOn", "stay"]);
    expect([rider.exhaustion, walker.exhaustion]).toEqual([0, 1]);
  });

  it("is given up after four hours", async () => {
    const [table, band] = campers([ada()]);
    const card = await make(table, Array(5).fill(ROUGH), Array(4).fill("moveOn"), { marched: 0 });
    expect([figureOf(band.data, "hours"), card.waiting]).toEqual([4, ["What now? Hours left: 2"]]);
  });

  it("leaves nothing of an earlier camp that was never slept in", async () => {
    const [table, band, hero] = campers([ada()]);
    await make(table, [ROUGH, d20(15)], ["stay", "fortify"]);
    await table.passTime(HOUR);
    await make(table, COMFORTABLE, ["stay"]);
    expect([siteOf(band), hero.has("roughCamp")]).toEqual([["Comfortable"], false]);
  });
});

describe("the night", () => {
  it.each([
    ["Comfortable", COMFORTABLE, 4, 0],
    ["Uncomfortable", ROUGH, 6, 1],
  ])("in a %s camp", async (_, dice, stillSpent, exhaustion) => {
    const [table, band, hero] = campers([ada({ ...spent(8), exhaustion: 1 })]);
    const before = table.snapshot();
    const card = await make(table, dice, ["stay", "sleep", "sleep"]);
    expect([hero.system.attributes.hd.spent, hero.exhaustion]).toEqual([stillSpent, exhaustion]);
    expect([table.now, held(band, "rations"), hero.has("roughCamp")]).toEqual([8 * HOUR, 19, false]);
    await table.undo(card);
    expect([table.snapshot(), table.now]).toEqual([before, 0]);
  });

  it("gives back no Hit Die on rough ground below level 4, and so spends none", async () => {
    const [table, , hero] = campers([ada({ ...spent(3), level: 3, hurtTo: 20 })]);
    await make(table, ROUGH, ["stay", "sleep", "sleep"]);
    expect([hero.system.attributes.hd.spent, hero.hp]).toEqual([3, 20]);
  });

  it("is not spent on a short rest beforehand", async () => {
    const [table, , hero] = campers([ada()]);
    await make(table, ROUGH, ["stay"]);
    await table.do("partyRest", { kind: "short", members: [{ actor: "Ada" }] });
    expect(hero.has("roughCamp")).toBe(true);
  });

  it("ends the camp and the day, and settles the party's accounts", async () => {
    const [table, band] = campers([ada()], { gear: [hireling(7)] });
    const card = await make(table, COMFORTABLE, ["stay", "sleep", "sleep"]);
    expect(card.text).toMatch(/Nobody keeps watch.*Porter/s);
    expect(band.system.conditions).toEqual([]);
  });

  it("asks nothing more of one who has fallen", async () => {
    const [table, , hero] = campers([ada()]);
    const card = await make(table, COMFORTABLE, ["stay", "traps"]);
    await table.switchOn(hero, "stunned");
    await table.resume(card, { dice: d20(9) });
    expect(card.waiting).toEqual(["Night falls"]);
  });

  it("breeds sickness in a swamp", async () => {
    const [table] = campers([ada()], { rules: { sickness: true } });
    const card = await make(table, [COMFORTABLE, d20(20, 3)], ["stay", "sleep"], { land: { terrain: "swamp" } });
    expect(card.sum("Sickness").total).toBe(5);
  });

  it("waits for everybody but the animals, who all choose at once", async () => {
    const [table] = campers([ada(), bo(), bandit({ name: "Hound", type: "beast" })]);
    const card = await make(table, COMFORTABLE, ["stay"]);
    expect(card.waiting).toEqual(["What now? Hours left: 2", "What now? Hours left: 2"]);
    await table.resume(card, { choices: ["traps", "sleep"] });
    expect(card.waiting).toEqual(["Set traps (Survival)"]);
    await table.resume(card, { dice: d20(9), choices: ["sleep"] });
    expect([card.waiting, table.now]).toEqual([["Night falls"], 0]);
  });

  it("is refused twice over, in a fight, with nobody and with the rule off", async () => {
    const [table] = campers([ada()]);
    expect(await refusal(make(table, [], [], { now: 5 }))).toContain("made already");
    await make(table);
    expect(await refusal(make(table))).toContain("made already");
    await table.passTime(HOUR);
    table.startCombat();
    expect(await refusal(make(table))).toContain("Ada");
    expect(await refusal(make(campers([])[0]))).toMatch(/rest/);
    expect(await refusal(make(campers([ada()], { rules: { "making-camp": false } })[0]))).toContain("Making Camp");
  });

  it("waits for a fight to end", async () => {
    const [table, , hero] = campers([ada({ exhaustion: 1 })]);
    const card = await make(table, COMFORTABLE, ["stay", "sleep"]);
    table.startCombat();
    expect(await refusal(table.resume(card, { choices: ["sleep"] }))).toContain("Ada is in combat");
    await table.endCombat();
    expect([card.waiting, table.now]).toEqual([["Night falls"], 0]);
    await table.resume(card, { choices: ["sleep"] });
    expect([hero.exhaustion, table.now]).toEqual([0, 8 * HOUR]);
  });

  it("plays unattended, and is undone", async () => {
    const healer = bo({ wis: 30, skills: { med: 2 }, gear: [kit(10)] });
    const [table, band, hero] = campers([ada({ hurtTo: 15 }), healer]);
    const before = table.snapshot();
    const input = { party: "Party", land: land(), scouts: [], watchers: [], isDark: false };
    const evening = (play) => play.log.notes.push(...unattended(play, (own) => own.next(pitchCamp, input)));
    const card = await playOn(table, evening, seed(7));
    expect(card.text.match(/Dress/g)).toHaveLength(1);
    expect(hero.has("woundsDressed")).toBe(true);
    expect(figureOf(band.data, "watch")).toBeGreaterThan(0);
    await table.undo(card);
    expect(table.snapshot()).toEqual(before);
  });
});

describe("cooking", () => {
  it.each([
    ["a hearty meal", 2, d20(15), { dice: 2, rations: 20, fresh: 0 }],
    ["a plain one", 2, d20(6), { dice: 4, rations: 20, fresh: 0 }],
    ["a spoiled one", 2, d20(5), { dice: 4, rations: 18, fresh: 0 }],
    ["advantage from half as much again", 4, d20(1, 15), { dice: 2, rations: 20, fresh: 1 }],
    ["disadvantage from half", 1, d20(14, 20), { dice: 4, rations: 20, fresh: 0 }],
  ])("%s", async (_, fresh, roll, outcome) => {
    const [table, band, , diner] = campers([ada(), bo(spent(8))], { gear: [stock("fresh", fresh)] });
    await make(table, [COMFORTABLE, roll], ["stay", "cook", "sleep", "sleep", "sleep"]);
    const dice = diner.system.attributes.hd.spent;
    expect({ dice, rations: held(band, "rations"), fresh: held(band, "fresh") }).toEqual(outcome);
  });

  it.each([
    [1, ["Little in the pot"]],
    [2, []],
    [3, ["Plenty in the pot"]],
  ])("%i fresh rations for two, and one that does not eat: %j", async (fresh, edges) => {
    const golem = bandit({ name: "Golem", type: "construct" });
    const [table] = campers([ada(), bo(), golem], { gear: [stock("fresh", fresh)] });
    const card = await make(
      table,
      [COMFORTABLE, edges.length > 0 ? d20(9, 9) : d20(9)],
      ["stay", "cook", "sleep", "sleep", "sleep"],
    );
    expect(card.sum("Cook").edges).toEqual(edges);
  });

  it("takes a fresh ration for half of the diners at the least", async () => {
    const [table] = campers([ada(), bo(), ada({ name: "Cy" })], { gear: [stock("fresh", 1)] });
    const card = await make(table, COMFORTABLE, ["stay"]);
    expect(card.steps.find(({ ask }) => ask).ask.options.map(({ id }) => id)).not.toContain("cook");
  });

  it.each(["humanoid", "undead"])("is given up by a %s who forages nothing", async (type) => {
    const [table] = campers([ada({ type })]);
    const card = await make(table, [COMFORTABLE, d20(2, 2)], ["stay", "forage game", "cook"]);
    expect(card.text).toContain("too little fresh food");
  });

  it("uses what is foraged that evening, with advantage, and the better of two cooks", async () => {
    const [table, , hero] = campers([ada(), bo()]);
    await make(table, [COMFORTABLE, d20(2, 13), d20(3), d20(15)], ["stay", "forage game", "cook", "cook", "sleep"]);
    expect(hero.has("heartyMeal")).toBe(true);
  });
});

describe("dressing wounds", () => {
  it.each([
    [29, 9, 5, 9],
    [15, 9, 10, 8],
    [7, 9, 15, 7],
    [0, 9, 20, 6],
    [7, 1, 20, 0],
    [7, 0, 25, 0],
  ])("at %i of 30 hit points with %i uses is DC %i", async (hurtTo, uses, dc, left) => {
    const [table, , healer, patient] = campers([ada({ wis: 20, gear: [kit(uses)] }), bo({ hurtTo })]);
    const tend = (roll) =>
      table.do(
        "undertake",
        { actor: healer, party: "Party", activity: "camp-activity", choices: { chore: "tend" } },
        { dice: d20(roll) },
      );
    const card = await tend(Math.max(1, dc - 5));
    expect(card.text).toContain(`DC ${dc}`);
    expect([healer.item("Healer's Kit").system.uses, patient.has("woundsDressed")]).toEqual([left, true]);
  });

  it("reaches six patients of seven", async () => {
    const hurt = [..."1234567"].map((name) => ada({ name, hurtTo: 29 }));
    const [table, , , ...patients] = campers([ada(), ...hurt]);
    await make(table, [COMFORTABLE, d20(5, 5, 5, 5, 5, 5)], ["stay", "tend"]);
    expect(patients.filter((patient) => patient.has("woundsDressed"))).toHaveLength(6);
  });

  it("draws on the party's kit when the healer's is empty, and says what is lacking", async () => {
    const [table, band] = campers([ada({ gear: [kit(0)] }), bo({ hurtTo: 7 })], { gear: [kit(1)] });
    const card = await make(table, [COMFORTABLE, d20(20)], ["stay", "tend"]);
    expect(band.item("Healer's Kit").system.uses).toBe(0);
    expect(card.lines.filter((line) => /Healer's kit/i.test(line))).toEqual([
      expect.any(String),
      "Healer's kit uses lacking for Bo: 1",
    ]);
  });

  it("is explained beforehand as an hour's activity, which leaves one mark however often it is taken", async () => {
    const [table, , hero] = campers([ada({ hurtTo: 29 })]);
    const choices = { chore: "recuperate" };
    const [hint] = CAMP_ACTIVITIES[0].preview({ stage: table.stage, actor: hero.data, choices });
    expect(english(hint)).toContain("Medicine on your own wounds");
    for (let hour = 0; hour < 2; hour++, table.now += HOUR)
      await table.do("undertake", { actor: hero, activity: "camp-activity", choices }, { dice: d20(1), settle: false });
    expect(hero.system.conditions.map(({ endsAt }) => endsAt)).toEqual([2 * HOUR]);
  });

  it("makes every Hit Die count as its highest, for one rest", async () => {
    const [table, , hero] = campers([ada({ hurtTo: 10, gear: [kit(1)] })]);
    await make(table, [COMFORTABLE, d20(10)], ["stay", "recuperate", "sleep", "sleep"]);
    expect([hero.hp, hero.has("woundsDressed")]).toEqual([30, false]);
  });

  it("leaves the dice to be rolled after a failure", async () => {
    const [table, , hero] = campers([ada({ hurtTo: 28 })]);
    await make(table, [COMFORTABLE, d20(4), d8(1)], ["stay", "recuperate", "sleep", "sleep"]);
    expect(hero.hp).toBe(30);
  });

  it("gives advantage against sickness", async () => {
    const [table] = campers([ada({ hurtTo: 29 })], { rules: { sickness: true } });
    const card = await make(table, [COMFORTABLE, d20(5), d20(1, 15)], ["stay", "recuperate", "sleep"]);
    expect(card.sum("Sickness").edges).toEqual(["Wounds dressed"]);
  });
});

describe("magic items", () => {
  const ring = (rarity) => srd("Ring of Protection", { rarity, equipped: true, attunement: "required" });
  const chore = (table, id, dice) =>
    table.do(
      "undertake",
      { actor: "Ada", party: "Party", activity: "camp-activity", choices: id && { chore: id } },
      { dice },
    );

  it("show and give nothing of their magic while unidentified", () => {
    const sword = item("Longsword", { magicBonus: 2, rarity: "rare", description: "It sings." });
    expect(concealed(sword, "Old sword").system).toMatchObject({ magicBonus: 0, rarity: "mundane", description: "" });
    const [, , hero] = campers([
      ada({ gear: [concealed(srd("Ring of Protection", { attunement: "attuned", equipped: true }), "Ring")] }),
    ]);
    expect(saveBonus(hero.data, "wis").total).toBe(0);
  });

  it.each([
    ["mundane", 10],
    ["common", 10],
    ["uncommon", 15],
    ["rare", 20],
    ["veryRare", 20],
    ["legendary", 25],
    ["artifact", 30],
  ])("are identified, once an hour: %s", async (rarity, dc) => {
    const whole = ring(rarity);
    const [table, , hero] = campers([
      ada({ int: dc > 20 ? 26 : 10, skills: { arc: 1 }, gear: [concealed(whole, "Ring")] }),
    ]);
    const needed = dc - (dc > 20 ? 10 : 2);
    const failed = await chore(table, `identify ${whole._id}`, d20(needed - 1));
    expect(failed.text).not.toMatch(/Protection|DC/);
    expect(await refusal(chore(table, `identify ${whole._id}`))).toContain("this hour");
    await table.passTime(HOUR);
    const before = table.snapshot();
    const card = await chore(table, `identify ${whole._id}`, d20(needed));
    expect(hero.item("Ring of Protection").system).toEqual(whole.system);
    await table.undo(card);
    expect(table.snapshot()).toEqual(before);
  });

  it("are identified in the party's stores, once though two try, and keep what is in them", async () => {
    const bag = concealed(srd("Bag of Holding"), "Bag");
    const scholars = [ada, bo].map((make) => make({ skills: { arc: 1 } }));
    const [table, band] = campers(scholars, { gear: [bag, item("Dagger", { container: bag._id })] });
    const card = await make(table, COMFORTABLE, ["stay", "Identify: Bag", "Identify: Bag"]);
    await table.resume(card, { dice: d20(20) });
    expect(card.waiting).toEqual(["What now? Hours left: 1", "What now? Hours left: 1"]);
    expect(band.data.items.map(({ name }) => name)).not.toContain("Bag");
    expect(band.item("Dagger").system.container).toBe(band.item("Bag of Holding")._id);
  });

  it("need Arcana or the ritual to identify, and must be identified to be attuned to", async () => {
    const hidden = concealed(ring("rare"), "Ring");
    expect(await refusal(chore(campers([ada({ gear: [hidden] })])[0], undefined))).toContain("nothing to choose from");
    const [table, , hero] = campers([ada({ gear: [hidden, srd("Identify")] })]);
    const card = await make(table, COMFORTABLE, ["stay", "Identify: Ring", "Attune: Ring of Protection"]);
    expect(card.text).toContain("Casts Identify as a ritual");
    expect([hero.item("Ring of Protection").system.attunement, saveBonus(hero.data, "wis").total]).toEqual([
      "attuned",
      1,
    ]);
  });
});

describe("what comes in the night", () => {
  const approach = (table, dice, watch) =>
    table.do("approachCamp", { party: "Party", intruders: ["Bandit"], watch }, { dice });
  const night = (members, rules) => campers(members, { others: [bandit()], rules });

  it("needs a camp", async () => {
    expect(await refusal(approach(night([ada()])[0]))).toBe("Party is not in camp.");
    expect(await refusal(approach(night([ada()], { "making-camp": false })[0]))).toContain("Making Camp");
  });

  it("passes a camouflaged camp, and is held up by a fortified one", async () => {
    const [table, , hero] = night([ada()]);
    await make(table, [COMFORTABLE, d20(15), d20(15)], ["stay", "camouflage", "fortify"]);
    expect((await approach(table, d20(14))).text).toContain("pass by");
    const before = table.snapshot();
    const card = await approach(table, d20(15, 14, 1));
    expect([card.text.includes("held up"), hero.has("surprised"), card.records[0].secret]).toEqual([true, true, true]);
    await table.undo(card);
    expect(table.snapshot()).toEqual(before);
  });

  it("springs the better of two sets of traps, which a third cannot add to", async () => {
    const [table, , hero, , , foe] = night([ada(), bo(), ada({ name: "Cy" })]);
    const card = await make(table, [COMFORTABLE, d20(13), d20(4)], ["stay", "traps", "sleep", "traps", "sleep"]);
    expect(card.steps.find(({ ask }) => ask).ask.options.map(({ id }) => id)).not.toContain("traps");
    await approach(table, [d20(12, 12), d4(3)]);
    expect([foe.hp, hero.has("surprised")]).toEqual([27, false]);
  });

  it.each([
    [["watch"], d20(1), 8, false],
    [["watch"], d20(1), 9, true],
    [["fortify", "watch"], d20(1, 7), 8, true],
  ])("meets the watch: %o", async (chores, dice, stealth, isSurprised) => {
    const [table, , hero] = night([ada()]);
    await make(table, [COMFORTABLE, dice], ["stay", ...chores]);
    await approach(table, d20(stealth));
    expect(hero.has("surprised")).toBe(isSurprised);
  });

  it("finds a lone watcher drowsy and then asleep under Night Watch", async () => {
    const [table, , hero] = night([ada({ con: 10 })], { "night-watch": true });
    const card = await make(table, [COMFORTABLE, d20(20), d20(8, 10, 12, 10, 11)], ["stay", "watch"]);
    expect(card.text.match(/DC \d+/g)).toEqual(["DC 8", "DC 10", "DC 12", "DC 14", "DC 16"]);
    expect(toneOf(await approach(table, d20(20), "dusk"), "The camp is roused in time, and nobody is surprised")).toBe(
      "good",
    );
    const drowsy = await approach(table, d20(16), "dark");
    expect([hero.has("dazed"), hero.has("surprised")]).toEqual([true, true]);
    expect(drowsy.text).toContain("Dark watch: grows drowsy");
    await table.undo(drowsy);
    expect((await approach(table, d20(15), "dark")).text).toContain("roused in time");
    expect((await approach(table, d20(1), "deep")).text).toContain("Deep watch: asleep at the post");
    expect(hero.has("surprised")).toBe(true);
  });

  it("meets only those whose watch it is, and a fourth watcher is company for the first", async () => {
    const [table, , hero] = night(
      ["Ada", "Bo", "Cy", "Di"].map((name) => ada({ name })),
      { "night-watch": true },
    );
    const saves = Array(12).fill(d20(20));
    const card = await make(table, [COMFORTABLE, d20(20, 3, 20, 20), ...saves], ["stay", ...Array(4).fill("watch")]);
    expect(card.text).toContain("With nothing else to do, takes 8 instead");
    expect(card.sum("Dusk").edges).toEqual(["Company on watch"]);
    await approach(table, d20(9), "dark");
    expect(hero.has("surprised")).toBe(true);
  });

  it("spares an elf the saves, and eases them with darkvision", async () => {
    const elf = ada({ gear: [{ ...srd("Second Wind", { key: "trance" }), name: "Trance" }] });
    const [table] = night([elf, bo({ system: { attributes: { senses: { darkvision: 60 } } } })], {
      "night-watch": true,
    });
    const card = await make(table, [COMFORTABLE, d20(9, 9), d20(20, 20)], ["stay", "watch", "watch"]);
    expect(card.text.match(/DC \d+/g)).toEqual(["DC 6", "DC 8"]);
  });
});

describe("Camp Actions", () => {
  const caster = () => ada({ system: { attributes: { casterLevel: 3 }, spells: { spell1: { spent: 2 } } } });

  it.each([
    [["study", "sleep"], 0],
    [["sleep"], 2],
  ])("give slots back only after study: %o", async (chores, stillSpent) => {
    const [table, , hero] = campers([caster()], { rules: { "camp-survival": true } });
    await make(table, COMFORTABLE, ["stay", ...chores, "sleep"]);
    expect(hero.system.spells.spell1.spent).toBe(stillSpent);
  });

  it("have four hours, of which fortifying takes two and foraging all", async () => {
    const [table] = campers([ada()], { rules: { "camp-survival": true } });
    const card = await make(table, [COMFORTABLE, d20(1)], ["stay", "fortify"]);
    expect(card.waiting).toEqual(["What now? Hours left: 2"]);
    expect(card.steps.find(({ ask }) => ask).ask.options.map(({ id }) => id)).toEqual([
      "camouflage",
      "traps",
      "watch",
      "sleep",
    ]);
  });

  it("say what takes longer than an hour, and leave the watch for when the hours are gone", async () => {
    const [table] = campers([ada()], { rules: { "camp-survival": true } });
    const card = await make(table, COMFORTABLE, ["stay"]);
    const labels = () => card.steps.find(({ ask }) => ask).ask.options.map(({ label }) => english(label));
    expect(labels()).toEqual(expect.arrayContaining(["Hunt game (4 h)", "Fortify (2 h)", "Set traps"]));
    await table.resume(card, { choices: ["forage game"], dice: d20(1, 1) });
    expect(labels()).toEqual(["Keep watch", "Sleep"]);
  });
});
