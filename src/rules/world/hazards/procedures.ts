import type { Action } from "../../engine/action";
import type { Procedure } from "../../engine/play";
import type { ChapterProcedures } from "../chapter";
import { infect, meetDisease, testHealth } from "./infect";
import { saveItems } from "./item-saves";
import { endHazard, unleashHazard } from "./unleash";

export const HAZARDS_PROCEDURES: ChapterProcedures = {
  actions: [unleashHazard, endHazard, infect, testHealth, saveItems] as Action[],
  steps: [meetDisease as Procedure],
};
