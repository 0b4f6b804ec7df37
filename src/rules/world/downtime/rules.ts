import type { RuleModule } from "../../ruleset";
import type { ChapterRules } from "../chapter";
import { bolsterAc, bolsterSave } from "./family";
import { sway } from "./influence";

export const downtime: RuleModule = { id: "downtime", default: true };
const realisticLifestyle: RuleModule = { id: "realistic-lifestyle", default: true, requires: [downtime.id] };
const requires = [realisticLifestyle.id];

export const DOWNTIME_RULES: ChapterRules = {
  book: [
    downtime,
    realisticLifestyle,
    { id: "family-expenses", default: false, requires, reactions: [bolsterAc], on: { twistRoll: bolsterSave } },
    { id: "lifestyle-risks", default: true, requires },
    { id: "lifestyle-influence", default: false, requires, moves: { sway } },
  ],
  companion: [
    { id: "lifestyle", default: false, requires },
    { id: "poverty", default: false, requires: ["lifestyle-risks"] },
    { id: "assets", default: false, requires },
  ],
};
