import { describe, expect, test } from "vitest";
import {
  ada,
  advance,
  answer,
  choose,
  damage,
  hpOf,
  notices,
  openSheet,
  served,
  stateOf,
  stored,
  submit,
  textOf,
  tokenOn,
  worldOf,
} from "./support/care.js";
import { useTable } from "./support/seats.js";

const table = useTable();
const statuses = async (page) => (await stateOf(page, "Ada")).statuses;

async function openConditions(page, condition) {
  await (await openSheet(page, "Ada", "combat")).locator("[data-action=addCondition]").click();
  await choose(page, { Condition: condition });
}

describe.each([13, 14])("in generation %i", (generation) => {
  const set = table.seat(["gm", "player1"], { generation });

  test("the book's conditions switch on and off from the token, each with an icon that loads", async () => {
    const { gm, player1 } = await set(worldOf([ada()]));
    const hud = tokenOn(player1, "Ada");
    await hud.locator("[data-action=statuses]").click();
    for (const id of ["shaken", "panicked", "nauseated", "dazed", "susceptible", "painWracked", "pinned"]) {
      const toggle = () => served(player1, () => hud.locator(`[data-status-id=${id}]`).click());
      await toggle();
      expect(await statuses(gm)).toContain(id);
      await toggle();
      expect(await statuses(gm)).not.toContain(id);
    }
    const broken = await hud.locator(".status-palette img").evaluateAll(async (icons) => {
      const loads = await Promise.allSettled(icons.map((icon) => icon.decode()));
      return icons.filter((_, index) => loads[index].status === "rejected").map(({ src }) => src);
    });
    expect(broken).toEqual([]);
  });
});

describe("the condition dialog", () => {
  const set = table.seat(["gm", "player1"]);

  test("gives a condition for some minutes, which the clock ends", async () => {
    const { gm, player1 } = await set(worldOf([ada()]));
    await openConditions(player1, "Dazed");
    await answer(player1, { minutes: "ten" });
    await expect.poll(() => notices(player1)).toContain("must be a whole number");
    await submit(player1, { minutes: "10" });
    await advance(gm, 599);
    expect(await statuses(gm)).toEqual(["dazed"]);
    await advance(gm, 1);
    expect(await statuses(gm)).toEqual([]);
  });

  test("makes a creature susceptible to one type of damage", async () => {
    const { gm } = await set(worldOf([ada()]));
    await openConditions(gm, "Susceptible");
    await submit(gm, { type: "cold", extra: "3" });
    await damage(gm, "Ada", 2, "fire");
    await damage(gm, "Ada", 2, "cold");
    expect(await hpOf(gm, "Ada")).toBe(23);
  });

  test("gives nothing to one who is immune", async () => {
    const { gm } = await set(worldOf([ada({ "system.traits.ci.value": ["nauseated"] })]));
    await openConditions(gm, "Nauseated");
    await submit(gm);
    expect(await stored(gm, "Ada", "system.conditions")).toEqual([]);
    expect(await textOf(gm.locator("#chat"))).toContain("Cannot be Nauseated");
  });
});
