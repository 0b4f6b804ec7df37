import { describe, expect, test } from "vitest";
import {
  ada,
  advance,
  answer,
  bandit,
  bram,
  cards,
  cardText,
  choices,
  choose,
  clock,
  control,
  DAY,
  d,
  damage,
  dice,
  gear,
  hitPoints,
  hurtAda,
  idle,
  idOf,
  injure,
  injuryRow,
  itemOf,
  notices,
  OBSERVER,
  openPartyRest,
  openSheet,
  openWindow,
  press,
  preview,
  prompt,
  stateOf,
  submit,
  surgeon,
  target,
  textOf,
  token,
  worldOf,
} from "./support/care.js";
import { useTable } from "./support/seats.js";

const table = useTable();
const speed = (page) => page.evaluate(() => named("Ada").system.attributes.movement.speed);
const usesOf = async (page, kit) => (await itemOf(page, "Bram", kit)).system.uses;

describe.each([13, 14])("in generation %i", (generation) => {
  const set = table.seat(["gm", "player1", "player2"], { generation });

  test("another player's character takes Ada from a broken leg through splint, surgery and rest to health", async () => {
    const { gm, player1, player2, all } = await set(worldOf([hurtAda(), surgeon()]));
    const sheet = await openSheet(player1, "Ada", "combat");
    await player1.locator("[data-panel=compendium]").dispatchEvent("click");
    await player1.locator("#compendium [type=search]").fill("Broken Leg");
    await player1
      .locator("#compendium .directory-item")
      .first()
      .dragTo(sheet.locator(".gg-tab.active"), { sourcePosition: { x: 8, y: 8 } });
    const course = () => textOf(injuryRow(sheet, "Broken Leg").locator(".gg-course"));
    await expect.poll(course).toContain("Needs a splint within 7 days");
    expect(await speed(player1)).toBe(15);
    await idle(...all);

    await openWindow(player2, "Bram", "Treat");
    await choose(player2, { Patient: "Ada", Treatment: "Splint or dress" });
    await expect.poll(() => preview(player2)).toContain("Medicine, DC 15");
    await dice(player2, d(20, 13));
    await submit(player2);
    expect(await cardText(player2)).toMatch(/Bram 15 Medicine, DC 15 succeeds.*Ada Broken Leg will mend in 56 days/);
    await expect.poll(course).toContain("Mends in 56 days");
    expect(await textOf(sheet.locator(".gg-injury-mark"))).toBe("56d");

    await openWindow(player2, "Bram", "Treat");
    await choose(player2, { Patient: "Ada", Treatment: "Surgery" });
    await expect.poll(() => preview(player2)).toContain("Medicine, DC 28");
    await dice(player2, d(20, 18));
    await submit(player2, { bonus: "8" });
    await expect.poll(course).toContain("Mends in 28 days");
    expect(await usesOf(gm, "Surgeon's Kit")).toBe(4);

    const rest = async (days) => {
      await openPartyRest(gm);
      await choose(gm, { Rest: "Full rest" });
      await submit(gm, { days });
    };
    await rest("27");
    await expect.poll(course).toContain("Mends in 24 hours");
    expect(await speed(player1)).toBe(15);
    await rest("1");
    expect(await cardText(gm)).toContain("Broken Leg");
    expect(await stateOf(player1, "Ada")).toMatchObject({ hp: 30, injuries: [], statuses: [] });
    expect(await speed(player1)).toBe(30);
    expect(await clock(player1)).toBe(28 * DAY);
    await expect.poll(() => sheet.locator(".gg-injury, .gg-injury-mark").count()).toBe(0);
  });
});

