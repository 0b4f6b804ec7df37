/** How full a bar is drawn. */
export const percentFull = (part: number, whole: number): number =>
  Math.min(100, Math.round((100 * part) / Math.max(1, whole)));
