import { expect, test } from "vitest";
import {
  ada,
  answer,
  bandit,
  button,
  card,
  closeWindows,
  combat,
  d,
  dice,
  enter,
  gear,
  idle,
  injure,
  marks,
  openPartyRest,
  openSheet,
  openWindow,
  press,
  prompt,
  served,
  stored,
  submit,
  target,
  textOf,
  worldOf,
} from "./support/care.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm", "player1"]);
const marked = (name) => `${name} "'><u class=markup>&amp;</u> {{7}} [[1d4]] $&`;
const [HERO, FOE, WEAPON, ARMOR, SUBSKILL, INJURY] = ["Ada", "Foe", "Blade", "Mail", "Knack", "Scar"].map(marked);
const NOTES = `First line\n  ${marked("second")}\n\n</textarea><u class=markup>last</u>`;

function markedWorld() {
  const items = [
    gear("Dagger", {
      name: WEAPON,
      "system.description": NOTES,
      "system.properties": [{ key: "thrown", value: marked("far") }],
    }),
    gear("Shield", { name: ARMOR }),
    gear("Climbing", { name: SUBSKILL, "system.specialty": marked("ice") }),
    gear("Broken Nose", { name: INJURY, "system.description": "First line\nSecond line" }),
  ];
  return worldOf([ada({ name: HERO, items, "system.details.notes": NOTES }), bandit({ name: FOE })]);
}

const HERO_IN_A_TITLE = `${HERO.slice(0, 22)}…`;

async function expectText(page, locator, ...texts) {
  for (const text of texts) await expect.poll(() => textOf(locator)).toContain(text);
  expect(await page.locator(".markup").count()).toBe(0);
}

test("names with markup stay text on sheets, in tooltips and when deleting", async () => {
  const { player1 } = await set(markedWorld());
  const sheet = await openSheet(player1, HERO);
  await expectText(player1, sheet, HERO, WEAPON, ARMOR, SUBSKILL, INJURY, marked("far"), marked("ice"));
  expect(await sheet.locator("[name=name]").inputValue()).toBe(HERO);
  await sheet.locator(".gg-ac").hover();
  await expectText(player1, player1.locator("#tooltip"), ARMOR);
  await sheet.locator(".gg-injury [data-action=deleteItem]").click();
  await expectText(player1, player1.locator(".dialog"), INJURY);
});

test("names with markup stay text in dialogs, on cards, in the tracker and in notices", async () => {
  const { gm, player1 } = await set(markedWorld());
  await combat(gm, "startCombat");
  await target(player1, FOE);
  await (await openSheet(player1, HERO)).locator(".gg-to-hit").first().click();
  await expectText(player1, prompt(player1), HERO_IN_A_TITLE, WEAPON, FOE);
  await dice(player1, d(20, 10, 9), d(4, 4));
  await served(player1, () => answer(player1, { otherAdvantage: marked("luck"), extraDamage: "5" }));
  await closeWindows(player1);
  await press(gm, "Take the hit");
  await press(player1, "Roll damage");
  await idle(gm);
  for (const page of [gm, player1]) await expectText(page, card(page), HERO, WEAPON, FOE, marked("luck"));
  await expect.poll(() => marks(player1, FOE)).toEqual(["Wound Risks: 1"]);
  await button(player1, "Amend").click();
  await expectText(player1, prompt(player1), WEAPON, FOE, marked("luck"));

  await (await openSheet(gm, FOE)).locator(".gg-entry-risks").hover();
  await expectText(gm, gm.locator("#tooltip"), WEAPON);
  await gm.locator(".gg-creature [data-action=damage]").click();
  await expectText(gm, prompt(gm), FOE);
  await served(gm, () => answer(gm, { amount: "1", source: marked("Trap") }));
  await expectText(gm, card(gm), marked("Trap"));
  await gm.evaluate((name) => named(name).resolveInjuries(), HERO);
  await expectText(gm, gm.locator("#notifications"), `${HERO} has no Injury Tokens`);
});

test("notes keep their lines and spaces, shown and saved", async () => {
  const { gm, player1 } = await set(markedWorld());
  const sheet = await openSheet(player1, HERO, "details");
  const notes = sheet.locator("[name='system.details.notes']");
  expect(await notes.inputValue()).toBe(NOTES);
  await enter(notes, `${NOTES}\n  more`);
  await expect.poll(() => stored(gm, HERO, "system.details.notes")).toBe(`${NOTES}\n  more`);

  await sheet.locator("[data-action=tab][data-tab=combat]").click();
  await sheet.locator(".gg-tab.active [data-action=openItem]", { hasText: "Blade" }).click();
  expect(await player1.locator(".gg-item textarea").inputValue()).toBe(NOTES);
  await expectText(player1, player1.locator(".gg-item"), WEAPON);
  await expect.poll(() => sheet.locator(".gg-injury").innerText()).toContain("First line\nSecond line");
});

test("names with markup stay text in the Treat, Rest and condition windows, and on their cards", async () => {
  const [LEG, KIT] = ["Leg", "Kit"].map(marked);
  const { gm, player1 } = await set(
    worldOf([ada({ name: HERO, items: [gear("Healer's Kit", { name: KIT })] }), bandit({ name: FOE })]),
  );
  await injure(gm, HERO, gear("Broken Leg", { name: LEG, "system.description": marked("Ouch") }));
  const sheet = await openSheet(player1, HERO, "combat");
  await sheet.locator(".gg-injury-mark").hover();
  await expectText(player1, player1.locator("#tooltip"), LEG);
  await sheet.locator(".gg-description").hover();
  await expectText(player1, player1.locator("#tooltip"), marked("Ouch"));
  await sheet.locator("[data-key=setInjury]").click();
  await expectText(player1, prompt(player1), HERO, FOE, LEG);
  await dice(player1, d(20, 18));
  await submit(player1);
  await expectText(player1, card(player1), LEG);

  await openWindow(player1, HERO, "Treat");
  await submit(player1, { move: "longRestCare" });
  await expectText(player1, card(player1), KIT);
  await (await openSheet(player1, HERO, "combat")).locator("[data-action=addCondition]").click();
  await expectText(player1, prompt(player1), HERO_IN_A_TITLE, FOE);

  await openPartyRest(gm);
  await expectText(gm, prompt(gm), HERO);
  await submit(gm, { kind: "full", days: "56" });
  await expectText(gm, card(gm), HERO, LEG);
});
