import { expect, test } from "vitest";
import { monsters } from "../../../packs/srd/monsters/index.ts";
import { creatureFrom } from "../../../src/rules/actor-source.ts";
import { legendaryOffer } from "../../../src/rules/opponents/legendary-actions.ts";
import { feature } from "../../../src/rules/opponents/parts.ts";
import { built, camp, d20, fight, ogre, PLAIN, use } from "./support.js";

function offered(table, seat) {
  const stage = { rules: table.rules, find: (id) => table.creatures.get(id) };
  return legendaryOffer(stage, seat.data).actions.map(({ name }) => name);
}
const take = (table, seat, name, targets = [], options = {}) =>
  table.do("legendaryAction", { actor: seat, item: seat.item(name)._id, targets }, options);
const spent = (seat, name = "Legendary Actions") => seat.item(name).system.used;

test("one legendary action follows each other turn, while it can be paid for", async () => {
  const [table, boss, foe] = fight(built({ cr: 2, tier: 2 }), ogre(), PLAIN);
  await table.startTurn(boss);
  await table.endTurn(boss);
  await table.startTurn(foe);
  expect(offered(table, boss)).toEqual([]);
  await table.endTurn(foe);
  expect(offered(table, boss)).toEqual(["Attack", "Move", "Multiattack (Costs 2 Actions)"]);
  const card = await take(table, boss, "Attack", [foe], { dice: [d20(2)] });
  expect([card.text.includes("Miss"), spent(boss), offered(table, boss)]).toEqual([true, 1, []]);
  await expect(take(table, boss, "Move")).rejects.toThrow("noLegendaryOpening");
  await table.undo(card);
  expect([spent(boss), offered(table, boss).length]).toEqual([0, 3]);
  await take(table, boss, "Move");
  await table.endTurn(foe);
  expect(offered(table, boss)).toEqual(["Attack", "Move"]);
  await table.switchOn(boss, "stunned");
  expect(offered(table, boss)).toEqual([]);
});

test("after the turn just before its own, it spends what was left and keeps what was restored", async () => {
  const [table, boss, foe] = fight(built({ cr: 2, tier: 2 }), ogre(), PLAIN);
  await table.startTurn(foe);
  await use(table, boss, "Move");
  await table.endTurn(foe);
  await table.startTurn(boss);
  expect(offered(table, boss)).toEqual(["Attack", "Move"]);
  await take(table, boss, "Move");
  expect([spent(boss), offered(table, boss)]).toEqual([0, []]);
});

const blast = (table, boss, options) =>
  table.damage(boss, 10, "fire", { save: { ability: "dex", dc: 25 }, dice: [d20(2)], ...options });

test("Legendary Resistance is its owner's choice, is used on full automation, and runs out", async () => {
  const [table, boss] = camp(built({ tier: 1 }), { automatic: false });
  const { hp } = boss;
  const card = await blast(table, boss);
  expect(card.waiting).toEqual(["The save's outcome"]);
  await table.resume(card, { choices: ["Let it fail"] });
  expect([boss.hp, spent(boss, "Legendary Reactions")]).toEqual([hp - 10, 0]);

  const [automatic, elite] = camp(built({ tier: 1 }));
  await blast(automatic, elite);
  expect([elite.hp, spent(elite, "Legendary Reactions")]).toEqual([hp - 5, 1]);
  await blast(automatic, elite);
  expect(elite.hp).toBe(hp - 15);
});

test.each([[25], [undefined]])(
  "a save from the sheet, of DC %s, offers Legendary Resistance while it lasts",
  async (dc) => {
    const [table, boss] = camp(built({ tier: 1 }));
    const roll = (kind) => table.do("test", { actor: boss, test: { kind, ability: "wis" }, dc }, { dice: [d20(2)] });
    const resist = async (card) => table.twist(card, "Legendary Resistance");
    await expect(resist(await roll("check"))).rejects.toThrow("No card offers");
    const card = await roll("save");
    expect(spent(boss, "Legendary Reactions")).toBe(0);
    await resist(card);
    expect(card.text).toContain("succeeds after all");
    expect(spent(boss, "Legendary Reactions")).toBe(1);
    await expect(resist(await roll("save"))).rejects.toThrow("No card offers");
    await table.undo(card);
    expect(spent(boss, "Legendary Reactions")).toBe(0);
  },
);

