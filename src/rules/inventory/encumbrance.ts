import type { RuleModule } from "../ruleset";
import { loadClock, restFromLoad } from "./fatigue";
import { dropIfHelpless, FEATS_OF_STRENGTH, featClock, shakeWeight } from "./feats";

export const realisticEncumbrance: RuleModule = {
  id: "realistic-encumbrance",
  default: false,
  tuning: { gearIsLoad: true },
  moves: FEATS_OF_STRENGTH,
  on: {
    afterDamage: shakeWeight,
    nextDue: (creature) => [...featClock(creature), ...loadClock(creature)],
    restBegins: restFromLoad,
    settle: dropIfHelpless,
  },
};
