import { appearanceOf, findActor, viewOf } from "../../../referee/actors";
import { hitDiceCount, hitDiceLeft } from "../../../rules/core/body";
import type { Creature } from "../../../rules/creature";
import { MAX_EXHAUSTION } from "../../../rules/engine/changes";
import type { Stage } from "../../../rules/engine/play";
import { passivePerception } from "../../../rules/stealth/perception";
import { shown } from "../../../words";
import { healthContext, pips } from "../../sheets/health-context";

/** Of an NPC, a player sees only what its token would show. */
export function memberRow({ rules }: Stage, { id, hidden }: Creature) {
  const actor = findActor(id);
  if (!actor) return undefined;
  const isKnown = actor.type === "character" || actor.testUserPermission(game.user, "OBSERVER");
  if (!isKnown && hidden) return undefined;
  const creature = viewOf(actor);
  const health = healthContext(actor, creature, (item) => actor.items.get(item)?.img ?? "");
  const { state, label } = health;
  if (!isKnown) {
    const { name, img } = appearanceOf(actor);
    const conditions = health.conditions.filter(({ img }) => img).map(({ img, label }) => ({ img, label }));
    return { id, name, img, state, label, percent: 0, conditions };
  }
  const { hp, exhaustion } = creature.system.attributes;
  return {
    ...health,
    id,
    name: actor.name,
    img: actor.img,
    opens: actor.testUserPermission(game.user, "LIMITED"),
    hp,
    dice: `${hitDiceLeft(creature)}/${hitDiceCount(creature)}`,
    exhaustion: { level: exhaustion, pips: pips(exhaustion, MAX_EXHAUSTION) },
    perception: shown(passivePerception(creature, rules)),
    // A gauge says more than the chip of the same thing.
    conditions: health.conditions.filter(({ key }) => key !== "unfed"),
  };
}
