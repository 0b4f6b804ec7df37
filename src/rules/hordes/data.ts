/** The part of a creature's data that only a horde or a swarm uses. */
export interface CrowdData {
  crowd: { kind: "none" | "horde" | "swarm" };
}

export function blankCrowdData(): CrowdData {
  return { crowd: { kind: "none" } };
}
