import type { ChapterProcedures } from "../chapter";

export const LORE_PROCEDURES: ChapterProcedures = { actions: [], steps: [] };
