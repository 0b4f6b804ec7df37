/** How hard a stretch is: its Navigation DC, and what it adds to the speed in miles an hour. */
export interface Going {
  dc: number;
  speed: number;
}

const EASY = { dc: 5, speed: 0 };
const MODERATE = { dc: 10, speed: -1 };
const DIFFICULT = { dc: 15, speed: -2 };
const SEVERE = { dc: 20, speed: -3 };

/** Their names are under "terrain". */
export const TERRAIN_GOING = {
  farmland: EASY,
  grassland: EASY,
  hills: MODERATE,
  lightForest: MODERATE,
  heavyForest: DIFFICULT,
  jungle: DIFFICULT,
  heavyJungle: SEVERE,
  moor: DIFFICULT,
  swamp: SEVERE,
  mountain: DIFFICULT,
  highMountain: SEVERE,
  rockyDesert: MODERATE,
  sandDesert: DIFFICULT,
  wasteland: MODERATE,
  tundra: DIFFICULT,
  glacier: MODERATE,
} as const satisfies Record<string, Going>;
export type Terrain = keyof typeof TERRAIN_GOING;
export const TERRAINS = Object.keys(TERRAIN_GOING) as Terrain[];

export const SEASONS = ["spring", "summer", "autumn", "winter"] as const;
export type Season = (typeof SEASONS)[number];

/** The hours of sunrise and sunset. */
export const DAYLIGHT: Record<Season, { rise: number; set: number }> = {
  spring: { rise: 6, set: 18 },
  summer: { rise: 4, set: 20 },
  autumn: { rise: 6, set: 18 },
  winter: { rise: 8, set: 16 },
};

export const WEATHERS = ["clear", "hot", "cold", "fog", "rain", "storm", "snow"] as const;
export type Weather = (typeof WEATHERS)[number];

export const ABUNDANCES = ["plenty", "average", "scarce", "barren"] as const;
export type Abundance = (typeof ABUNDANCES)[number];

export const WATERS = ["none", "pool", "river", "lake", "sea"] as const;
export type Water = (typeof WATERS)[number];

/** What the party has about it, on the march and in camp. */
export interface Land {
  terrain: Terrain;
  season: Season;
  weather: Weather;
  abundance: Abundance;
  water: Water;
  recentRain: boolean;
}

export function blankLand(): Land {
  return {
    terrain: "grassland",
    season: "spring",
    weather: "clear",
    abundance: "average",
    water: "none",
    recentRain: false,
  };
}

/** Where everybody needs twice the water. */
export function isParching({ terrain, weather }: Land): boolean {
  return weather === "hot" || terrain === "rockyDesert" || terrain === "sandDesert";
}

/** Only the land, of anything that has more to it. */
export function landOf({ terrain, season, weather, abundance, water, recentRain }: Land): Land {
  return { terrain, season, weather, abundance, water, recentRain };
}

export const breedsSickness = ({ terrain, season }: Land): boolean =>
  season === "winter" || ["tundra", "glacier", "jungle", "heavyJungle", "swamp"].includes(terrain);
