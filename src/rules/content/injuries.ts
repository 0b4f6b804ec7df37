import { acid, cold, fire, lightning, thunder } from "./injuries/elemental";
import { bludgeoning, piercing, slashing } from "./injuries/physical";
import { force, psychic } from "./injuries/uncanny";
import { necrotic, poison, radiant } from "./injuries/wasting";
import type { InjuryTables } from "./types";

export const INJURY_TABLES: InjuryTables = {
  bludgeoning,
  piercing,
  slashing,
  acid,
  cold,
  fire,
  force,
  lightning,
  necrotic,
  poison,
  psychic,
  radiant,
  thunder,
};
