import type { Action } from "../../engine/action";
import type { ChapterProcedures } from "../chapter";
import { openHouseholds } from "./opening";
import { passDowntime } from "./pass-time";

export const DOWNTIME_PROCEDURES: ChapterProcedures = {
  actions: [passDowntime, openHouseholds] as Action[],
  steps: [],
};
