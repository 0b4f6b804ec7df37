import type { ChapterRules } from "../chapter";

export const HAZARDS_RULES: ChapterRules = { book: [], companion: [] };
