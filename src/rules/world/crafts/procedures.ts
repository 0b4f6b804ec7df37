import type { ChapterProcedures } from "../chapter";

export const CRAFTS_PROCEDURES: ChapterProcedures = { actions: [], steps: [] };
