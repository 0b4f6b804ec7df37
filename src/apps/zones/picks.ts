/** This user's targets on the board, which needs no tokens. */
export const picks = new Set<string>();
