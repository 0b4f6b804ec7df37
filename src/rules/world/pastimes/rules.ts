import type { ChapterRules } from "../chapter";

export const PASTIMES_RULES: ChapterRules = { book: [], companion: [] };
