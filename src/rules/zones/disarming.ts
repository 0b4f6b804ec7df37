import { contest } from "../core/contest";
import { heldBy, letGo } from "../core/holds";
import { type Move, type MoveContext, why } from "../core/moves";
import { foesPressing } from "./company";
import { zoneOf } from "./position";

/** A dropped weapon lies somewhere in the zone, so its owner has to get clear of its foes first. */
export function onceDisengaged(pickUp: Move): Move {
  return {
    ...pickUp,
    forbids: (context) =>
      foesPressing(context.stage, context.actor).length > 0 ? why("stillEngaged") : pickUp.forbids?.(context),
  };
}

const wrests = ({ actor, target }: MoveContext) => Boolean(zoneOf(actor) && heldBy(target, actor, "grappled"));

/** On the board, a grappler may let go to snatch the weapon with that same hand. */
export function orWrested(seize: Move): Move {
  return {
    ...seize,
    forbids: (context) => (wrests(context) ? undefined : seize.forbids?.(context)),
    run(play, context) {
      if (play.recall("wrests", wrests(context))) {
        letGo(play, context.actor.id, context.target.id);
        if (!contest(play, context, { using: ["slt"] }, ["ath"]).success) return;
      }
      seize.run(play, context);
    },
  };
}
