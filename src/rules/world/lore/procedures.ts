import type { Procedure } from "../../engine/play";
import type { ChapterProcedures } from "../chapter";
import { gatherDoses } from "./changed-castings";
import { releaseSpell, storeSpell } from "./contingency";
import { divineItem } from "./divining";
import { handActs } from "./mage-hand";
import { payForMaterials } from "./materials";
import { mendByCantrip } from "./mending";
import { keepFocus } from "./moving";
import { spellSequel } from "./spell-tools";

export const LORE_PROCEDURES: ChapterProcedures = {
  actions: [],
  steps: [
    divineItem,
    gatherDoses,
    handActs,
    keepFocus,
    mendByCantrip,
    payForMaterials,
    releaseSpell,
    spellSequel,
    storeSpell,
  ] as Procedure[],
};
