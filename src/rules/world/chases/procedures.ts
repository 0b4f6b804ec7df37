import type { Action } from "../../engine/action";
import type { ChapterProcedures } from "../chapter";
import { adjustRunner } from "./adjust";
import { beginBrawl, brawlTurn, drinkMug } from "./brawl";
import { beginDistance, runDistance } from "./distance";
import { endBout, quitBout } from "./muster";
import { slipAway } from "./slip-away";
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
