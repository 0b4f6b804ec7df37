import type { ChapterRules } from "../chapter";

export const LORE_RULES: ChapterRules = { book: [], companion: [] };
