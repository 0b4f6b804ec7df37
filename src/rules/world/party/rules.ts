import type { ChapterRules } from "../chapter";

export const PARTY_RULES: ChapterRules = { book: [], companion: [] };
