import { expect, test } from "vitest";
import { choices, control, itemOf, preview } from "./support/actions.js";
import {
  ada,
  answer,
  cardText,
  chatText,
  d,
  dice,
  enter,
  gear,
  notices,
  openSheet,
  press,
  prompt,
  served,
  stored,
  textOf,
  unfold,
  worldOf,
} from "./support/fight.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm", "player1"]);
const button = (within, name) => within.getByRole("button", { name, exact: true });

test("a player learns the GM's own subskill at the GM's own cost, and undoes the last days", async () => {
  const system = { "system.skills.ath.value": 1, "system.details.xp.value": 2900 };
  const { gm, player1 } = await set(
    worldOf([ada({ ...system, items: [gear("Climbing", { "system.training": 12 })] })]),
  );
  await gm.evaluate(async () => {
    const system = { skill: "ath", description: "Pulling an oar." };
    await Item.implementation.create({ name: "<i>Rowing</i>", type: "subskill", system, ownership: { default: 2 } });
  });
  await gm.locator("[data-panel=settings]").click();
  await gm.locator("#settings").getByText("Choose rules").click();
  const cost = gm.locator("[name=trained-points]");
  await enter(cost, "0");
  await expect.poll(() => notices(gm)).toContain("must be a whole number");
  await expect.poll(() => cost.inputValue()).toBe("15");
  await enter(cost, "6");
  await expect
    .poll(() => player1.evaluate(() => game.settings.get("grit-and-glory", "masteries").trained.points))
    .toBe(6);
  await expect.poll(() => cost.getAttribute("value")).toBe("6");
  expect((await cost.boundingBox()).y).toBeLessThan(gm.viewportSize().height);

  const sheet = await openSheet(player1, "Ada", "skills");
  await button(sheet, "Learn a subskill").click();
  await prompt(player1).waitFor();
  const offered = await choices(player1, "subskill");
  expect(offered).toEqual(expect.arrayContaining(["Athletics: Swimming", "Athletics: <i>Rowing</i>"]));
  expect(offered.filter((label) => !label.startsWith("Athletics"))).toEqual([]);
  await dice(player1, d(20, 2, 15, 5, 4));
  await served(player1, () =>
    answer(player1, { subskill: { label: "Athletics: <i>Rowing</i>" }, days: "2", teacher: "trained" }),
  );
  const rowing = sheet.locator(".gg-subskill", { hasText: "Rowing" });
  await expect.poll(() => textOf(sheet.locator(".gg-study"))).toContain("4 of 6 toward Trained");
  expect(await textOf(rowing)).toBe("<i>Rowing</i>Learning+5");

  await dice(player1, d(20, 16));
  await button(sheet, "Train: <i>Rowing</i>").click();
  await served(player1, () => answer(player1, { forExperience: true }));
  await expect.poll(() => textOf(rowing)).toBe("<i>Rowing</i>Trained+7");
  expect(await cardText(player1)).toContain("<i>Rowing</i> is now Trained");
  expect(await stored(gm, "Ada", "system.details.xp.value")).toBe(2800);
  await press(gm, "Undo");
  await expect.poll(() => textOf(rowing)).toBe("<i>Rowing</i>Learning+5");
  expect(await stored(gm, "Ada", "system.details.xp.value")).toBe(2900);
});

test("a tool is rolled with expertise as a routine check, which disadvantage rules out", async () => {
  const { player1 } = await set(worldOf([ada({ "system.traits.tools": ["smith", "thieves"] })]));
  const sheet = await openSheet(player1, "Ada", "skills");
  const smith = sheet.locator("[data-action=rollTool][data-key=smith]");
  await button(sheet, "Smith's tools: Proficient").click();
  await expect.poll(() => textOf(smith.locator("b"))).toBe("+7");
  await smith.click();
  await control(player1, "routine").check();
  await unfold(player1, "otherDisadvantage");
  await control(player1, "otherDisadvantage").fill("Smoke");
  await expect.poll(() => preview(player1)).toContain("cannot make a routine check with disadvantage (Smoke)");
  await dice(player1, d(20, 2, 3, 9));
  await answer(player1, { otherDisadvantage: "", advantage: ["Help"] });
  await expect.poll(() => chatText(player1)).toContain("20 Smith's tools (Strength)");

  await player1.evaluate(() => named("Ada").rollSkill("ath", { routine: true, skipDialog: true }).then(Boolean));
  await expect.poll(() => chatText(player1)).toContain("11 Athletics");

  await button(sheet, "Use any tool").click();
  await answer(player1, { tool: "cook" });
  await control(player1, "ability").waitFor();
  await answer(player1, { ability: "con" });
  await expect.poll(() => chatText(player1)).toContain("11 Cook's utensils (Constitution)");
});

test("a player writes a story, rolls on a trait of her own, and makes a contact", async () => {
  const smith = { name: "Hild", type: "contact", system: { role: "Armorer", home: "Eastgate" } };
  const { gm, player1 } = await set(worldOf([ada({ items: [smith] })]));
  const sheet = await openSheet(player1, "Ada", "story");
  const life = "A ferryman's daughter, who took the king's coin when the bridge was built. </textarea>";
  await enter(sheet.getByRole("textbox", { name: "Biography" }), life);
  await expect.poll(() => stored(gm, "Ada", "system.persona.biography")).toBe(life);
  await button(sheet, "Bravery: Double advantage").click();
  await expect.poll(() => textOf(sheet.locator(".gg-temper-strong"))).toContain("Fearless");
  await button(sheet, "Add a trait").click();
  await answer(player1, { name: "Thrift" });
  await button(sheet, "Thrift: Double disadvantage").click();
  await sheet.locator(".gg-temper-weak").waitFor();
  await dice(player1, d(20, 18, 15));
  await button(sheet, "Thrift").click();
  await answer(player1, { ability: "cha", dc: "15" });
  await expect.poll(() => chatText(player1)).toContain("14 Thrift (Charisma): fails against DC 15");

  await dice(player1, d(20, 19, 17));
  await button(sheet, "Roll the bond").click();
  await served(player1, () => answer(player1));
  await sheet.locator("[data-action=makeContact]").click();
  await served(player1, () => answer(player1, { name: "Odo", role: "Reeve", authority: "local" }));
  const odo = sheet.locator(".gg-contact", { hasText: "Odo" });
  await expect.poll(() => textOf(odo)).toContain("Complicated You owe a favor");
  expect(await sheet.locator("[data-action=makeContact]").count()).toBe(0);
  await enter(odo.getByRole("textbox"), "Looked away at the toll.");
  await expect.poll(async () => (await itemOf(gm, "Ada", "Odo")).system.description).toBe("Looked away at the toll.");
  await button(sheet, "Add days").click();
  await served(player1, () => answer(player1, { days: "42" }));
  await expect.poll(() => textOf(sheet.locator(".gg-contacts"))).toContain("2 of 3 slots");
  await served(player1, () => button(odo, "Repay").click());
  expect((await itemOf(gm, "Ada", "Odo")).system.isOwed).toBe(0);
  await button(sheet, "Remove: Thrift").click();
  await expect.poll(() => stored(gm, "Ada", "system.persona.ownTraits")).toEqual([]);

  await gm.evaluate(() => game.system.api.rules.set("contacts", false));
  await expect.poll(() => sheet.locator(".gg-contacts").count()).toBe(0);
});
