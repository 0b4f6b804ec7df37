import type { ChapterRules } from "../chapter";

export const MARKET_RULES: ChapterRules = { book: [], companion: [] };
