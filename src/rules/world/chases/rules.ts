import type { ChapterRules } from "../chapter";

export const CHASES_RULES: ChapterRules = { book: [], companion: [] };
