import { says } from "../../boons/circumstances";
import { itemKey } from "../../catalog";
import { why } from "../../core/moves";
import type { Creature } from "../../creature";
import type { Power } from "../../powers/data";
import { type Reading, readItem } from "../../reading";
import { t } from "../../text";
import { ARROW_CATCHER, GUARDING, parryFeatures } from "./boons";
import { featureOf } from "./called-shot";
import { noting } from "./notes";

/** A clay golem's and a rust monster's, which are otherwise only read out. */
const POWERS = new Map<string, Partial<Power>>([
  [
    "haste",
    {
      target: "self",
      effects: [{ key: "until", value: "turnEnd" }],
      grants: [
        { key: "ac", value: "2", when: GUARDING },
        { key: "advantage", value: "", when: "save dex" },
      ],
    },
  ],
  ["antennae", { target: "creatures", count: 1, range: 5, save: "dex", dc: 11 }],
]);

const noteArmor = noting("armorPoints.note", {
  "animate-chains": "chains",
  "animate-objects": "animateObjects",
  antennae: "antennae",
  "apparatus-of-the-crab": "apparatus",
  "damage-transfer": "damageTransfer",
  "draining-kiss": "kiss",
  geas: "ignoresArmor",
  "grasping-tendrils": "tendrils",
  "mirror-image": "mirrorImage",
  "mirror-of-life-trapping": "mirror",
  "psychic-drain": "ignoresArmor",
  "rod-of-alertness": "rod",
  "rope-of-climbing": "rope",
  "rope-of-entanglement": "rope",
  "unseen-servant": "servant",
  "spell:wall-of-ice": "wallOfIce",
  "wall-of-stone": "wallOfStone",
  "feature:web": "web",
  wish: "ignoresArmor",
});

/** Changes the items that count in another way under Armor Points. */
export function readItems(creature: Creature, into: Reading): void {
  for (const { item, bonus } of parryFeatures(creature))
    readItem(into, item._id, { idle: why("addsToParry"), note: t("armorPoints.note.parry", { bonus }) });
  for (const item of creature.items) {
    if (item.type === "armor" && itemKey(item) === ARROW_CATCHER)
      readItem(into, item._id, { boons: item.system.boons.filter((boon) => !says(boon, "attacked")) });
    if (item.type !== "feature" || item.system.power.target !== "none") continue;
    const power = POWERS.get(itemKey(item));
    if (power) readItem(into, item._id, { power: { ...item.system.power, ...power } });
  }
  noteArmor(creature, into);
}

const HYDRA_HEADS = 5;

const noteGuards = noting("armorPoints.note", {
  defender: "defender",
  "feature:shield": "guardian",
  "reactive-heads": "heads",
});

/** The same under Dodge and Parry. */
export function readGuards(creature: Creature, into: Reading): void {
  if (featureOf(creature, "reactive-heads")) into.reactions = HYDRA_HEADS;
  noteGuards(creature, into);
}
