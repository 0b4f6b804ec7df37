import type { Creature } from "../../creature";
import type { Play } from "../../engine/play";
import { Refusal, t } from "../../text";
import type { Land } from "../journey/land";
import { rollCheck, type Terms } from "../trial";
import { amountFound, BIOMES, MOST_FOUND, plantsIn, waterDc } from "./forage-tables";
import { bringFood, bringWater, type Outing } from "./haul";
import { fish, hunt } from "./hunt";
import { forageByUnits } from "./old-forage";
import { forageSkinning, optionalDetail } from "./rules";

/** Their names are under "forage". */
const FORAGE_CHOICES = ["plants", "game", "water", "fishing"] as const;
export type Forage = (typeof FORAGE_CHOICES)[number];

export function forageChoicesIn(land: Land): Forage[] {
  return FORAGE_CHOICES.filter((what) => what !== "fishing" || land.water !== "none");
}

function search(play: Play, { member, terms, key }: Outing, what: Forage, dc?: number): number {
  return rollCheck(play, member, t(`forage.${what}`), [{ skill: "sur" }], { ...terms, key, dc }).total;
}

function findWater(play: Play, outing: Outing, dc: ReturnType<typeof waterDc>): void {
  if (typeof dc === "string") bringWater(play, outing, MOST_FOUND, dc === "dirty");
  else bringWater(play, outing, amountFound(outing.land.abundance, search(play, outing, "water", dc), dc));
}

function findPlants(play: Play, outing: Outing): void {
  const { member, land } = outing;
  const plants = plantsIn(land);
  const dc = plants[0]?.dc;
  const total = search(play, outing, "plants", dc);
  for (const { plant } of plants.filter((kind) => kind.dc <= total)) play.log?.say(member, t(`forage.found.${plant}`));
  bringFood(play, outing, amountFound(land.abundance, total, dc));
}

/** One member's Hunt & Forage, whose finds go to the party's stores. `terms` carries the pace's or the camp's edges. */
export function forage(
  play: Play,
  party: Creature,
  member: Creature,
  what: Forage,
  land: Land,
  terms: Terms = {},
): void {
  if (!forageChoicesIn(land).includes(what)) throw new Refusal("nowhereToFish");
  const outing = { party, member, land, terms, key: terms.key ?? "forage" };
  const { active } = play.rules;
  const biome = active.has(optionalDetail.id) ? BIOMES[land.terrain] : undefined;
  if (active.has(forageSkinning.id)) forageByUnits(play, outing, what);
  else if (what === "fishing") fish(play, outing);
  else if (what === "water") findWater(play, outing, biome && waterDc(land));
  else if (!biome) bringFood(play, outing, amountFound(land.abundance, search(play, outing, what)));
  else if (what === "game") hunt(play, outing, biome);
  else findPlants(play, outing);
}
