import type { Action } from "../../engine/action";
import type { Procedure } from "../../engine/play";
import type { ChapterProcedures } from "../chapter";
import { travelAdvance } from "./advance";
import { travelDay } from "./days";
import { travelActivity } from "./effort";
import { travelLeg } from "./leg";
import { campOnRoute, passNight, travelSleep, travelSupper, travelWake } from "./night";
import { pickTravelActivity, setMarch } from "./orders";
import { mountsToil, travelToil } from "./toil";

export const JOURNEY_PROCEDURES: ChapterProcedures = {
  actions: [travelLeg, campOnRoute, passNight, travelDay, setMarch, pickTravelActivity] as Action[],
  steps: [travelActivity, travelAdvance, travelToil, mountsToil, travelSupper, travelSleep, travelWake] as Procedure[],
};
