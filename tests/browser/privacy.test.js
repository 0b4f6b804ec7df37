import { describe, expect, test } from "vitest";
import {
  ada,
  answer,
  attack,
  automate,
  bandit,
  bram,
  cards,
  cardText,
  chatText,
  combat,
  d,
  damage,
  dice,
  gear,
  hpOf,
  idle,
  marks,
  served,
  stateOf,
  target,
  token,
  worldOf,
} from "./support/fight.js";
import { useTable } from "./support/seats.js";

const table = useTable();

describe.each([13, 14])("in generation %i", (generation) => {
  const set = table.seat(["gm", "player1", "player2"], { generation });
  const choose = (page, mode) => page.locator(`#roll-privacy [data-mode^=${mode}]`).click();
  const reads = async (pages, text) => {
    await idle(...pages);
    return Promise.all(pages.map(async (page) => (await chatText(page)).includes(text)));
  };

  test.each([
    ["public", [true, true, true]],
    ["gm", [true, true, false]],
    ["blind", [true, false, false]],
    ["self", [false, true, false]],
  ])("a check in the %s mode is read by the GM, the roller and another player: %j", async (mode, readers) => {
    const { player1, all } = await set(worldOf([ada()]));
    await choose(player1, mode);
    await dice(player1, d(20, 14));
    await player1.evaluate(async () => void (await named("Ada").rollSkill("ath", { skipDialog: true })));
    expect(await reads(all, "17 Athletics")).toEqual(readers);
  });

  test.each([
    ["public", [true, true]],
    ["gm", [true, false]],
    ["blind", [false, false]],
    ["self", [true, false]],
  ])("an attack in the %s mode is read by the roller and another player: %j", async (mode, readers) => {
    const { gm, player1, player2 } = await set(worldOf([ada(), bandit()]));
    await automate(gm);
    await choose(player1, mode);
    await dice(player1, d(20, 12), d(4, 1));
    await attack(player1, "Ada", "Bandit");
    expect(await reads([player1, player2], "17 Hit")).toEqual(readers);
    expect(await hpOf(gm, "Bandit")).toBe(26);
  });

  test("a blind subskill check shows players no total, outcome or reroll", async () => {
    const { gm, player1, player2, all } = await set(worldOf([ada({ items: [gear("Climbing")] })]));
    await dice(player1, d(20, 1, 12));
    await player1.evaluate(async () => {
      await named("Ada").rollSkill("ath", { subskill: "Climbing", skipDialog: true, mode: "blind", dc: 15 });
    });
    await idle(...all);
    expect(await cardText(gm)).toContain("17 Athletics: succeeds");
    for (const page of [player1, player2]) {
      expect(await cardText(page)).not.toMatch(/17|succeeds|reroll/);
      expect(await cards(page).locator(".gg-card, [data-gg], .gg-die").count()).toBe(0);
    }
  });
});

describe("a GM's secrets", () => {
  const set = table.seat(["gm", "player1"]);
  const lurking = () => worldOf([ada(), bandit()], [token(ada()), token(bandit(), { name: "Lurker", hidden: true })]);
  const screenOf = (page) => page.locator("#interface").innerHTML();

  test("a private attack is not given away by the Confirmation Roll, bleeding or marks that follow", async () => {
    const { gm, player1 } = await set(worldOf([bram(), bandit()]));
    await automate(gm);
    await combat(gm, "startCombat");
    await dice(gm, d(20, 10), d(10, 10), d(20, 11));
    await attack(gm, "Bandit", "Bram", { mode: "gm", extraDamage: "2" });
    await combat(gm, "nextTurn", "nextTurn");
    expect(await stateOf(player1, "Bram")).toMatchObject({ hp: 15, wounds: ["slashing"] });
    await expect.poll(() => marks(gm, "Bram")).toContain("Open Wounds: 1");
    expect(await chatText(player1)).toBe("");
    expect(await marks(player1, "Bram")).toEqual([]);
  });

  test("players know a disguised NPC by its token's name, and none of its figures", async () => {
    const spy = bandit({
      name: "Vampire Spy",
      "system.attributes.hp": { value: 83, max: 83 },
      items: [gear("Buff Coat")],
    });
    const { gm, player1 } = await set(worldOf([ada(), spy], [token(ada()), token(spy, { name: "Stranger" })]));
    await automate(gm);
    await combat(gm, "startCombat");
    await dice(player1, d(20, 10), d(4, 4));
    await attack(player1, "Ada", "Stranger", { extraDamage: "8" });
    await dice(gm, d(20, 10));
    await combat(gm, "nextTurn");
    expect(await hpOf(player1, "Stranger")).toBe(69);

    const figures = ["Armor Class", "DR (Buff Coat)", "Wound Threshold", "Takes 13", "Hit points"];
    for (const figure of figures) expect(await chatText(gm)).toContain(figure);
    for (const secret of [...figures, "Vampire Spy"]) expect(await screenOf(player1)).not.toContain(secret);
    expect(await chatText(player1)).toMatch(/Stranger.*bleeding/);
  });

  test("players learn nothing of a hidden token that is hurt, wounded and bleeds", async () => {
    const { gm, player1 } = await set(lurking());
    await automate(gm);
    await combat(gm, "startCombat");
    await damage(gm, "Lurker", 12);
    await dice(gm, d(20, 10));
    await combat(gm, "nextTurn");
    expect(await hpOf(player1, "Lurker")).toBe(17);
    expect(await chatText(player1)).toBe("");
    await combat(gm, "delete");
    await idle(player1);
    expect(await screenOf(player1)).not.toContain("Lurker");
  });

  test("a hidden attacker's victim sees the blow, and not who struck it", async () => {
    const { gm, player1 } = await set(lurking());
    await automate(gm);
    await dice(gm, d(20, 10), d(10, 3));
    await attack(gm, "Lurker", "Ada");
    await idle(player1);
    expect(await cardText(player1)).toContain("Takes 5 slashing damage");
    expect(await screenOf(player1)).not.toContain("Lurker");
    expect(await cardText(gm)).toContain("Lurker");
  });

  test("a blast that catches a hidden token shows players only its other victims", async () => {
    const { gm, player1 } = await set(lurking());
    await target(gm, "Ada", "Lurker");
    await gm.locator("#combat [data-action=ggDamage]").click();
    await served(gm, () => answer(gm, { amount: "5" }));
    expect(await hpOf(player1, "Lurker")).toBe(25);
    expect((await cardText(player1)).match(/Takes/g)).toHaveLength(1);
    expect(await screenOf(player1)).not.toContain("Lurker");
  });
});
