import type { ChapterRules } from "../chapter";

export const DOWNTIME_RULES: ChapterRules = { book: [], companion: [] };
