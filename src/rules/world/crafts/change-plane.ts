import { t } from "../../text";
import type { Activity } from "../activity";
import { flagInput } from "./bench";
import { alone, companyOf } from "./gear-picker";
import { PLANES } from "./planes";

const HOME = "materialPlane";

const planeName = (id: string) => t(id === HOME ? "crafts.materialPlane" : `status.${id}`);

export const changePlane: Activity = {
  id: "changePlane",
  rule: "foci-planes",
  inputs: [
    {
      name: "plane",
      kind: "choice",
      options: () => [HOME, ...Object.keys(PLANES)].map((id) => ({ id, label: planeName(id) })),
    },
    flagInput("wholeParty", ({ party }) => party !== undefined),
  ],
  preview: ({ choices }) => (choices.plane === HOME ? [] : [t(`mark.${choices.plane}`)]),
  run(play, doing) {
    const plane = String(doing.choices.plane);
    const going = (doing.choices.wholeParty ? companyOf : alone)(doing).filter(({ system }) => !system.members);
    for (const traveller of going) {
      for (const key of Object.keys(PLANES)) play.removeCondition(traveller, key, "travelled");
      if (plane !== HOME) play.addCondition(traveller, plane, "travelled");
      play.log?.say(traveller, planeName(plane));
    }
  },
};
