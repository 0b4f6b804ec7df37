import type { Action } from "../../engine/action";
import type { ChapterProcedures } from "../chapter";
import { buildBusiness, buyBusiness, foundBusiness, retryPermit } from "./founding";
import { dismissHireling, hire, hirelingCheck, keepHireling } from "./hiring";
import { closeBusiness, fundBusiness, settleBooks, staffBusiness } from "./managing";

const OF_BUSINESSES = [
  foundBusiness,
  retryPermit,
  buildBusiness,
  buyBusiness,
  fundBusiness,
  staffBusiness,
  closeBusiness,
];

export const BUSINESS_PROCEDURES: ChapterProcedures = {
  actions: [...OF_BUSINESSES, settleBooks, hire, keepHireling, dismissHireling, hirelingCheck] as Action[],
  steps: [],
};
