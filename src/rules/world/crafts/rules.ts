import type { ChapterRules } from "../chapter";

export const CRAFTS_RULES: ChapterRules = { book: [], companion: [] };
