import { expect, test } from "vitest";
import {
  ada,
  answer,
  control,
  d,
  dice,
  hpOf,
  idle,
  notices,
  press,
  preview,
  served,
  stored,
  worldOf,
} from "./support/actions.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm", "player1"]);

test("the GM floods a character, whose player saves and swims out", async () => {
  const { gm, player1 } = await set(worldOf([ada()]));
  await gm.locator("[data-tool=hazard]").click();
  await control(gm, "hazard").selectOption("rapids");
  await control(gm, "danger-rapids").waitFor();
  await expect.poll(() => preview(gm)).toContain("Ada: 1d10 bludgeoning");
  await dice(gm, d(10, 6));
  await served(gm, () => answer(gm));
  await dice(player1, d(20, 2));
  await press(player1, "Strength save");
  expect(await hpOf(gm, "Ada")).toBe(24);
  await dice(player1, d(20, 7));
  await press(player1, "Swim out");
  expect(await stored(gm, "Ada", "system.conditions")).toEqual([]);

  const lava = (page) =>
    page.evaluate(async () =>
      Boolean(await game.system.api.hazard("lava", { targets: [named("Ada")], danger: "setback" })),
    );
  expect(await lava(player1)).toBe(false);
  expect(await notices(player1)).toContain("GM");
  await dice(gm, d(10, 4));
  await lava(gm);
  await idle(gm);
  expect(await hpOf(gm, "Ada")).toBe(20);
});
