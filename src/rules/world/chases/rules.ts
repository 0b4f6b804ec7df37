import { NEAR } from "../../core/roll-effects";
import { has } from "../../creature";
import type { Modifiers, RollContext, RuleModule } from "../../ruleset";
import { t } from "../../text";
import type { ChapterRules } from "../chapter";
import { dirtyBlow, noteMiss } from "./dirty-blow";
import { tally } from "./tally";

/** From Point-Blank, only a weapon with reach strikes at the Front unhindered. */
function pointBlank({ creature, other, attack }: RollContext, into: Modifiers): void {
  if (!other || !attack?.weapon.melee || attack.weapon.reach > NEAR) return;
  if (has(creature, "racing") && has(other, "racing") && tally(creature, "place") === 1 && tally(other, "place") === 0)
    into.edges.push({ label: t("chase.section.1"), sign: -1 });
}

export const chaseTrack: RuleModule = {
  id: "chase-track",
  default: false,
  excludes: ["chase"],
  on: { rollModifiers: pointBlank },
};
export const chaseComplications: RuleModule = { id: "chase-complications", default: false, requires: [chaseTrack.id] };
export const distanceChase: RuleModule = {
  id: "chase",
  default: false,
  excludes: [chaseTrack.id],
  traits: { onTheRun: { aim: ({ modifiers }) => void modifiers.edges.push({ label: t("chase.onTheRun"), sign: -1 }) } },
};
export const brawl: RuleModule = { id: "brawl", default: false };
const dirtyFighting: RuleModule = {
  id: "dirty-fighting",
  default: false,
  moves: { dirtyBlow },
  on: { missed: noteMiss },
};

export const CHASES_RULES: ChapterRules = {
  book: [],
  companion: [chaseTrack, chaseComplications, distanceChase, brawl, dirtyFighting],
};
