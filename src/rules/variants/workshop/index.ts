import type { Action } from "../../engine/action";
import type { Procedure } from "../../engine/play";
import type { Variant } from "../variant";
import { actionOptions } from "./action-options";
import { cleave, cleaving } from "./cleaving";
import { instantDeath, lingeringInjuries, lingeringInjury } from "./harm";
import { heroPoints } from "./hero-points";
import { corruption, faceMadness, inflictMadness, madness, sanity } from "./minds";
import { morale, offerMorale, testMorale } from "./morale";
import { encounterReactions, hearRequest, makeRequest, rollReaction } from "./reactions";
import { goingWithoutRest, grittyRealism, healersKitDependency, wakingSave } from "./rests";
import { hittingCover, proficiencyDice, workshopFlanking } from "./rolls";
import { turnHold } from "./turn-hold";

const IN_THE_BOOK = [
  grittyRealism,
  healersKitDependency,
  goingWithoutRest,
  // Before the injuries, as a death save that a hero point mends leaves none.
  heroPoints,
  cleaving,
  instantDeath,
  lingeringInjuries,
  actionOptions,
  turnHold,
  proficiencyDice,
  workshopFlanking,
  hittingCover,
  morale,
  encounterReactions,
  madness,
  corruption,
];

/** The book builds on plain hit points, and has lasting harm of its own. */
const LEFT_OUT = ["wounds", "bleeding", "injuries", "critical-hits", "critical-failure"];

export const WORKSHOP: Variant = {
  rules: [...IN_THE_BOOK, sanity],
  actions: [inflictMadness, testMorale, rollReaction, makeRequest] as unknown as Action[],
  steps: [wakingSave, cleave, lingeringInjury, faceMadness, offerMorale, hearRequest] as Procedure[],
  preset: Object.fromEntries([
    ...IN_THE_BOOK.map(({ id }) => [id, true]),
    ["objects", true],
    ...LEFT_OUT.map((id) => [id, false]),
  ]),
};
