import type { ChapterProcedures } from "../chapter";

export const CAMP_PROCEDURES: ChapterProcedures = { actions: [], steps: [] };
