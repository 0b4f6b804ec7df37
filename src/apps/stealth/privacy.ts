import type { Creature } from "../../rules/creature";
import { HIDING } from "../../rules/stealth/hiding";
import { isWithParty } from "../../rules/zones/company";

/** A card that players could read would give away a foe that hides. */
export function stealthMode(creature: Creature | undefined, move = ""): "gm" | undefined {
  return creature?.kind === "npc" && !isWithParty(creature) && move in HIDING ? "gm" : undefined;
}
