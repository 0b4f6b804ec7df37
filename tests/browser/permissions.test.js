import { expect, test } from "vitest";
import {
  ada,
  attack,
  bandit,
  button,
  card,
  d,
  damage,
  dice,
  hpOf,
  idle,
  idOf,
  LIMITED,
  notices,
  OBSERVER,
  openSheet,
  stateOf,
  textOf,
  worldOf,
} from "./support/fight.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm", "player1"]);
const uuidOf = (page, name) => page.evaluate((name) => named(name).uuid, name);

async function write(page, type, system) {
  const id = await page.evaluate(async (data) => (await ChatMessage.create(data)).id, { type, system });
  await idle(page);
  return id;
}

test("a player's copy of a card has no buttons, and nothing is applied or undone from it", async () => {
  const { gm, player1 } = await set(worldOf([ada(), bandit()]));
  const real = await damage(player1, "Ada", 5);
  const system = await player1.evaluate((id) => game.messages.get(id).toObject().system, real);
  const change = { op: "add", actor: await uuidOf(gm, "Bandit"), counter: "hp", by: -20, reason: "damage" };
  const copy = await write(player1, "card", { ...system, pending: { id: "copy", changes: [change], undone: [] } });
  await write(player1, "request", { verb: "undo", card: copy });
  expect(await notices(player1)).toContain("not one that a GM recorded");
  expect([await hpOf(gm, "Ada"), await hpOf(gm, "Bandit")]).toEqual([25, 30]);
  expect(await card(gm, copy).locator("[data-gg]").count()).toBe(0);
});

test("a malformed card or request breaks nobody's chat log", async () => {
  const { gm, player1 } = await set(worldOf([ada()]));
  const id = await write(player1, "card", { steps: [{}], heading: { title: null } });
  await write(player1, "request", { verb: "start", kind: "nonsense", heading: { title: { with: { name: null } } } });
  await damage(player1, "Ada", 5);
  expect(await hpOf(gm, "Ada")).toBe(25);
  expect(await card(gm, id).count()).toBe(1);
});

test.each([
  ["a GM's quick damage", "directDamage", "Only a GM"],
  ["damage to a foe as if it were her own", "ownDamage", "owner or a GM"],
  ["a foe's hit points", "editHitPoints", "owner or a GM"],
  ["a wound by hand", "addEntry", "Only a GM"],
  ["a step that nobody may ask for", "damage", "does not know the step"],
])("a player's request for %s is refused", async (_, kind, notice) => {
  const { gm, player1 } = await set(worldOf([ada(), bandit()]));
  const actor = await uuidOf(gm, "Bandit");
  const amounts = [{ value: 9, type: "fire" }];
  const input = { actor, targets: [actor], amounts, value: 1, relative: false, list: "wounds", type: "fire" };
  await write(player1, "request", { verb: "start", card: idOf("card"), kind, input });
  expect(await notices(player1)).toContain(notice);
  expect(await stateOf(gm, "Bandit")).toMatchObject({ hp: 30, wounds: [] });
  expect(await gm.evaluate(() => game.messages.size)).toBe(0);
});

test("a player can neither roll for a foe, nor give the GM's consent, nor undo the GM's card", async () => {
  const { gm, player1 } = await set(worldOf([ada(), bandit()]));
  await dice(gm, d(20, 10));
  const swing = await attack(gm, "Bandit", "Ada");
  const proposal = await damage(player1, "Bandit", 9);
  const hit = await damage(gm, "Ada", 5);
  await idle(player1);
  for (const [id, value] of [
    [swing, [1]],
    [proposal, "apply"],
  ]) {
    const key = await gm.evaluate((id) => game.messages.get(id).system.steps.find(({ ask }) => ask).ask.key, id);
    await write(player1, "request", { verb: "answer", card: id, answers: [{ key, value }] });
  }
  await write(player1, "request", { verb: "undo", card: hit });
  expect([await hpOf(gm, "Ada"), await hpOf(gm, "Bandit")]).toEqual([25, 30]);
  expect(await button(gm, "Roll damage").count()).toBe(1);
});

test("a 9 on a dagger's d4 is refused", async () => {
  const { gm, player1 } = await set(worldOf([ada(), bandit()]));
  await dice(player1, d(20, 10));
  const id = await attack(player1, "Ada", "Bandit");
  const key = await button(player1, "Roll damage").getAttribute("data-key");
  await write(player1, "request", { verb: "answer", card: id, answers: [{ key, value: [9] }] });
  expect(await notices(player1)).toContain("does not fit");
  expect(await hpOf(gm, "Bandit")).toBe(30);
});

test("an observer can look through a sheet and change nothing", async () => {
  const { player1 } = await set(worldOf([bandit({ ownership: { default: OBSERVER } })]));
  const sheet = await openSheet(player1, "Bandit", "gear");
  await expect.poll(() => sheet.locator(".gg-tab.active").innerText()).toContain("Broadaxe");
  expect(await sheet.locator("input:enabled, select:enabled, textarea:enabled, [data-action=deleteItem]").count()).toBe(
    0,
  );
  await sheet.locator(".gg-tab.active [data-action=openItem]").click();
  expect(await player1.locator(".gg-item [name=name]").isDisabled()).toBe(true);
});

test("a limited sheet shows only a name, a picture and visible armor, and follows a change of ownership", async () => {
  const { gm, player1 } = await set(
    worldOf([bandit({ ownership: { default: LIMITED }, "system.details.notes": "A spy" })]),
  );
  const content = (await openSheet(player1, "Bandit")).locator(".window-content");
  expect(await textOf(content)).toBe("Bandit Seems to wear no armor.");
  const share = (level) =>
    gm.evaluate(
      async (level) => void (await game.actors.getName("Bandit").update({ "ownership.default": level })),
      level,
    );
  await share(OBSERVER);
  await expect.poll(() => textOf(content)).toContain("A spy");
  await share(LIMITED);
  await expect.poll(() => textOf(content)).toBe("Bandit Seems to wear no armor.");
});
