import { loadListings } from "../apps/browse/listings";
import { markArea } from "../foundry/area-marks";
import { usesRegions } from "../foundry/area-sweeping";
import { SYSTEM_ID } from "../icons";
import { type CreatureActor, findActor } from "../referee/actors";
import { question } from "../referee/channel";
import { idle } from "../referee/queue";
import { ROUND } from "../rules/core/clock";
import type { Checks } from "./quench";

/** What this system counts on and Foundry's types do not promise. docs/foundry.md lists the same titles. */
export const DOCUMENT_FACTS: Checks = {
  async "A new actor's hooks see only the data that was given"(box, assert) {
    const plain = await box.actor("character", { system: { attributes: { hp: { max: 33 } } } });
    const unlinked = await box.actor("character", { prototypeToken: { actorLink: false } });
    const { actorLink, sight } = plain.prototypeToken;
    assert.deepEqual([plain.system.attributes.hp.value, actorLink, sight.enabled], [33, true, true]);
    assert.deepEqual(unlinked.prototypeToken.actorLink, false);
    assert.deepEqual((await box.actor("party")).ownership.default, CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER);
  },

  async "An update replaces a list whole, and shows only once the server has answered"(box, assert) {
    const actor = await box.actor("npc", { system: { traits: { languages: ["Elvish", "Orc"] } } });
    const updating = actor.update({ system: { traits: { languages: ["Giant"] } } });
    assert.deepEqual(actor.system.traits.languages, ["Elvish", "Orc"]);
    await updating;
    assert.deepEqual(actor.system.traits.languages, ["Giant"]);
  },

  async "A batch of items can be amended just before it is sent"(box, assert) {
    const actor = await box.actor("character");
    const coat = { name: "Trial", type: "armor" as const, system: { equipped: true } };
    const coats = await actor.createEmbeddedDocuments("Item", [coat, coat]);
    const worn = () => coats.map(({ system }) => foundry.utils.getProperty(system, "equipped"));
    assert.deepEqual(worn(), [false, true], "On creation");
    await actor.updateEmbeddedDocuments("Item", [{ _id: coats[0]?.id, system: coat.system }]);
    assert.deepEqual(worn(), [true, false], "On update");
  },

  async "An unlinked token's actor has its own UUID, and its edits reach the actor's hooks"(box, assert) {
    const base = await box.actor("npc");
    const [token] = await box.place(base);
    const actor = token?.actor as CreatureActor;
    assert.deepEqual(actor.uuid, `${token?.uuid}.Actor.${base.id}`);
    assert.ok(findActor(actor.uuid) === actor, "The UUID finds the same object");
    await actor.update({ system: { attributes: { hp: { value: 0 } } } });
    await idle();
    assert.deepEqual([actor.statuses.has("dead"), base.statuses.has("dead")], [true, false]);
  },

  async "A token's sight is derived again when its actor changes"(box, assert) {
    const hero = await box.actor("character");
    const [token] = await box.place(hero);
    await hero.update({ system: { attributes: { senses: { darkvision: 60 } } } });
    assert.deepEqual([token?.sight.range, token?._source.sight.range], [60, 0]);
  },

  async "A spell's area can be stored hidden, with flags"(box, assert) {
    const caster = await box.actor("character");
    const scene = (await box.place(caster))[0]?.parent as Scene.Stored;
    const area = { caster: caster.uuid, name: "Trial" };
    await markArea(scene, { kind: "cone", x: 2, y: 2, length: 3, width: 3, direction: 0 }, area, true);
    const [mark = {}] = (usesRegions() ? scene.regions : scene.templates).contents;
    const [field, concealed] = usesRegions() ? ["visibility", CONST.REGION_VISIBILITY.GAMEMASTER] : ["hidden", true];
    const stored = [field, `flags.${SYSTEM_ID}.area`].map((path) => foundry.utils.getProperty(mark, path));
    assert.deepEqual(stored, [concealed, area]);
  },

  async "A new round moves the clock, and the server dates each change"(box, assert) {
    const hero = await box.actor("character");
    const combat = await box.fight(await box.place(hero));
    const [began, card] = [game.time.worldTime, await hero.rollSkill("ath", { skipDialog: true, mode: "public" })];
    await combat.nextRound();
    await idle();
    assert.deepEqual(game.time.worldTime - began, ROUND);
    assert.ok(Number(combat._stats.modifiedTime) >= (card?._stats.createdTime ?? Infinity), "The dates are in order");
  },

  async "The clock has moved when its call returns, backwards too"(_box, assert) {
    const began = game.time.worldTime;
    await game.time.advance(100);
    await game.time.advance(-40);
    assert.deepEqual(game.time.worldTime - began, 60);
  },

  async "A check's card keeps its dice and its audience, and a player cannot edit it"(box, assert) {
    const hero = await box.actor("character");
    box.roll(20, 17);
    const card = await hero.rollSkill("ath", { skipDialog: true, mode: "self" });
    assert.deepEqual([card?.rolls[0]?.total, card?.whisper], [17, [game.user.id]]);
    const player = new User.implementation({
      _id: foundry.utils.randomID(),
      name: "Trial",
      role: CONST.USER_ROLES.PLAYER,
    });
    assert.deepEqual(card?.canUserModify(player, "update"), false);
  },

  async "A tab does not hear its own signals"(_box, assert) {
    assert.deepEqual(await question("idle", null, 500), undefined);
  },

  async "The world's stored data can be read, and a hook can refuse a setting"(box, assert) {
    const { actors, items, messages, scenes } = game.data;
    assert.ok([actors, items, messages, scenes].every(Array.isArray), "The stored data");
    for (const hook of ["preCreateSetting", "preUpdateSetting"] as const) {
      const listener = Hooks.on(hook, () => false);
      box.afterwards(() => Hooks.off(hook, listener));
    }
    await Promise.allSettled([game.settings.set(SYSTEM_ID, "rules", { wounds: false })]);
    assert.deepEqual(game.settings.get(SYSTEM_ID, "rules"), {});
  },

  async "A compendium's index brings the fields that are asked for"(_box, assert) {
    const ours = (await loadListings()).filter(({ uuid }) => uuid.startsWith(`Compendium.${SYSTEM_ID}.`));
    const lacking = (["price", "school", "cr", "creatureType"] as const).filter(
      (key) => !ours.some((each) => each[key]),
    );
    assert.deepEqual(lacking, []);
  },

  async "Every compendium opens whole, and its tables' links hold"(_box, assert) {
    const packs = game.packs.filter(({ metadata }) => metadata.packageName === SYSTEM_ID);
    assert.deepEqual(packs.length, [...game.system.packs].length);
    for (const pack of packs) {
      const listed = pack.index.contents;
      const documents: object[] = await pack.getDocuments();
      assert.ok(listed.length > 0 && documents.length === listed.length, `All of ${pack.title} is valid`);
      if (pack.documentName === "Item")
        assert.ok(
          listed.every((entry) => "type" in entry),
          "The index has types",
        );
      const results = documents.flatMap((each) => (each instanceof RollTable ? each.results.contents : []));
      for (const { type, name, documentUuid } of results)
        assert.ok(type !== "document" || (await foundry.utils.fromUuid(String(documentUuid))), `The link of ${name}`);
    }
  },
};
