import { expect, test } from "vitest";
import { ada, answer, automate, cardText, d, dice, idle, prompt, served, stored, worldOf } from "./support/actions.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm", "player1"]);

test("a player forges a sword from the compendium, in two spells of work", async () => {
  const smith = ada({ "system.currency.gp": 50, "system.traits.tools": ["smith"] });
  const { gm, player1 } = await set({ ...worldOf([smith]), combats: [] });
  await gm.evaluate(() => game.system.api.rules.set("masterwork", true));
  await automate(gm);
  await idle(gm, player1);
  const open = (activity) => player1.evaluate((id) => void game.actors.getName("Ada").undertake(id), activity);
  const sword = () =>
    gm.evaluate(() => {
      const { type, system } = game.actors.getName("Ada").items.find(({ system }) => system.craft);
      return { type, ...system.craft };
    });

  await open("beginMasterwork");
  await prompt(player1).getByLabel("To make").selectOption({ label: "Longsword" });
  await prompt(player1).getByLabel("Keen").check();
  await served(player1, () => answer(player1, {}));
  expect(await stored(gm, "Ada", "system.currency.gp")).toBe(40);

  await open("workOnProject");
  await served(player1, () => answer(player1, { "workOnProject-daysAtATime": "2" }));
  expect((await sword()).project.done).toBe(2);
  await gm.evaluate(() => game.time.advance(2 * 86_400));
  await idle(gm, player1);

  await dice(player1, d(20, 18));
  await open("workOnProject");
  await served(player1, () => answer(player1, {}));
  await idle(gm, player1);
  expect(await cardText(player1)).toContain("Finishes Longsword: Masterwork, Keen");
  expect(await sword()).toMatchObject({ type: "weapon", grade: 1, improvements: ["keen"] });

  await gm.evaluate(() => game.system.api.undo(game.messages.contents.findLast(({ author }) => author.isGM)));
  await idle(gm);
  expect(await sword()).toMatchObject({ type: "equipment", project: { done: 2 } });
});
