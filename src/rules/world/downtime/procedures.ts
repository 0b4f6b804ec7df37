import type { ChapterProcedures } from "../chapter";

export const DOWNTIME_PROCEDURES: ChapterProcedures = { actions: [], steps: [] };
