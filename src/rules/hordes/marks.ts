import type { ConditionEffects } from "../content/conditions";

export const HORDES_MARKS = {
  commanding: {},
  covered: { ends: "fightEnd" },
  protected: { ends: "fightEnd" },
  spread: { ends: "fightEnd" },
  surrounded: { ends: "fightEnd" },
  toppled: { rolls: [{ on: "attack", sign: -1 }], ends: "nextTurnEnd" },
} as const satisfies Record<string, ConditionEffects>;
