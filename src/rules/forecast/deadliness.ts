/** How often the demo fight leaves a lasting injury, or a death, in percent. `npm run compare-presets` measures it. */
export const DEADLINESS: Record<string, { injury: number; death: number }> = {
  "first-blood": { injury: 0, death: 13 },
  standard: { injury: 76, death: 14 },
  perils: { injury: 77, death: 14 },
  "hard-grit": { injury: 94, death: 32 },
  "hit-locations": { injury: 40, death: 54 },
  workshop: { injury: 84, death: 0 },
  "old-school": { injury: 44, death: 34 },
};
