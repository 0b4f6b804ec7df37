import type { Action } from "../../engine/action";
import type { ChapterProcedures } from "../chapter";
import { passDowntime } from "./pass-time";

export const DOWNTIME_PROCEDURES: ChapterProcedures = { actions: [passDowntime as Action], steps: [] };
