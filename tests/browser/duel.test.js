import { describe, expect, test } from "vitest";
import {
  ada,
  bram,
  button,
  cardText,
  closeWindows,
  combat,
  d,
  dice,
  endTurn,
  gear,
  hpOf,
  idle,
  itemOf,
  openActions,
  openAttack,
  openSheet,
  press,
  served,
  stateOf,
  submit,
  textOf,
  trackerRow,
  worldOf,
} from "./support/actions.js";
import { useTable } from "./support/seats.js";

const table = useTable();

describe.each([13, 14])("in generation %i", (generation) => {
  const set = table.seat(["gm", "player1", "player2"], { generation });

  test("two players duel with a pistol's reload, a deflection, a grapple and a sunder", async () => {
    const twice = { "system.attributes.attacks": 2 };
    const bullets = gear("Bullet", { "system.quantity": 5 });
    const arms = [gear("Flintlock Pistol"), gear("Dueling Dagger"), gear("Breastplate"), bullets];
    const { gm, player1, player2, all } = await set(
      worldOf([bram({ ...twice, items: arms }), ada({ ...twice, items: [gear("Mace")] })]),
    );
    await combat(gm, "startCombat");

    // Velocity rolls a third d10 and drops the lowest. Loading (2) outlasts his one attack left.
    await openAttack(player2, "Bram", "Flintlock Pistol", "Ada");
    await dice(player2, d(20, 12), d(10, 2, 3, 4));
    await submit(player2);
    await press(player2, "Roll damage");
    expect(await hpOf(player1, "Ada")).toBe(23);
    expect((await itemOf(player2, "Bram", "Bullet")).system.quantity).toBe(4);
    await press(player2, "Reload");
    expect(await cardText(player2)).toContain("attacks still needed: 1");
    await endTurn(player2);

    await idle(...all);
    await openAttack(player1, "Ada", "Mace", "Bram");
    await dice(player1, d(20, 10), d(8, 6));
    await submit(player1);
    await idle(...all);
    expect(await button(player1, "Deflect").count()).toBe(0);
    expect(await button(player1, "Roll damage").count()).toBe(0);
    await dice(player2, d(4, 2));
    await press(player2, "Deflect");
    await press(player1, "Roll damage");
    expect(await hpOf(player2, "Bram")).toBe(30 - (6 + 3 - 2));

    const attacksLeft = trackerRow(player1, "Ada").getByRole("img", { name: "Action: attacks left: 1" });
    await expect.poll(() => textOf(attacksLeft)).toBe("1");

    // Athletics +3 against 10 + his +3.
    await openActions(player1, "Ada");
    await dice(player1, d(20, 10));
    await submit(player1, { move: "Grapple" });
    expect(await cardText(player1)).toContain("13 Grapple succeeds");
    expect((await stateOf(player2, "Bram")).statuses).toContain("grappled");
    await endTurn(player1);

    await idle(...all);
    const sheet = await openSheet(player2, "Bram", "combat");
    expect(await textOf(sheet)).toContain("Empty: 1 to load");
    await served(player2, () => sheet.getByRole("button", { name: "Reload" }).click());
    await expect.poll(() => textOf(sheet)).toContain("Loaded 1/1");
    await closeWindows(player2);
    await endTurn(player2);

    // Sunder's advantage and the disadvantage against one who is grappled cancel.
    // 7 + 3, 5 for Sundering, 2 for her extra attack and 2 for the grapple: steel's Hardness of 19.
    await idle(...all);
    await openAttack(player1, "Ada", "Mace", "Bram");
    await dice(player1, d(20, 11), d(8, 7));
    await submit(player1, { maneuver: "Sunder" });
    await press(player2, "Take the hit");
    await press(player1, "Roll damage");
    expect(await cardText(player1)).toContain("The Breastplate is now: Sundered");
    expect(await stateOf(player2, "Bram")).toMatchObject({ hp: 23, ac: 11 });

    await press(player1, "Undo");
    expect(await stateOf(player2, "Bram")).toMatchObject({ hp: 23, ac: 13 });
  });
});
