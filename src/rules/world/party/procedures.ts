import type { ChapterProcedures } from "../chapter";

export const PARTY_PROCEDURES: ChapterProcedures = { actions: [], steps: [] };
