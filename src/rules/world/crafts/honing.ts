import { MINUTE } from "../../core/clock";
import type { ItemOf } from "../../items";
import { isRuined } from "../../modules/degradation/levels";
import { t } from "../../text";
import type { Activity } from "../activity";
import { passesAll, untrained } from "./bench";
import { changeCraft } from "./data";
import { isPristine } from "./edges";
import { gearPicker } from "./gear-picker";

const HONING_DC = 10;

const blade = gearPicker<ItemOf<"weapon">>("workpiece", (item, _owner, { stage }) => {
  if (item.type !== "weapon" || isPristine(item, stage.now) || isRuined(item.system)) return false;
  const { ranged, category, damage, magicBonus } = item.system;
  const isMade = category !== "natural" && category !== "spell";
  return (
    isMade && !ranged && magicBonus === 0 && damage.types.some((type) => type === "slashing" || type === "piercing")
  );
});

export const honeEdge: Activity = {
  id: "honeEdge",
  rule: "masterwork",
  inputs: [blade.input],
  forbids: ({ actor }) => untrained(actor, "smith"),
  preview: () => [t("crafts.check", { test: t("tool.smith"), dc: HONING_DC })],
  run(play, doing) {
    const { owner, item } = blade.picked(doing);
    const isSharp = passesAll(play, doing.actor, item.name, [{ tool: "smith", ability: "int" }], { dc: HONING_DC });
    if (isSharp) changeCraft(play, owner, item, { edge: { seconds: MINUTE, until: null } });
    play.log?.say(
      owner,
      t(isSharp ? "crafts.honed" : "crafts.notHoned", { item: item.name }),
      isSharp ? "good" : "bad",
    );
  },
};
