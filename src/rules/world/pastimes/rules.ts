import type { ChapterRules } from "../chapter";
import { drawOnPreparation, preparationGauge } from "./preparation";

export const PASTIMES_RULES: ChapterRules = {
  book: [],
  companion: [
    { id: "gambling", default: false },
    { id: "carousing", default: false, requires: ["contacts"] },
    { id: "renown", default: false },
    { id: "profession", default: false },
    { id: "research", default: false, on: { beforeD20: drawOnPreparation, gauges: preparationGauge } },
  ],
};