test("Legendary Resistance takes back a wound, and a failed death save", async () => {
  const [table, boss] = fight(built({ cr: 5, tier: 2 }));
  await table.damage(boss, 20, "slashing");
  const confirmed = await table.endTurn(boss, { dice: [d20(1)] });
  expect(boss.wounds).toHaveLength(1);
  await table.twist(confirmed, "Legendary Resistance");
  expect(boss.wounds).toEqual([]);

  await table.damage(boss, boss.hp, "psychic");
  const save = await table.do("deathSave", { actor: boss }, { dice: [d20(2)] });
  await table.twist(save, "Legendary Resistance");
  expect(boss.system.attributes.death).toMatchObject({ success: 1, failure: 0 });
  expect(spent(boss, "Legendary Reactions")).toBe(2);
});

test("Legendary Resistance keeps concentration", async () => {
  const wizard = built({ cr: 3, tier: 1, class: "wizard", spells: ["blur"] });
  const [table, boss] = camp(wizard);
  await use(table, boss, "Blur");
  const blow = await table.damage(boss, 2, "fire", { dice: [d20(1)] });
  expect(boss.has("concentrating")).toBe(false);
  await table.twist(blow, "Legendary Resistance");
  expect(boss.has("concentrating")).toBe(true);
});

test("Legendary Conditioning lifts its own disadvantage for the turn, and not the target's", async () => {
  const [table, boss, foe] = fight(built({ tier: 1 }), ogre(), PLAIN);
  await table.startTurn(boss);
  await table.switchOn(boss, "poisoned");
  await use(table, boss, "Legendary Conditioning");
  const check = (dice) => table.do("test", { actor: boss, test: { kind: "check", ability: "cha" } }, { dice });
  const rolled = (card) => card.notes.find(({ sum }) => sum?.dice).sum.dice.length;
  expect(rolled(await check([d20(9)]))).toBe(1);
  expect(rolled(await table.attack(boss, "Mace", foe, { dice: [d20(2)] }))).toBe(1);
  await table.switchOn(foe, "dodging");
  expect(rolled(await table.attack(boss, "Mace", foe, { dice: [d20(2, 3)] }))).toBe(2);
  await table.endTurn(boss);
  expect(rolled(await check([d20(9, 9)]))).toBe(2);
});

test("regeneration heals as the turn starts, but not in the turn after fire", async () => {
  const boons = [{ key: "regeneration", value: "10", when: "!fire !acid" }];
  const [table, troll] = fight(ogre({ gear: [feature("regeneration", "Regeneration", { boons })] }));
  await table.damage(troll, 25, "cold");
  await table.startTurn(troll);
  expect(troll.hp).toBe(85);
  await table.damage(troll, 1, "fire");
  await table.startTurn(troll);
  expect(troll.hp).toBe(84);
  await table.startTurn(troll);
  await table.startTurn(troll);
  expect(troll.hp).toBe(100);
});

test("the SRD's dragon and troll run the same way", async () => {
  const monster = (name) => creatureFrom(monsters.documents.find((other) => other.name === name));
  const [table, dragon, troll] = fight(monster("Adult Red Dragon"), monster("Troll"), PLAIN);
  await table.damage(troll, 15, "cold");
  await table.startTurn(troll);
  await table.endTurn(troll);
  expect(troll.hp).toBe(79);
  expect(offered(table, dragon)).toEqual(["Detect", "Tail Attack", "Wing Attack (Costs 2 Actions)"]);
  const card = await table.damage(dragon, 10, "cold", { save: { ability: "dex", dc: 25 }, dice: [d20(2)] });
  expect([card.text.includes("succeeds after all"), dragon.hp]).toEqual([true, 251]);
});
