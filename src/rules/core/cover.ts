export const COVER_BONUS = { none: 0, half: 2, threeQuarters: 5 } as const;
export const COVERS = Object.keys(COVER_BONUS) as (keyof typeof COVER_BONUS)[];
