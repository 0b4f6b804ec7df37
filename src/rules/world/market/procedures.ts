import type { Action } from "../../engine/action";
import type { ChapterProcedures } from "../chapter";
import { buyWare, seekWare } from "./buying";
import { cancelOrder, collectOrder } from "./orders";
import { moveParty, removeSettlement } from "./places";
import { sellWare } from "./selling";
import { hireService, raiseOffer, seekService } from "./services";

const GOODS = [seekWare, buyWare, collectOrder, cancelOrder, sellWare];
const SERVICES = [seekService, raiseOffer, hireService];

export const MARKET_PROCEDURES: ChapterProcedures = {
  actions: [moveParty, removeSettlement, ...GOODS, ...SERVICES] as Action[],
  steps: [],
};
