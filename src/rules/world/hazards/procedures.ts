import type { ChapterProcedures } from "../chapter";

export const HAZARDS_PROCEDURES: ChapterProcedures = { actions: [], steps: [] };
