import type { Action } from "../../engine/action";
import type { Procedure } from "../../engine/play";
import type { ChapterProcedures } from "../chapter";
import { approachCamp } from "./approach";
import { findSite, pitchCamp } from "./camp";
import { cookMeal, prepareSupper, serveMeal } from "./cooking";
import { campChore, chooseChore, chooseNextChore, spendEvening, turnIn } from "./evening";
import { faceQuarry } from "./hunt";
import { eatInCamp, makeCamp, sleepInCamp } from "./make-camp";
import { judgeSite, lookForSite, searchAgain } from "./search";
import { keepWatch, stayWakeful } from "./watch";

export const CAMP_PROCEDURES: ChapterProcedures = {
  actions: [makeCamp, approachCamp] as Action[],
  steps: [
    pitchCamp,
    findSite,
    lookForSite,
    judgeSite,
    searchAgain,
    spendEvening,
    chooseChore,
    campChore,
    chooseNextChore,
    faceQuarry,
    keepWatch,
    turnIn,
    stayWakeful,
    prepareSupper,
    cookMeal,
    serveMeal,
    eatInCamp,
    sleepInCamp,
  ] as Procedure[],
};
