import type { ChapterProcedures } from "../chapter";

export const PASTIMES_PROCEDURES: ChapterProcedures = { actions: [], steps: [] };
