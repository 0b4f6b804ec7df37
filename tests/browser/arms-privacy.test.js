import { expect, test } from "vitest";
import {
  ada,
  bandit,
  card,
  cards,
  cardText,
  chatText,
  choices,
  combat,
  control,
  d,
  dice,
  gear,
  idle,
  idOf,
  openActions,
  openAttack,
  openSheet,
  opportunity,
  preview,
  prompt,
  submit,
  textOf,
  token,
  trackerRow,
  withInitiative,
  worldOf,
} from "./support/actions.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm", "player1"]);
const screen = (page) => page.evaluate(() => document.body.innerHTML);

test("a hidden token is in no initiative card, dialog or opportunity of a player's", async () => {
  const tokens = [token(ada()), token(bandit()), token(bandit(), { name: "Lurker", hidden: true })];
  const world = withInitiative(worldOf([ada(), bandit()], tokens));
  const { gm, player1, all } = await set(world);
  await dice(gm, d(20, 10, 10, 10));
  await combat(gm, "rollAll");
  await gm.evaluate(async () => void (await game.combat.combatants.getName("Lurker").update({ initiative: 30 })));
  await combat(gm, "startCombat");
  await idle(...all);
  expect(await chatText(gm)).toContain("Lurker");
  expect(await chatText(player1)).toContain("Bandit");

  await openAttack(player1, "Ada", "Dagger", "Bandit");
  await control(player1, "thrown").check();
  await expect.poll(() => control(player1, "threats").count()).toBe(1);
  expect(await screen(player1)).not.toContain("Lurker");
  await openActions(player1, "Ada");
  expect(await choices(player1, "target")).toEqual(["Nobody", "Bandit"]);

  // Its row in the tracker is shown, and its token still is not.
  await gm.evaluate(async () => void (await game.combat.combatant.update({ hidden: false })));
  await trackerRow(player1, "Lurker").waitFor();
  await opportunity(gm, "Ada").waitFor();
  expect(await opportunity(player1, "Ada").count()).toBe(0);
});

test("a disguised NPC's name, armor and DC stay out of a player's previews and cards", async () => {
  const spy = bandit({ name: "Vampire Spy", "system.abilities.str.value": 24, items: [gear("Full Plate")] });
  const cast = [ada({ items: [gear("Mace")] }), spy];
  const { gm, player1, all } = await set(worldOf(cast, [token(ada()), token(spy, { name: "Stranger" })]));
  await combat(gm, "startCombat");
  await openAttack(player1, "Ada", "Mace", "Stranger");
  expect(await preview(player1)).toBe("Stranger: d20 +5 Damage: 1d8 + 3 bludgeoning");
  await openActions(player1, "Ada");
  expect(await textOf(prompt(player1))).not.toMatch(/Vampire|Full Plate|17/);
  await dice(player1, d(20, 5));
  await submit(player1, { move: "Grapple" });
  await idle(...all);
  expect(await cardText(gm)).toMatch(/DC\s*17/);
  expect(await textOf(card(player1).locator(".gg-card"))).not.toMatch(/Vampire|17/);

  await combat(gm, "nextTurn");
  await trackerRow(gm, "Stranger").locator(".gg-pip").first().waitFor();
  await opportunity(player1, "Ada").waitFor();
  expect(await trackerRow(player1, "Stranger").locator(".gg-pip").count()).toBe(0);
});

test("markup in names and property values stays text in the new dialogs, cards and sheets", async () => {
  const marked = (text) => `<u class="injected">${text}</u>`;
  const [foe, gun] = [marked("Foe"), marked("Gun")];
  const pistol = gear("Flintlock Pistol", { name: gun });
  pistol.system.properties.push({ key: "limit", value: marked("limit") });
  const shots = ["a", "b"].map((name) => gear("Bullet", { _id: idOf(name), name: marked(name) }));
  const world = withInitiative(worldOf([ada({ items: [pistol, ...shots] }), bandit({ name: foe })]));
  const { gm, player1 } = await set(world);
  const shows = async (place, text) => {
    expect(await textOf(place)).toContain(text);
    expect(await player1.locator(".injected").count()).toBe(0);
  };
  await dice(gm, d(20, 10, 10));
  await combat(gm, "rollAll", "startCombat");
  await openAttack(player1, "Ada", gun, foe);
  await shows(prompt(player1), marked("b"));
  await shows(prompt(player1).locator("output"), foe);
  await dice(player1, d(20, 2));
  await submit(player1);
  await openActions(player1, "Ada");
  await control(player1, "move").selectOption("Reload");
  await control(player1, "item").waitFor();
  await shows(prompt(player1), gun);
  await submit(player1);
  await shows(card(player1), `Loads the ${gun}`);
  await shows(cards(player1).first(), foe);
  await shows(await openSheet(player1, "Ada", "combat"), marked("limit"));
});
