import type { Size } from "../vocabulary";

export const CROWD_KINDS = ["horde", "swarm"] as const;
export type CrowdKind = (typeof CROWD_KINDS)[number];

/** The part of a creature's data that only a horde or a swarm uses. */
export interface CrowdData {
  crowd: {
    kind: "none" | CrowdKind;
    memberSize: Size;
    /** Its members had Multiattack, which gives a horde one more attack. */
    extraAttack: boolean;
    /** One of a horde's members, as the JSON of an actor. Its survivors are copies of it. */
    member: string;
    /** The ids of the survivors that have been put into the world. */
    mustered: string[];
  };
}

export function blankCrowdData(): CrowdData {
  return { crowd: { kind: "none", memberSize: "med", extraAttack: false, member: "", mustered: [] } };
}
