import { expect, test } from "vitest";
import { PRESETS } from "../../src/rules/registry.ts";
import {
  automate,
  cards,
  chatText,
  closeWindows,
  combat,
  damage,
  hpOf,
  idle,
  openSheet,
  sit,
  textOf,
} from "./support/fight.js";
import { useTable } from "./support/seats.js";

const table = useTable();

/** Runs in the page. The same dice fall on every run. */
function seedDice() {
  let state = 7;
  CONFIG.Dice.randomUniform = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** Runs in the page. Whoever's turn it is strikes the first foe who is up. Returns the round that it is then. */
async function playTurn() {
  const isUp = ({ statuses }) => !["dead", "dying", "stable", "unconscious"].some((status) => statuses.has(status));
  const standing = (type) => game.combat.turns.map(({ actor }) => actor).filter((a) => a.type === type && isUp(a));
  const { actor } = game.combat.combatant;
  const [foe] = standing(actor.type === "npc" ? "character" : "npc");
  if (foe && isUp(actor)) {
    const options = { targets: [foe], skipDialog: true, distance: 5 };
    const weapon = actor.itemTypes.weapon.find(({ system }) => system.equipped);
    if (!(await weapon?.use(options))) await actor.strikeUnarmed(options);
  }
  await game.system.api.idle();
  await game.combat.nextTurn();
  await game.system.api.idle();
  return game.combat.round;
}

const healthOf = (page) =>
  page.evaluate(() =>
    game.scenes.active.tokens.map(({ name, actor: { system, statuses } }) => ({
      name,
      hp: system.attributes.hp.value,
      max: system.attributes.hp.max,
      statuses: [...statuses].sort(),
    })),
  );

test.each(Object.keys(PRESETS))("the demo fight runs, fells and ends under %s", async (preset) => {
  const world = await table.world("demo");
  const gm = await sit(world, "gm");
  await gm.evaluate(seedDice);
  await automate(gm);
  const fresh = await healthOf(gm);
  const usePreset = (id) => gm.evaluate((id) => game.system.api.rules.usePreset(id), id);
  expect(await usePreset(preset)).toBe(true);
  await usePreset("standard");
  expect(await healthOf(gm)).toEqual(fresh);
  await usePreset(preset);

  await combat(gm, "rollAll", "startCombat");
  const playRound = async (round) => {
    while ((await gm.evaluate(playTurn)) === round);
  };
  await playRound(1);
  // Fire, so that the second round has somebody on each side with no hit points.
  for (const name of ["Wren", "Brigand 1"])
    for (let burns = 0; (await hpOf(gm, name)) > 0 && burns < 10; burns++) await damage(gm, name, 9, "fire");
  expect([await hpOf(gm, "Wren"), await hpOf(gm, "Brigand 1")]).toEqual([0, 0]);
  await playRound(2);
  expect(await chatText(gm)).toMatch(/\d+ Hit.*\d+ Miss|\d+ Miss.*\d+ Hit/);
  await combat(gm, "delete");

  // A player who joins now draws every card and their sheet, and the watch on the page finds unfinished text.
  const player = await sit(world, "player1");
  await idle(gm, player);
  expect(await cards(player).count()).toBeGreaterThan(5);
  expect(await textOf(await openSheet(player, "Brenna"))).toContain("Brenna");
  await closeWindows(player);
  const after = await healthOf(gm);
  expect(await healthOf(player)).toEqual(after);
  expect(after.filter(({ hp, max }) => !(hp >= 0 && hp <= max))).toEqual([]);
});
