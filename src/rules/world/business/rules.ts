import type { ChapterRules } from "../chapter";

export const BUSINESS_RULES: ChapterRules = { book: [], companion: [] };
