export const ALERTNESS = ["low", "high", "unaware"] as const;
export type Alertness = (typeof ALERTNESS)[number];

/** The part of a creature's data that is about what it notices. */
export interface WatchData {
  /** `busy` is talking, eating or the like. `senses` names those that complement its Perception. */
  watch: { alertness: Alertness; busy: boolean; senses: string[] };
}

export function blankWatchData(): WatchData {
  return { watch: { alertness: "low", busy: false, senses: [] } };
}
