import type { Action } from "../engine/action";
import { BUSINESS_PROCEDURES } from "./business/procedures";
import { CAMP_PROCEDURES } from "./camp/procedures";
import { CHASES_PROCEDURES } from "./chases/procedures";
import { DOWNTIME_PROCEDURES } from "./downtime/procedures";
import { HAZARDS_PROCEDURES } from "./hazards/procedures";
import { JOURNEY_PROCEDURES } from "./journey/procedures";
import { LORE_PROCEDURES } from "./lore/procedures";
import { MARKET_PROCEDURES } from "./market/procedures";
import { PARTY_PROCEDURES } from "./party/procedures";
import { undertake } from "./undertake";

const CHAPTERS = [
  PARTY_PROCEDURES,
  JOURNEY_PROCEDURES,
  CAMP_PROCEDURES,
  HAZARDS_PROCEDURES,
  MARKET_PROCEDURES,
  DOWNTIME_PROCEDURES,
  BUSINESS_PROCEDURES,
  CHASES_PROCEDURES,
  LORE_PROCEDURES,
];

export const WORLD_ACTIONS = [undertake as Action, ...CHAPTERS.flatMap(({ actions }) => actions)];
export const WORLD_STEPS = CHAPTERS.flatMap(({ steps }) => steps);
