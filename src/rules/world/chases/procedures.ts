import type { Action } from "../../engine/action";
import type { ChapterProcedures } from "../chapter";
import { adjustRunner } from "./adjust";
import { endBout, quitBout } from "./bout";
import { beginBrawl, brawlTurn, drinkMug } from "./brawl";
import { beginDistance, runDistance, slipAway } from "./distance";
import { beginTrack, runTrack } from "./track";

export const CHASES_PROCEDURES: ChapterProcedures = {
  actions: [
    beginTrack,
    runTrack,
    beginDistance,
    runDistance,
    slipAway,
    adjustRunner,
    beginBrawl,
    brawlTurn,
    drinkMug,
    quitBout,
    endBout,
  ] as Action[],
  steps: [],
};
