import type { ConditionEffects } from "../../content/conditions";

const DIFFICULT_TERRAIN = { speed: "half" } as const;

export const HAZARDS_MARKS = {
  buried: { speed: "none" },
  inBlizzard: DIFFICULT_TERRAIN,
  inHailstorm: DIFFICULT_TERRAIN,
  inInsects: {},
  inLava: DIFFICULT_TERRAIN,
  inPoisonCloud: {},
  inRapids: {},
  inSandstorm: { rolls: [{ on: "check", sign: -1, skills: ["prc", "inv"], situational: "on" }] },
  inWave: {},
  onUnsteadyGround: DIFFICULT_TERRAIN,
  buboScarred: {},
  poxMarked: {},
} as const satisfies Record<string, ConditionEffects>;
