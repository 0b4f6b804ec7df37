import type { ChapterProcedures } from "../chapter";

export const BUSINESS_PROCEDURES: ChapterProcedures = { actions: [], steps: [] };
