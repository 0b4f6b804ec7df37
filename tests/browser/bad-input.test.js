import { expect, test } from "vitest";
import {
  ada,
  answer,
  attack,
  bandit,
  cardText,
  d,
  dice,
  enter,
  idle,
  notices,
  openSheet,
  press,
  prompt,
  stored,
  target,
  worldOf,
} from "./support/fight.js";
import { useTable } from "./support/seats.js";
import { recordWrites } from "./support/table.js";

const set = useTable().seat(["gm"]);

/** Sets the table, with a check that a notice came and nothing was written. */
async function watched() {
  const { gm } = await set(worldOf([ada(), bandit()]));
  const writes = recordWrites(gm);
  async function refused(notice) {
    await expect.poll(() => notices(gm)).toMatch(notice);
    await idle(gm);
    expect(writes).toEqual([]);
    await gm.evaluate(() => ui.notifications.clear());
  }
  return { gm, writes, refused };
}

test("a bad macro call gives a notice and changes nothing", async () => {
  const { gm, refused } = await watched();
  const use = (options) => `named("Ada").items.getName("Dagger").use({ skipDialog: true, ${options} })`;
  const calls = [
    ['named("Ada").applyDamage()', /amounts cannot be/],
    ['named("Ada").applyDamage(5)', /amounts cannot be 5/],
    ['named("Ada").applyDamage([])', /amounts cannot be/],
    ['named("Ada").applyDamage([{ value: -3, type: "fire" }])', /value cannot be -3/],
    ['named("Ada").applyDamage([{ value: 1 / 0, type: "fire" }])', /value cannot be/],
    ['named("Ada").applyDamage([{ value: "lots", type: "fire" }])', /“lots” cannot be read/],
    ['named("Ada").applyDamage([{ value: 3, type: "sarcasm" }])', /type cannot be "sarcasm"/],
    ['named("Ada").rollSkill("juggling", { skipDialog: true })', /skill cannot be "juggling"/],
    ['named("Ada").rollSkill("ath", { subskill: "Flying", skipDialog: true })', /no subskill “Flying”/],
    ['named("Ada").rollSkill("ath", { mode: "private", skipDialog: true })', /mode cannot be "private"/],
    ['named("Ada").resolveInjuries()', /no Injury Tokens/],
    ['named("Ada").toggleStatusEffect("bloodied")', /cannot be switched by hand/],
    [use(""), /Target at least one/],
    [use("targets: [undefined]"), /not in the world/],
    [use('targets: named("Bandit")'), /targets cannot be/],
    [use('targets: [named("Bandit")], bonus: "1d"'), /“1d” cannot be read/],
    [use('targets: [named("Bandit")], extraDamage: "@luck"'), /unknown/],
    ['game.system.api.undo("nothing")', /card is gone/],
    ['game.system.api.rules.set("flying", true)', /no rule “flying”/],
    ['game.system.api.rules.usePreset("gentle")', /no preset “gentle”/],
  ];
  for (const [call, notice] of calls) {
    expect(await gm.evaluate(call), call).toBeFalsy();
    await refused(notice);
  }
});

test("a mistyped value on a sheet is refused by name, and the old one shows again", async () => {
  const { gm, refused } = await watched();
  const sheet = await openSheet(gm, "Ada");
  for (const [name, typed, notice, old] of [
    ["system.abilities.str.value", "1b", /Strength must be a whole number from 1 to 30/, "16"],
    ["system.details.level", "", /Level must be/, "4"],
    ["system.attributes.hp.value", "2.5", /Hit points must be/, "30"],
    ["system.attributes.hp.max", "0", /Maximum hit points must be/, "30"],
    ["name", " ", /name cannot be empty/, "Ada"],
  ]) {
    await enter(sheet.locator(`[name='${name}']`), typed);
    await refused(notice);
    await expect.poll(() => sheet.locator(`[name='${name}']`).inputValue()).toBe(old);
  }
  await sheet.locator(".gg-tab.active [data-action=openItem]").click();
  await enter(gm.locator(".gg-item [name='system.damage.formula']"), "2d6 +* 1");
  await refused(/cannot be read/);
});

test("the damage dialog refuses bad entries, and stays open with what was typed", async () => {
  const { gm, refused } = await watched();
  await (await openSheet(gm, "Ada")).locator("[data-action=damage]").click();
  for (const [values, notice] of [
    [{}, /Type an amount/],
    [{ amount: "3d" }, /cannot be read/],
    [{ amount: "9999d6" }, /out of range/],
    [{ amount: "-4" }, /below 0/],
    [{ amount: "@prof" }, /@ reference/],
    [{ amount: "5", dc: "12" }, /both an ability and a DC/],
  ]) {
    await answer(gm, values);
    await refused(notice);
    expect(await prompt(gm).locator("[name=amount]").inputValue()).toBe(values.amount ?? "");
  }
});

test.each([
  ["an attack", "[data-action=useItem].gg-to-hit"],
  ["a check", "[data-action=rollCheck][data-key=str]"],
])("the dialog for %s refuses a bad bonus, and stays open", async (_, opener) => {
  const { gm, refused } = await watched();
  await target(gm, "Bandit");
  await (await openSheet(gm, "Ada")).locator(opener).click();
  await answer(gm, { bonus: "@luck" });
  await refused(/names .*luck, which is unknown/);
  expect(await prompt(gm).count()).toBe(1);
});

test.each([
  ["weapon", 'named("Ada").items.getName("Dagger").delete()', /no longer has that weapon/],
  ["target", 'named("Bandit").token.delete()', /not in the world/],
])("an attack whose %s is deleted while its dialog is open rolls nothing", async (_, deletion, notice) => {
  const { gm, writes, refused } = await watched();
  await target(gm, "Bandit");
  await (await openSheet(gm, "Ada")).locator("[data-action=useItem].gg-to-hit").click();
  await prompt(gm).waitFor();
  await gm.evaluate(`${deletion}.then(() => game.system.api.idle())`);
  writes.length = 0;
  await answer(gm);
  await refused(notice);
});

test("a card whose target is deleted before the damage says so", async () => {
  const { gm } = await watched();
  await dice(gm, d(20, 10), d(4, 2));
  await attack(gm, "Ada", "Bandit");
  await gm.evaluate(async () => void (await named("Bandit").token.delete()));
  await press(gm, "Roll damage");
  expect(await cardText(gm)).toContain("It may have been deleted");
  expect(await stored(gm, "Bandit", "system.attributes.hp.value")).toBe(30);
});
