import type { ChapterProcedures } from "../chapter";

export const JOURNEY_PROCEDURES: ChapterProcedures = { actions: [], steps: [] };
