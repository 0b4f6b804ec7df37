import type { ActorSource } from "../rules/actor-source";
import type { CreatureActor } from "./actors";

const rowOf = (horde: CreatureActor) =>
  game.combats.contents.flatMap((combat) => combat.combatants.contents).find(({ actor }) => actor?.uuid === horde.uuid);

const tokensOf = (horde: CreatureActor) =>
  horde.token
    ? [horde.token]
    : game.scenes.contents.flatMap((scene) =>
        scene.tokens.filter((token) => token.actorLink && token.actorId === horde.id),
      );

/** A survivor's actor, token and row all take the id of its mark, so none is made twice. */
async function bringIn(horde: CreatureActor, ids: readonly string[]): Promise<void> {
  const member: ActorSource = JSON.parse(horde.system.crowd.member);
  const row = rowOf(horde);
  const at = row?.token ?? tokensOf(horde)[0];
  const scene = at?.parent;
  const survivors = ids.map((_id, index) => {
    const name = `${member.name} ${index + 1}`;
    const system = { ...member.system, conditions: [{ id: _id, key: "survived", other: horde.uuid }] };
    return { ...member, _id, name, system, prototypeToken: { ...member.prototypeToken, name, actorLink: true } };
  });
  const missingFrom = (collection: { has(id: string): boolean }) => survivors.filter(({ _id }) => !collection.has(_id));

  await Actor.implementation.createDocuments(missingFrom(game.actors) as never, { keepId: true });
  if (at && scene) {
    const tokens = missingFrom(scene.tokens).map(({ _id, prototypeToken }) => ({
      ...prototypeToken,
      _id,
      actorId: _id,
      x: at.x + ids.indexOf(_id) * scene.grid.size,
      y: at.y,
      hidden: at.hidden,
      disposition: at.disposition,
    }));
    await scene.createEmbeddedDocuments("Token", tokens, { keepId: true });
  }
  if (!row?.parent) return;
  const rows = missingFrom(row.parent.combatants).map(({ _id }) => ({
    _id,
    actorId: _id,
    ...(scene && { tokenId: _id, sceneId: scene.id }),
    initiative: row.initiative,
    hidden: row.hidden,
  }));
  await row.parent.createEmbeddedDocuments("Combatant", rows, { keepId: true });
}

async function takeAway(ids: readonly string[]): Promise<void> {
  const among = (collection: { has(id: string): boolean }) => ids.filter((id) => collection.has(id));
  for (const combat of game.combats) {
    const rows = combat.combatants.filter(({ actorId }) => ids.includes(actorId ?? "")).flatMap(({ id }) => id ?? []);
    await combat.deleteEmbeddedDocuments("Combatant", rows, { noAftermath: true } as never);
  }
  for (const scene of game.scenes) await scene.deleteEmbeddedDocuments("Token", among(scene.tokens));
  await Actor.implementation.deleteDocuments(among(game.actors));
}

const [CLOSE_SQUARES, SPREAD_SQUARES] = [4, 8];

/** Makes the world match a horde's marks: its survivors, and the size of its token. A survivor deleted by hand stays so. */
export async function muster(horde: CreatureActor): Promise<void> {
  const { conditions, crowd } = horde.system;
  const wanted = conditions.flatMap(({ id, key }) => (key === "survivor" ? id : []));
  const coming = wanted.filter((id) => !crowd.mustered.includes(id));
  const going = crowd.mustered.filter((id) => !wanted.includes(id));
  if (going.length > 0) await takeAway(going);
  if (coming.length > 0) await bringIn(horde, coming);
  if (coming.length + going.length > 0) await horde.update({ system: { crowd: { mustered: wanted } } } as never);

  const isSpread = conditions.some(({ key }) => key === "spread");
  const [from, to] = isSpread ? [CLOSE_SQUARES, SPREAD_SQUARES] : [SPREAD_SQUARES, CLOSE_SQUARES];
  for (const token of tokensOf(horde)) if (token.width === from) await token.update({ width: to, height: to });
}
