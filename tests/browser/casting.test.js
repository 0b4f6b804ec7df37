import { expect, test } from "vitest";
import { srd } from "../rules/powers/support.js";
import {
  ada,
  answer,
  attack,
  bandit,
  bram,
  card,
  cardText,
  combat,
  control,
  d,
  dice,
  gear,
  hpOf,
  idle,
  press,
  preview,
  prompt,
  served,
  stateOf,
  stored,
  worldOf,
} from "./support/actions.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm", "player1"]);

const STURDY = { "system.attributes.hp": { value: 200, max: 200 }, "system.details.type.value": "humanoid" };
const lines = async (page) =>
  (await card(page).locator(".gg-line").allInnerTexts()).map((line) => line.replace(/\s+/g, " "));

async function open(page, name, item, ...targets) {
  await page.evaluate(
    ([name, item, targets]) =>
      void named(name)
        .items.getName(item)
        .use({ targets: targets.map(named) }),
    [name, item, targets],
  );
  await prompt(page).waitFor();
}

const cast = (page, values) => served(page, () => answer(page, values));

test("a wizard shares rays and darts, blasts past cover, holds a foe, and gets her slots back", async () => {
  const known = ["Scorching Ray", "Magic Missile", "Fireball", "Hold Person", "Arcane Recovery"].map((name) =>
    srd(name),
  );
  const { gm, player1 } = await set(
    worldOf([
      ada({ "system.abilities.int.value": 16, items: [srd("Wizard", { levels: 5 }), ...known] }),
      bandit({ ...STURDY, items: [] }),
      bandit({ ...STURDY, name: "Mage", "system.attributes.casterLevel": 1, items: [srd("Shield")] }),
    ]),
  );

  await open(player1, "Ada", "Scorching Ray", "Bandit", "Mage");
  await prompt(player1).getByLabel("Shots at Bandit").fill("1");
  expect(await preview(player1)).toContain("1 at Bandit, 2 at Mage");
  await prompt(player1).getByLabel("Shots at Bandit").fill("2");
  await dice(player1, d(20, 6), d(6, 2, 2), d(20, 6), d(6, 2, 2), d(20, 2));
  await cast(player1);
  expect((await lines(player1)).slice(-3)).toEqual([
    "4 Fire damage rolled",
    "4 Fire damage rolled",
    "Level 2 slot: 2 left",
  ]);
  expect(await hpOf(gm, "Bandit")).toBe(192);

  await open(player1, "Ada", "Magic Missile", "Bandit", "Mage");
  await dice(player1, d(4, 2));
  await cast(player1);
  await idle(gm);
  await press(gm, "No damage from Magic Missile");
  await idle(gm, player1);
  expect(await cardText(gm)).toMatch(/Takes 3 force damage \(×2\).*Level 1 slot: 1 left/);
  expect(await cardText(player1)).not.toMatch(/1 left|Casts Magic Missile/);
  expect(await hpOf(gm, "Mage")).toBe(200);

  await open(player1, "Ada", "Fireball", "Bandit", "Mage");
  await control(player1, "cover").selectOption("half");
  await prompt(player1).locator('label:has([name="exposed"])', { hasText: "Mage" }).click();
  await dice(player1, d(6, 1, 1, 1, 1, 1, 1, 1, 1));
  await cast(player1);
  await idle(gm);
  await dice(gm, d(20, 12, 12));
  await press(gm, "Dexterity save");
  await press(gm, "Dexterity save");
  expect([await hpOf(gm, "Bandit"), await hpOf(gm, "Mage")]).toEqual([182, 192]);

  await served(player1, () => player1.evaluate(() => void named("Ada").items.getName("Arcane Recovery").use()));
  await press(player1, "Level 2 slot");
  expect(await stored(gm, "Ada", "system.spells")).toMatchObject({
    spell1: { spent: 0 },
    spell2: { spent: 0 },
    spell3: { spent: 1 },
  });

  await combat(gm, "startCombat");
  await open(player1, "Ada", "Hold Person", "Bandit");
  await cast(player1);
  await idle(gm);
  await dice(gm, d(20, 3, 18));
  await press(gm, "Wisdom save");
  expect((await stateOf(gm, "Bandit")).statuses).toContain("paralyzed");
  await combat(gm, "nextTurn", "nextTurn");
  await press(gm, "Wisdom save");
  expect((await stateOf(gm, "Bandit")).statuses).not.toContain("paralyzed");
});

test("a hit's card names each feature that bore on it", async () => {
  const features = (...names) => names.map((name) => srd(name));
  const { gm, player1 } = await set(
    worldOf([
      ada({
        items: [
          gear("Dagger"),
          srd("Paladin", { levels: 2 }),
          srd("Rogue", { levels: 1 }),
          srd("Fighter", { levels: 9 }),
          srd("Sorcerer", { levels: 2 }),
          ...features(
            "Divine Smite",
            "Sneak Attack",
            "Uncanny Dodge",
            "Indomitable",
            "Evasion",
            "Font of Magic",
            "Improved Critical",
          ),
        ],
      }),
      bandit({ ...STURDY, items: [gear("Dagger"), srd("Staff of Fire", { attunement: "attuned", equipped: false })] }),
      bram({ items: [gear("Shield"), ...features("Fighting Style: Protection")] }),
    ]),
  );
  await combat(gm, "startCombat");
  await dice(player1, d(20, 19));
  await attack(player1, "Ada", "Bandit", { allyBeside: true });
  await idle(gm);
  await press(gm, "Take the hit");
  await idle(player1);
  expect(await cardText(player1)).toMatch(/Improved Critical.*Level 1 slot.*Not this time/);
  await dice(player1, d(20, 2));
  await press(player1, "Level 1 slot");
  await dice(player1, d(4, 1, 1), d(6, 1, 1), d(8, 1, 1, 1, 1));
  await press(player1, "Roll damage");
  expect(await cardText(player1)).toMatch(/Level 1 slot: 3 left.*\(Sneak Attack\).*\(Divine Smite\)/);

  await dice(gm, d(20, 10));
  await attack(gm, "Bandit", "Ada");
  expect(await cardText(gm)).toContain("A reaction to shield Ada");
  await press(gm, "Not this time");
  await idle(player1);
  await press(player1, "Uncanny Dodge");
  await idle(gm);
  await dice(gm, d(4, 4));
  await press(gm, "Roll damage");
  await idle(player1);
  expect(await lines(player1)).toEqual(expect.arrayContaining(["Uncanny Dodge", "Takes 3 piercing damage"]));

  await dice(gm, d(6, 1, 1, 1, 1, 1, 1, 1, 1));
  const blast = () =>
    void named("Bandit")
      .items.getName("Staff of Fire")
      .use({ power: true, targets: [named("Ada")], skipDialog: true });
  await served(gm, () => gm.evaluate(blast));
  await idle(player1);
  await dice(player1, d(20, 2));
  await press(player1, "Dexterity save");
  expect(await cardText(player1)).toContain("Takes 4 fire damage");
  expect(await cardText(player1)).not.toContain("of 10 left");
  await dice(player1, d(20, 19));
  await press(player1, "Indomitable");
  expect(await cardText(player1)).toMatch(/Indomitable: 0 of 1 left.*\(Evasion\)/);

  await served(player1, () => player1.evaluate(() => void named("Ada").items.getName("Font of Magic").use()));
  await press(player1, "Make: Level 1 slot");
  expect(await lines(player1)).toEqual(["Level 1 slot regained: 4 left", "Font of Magic: 0 of 2 left"]);
});
