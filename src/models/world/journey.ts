import {
  DIRECTIONS,
  HALTS,
  type JourneyData,
  MAX_HOURS,
  MAX_MILES,
  PACES,
  PATHS,
  SAFE_HOURS,
} from "../../rules/world/journey/data";
import { ABUNDANCES, SEASONS, TERRAINS, WATERS, WEATHERS } from "../../rules/world/journey/land";
import {
  amount,
  entries,
  group,
  listOf,
  modelOf,
  oneOf,
  type Schema,
  text,
  whole,
  wholeOrNull,
  yesOrNo,
} from "../fields";
import { basics } from "../item-basics";

export class JourneyModel extends modelOf<JourneyData>() {
  static defineSchema(): Schema {
    return {
      ...basics(),
      segments: entries({
        name: text(),
        miles: whole(24, 1, MAX_MILES),
        terrain: oneOf(TERRAINS, "grassland"),
        path: oneOf(PATHS),
        season: oneOf(SEASONS),
        weather: oneOf(WEATHERS),
        abundance: oneOf(ABUNDANCES, "average"),
        water: oneOf(WATERS),
        recentRain: yesOrNo(),
        directions: oneOf(DIRECTIONS, "simple"),
        quarry: whole(0, 0, 100),
        settlement: text(),
        stop: text(),
        stopAt: whole(0, 0, MAX_MILES),
      }),
      pace: oneOf(PACES, "normal"),
      hours: whole(SAFE_HOURS, 1, MAX_HOURS),
      mends: yesOrNo(true),
      turn: whole(0),
      passed: whole(0),
      along: amount(),
      astray: amount(),
      veer: whole(0, 0, 12),
      day: whole(1, 1),
      setOut: wholeOrNull(),
      marched: whole(0),
      toiled: listOf(text()),
      camped: yesOrNo(),
      legs: whole(0),
      mapped: whole(0),
      halt: oneOf(HALTS),
      reached: text(),
      log: listOf(group({ day: whole(1, 1), say: text(), miles: amount(), place: text() })),
    };
  }
}
