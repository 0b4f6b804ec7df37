import type { Abundance, Land, Season, Terrain } from "../journey/land";

export const MOST_FOUND = 8;

/** The total that finds one ration or gallon, and how much more each further one takes. */
const YIELDS: Record<Abundance, { first: number; step: number }> = {
  plenty: { first: 10, step: 2 },
  average: { first: 10, step: 3 },
  scarce: { first: 12, step: 4 },
  barren: { first: 15, step: 5 },
};

export const firstFind = (abundance: Abundance): number => YIELDS[abundance].first;

/** A `dc` from the detailed tables stands in for the total that finds the first. */
export function amountFound(abundance: Abundance, total: number, dc = firstFind(abundance)): number {
  return total < dc ? 0 : Math.min(MOST_FOUND, 1 + Math.floor((total - dc) / YIELDS[abundance].step));
}

export type Biome = "plains" | "hills" | "swamp" | "forest" | "tundra" | "jungle";

/** The book has no table for deserts and wastes. */
export const BIOMES: Partial<Record<Terrain, Biome>> = {
  farmland: "plains",
  grassland: "plains",
  moor: "plains",
  hills: "hills",
  mountain: "hills",
  swamp: "swamp",
  lightForest: "forest",
  heavyForest: "forest",
  tundra: "tundra",
  glacier: "tundra",
  highMountain: "tundra",
  jungle: "jungle",
  heavyJungle: "jungle",
};

const WATER_DCS = { plains: 15, hills: 15, forest: 10, jungle: 10 };

/** Undefined where the table is silent. */
export function waterDc({ terrain, season, weather, water, recentRain }: Land): number | "snow" | "dirty" | undefined {
  const biome = BIOMES[terrain];
  if (biome === "tundra" || weather === "snow" || (biome && season === "winter")) return "snow";
  if (biome === "swamp") return "dirty";
  if (!biome) return undefined;
  const dc = terrain === "heavyForest" ? 12 : terrain === "mountain" ? 20 : WATER_DCS[biome];
  const isWet = recentRain || weather === "rain" || weather === "storm";
  return dc - 5 * (Number(water === "river") + Number(isWet));
}

/** DCs in spring and summer, in autumn and in winter. What is left out does not grow. */
type Growth = Record<string, readonly number[]>;

const WET: Growth = { fruit: [12, 15], greens: [10, 12], nuts: [11, 11, 15] };
const PLANTS: Record<Biome, Growth> = {
  plains: { fruit: [12, 15], greens: [10, 12], nuts: [10, 11, 15] },
  forest: { fruit: [10, 15], greens: [5, 10], nuts: [10, 12, 15] },
  jungle: WET,
  swamp: WET,
  hills: { fruit: [13, 16], greens: [10, 12], nuts: [11, 11, 15] },
  tundra: { moss: [15, 20], roots: [15, 17, 20] },
};
const COLUMNS: Record<Season, number> = { spring: 0, summer: 0, autumn: 1, winter: 2 };

/** What grows there now, the easiest to find first. */
export function plantsIn({ terrain, season }: Land): { plant: string; dc: number }[] {
  const biome = BIOMES[terrain];
  return Object.entries(biome ? PLANTS[biome] : {})
    .flatMap(([plant, dcs]) => {
      const dc = dcs[COLUMNS[season]];
      return dc === undefined ? [] : { plant, dc };
    })
    .sort((a, b) => a.dc - b.dc);
}
