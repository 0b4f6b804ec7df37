import type { Action } from "../../engine/action";
import type { Procedure } from "../../engine/play";
import type { ChapterProcedures } from "../chapter";
import { spendDay } from "./day";
import { feedMounts } from "./mount-hardship";
import { facePerils } from "./perils";
import { fillSkins, putInStores, sharePurse, stockUp, takeFromStores } from "./stores";

export const PARTY_PROCEDURES: ChapterProcedures = {
  actions: [putInStores, takeFromStores, sharePurse, stockUp, fillSkins, spendDay] as Action[],
  steps: [facePerils, feedMounts] as Procedure[],
};
