import type { RuleModule } from "../../ruleset";
import { realisticDefense } from "./defense";
import { givesDr } from "./protection";

export const realisticFigures: RuleModule = {
  id: "realistic-defense-figures",
  default: false,
  defense: realisticDefense,
  tuning: { givesAc: (boon) => !givesDr(boon) },
};
