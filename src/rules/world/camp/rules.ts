import type { ChapterRules } from "../chapter";

export const CAMP_RULES: ChapterRules = { book: [], companion: [] };
