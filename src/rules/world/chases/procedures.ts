import type { ChapterProcedures } from "../chapter";

export const CHASES_PROCEDURES: ChapterProcedures = { actions: [], steps: [] };
