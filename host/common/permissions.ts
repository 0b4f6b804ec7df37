/** Who may write what. The server enforces this; the client uses it to answer `canUserModify`. */
import type { Action, Data } from "./types.ts";

export const isGM = (user: Data): boolean => user.role >= 3;

export function ownershipLevel(ownership: Data | null | undefined, user: Data): number {
  if (isGM(user)) return 3;
  const own = ownership?.[user._id];
  return own === undefined || own < 0 ? (ownership?.default ?? 0) : own;
}

export interface Attempt {
  user: Data;
  action: Action;
  documentName: string;
  /** Whether the user owns the document, its actor or its parent; for a message, whether they are its author. */
  owns: boolean;
  embedded: boolean;
  changes: Data;
}

export function isAllowed({ user, action, documentName, owns, embedded, changes }: Attempt): boolean {
  const keys = Object.keys(action === "update" ? changes : {})
    .map((key) => key.replace(/^[-=]=/, ""))
    .filter((key) => key !== "_id");
  const updatesOnly = (...allowed: string[]) => action === "update" && keys.every((key) => allowed.includes(key));
  const updatesWithout = (...barred: string[]) => action === "update" && !keys.some((key) => barred.includes(key));

  // The cast is fixed, so not even a GM adds, removes or promotes a user.
  if (documentName === "User") return (owns || isGM(user)) && updatesOnly("character", "color", "flags", "hotbar");
  if (isGM(user)) return true;
  if (documentName === "Combat") return updatesOnly("round", "turn");
  if (!owns) return false;
  switch (documentName) {
    case "ChatMessage":
    case "Macro":
      return !("==author" in changes || "-=author" in changes || ("author" in changes && changes.author !== user._id));
    case "Combatant":
      // That owners may also write flags and system data is unconfirmed, so it is refused.
      return action === "create" || updatesOnly("initiative");
    case "Token":
      return updatesWithout("actorId", "actorLink", "hidden") && !changes.delta?.ownership;
    case "Actor":
      return updatesWithout("ownership");
    default:
      return embedded || updatesWithout("ownership");
  }
}
