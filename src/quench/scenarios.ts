import { api } from "../api";
import { PAGES } from "../apps/world/pages";
import type { PartySheet } from "../apps/world/party-sheet";
import { ITEM_MODELS } from "../models/item-models";
import { ACTOR_TYPES, type CreatureActor } from "../referee/actors";
import { idle } from "../referee/queue";
import { start } from "../referee/requests";
import { HOUR } from "../rules/core/clock";
import { buyWare, seekWare } from "../rules/world/market/buying";
import type { Checks } from "./quench";
import { eventually, packItem, type Sandbox } from "./sandbox";

const hp = (actor: CreatureActor) => actor.system.attributes.hp.value;

/** A character hits an unlinked token, with 15 + 5 for 4 + 3. */
async function stab(box: Sandbox) {
  const [hero, base] = [await box.fighter("character"), await box.fighter("npc")];
  const foe = (await box.place(base))[0]?.actor as CreatureActor;
  box.roll(20, 15);
  box.roll(4, 4);
  const card = await hero.items.contents[0]?.use({ targets: [foe], skipDialog: true, mode: "public" });
  return { base, foe, card: await card?.renderHTML() };
}

async function drawn({ sheet }: { sheet: unknown }): Promise<HTMLElement> {
  return (await (sheet as foundry.applications.api.ApplicationV2).render({ force: true })).element;
}

export const SCENARIOS: Checks = {
  async "An attack damages an unlinked token, and not its actor"(box, assert) {
    const { base, foe, card } = await stab(box);
    assert.deepEqual([hp(foe), hp(base)], [23, 30]);
    assert.deepEqual(card?.querySelector(".gg-total")?.textContent, "20", "The card's attack total");
  },

  async "A card's Undo takes the damage back"(box, assert) {
    const { foe, card } = await stab(box);
    assert.deepEqual(hp(foe), 23);
    card?.querySelector<HTMLElement>("[data-gg=undo]")?.click();
    await eventually("the hit points to return", () => hp(foe) === 30);
  },

  async "A heavy blow opens a wound, which bleeds once each turn"(box, assert) {
    const hero = await box.fighter("character");
    const combat = await box.fight(await box.place(await box.fighter("npc"), hero));
    const pass = async (...steps: ("nextTurn" | "previousTurn")[]) => {
      for (const step of steps) await combat[step]().then(idle);
      return hp(hero);
    };
    box.roll(20, 2);
    await hero.applyDamage([{ value: 14, type: "slashing" }]);
    assert.deepEqual([hp(hero), hero.system.wounds.risks.length], [16, 1], "The blow");
    assert.deepEqual([await pass("nextTurn"), hero.system.wounds.open.length], [15, 1], "The first turn");
    assert.deepEqual(await pass("previousTurn", "nextTurn"), 15, "The same turn again");
    assert.deepEqual(await pass("nextTurn", "nextTurn"), 14, "The next round");
    assert.ok(hero.statuses.has("bleeding"), "The status shows");
  },

  async "A short rest spends a Hit Die and takes an hour"(box, assert) {
    const hero = await box.fighter("character", { attributes: { hp: { value: 20 } } });
    const began = game.time.worldTime;
    box.roll(10, 6);
    await hero.rest("short", { skipDialog: true, healDice: 1, advance: true, mode: "public" });
    assert.deepEqual([hp(hero), hero.system.attributes.hd.spent, game.time.worldTime - began], [28, 1, HOUR]);
  },

  async "Switching wounds off and on changes a prepared actor"(box, assert) {
    const hero = await box.fighter("character");
    const threshold = () => foundry.utils.getProperty(hero.system, "wounds.threshold");
    await api.rules.set("wounds", false);
    assert.deepEqual(threshold(), null);
    await api.rules.set("wounds", true);
    assert.deepEqual(threshold(), 14);
  },

  async "A purchase moves coins and an item from the compendium"(box, assert) {
    const hero = await box.fighter("character", { currency: { gp: 50 } });
    const town = { name: "Trial", type: "settlement", system: { here: true } };
    const party = await box.actor("party", { system: { members: [hero.uuid] }, items: [town] });
    const order = { actor: hero.uuid, party: party.uuid, ware: (await packItem("weapons", "longsword")).uuid };
    box.roll(20, 20);
    await start(seekWare, order);
    await start(buyWare, order);
    const bought = hero.items.filter(({ system }) => foundry.utils.getProperty(system, "key") === "longsword");
    assert.deepEqual([bought.length, hero.system.currency.gp], [1, 40]);
  },

  async "Every actor's sheet is drawn, with each of the party's tabs"(box, assert) {
    for (const type of ACTOR_TYPES)
      assert.ok((await drawn(await box.actor(type))).querySelector(".gg input"), `The sheet of ${type}`);
    const party = await box.actor("party");
    for (const [page, { rules = [] }] of Object.entries(PAGES)) {
      for (const rule of rules) await api.rules.set(rule, true);
      (party.sheet as unknown as PartySheet).place.page = page;
      assert.ok((await drawn(party)).querySelector(".gg-party-page > *"), `The tab ${page}`);
    }
  },

  async "Every item's sheet is drawn"(box, assert) {
    for (const type of Object.keys(ITEM_MODELS))
      assert.ok((await drawn(await box.item(type))).querySelector(".gg input"), `The sheet of ${type}`);
  },

  async "A forecast runs in its workers"(box, assert) {
    const sides = { party: [await box.fighter("character")], foes: [await box.fighter("npc")] };
    assert.deepEqual((await api.forecast({ ...sides, fights: 10, seed: 1 }))?.fights, 10);
  },
};
