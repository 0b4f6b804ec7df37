import { describe, expect, test } from "vitest";
import { passivePerception } from "../../../src/rules/stealth/perception.ts";
import { isHiddenFrom, stealthOf } from "../../../src/rules/stealth/unseen.ts";
import { english } from "../support/english.js";
import { ada, bandit, camp, d20, edgesOn, fight, go, inYard, offers, put, refusalOf } from "../zones/support.js";

const guard = ({ watch, ...more } = {}) => bandit({ name: "Guard", wis: 14, system: { watch: watch ?? {} }, ...more });
const hide = (table, actor, order, ...dice) => table.do("hideFrom", { actor, ...order }, { dice: d20(...dice) });
const isUnseen = (table, hider, watcher) => isHiddenFrom(hider.data, watcher.data, table.rules);
const totalOf = (seat) => stealthOf(seat.data)?.total;

describe("passive Perception", () => {
  test.each([
    ["high", 14, 0, 14],
    ["high", 14, 1, 14],
    ["low", 14, 0, 12],
    ["low", 14, 1, 14],
    ["unaware", 14, 0, 10],
    ["unaware", 14, 1, 12],
    ["unaware", 8, 0, 9],
  ])("%s alert, Wisdom %i, proficiency %i: %i", (alertness, wis, prc, expected) => {
    const [table, watcher] = camp(guard({ wis, skills: { prc }, watch: { alertness } }));
    expect(passivePerception(watcher.data, table.rules).total).toBe(expected);
  });

  test("being busy is Unaware, each special sense adds 3, and disadvantage takes 5", async () => {
    const [table, watcher] = camp(guard({ watch: { alertness: "high", busy: true, senses: ["Heatsense", "Scent"] } }));
    expect(passivePerception(watcher.data, table.rules).total).toBe(16);
    await table.switchOn(watcher, "poisoned");
    expect(passivePerception(watcher.data, table.rules).total).toBe(11);
  });

  test("Alert for… raises a low die to 10, unless the GM disallows it, and ends with an attack", async () => {
    const [table, hero, foe] = camp(ada(), guard());
    const look = async (flip = []) => {
      const order = { actor: hero, test: { kind: "skill", skill: "prc" }, situation: { flip } };
      return (await table.do("test", order, { dice: d20(3) })).sum("Perception").total;
    };
    expect((await table.act(hero, "stayAlert", { variant: "traps" })).text).toBe("Alert for traps");
    expect([await look(), await look(["stealth.alertFor"])]).toEqual([10, 3]);
    await table.attack(hero, "unarmed", foe, { dice: d20(2) });
    expect(await look()).toBe(3);
  });
});

describe("hiding", () => {
  test("stores its total against those chosen, is judged afresh, and undoes exactly", async () => {
    const [table, hero, watcher, other] = fight(ada(), guard(), bandit());
    const before = table.snapshot();
    const card = await hide(table, hero, { watchers: [watcher] }, 12);
    expect([totalOf(hero), hero.has("actionSpent")]).toEqual([12, true]);
    expect([isUnseen(table, hero, watcher), isUnseen(table, hero, other)]).toEqual([true, false]);
    watcher.system.watch.alertness = "high";
    expect(isUnseen(table, hero, watcher)).toBe(false);
    watcher.system.watch.alertness = "low";
    await table.undo(card);
    expect(table.snapshot()).toEqual(before);
  });

  test("the lines that a player reads are the same whether it is noticed or not", async () => {
    const open = async (wis) => {
      const [table, hero] = fight(ada(), guard({ wis }));
      const { notes } = await table.act(hero, "hide", { dice: d20(12) });
      expect(notes.filter(({ hidden }) => hidden).map(({ about }) => about)).toEqual(["Guard"]);
      return notes.filter(({ hidden }) => !hidden).map(({ text, total }) => `${english(text)} ${total}`);
    };
    expect([await open(8), await open(20)]).toEqual([["Stealth 12"], ["Stealth 12"]]);
  });

  test("gives advantage only against one that has not noticed, and the attack ends it", async () => {
    const [table, hero, watcher, dullard] = fight(ada(), guard(), bandit());
    await hide(table, hero, {}, 11);
    expect(await edgesOn(table, hero, "unarmed", watcher)).toEqual(["Hiding, by being noticed"]);
    const card = await table.attack(hero, "unarmed", dullard, { dice: d20(2, 3) });
    expect(card.sum("Attack").edges).toEqual(["Hiding"]);
    expect([hero.has("hiding"), hero.has("stealthTotal")]).toEqual([false, false]);
  });

  test("switched on by hand, it hides from everybody", async () => {
    const [table, hero, watcher] = fight(ada(), guard({ wis: 20 }));
    await table.switchOn(hero, "hiding");
    expect(await edgesOn(table, hero, "unarmed", watcher)).toEqual(["+Hiding"]);
  });

  test.each([
    [{ cover: "half" }, 8],
    [{ cover: "threeQuarters" }, 12],
    [{ cover: "total" }, 16],
    [{ cover: "half", masked: true }, 13],
    [{ cover: "total", surrounded: true }, 11],
    [{ masked: true }, 2],
  ])("a roll of 2 with %o is %i", async (order, expected) => {
    const [table, hero] = camp(ada());
    await hide(table, hero, order, 2);
    expect(totalOf(hero)).toBe(expected);
  });

  test("watchers that it cannot locate give disadvantage", async () => {
    const [table, hero] = camp(ada());
    await hide(table, hero, { unlocated: true }, 17, 4);
    expect(totalOf(hero)).toBe(4);
  });

  test("invisible, it trades its Move for advantage, and holds still for its proficiency while it keeps paying", async () => {
    const [table, hero] = fight(ada());
    expect(await refusalOf(hide(table, hero, { motionless: true }))).toContain("must be invisible");
    await table.switchOn(hero, "invisible");
    await hide(table, hero, { motionless: true }, 4, 15);
    expect([totalOf(hero), hero.has("movementSpent")]).toEqual([15, true]);
    await table.act(hero, "holdStill");
    await table.endTurn(hero);
    expect(totalOf(hero)).toBe(17);
    await table.startTurn(hero);
    await table.endTurn(hero);
    expect(totalOf(hero)).toBe(15);
  });

  test("behind cover, holding still adds to the Passive Stealth and not to the roll", async () => {
    const [table, hero] = fight(ada());
    await hide(table, hero, { cover: "threeQuarters" }, 13);
    await table.act(hero, "holdStill");
    expect(totalOf(hero)).toBe(14);
  });

  test("is refused with the rule off", async () => {
    const [table, hero] = camp(ada(), { rules: { stealth: false } });
    expect(await refusalOf(hide(table, hero, {}))).toContain("Stealth");
  });
});

