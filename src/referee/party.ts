import { SYSTEM_ID } from "../icons";
import type { Change } from "../rules/engine/changes";
import { totalOf } from "../rules/numbers";

export const PARTY_CHANGED = "gritAndGlory.partyChanged";

export type PartyData = {
  inspiration: number;
  /** The last commit applied, so that one cut short is not applied twice. */
  stamp: string;
};

export function registerParty(): void {
  game.settings.register(SYSTEM_ID, "party", {
    scope: "world",
    config: false,
    type: Object,
    default: { inspiration: 0, stamp: "" },
    onChange: () => void Hooks.callAll(PARTY_CHANGED),
  });
}

export function inspirationHeld(): number {
  return game.settings.get(SYSTEM_ID, "party").inspiration;
}

export async function writeParty(changes: readonly Change[], stamp: string): Promise<void> {
  const by = totalOf(changes, (change) => (change.op === "inspiration" ? change.by : 0));
  const party = game.settings.get(SYSTEM_ID, "party");
  if (by !== 0 && party.stamp !== stamp)
    await game.settings.set(SYSTEM_ID, "party", { inspiration: party.inspiration + by, stamp });
}
