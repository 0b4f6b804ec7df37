import { userId } from "../../host/users";
import { stableId } from "../keys";
import { actorOf, plainHero } from "./actors";
import { BRIGANDS, PARTY } from "./cast";
import { demoParty } from "./party";

const OWNER = 3;
const OBSERVER = 2;

/** A party of four characters, a band of brigands, and a combat that waits for initiative. */
export function demoWorld(heroOf = plainHero) {
  const heroes = PARTY.map((hero) => ({
    actor: { ...heroOf(hero), ownership: { default: OBSERVER, [userId(hero.player)]: OWNER } },
    names: [hero.name],
  }));
  const foes = BRIGANDS.map((foe) => ({ actor: actorOf(foe, "npc"), names: foe.tokens }));
  const tokens = [...heroes, ...foes].flatMap(({ actor, names }) =>
    names.map((name) => ({ ...actor.prototypeToken, _id: stableId("demo-token", name), name, actorId: actor._id })),
  );
  const scene = stableId("demo", "scene");
  const combatants = tokens.map(({ _id, actorId }) => ({
    _id: stableId("demo-combatant", _id),
    tokenId: _id,
    sceneId: scene,
    actorId,
  }));
  return {
    actors: [
      ...[...heroes, ...foes].map(({ actor }) => actor),
      { ...demoParty(heroes.map(({ actor }) => actor)), ownership: { default: OBSERVER } },
    ],
    scenes: [{ _id: scene, name: "Ambush at the Ford", active: true, tokens }],
    combats: [{ _id: stableId("demo", "combat"), scene, active: true, combatants }],
    users: ["player1", "player2"].map((player, index) => ({
      _id: userId(player),
      character: heroes[index]?.actor._id,
    })),
  };
}
