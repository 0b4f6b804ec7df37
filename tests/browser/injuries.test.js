import { describe, expect, test } from "vitest";
import {
  ada,
  advance,
  bandit,
  bram,
  cards,
  cardText,
  chatText,
  combat,
  DAY,
  damage,
  enter,
  hitPoints,
  idle,
  injure,
  injuryRow,
  itemOf,
  notices,
  openSheet,
  stateOf,
  stored,
  textOf,
  token,
  tokenOn,
  worldOf,
} from "./support/care.js";
import { useTable } from "./support/seats.js";

const table = useTable();
const injuries = async (page, name) => (await stateOf(page, name)).injuries;

describe.each([13, 14])("in generation %i", (generation) => {
  const set = table.seat(["gm", "player1"], { generation });

  test("eight weeks at once give what eight single weeks do, and turning the clock back repeats nothing", async () => {
    const outcomes = [];
    for (const steps of [1, 8]) {
      const { gm } = await set(worldOf([ada({ "system.attributes.hp": { value: 80, max: 80 } })]));
      await injure(gm, "Ada", "Festering Wound", "Minor Concussion", "Broken Leg");
      for (let step = 0; step < steps; step++) await advance(gm, (56 / steps) * DAY);
      const body = async () => [
        await stored(gm, "Ada", "system"),
        (await stored(gm, "Ada", "items")).map(({ system }) => system),
      ];
      outcomes.push(await body());
      expect(await hitPoints(gm, "Ada")).toBe("24/24");
      expect(await injuries(gm, "Ada")).toEqual(["Festering Wound", "Broken Leg"]);
      for (const days of [-30, 30]) {
        await advance(gm, days * DAY);
        expect(await body()).toEqual(outcomes.at(-1));
      }
      expect(await cards(gm).count()).toBe(steps);
    }
    expect(outcomes[1]).toEqual(outcomes[0]);
  });

  const band = () =>
    worldOf(
      [bandit()],
      ["One", "Two"].map((name) => token(bandit(), { name })),
    );

  test("an unlinked token's injuries run their course on it alone", async () => {
    const { gm } = await set(band());
    await injure(gm, "Two", "Festering Wound", "Minor Concussion");
    await advance(gm, 14 * DAY);
    expect(await injuries(gm, "Two")).toEqual(["Festering Wound"]);
    expect(await hitPoints(gm, "Two")).toBe("16/16");
    for (const name of ["One", "Bandit"]) expect(await hitPoints(gm, name)).toBe("30/30");
  });

  test("an injury that unlinked tokens inherit harms each of them once", async () => {
    const { gm } = await set(band());
    await damage(gm, "Two", 1);
    await injure(gm, "Bandit", "Festering Wound");
    await advance(gm, 3 * DAY);
    for (const name of ["Bandit", "One", "Two"]) {
      expect([name, await hitPoints(gm, name)]).toEqual([name, "27/27"]);
      expect((await itemOf(gm, name, "Festering Wound")).system.drained).toBe(3);
    }
  });

  test("a lowered maximum shows on the sheet and the token, and survives an Active Effect and an edit", async () => {
    const { gm, player1 } = await set(worldOf([ada()]));
    await injure(gm, "Ada", "Festering Wound");
    await advance(gm, 4 * DAY);
    const sheet = await openSheet(player1, "Ada", "combat");
    const maximum = sheet.locator("[name='system.attributes.hp.max']");
    const shown = async () => [
      await textOf(sheet.locator(".gg-present-max")),
      await maximum.inputValue(),
      await textOf(tokenOn(player1, "Ada").locator(".token-bar")),
    ];
    await expect.poll(shown).toEqual(["26", "30", "26 / 26"]);
    await enter(sheet.locator("[name='system.attributes.hp.value']"), "30");
    await expect.poll(() => notices(player1)).toContain("26");

    await gm.evaluate(async () => {
      const change = { key: "system.attributes.hp.max", value: "10" };
      const changes =
        game.release.generation > 13
          ? { system: { changes: [{ ...change, type: "add" }] } }
          : { changes: [{ ...change, mode: 2 }] };
      await named("Ada").createEmbeddedDocuments("ActiveEffect", [{ name: "Aid", ...changes }]);
    });
    await damage(gm, "Ada", 50, "healing");
    await advance(gm, DAY);
    await expect.poll(shown).toEqual(["35", "30", "35 / 35"]);
    await enter(maximum, "32");
    await expect.poll(shown).toEqual(["37", "32", "37 / 37"]);
    await gm.evaluate(async () => void (await named("Ada").effects.getName("Aid").delete()));
    await expect.poll(shown).toEqual(["27", "32", "27 / 27"]);
  });
});

