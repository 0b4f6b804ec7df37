import type { RuleModule } from "../../ruleset";
import type { ChapterRules } from "../chapter";
import { POTION_HOOKS } from "./draughts";
import { EDGE_HOOKS, EDGE_TRAITS } from "./edges";
import { flexibleArmor, strongerPotions } from "./figures";
import { armourFit, armourRefit } from "./fit";
import { needsFocus, shatterFocus } from "./foci";
import { IMPROVEMENT_HOOKS, IMPROVEMENT_TRAITS } from "./improvements";
import { manna } from "./manna";
import { markPotent, potent, swaySpell } from "./planes";

const projects: RuleModule = { id: "projects", default: false };
const laboratories: RuleModule = { id: "laboratories", default: false };

export const CRAFTS_RULES: ChapterRules = {
  book: [],
  companion: [
    armourRefit,
    armourFit,
    {
      id: "masterwork",
      default: false,
      brings: [projects, flexibleArmor],
      traits: { ...IMPROVEMENT_TRAITS, ...EDGE_TRAITS },
      on: { ...IMPROVEMENT_HOOKS, ...EDGE_HOOKS },
    },
    { id: "repair", default: false },
    { id: "potions", default: false, brings: [projects, laboratories, strongerPotions], on: POTION_HOOKS },
    { id: "attunement", default: false, brings: [laboratories] },
    { id: "magic-crafting", default: false, brings: [projects, laboratories] },
    { id: "spell-research", default: false, brings: [projects, laboratories] },
    {
      id: "foci-planes",
      default: false,
      moves: { shatterFocus },
      traits: { potent },
      on: { forbidsPower: needsFocus, powerUsed: swaySpell, attackRolled: markPotent },
    },
    manna,
  ],
};