describe("a treatment", () => {
  const set = table.seat(["gm", "player1", "player2"]);
  const watched = (more) => ada({ "ownership.default": OBSERVER, ...more });
  const pressOn = async (page, injury, label) => {
    await injuryRow(await openSheet(page, "Ada", "combat"), injury)
      .getByRole("button", { name: label })
      .click();
    await prompt(page).waitFor();
  };

  test("that is refused says why, uses no supplies and writes no card", async () => {
    const short = surgeon({ items: [gear("Surgeon's Kit", { "system.uses": 5 })] });
    const { gm, player2 } = await set(worldOf([watched(), short]));
    await injure(gm, "Ada", "Broken Leg");
    await pressOn(player2, "Broken Leg", "Surgery");
    await expect.poll(() => preview(player2)).toContain("it takes a kit with uses left (Surgeon's kit: 6)");
    await answer(player2);
    await expect.poll(() => notices(player2)).toContain("Bram cannot use Surgery: it takes a kit");
    expect(await usesOf(gm, "Surgeon's Kit")).toBe(5);
    expect(await cards(gm).count()).toBe(0);
  });

  test("that failed waits a day, while another injury can be treated at once", async () => {
    const { gm, player2 } = await set(worldOf([watched(), surgeon()]));
    await injure(gm, "Ada", "Broken Leg", "Broken Arm");
    await pressOn(player2, "Broken Leg", "Splint or dress");
    await dice(player2, d(20, 2));
    await submit(player2);
    await pressOn(player2, "Broken Leg", "Splint or dress");
    await expect.poll(() => preview(player2)).toContain("the next try is 24 h away");

    await openWindow(player2, "Ada", "Treat");
    expect(await choices(player2, "move")).toContain("Splint or dress");
    await choose(player2, { Treatment: "Splint or dress", Injury: "Broken Arm" });
    await dice(player2, d(20, 15));
    await submit(player2);
    expect(await cardText(player2)).toContain("Broken Arm will mend");

    await advance(gm, DAY);
    await pressOn(player2, "Broken Leg", "Splint or dress");
    await expect.poll(() => preview(player2)).toContain("Medicine, DC 15");
  });

  test("of a bone left for over a week begins by breaking it again", async () => {
    const { gm, player2 } = await set(worldOf([watched(), surgeon()]));
    await injure(gm, "Ada", "Broken Leg");
    await advance(gm, 8 * DAY);
    await idle(player2);
    await pressOn(player2, "Broken Leg", "Break it again");
    await submit(player2);
    await pressOn(player2, "Broken Leg", "Splint or dress");
    await expect.poll(() => preview(player2)).toContain("Medicine, DC 15");
  });

  test("with a kit stabilizes another player's character from the card that felled her", async () => {
    const { gm, player2, all } = await set(worldOf([hurtAda(), surgeon()]));
    await damage(gm, "Ada", 10);
    await idle(...all);
    await cards(player2).locator("[data-offer=kitStabilize]").click();
    // The hours until she wakes.
    await dice(gm, d(4, 2));
    await submit(player2);
    expect((await stateOf(gm, "Ada")).statuses).toContain("stable");
    expect(await usesOf(gm, "Healer's Kit")).toBe(9);
  });

  test("with no roll asks for no advantage, and Undo returns its supplies", async () => {
    const wounded = watched({ "system.wounds.open": [{ type: "fire", bleeding: 0 }] });
    const { gm, player2 } = await set(worldOf([wounded, surgeon()]));
    const before = await usesOf(gm, "Healer's Kit");
    await openWindow(player2, "Ada", "Treat");
    await expect.poll(() => preview(player2)).toContain("Medicine, DC 7");
    expect(await control(player2, "bonus").count()).toBe(1);
    await choose(player2, { Treatment: "Long Rest Care" });
    await expect.poll(() => control(player2, "bonus").count()).toBe(0);
    await submit(player2);
    expect(await usesOf(gm, "Healer's Kit")).toBe(before - 1);
    await press(player2, "Undo");
    expect(await usesOf(gm, "Healer's Kit")).toBe(before);
  });

  test("by magic cures only from the injury's level, and gives back the maximum that it took", async () => {
    const { gm, player1 } = await set(worldOf([ada()]));
    await injure(gm, "Ada", "Broken Leg", "Festering Wound");
    await advance(gm, 2 * DAY);
    await pressOn(player1, "Broken Leg", "Healing magic");
    await submit(player1, { "amount-healingMagic": "5" });
    expect((await stateOf(gm, "Ada")).injuries).toEqual(["Broken Leg"]);
    expect(await hitPoints(gm, "Ada")).toBe("28/30");
    await pressOn(player1, "Broken Leg", "Healing magic");
    await submit(player1, { "amount-healingMagic": "6" });
    expect((await stateOf(gm, "Ada")).injuries).toEqual([]);
  });

  test("offers a player no hidden or off-stage patient, even one that was targeted, and no true name", async () => {
    const [spy, lurker, absent] = ["Vampire Spy", "Lurker", "Absent"].map((name) => bandit({ name }));
    const tokens = [token(bram()), token(spy, { name: "Stranger" }), token(lurker)];
    const { gm, player2, all } = await set(worldOf([surgeon(), spy, lurker, absent], tokens));
    await target(player2, "Lurker");
    await gm.evaluate(
      async (id) => void (await game.scenes.active.tokens.get(id).update({ hidden: true })),
      idOf("Lurker"),
    );
    await idle(...all);
    await openWindow(player2, "Bram", "Treat");
    expect(await choices(player2, "target")).toEqual(["Bram", "Stranger"]);
    await choose(player2, { Patient: "Stranger" });
    expect(await prompt(player2).innerHTML()).not.toMatch(/Vampire|Lurker|Absent/);
  });
});
