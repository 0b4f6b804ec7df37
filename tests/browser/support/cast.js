/** Actors, items and worlds for the browser tests, as plain data. */
import { mergeObject } from "../../../host/common/objects.ts";
import { userId } from "../../../host/users.ts";
import { packItem } from "../../../packs/index.ts";
import { stableId } from "../../../packs/keys.ts";

export const LIMITED = 1;
export const OBSERVER = 2;
export const OWNER = 3;

export const idOf = (name) => stableId("test", name);

/** A pack item, worn or wielded. Here and below, `more` is merged in and may have dotted keys. */
export function gear(name, more = {}) {
  const item = packItem(name);
  if ("equipped" in item.system) item.system.equipped = true;
  return mergeObject(item, more);
}

function actor(base, more) {
  const data = mergeObject(base, more);
  return { _id: idOf(data.name), ...data };
}

/** player1's. Level 4, 30 hit points, AC 10, Con +2, Wound Threshold 14. Her dagger is +5 to hit, for 1d4 + 3. */
export function ada(more = {}) {
  const system = {
    abilities: { str: { value: 16 }, con: { value: 14 } },
    attributes: { hp: { value: 30, max: 30 }, hd: { faces: 10 } },
    details: { level: 4 },
  };
  const ownership = { [userId("player1")]: OWNER };
  return actor({ name: "Ada", type: "character", ownership, system, items: [gear("Dagger")] }, more);
}

/** Ada's twin, who is player2's. */
export function bram(more = {}) {
  return { ...ada({ name: "Bram", ...more }), ownership: { [userId("player2")]: OWNER } };
}

/** 30 hit points, AC 10, Con +0, Wound Threshold 12. His broadaxe is +4 to hit, for 1d10 + 2 slashing. */
export function bandit(more = {}) {
  const system = { abilities: { str: { value: 14 } }, attributes: { hp: { value: 30, max: 30 } } };
  return actor({ name: "Bandit", type: "npc", system, items: [gear("Broadaxe")] }, more);
}

/** A character's token is linked and friendly, and an NPC's is neither. */
export function token({ _id, name, type }, more = {}) {
  const isHero = type === "character";
  const data = {
    name,
    actorId: _id,
    actorLink: isHero,
    disposition: isHero ? 1 : -1,
    bar1: { attribute: "attributes.hp" },
    ...more,
  };
  return { _id: idOf(data.name), ...data };
}

/** One scene with these tokens, by default one for each actor, and a combat in their order that has not begun. */
export function worldOf(actors, tokens = actors.map((each) => token(each))) {
  const scene = idOf("scene");
  const combatants = tokens.map(({ _id, actorId, hidden = false }, index) => ({
    _id,
    tokenId: _id,
    sceneId: scene,
    actorId,
    hidden,
    initiative: 20 - index,
  }));
  return {
    actors,
    scenes: [{ _id: scene, name: "The road", active: true, tokens }],
    combats: [{ _id: idOf("combat"), scene, active: true, combatants }],
  };
}
