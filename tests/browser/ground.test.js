import { expect, test } from "vitest";
import {
  ada,
  attack,
  bandit,
  bram,
  cardText,
  control,
  d,
  dice,
  gear,
  idle,
  notices,
  openAttack,
  preview,
  prompt,
  submit,
  textOf,
  token,
  worldOf,
} from "./support/actions.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm", "player1"]);
const at = (actor, x, y, more) => token(actor, { x: x * 100, y: y * 100, ...more });

async function onMap(actors, tokens) {
  const seats = await set(worldOf(actors, tokens));
  for (const page of seats.all) await page.evaluate(() => void Object.assign(canvas, { ready: true }));
  return seats;
}

test("an ally across the target gives flanking, which the dialog can overrule", async () => {
  const { player1 } = await onMap([ada(), bandit(), bram()], [at(ada(), 1, 1), at(bandit(), 2, 1), at(bram(), 3, 1)]);
  await openAttack(player1, "Ada", "Dagger", "Bandit");
  expect(await control(player1, "distance").inputValue()).toBe("5");
  expect(await preview(player1)).toMatch(/with advantage.*Flanking/);
  await dice(player1, d(20, 2));
  await submit(player1, { flanking: false });
  expect(await cardText(player1)).toContain("7 Miss");
});

test("a shot reads its distance, the creature in the way and the foe at the archer's side", async () => {
  const cast = [ada({ items: [gear("Shortbow"), gear("Arrow")] }), bandit(), bram()];
  const beside = at(bandit(), 0, 1, { name: "Lurker" });
  const { player1 } = await onMap(cast, [at(ada(), 0, 0), at(bram(), 5, 0), at(bandit(), 17, 0), beside]);
  await openAttack(player1, "Ada", "Shortbow", "Bandit");
  expect(await control(player1, "distance").inputValue()).toBe("85");
  expect(await control(player1, "cover").inputValue()).toBe("half");
  expect(await textOf(prompt(player1).locator("label:has([name=threats]:checked)"))).toBe("Lurker");
  expect(await preview(player1)).toMatch(/with disadvantage.*long range/i);
});

test("a hidden token is neither cover nor a threat", async () => {
  const cast = [ada({ items: [gear("Shortbow"), gear("Arrow")] }), bandit()];
  const hidden = at(bandit(), 1, 0, { name: "Lurker", hidden: true });
  const { player1 } = await onMap(cast, [at(ada(), 0, 0), hidden, at(bandit(), 8, 0)]);
  await openAttack(player1, "Ada", "Shortbow", "Bandit");
  expect(await control(player1, "cover").inputValue()).toBe("none");
  expect(await preview(player1)).not.toContain("disadvantage");
});

test("a target out of reach is refused, unless the grid is not one of squares", async () => {
  const { gm, player1, all } = await onMap([ada(), bandit()], [at(ada(), 0, 0), at(bandit(), 3, 3)]);
  expect(await attack(player1, "Ada", "Bandit")).toBeUndefined();
  expect(await notices(player1)).toContain("Ada cannot use Dagger");
  await gm.evaluate(async () => void (await canvas.scene.update({ "grid.type": CONST.GRID_TYPES.GRIDLESS })));
  await idle(...all);
  await dice(player1, d(20, 2));
  expect(await cardText(player1, await attack(player1, "Ada", "Bandit"))).toContain("7 Miss");
});