describe("an injury", () => {
  const set = table.seat(["gm", "player1"]);

  test("copied to another sheet starts afresh there, and deleted gives back what it took", async () => {
    const { gm } = await set(worldOf([ada(), bram()]));
    await injure(gm, "Ada", "Festering Wound");
    await advance(gm, 3 * DAY);
    await gm.evaluate(async () => {
      for (const [name, left] of [
        ["Ada", 0],
        ["Bram", 560],
      ])
        (await named(name).sheet.render(true)).setPosition({ left, top: 0 });
    });
    const [hers, his] = ["Ada", "Bram"].map((name) => gm.locator(".gg-creature", { hasText: `Character: ${name}` }));
    await injuryRow(hers, "Festering Wound").locator("img").dragTo(his.locator(".gg-body"));
    await expect.poll(() => injuries(gm, "Bram")).toEqual(["Festering Wound"]);
    await advance(gm, DAY);
    expect([await hitPoints(gm, "Ada"), await hitPoints(gm, "Bram")]).toEqual(["26/26", "29/29"]);

    await injuryRow(await openSheet(gm, "Ada", "combat"), "Festering Wound")
      .locator("[data-action=deleteItem]")
      .click();
    await gm.locator(".dialog [data-action=yes]").click();
    await expect.poll(() => hitPoints(gm, "Ada")).toBe("26/30");
  });

  test("of a GM's own making refuses a mistyped value, and then works like any other", async () => {
    const { gm } = await set(worldOf([ada()]));
    await gm.evaluate(async () => {
      const item = await Item.implementation.create({ type: "injury", name: "Ringing Ears" });
      await item.sheet.render(true);
    });
    const editor = gm.locator(".gg-item");
    await editor.locator("[name=addProperty]").selectOption("condition");
    const value = editor.locator("input[data-property=condition]");
    await enter(value, "defened");
    await expect.poll(() => notices(gm)).toContain('"defened" does not fit');
    await expect.poll(() => value.inputValue()).toBe("blinded");
    await enter(value, " Deafened");
    await expect.poll(() => value.inputValue()).toBe("deafened");
    const days = editor.locator("[name='system.cure.days']");
    await enter(days, "two");
    await expect.poll(() => notices(gm)).toContain("must be a whole number");
    await enter(days, "2");
    const made = () => gm.evaluate(() => game.items.getName("Ringing Ears").toObject());
    await expect.poll(async () => (await made()).system.cure.days).toBe(2);

    await injure(gm, "Ada", await made());
    expect((await stateOf(gm, "Ada")).statuses).toEqual(["deafened"]);
    await advance(gm, 2 * DAY);
    expect(await stateOf(gm, "Ada")).toMatchObject({ injuries: [], statuses: [] });
  });

  test("of a hidden or off-stage NPC begins and runs its course on cards that only GMs see", async () => {
    const [lurker, absent] = ["Lurker", "Absent"].map((name) => bandit({ name }));
    const { gm, player1, all } = await set(
      worldOf([ada(), lurker, absent], [token(ada()), token(lurker, { hidden: true })]),
    );
    await combat(gm, "startCombat");
    for (const name of ["Lurker", "Absent"]) await injure(gm, name, "Festering Wound", "Deafness");
    await injure(gm, "Ada", "Festering Wound");
    await advance(gm, DAY);
    await idle(...all);
    expect(await chatText(gm)).toMatch(/Lurker.*now 29/);
    expect(await chatText(gm)).toMatch(/Absent.*now 29/);
    expect(await cards(player1).count()).toBe(1);
    expect(await cardText(player1)).toContain("now 29");
    const readable = await player1.evaluate(() => JSON.stringify(game.messages.filter(({ visible }) => visible)));
    expect(readable).not.toMatch(/Lurker|Absent/);
  });
});
