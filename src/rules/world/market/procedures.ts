import type { ChapterProcedures } from "../chapter";

export const MARKET_PROCEDURES: ChapterProcedures = { actions: [], steps: [] };
