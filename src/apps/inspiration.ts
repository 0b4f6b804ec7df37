import { start } from "../referee/requests";
import { grantInspiration } from "../rules/modules/inspiration";

/** The party holds as many points as there are players. */
export function grantPoints(by: number): Promise<unknown> {
  const limit = Math.max(1, game.users.filter(({ isGM }) => !isGM).length);
  return start(grantInspiration, { by, limit }, { mode: "public" });
}
