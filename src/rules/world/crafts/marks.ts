import type { ConditionEffects } from "../../content/conditions";

export const CRAFTS_MARKS = {
  brimming: {},
  overflowing: {},
  vital: {},
  puzzled: {},
  essenceTaken: {},
  riteFailed: {},
  upperPlanes: {},
  middlePlanes: {},
  lowerPlanes: {},
  firePlane: {},
  waterPlane: {},
  airPlane: {},
  earthPlane: {},
  feyPlane: {},
  shadowPlane: {},
  astralPlane: {},
} as const satisfies Record<string, ConditionEffects>;
