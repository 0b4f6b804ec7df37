import { picks } from "./picks";

/** The latest choice of targets counts, on the map or on the board. */
export function registerZones(): void {
  Hooks.on("targetToken", (user, _token, isTargeted) => {
    if (user.isSelf && isTargeted) picks.clear();
  });
  Hooks.on("deleteCombat", () => picks.clear());
}
