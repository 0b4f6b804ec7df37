import type { ChapterRules } from "../chapter";

export const JOURNEY_RULES: ChapterRules = { book: [], companion: [] };