describe("on the board", () => {
  test("it takes cover or poor light, and dim light adds 5 to the cover", async () => {
    const [table, hero] = await inYard(ada(), guard());
    expect(await refusalOf(hide(table, hero, { cover: "total" }))).toContain("plain sight");
    await put(table, hero, { feature: "Hay" });
    await hide(table, hero, {}, 2);
    expect(totalOf(hero)).toBe(13);
  });

  test("moving in bright light offers a new check with the new cover as its floor, and a Dash does not", async () => {
    const [table, hero, watcher] = await inYard(ada(), guard());
    await put(table, watcher, { zone: "Road" });
    await put(table, hero, { feature: "Cart" });
    await hide(table, hero, {}, 19);
    const card = await go(table, hero, "engage", { feature: "Gate" });
    expect(offers(card)).toEqual(["Ada: Keep hidden"]);
    await table.resume(card, { choices: ["0"], dice: d20(3) });
    expect(totalOf(hero)).toBe(12);
    expect(offers(await go(table, hero, "dash", { feature: "Cart" }))).toEqual([]);
  });
});

describe("stealth actions", () => {
  const grab = (table, actor, target) => refusalOf(table.act(actor, "stealthGrapple", { target, dice: d20(2, 2) }));

  test.each([
    [12, /too keen/],
    [13, /allowed/],
  ])("a Stealth Grapple sets the check's total of %i against passive Perception 12", async (total, answer) => {
    const [table, hero, watcher] = fight(ada({ dex: 10 }), guard());
    await hide(table, hero, {}, total);
    expect(await grab(table, hero, watcher)).toMatch(answer);
  });

  test("on the board, any Near foe that is keen enough spoils a Stealth Grapple", async () => {
    const [table, hero, dull, keen] = await inYard(
      ada({ dex: 10 }),
      guard({ wis: 8 }),
      guard({ name: "Keen", wis: 20 }),
    );
    await put(table, [hero, dull, keen], { zone: "Barn" });
    await put(table, hero, { target: dull });
    await hide(table, hero, {}, 13);
    expect(await grab(table, hero, dull)).toMatch(/too keen/);
    await put(table, keen, { zone: "Road" });
    expect(await grab(table, hero, dull)).toBe("allowed");
  });

  test("a guard on High Alert meets a Distraction with its passive score, and once Distracted notices nobody", async () => {
    const [table, hero, watcher] = camp(ada({ dex: 10 }), guard({ watch: { alertness: "high" } }));
    await hide(table, hero, {}, 3);
    expect(isUnseen(table, hero, watcher)).toBe(false);
    await table.act(hero, "distraction", { target: watcher, dice: d20(19) });
    expect(isUnseen(table, hero, watcher)).toBe(true);
  });
});
