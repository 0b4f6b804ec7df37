export const SPELL_LEVELS = Array.from({ length: 10 }, (_, level) => level);
