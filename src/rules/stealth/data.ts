export const ALERTNESS = ["low", "high", "unaware"] as const;

/** The part of a creature's data that is about what it notices. */
export interface WatchData {
  watch: { alertness: (typeof ALERTNESS)[number] };
}

export function blankWatchData(): WatchData {
  return { watch: { alertness: "low" } };
}
