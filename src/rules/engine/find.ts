import type { Creature } from "../creature";
import type { Stage } from "./play";

/** Those of them that are still in the world. */
export const findAll = (stage: Stage, ids: readonly string[]): Creature[] => ids.flatMap((id) => stage.find(id) ?? []);

export const fightersOn = (stage: Stage): Creature[] => findAll(stage, stage.fighters());
