import type { Creature } from "../../creature";
import type { Gauge, RuleModule } from "../../ruleset";
import { t } from "../../text";
import type { Variant } from "../variant";
import { barToLevel, MODE, readProficiency } from "./limits";
import { highMagic, spellcastingLimits } from "./magic";
import { awardMilestonePoints, hasEarnedLevel, payForLevel } from "./milestones";
import { readCareer, readLimits } from "./read";

function gauges({ system, reading }: Creature): Gauge[] {
  const value = (reading?.covered?.["details.level"] ?? 0) - system.details.level;
  return value > 0 ? [{ label: t("hardGrit.setAside"), value }] : [];
}

const hardGritMode: RuleModule = {
  id: MODE,
  default: false,
  replaces: ["milestones"],
  tuning: { career: { read: readCareer, bars: barToLevel, hasEarnedLevel, pay: payForLevel } },
  on: { read: readLimits, gauges },
};

const widerProficiency: RuleModule = {
  id: "wider-proficiency",
  default: false,
  requires: [MODE],
  on: { read: (creature, into) => readProficiency(creature, into, [0, 2, 2, 2, 3, 4]) },
};

export const HARD_GRIT: Variant = {
  // Each reads a creature as those before it have left it.
  rules: [hardGritMode, widerProficiency, highMagic, spellcastingLimits],
  actions: [awardMilestonePoints] as Variant["actions"],
  steps: [],
  preset: { [MODE]: true },
};
