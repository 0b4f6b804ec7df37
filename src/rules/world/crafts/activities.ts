import type { Activity } from "../activity";
import { changePlane } from "./change-plane";
import { harvestEssence } from "./essence";
import { honeEdge } from "./honing";
import { furnishLaboratory } from "./laboratory";
import { beginning } from "./projects";
import { refitArmor } from "./refit";
import { repairGear } from "./repair";
import { imbueFocus } from "./rites";
import { studyItem } from "./study";
import { TRADES, workOnProject } from "./work";

export const CRAFTS_ACTIVITIES: readonly Activity[] = [
  ...Object.values(TRADES).map(beginning),
  workOnProject,
  refitArmor,
  repairGear,
  honeEdge,
  furnishLaboratory,
  studyItem,
  harvestEssence,
  imbueFocus,
  changePlane,
];
