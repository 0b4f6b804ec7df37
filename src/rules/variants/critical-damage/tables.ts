import type { BodyPart } from "../armor-points/locations";
import type { LingeringKey } from "./injuries";

export const LETHAL = 10;

type CriticalEffect = LingeringKey | "blood";

const [SCAR, ROT, BLOOD] = ["horrible-scar", "festering-wound", "blood"] as const;

/** The rows for 6 to 9. */
const GRAVE: Record<BodyPart, readonly (readonly CriticalEffect[])[]> = {
  arm: [
    [SCAR, ROT],
    [SCAR, ROT, BLOOD],
    [ROT, "lose-a-hand", BLOOD],
    [ROT, "lose-an-arm", BLOOD],
  ],
  leg: [
    [SCAR, ROT, "limp"],
    [SCAR, ROT, "limp", BLOOD],
    [ROT, "lose-a-foot", BLOOD],
    [ROT, "lose-a-leg", BLOOD],
  ],
  body: [
    [SCAR, ROT, "broken-ribs"],
    [SCAR, ROT, "broken-ribs", BLOOD],
    [SCAR, ROT, "internal-injury"],
    [SCAR, ROT, "internal-injury", BLOOD],
  ],
  head: [
    [SCAR, ROT],
    [SCAR, ROT, BLOOD],
    [SCAR, ROT, "lose-an-ear", BLOOD],
    [SCAR, ROT, "lose-a-nose", BLOOD],
  ],
};

/** For a total of critical damage from 1 to 9. */
export function criticalEffects(part: BodyPart, total: number): readonly CriticalEffect[] {
  return GRAVE[part][total - 6] ?? [total === 5 ? SCAR : "minor-scar"];
}
