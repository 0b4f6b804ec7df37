/** The starter encounter's chances of a lasting injury and of a death, in percent, from `npm run compare-presets`. */
export const DEADLINESS: Record<string, { injury: number; death: number }> = {
  "first-blood": { injury: 0, death: 1 },
  standard: { injury: 58, death: 3 },
  perils: { injury: 61, death: 3 },
  "hard-grit": { injury: 84, death: 8 },
  "hit-locations": { injury: 37, death: 32 },
  workshop: { injury: 65, death: 0 },
  "old-school": { injury: 33, death: 17 },
};
