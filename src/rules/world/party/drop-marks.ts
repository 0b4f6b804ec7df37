import { endConditions } from "../../core/conditions";
import type { Creature } from "../../creature";
import type { Play } from "../../engine/play";

export const dropMarks = (play: Play, creature: Creature, ...keys: string[]): void =>
  endConditions(play, creature, ({ key }) => keys.includes(key));
