import { says } from "../../boons/circumstances";
import type { Boon } from "../../boons/vocabulary";
import { featureWithKey, itemKey } from "../../catalog";
import { why } from "../../core/moves";
import type { Creature } from "../../creature";
import { type AnyItem, type ItemOf, itemsOfType } from "../../items";
import type { Power } from "../../powers/data";
import { type Reading, readItem } from "../../reading";
import { t } from "../../text";
import { ARROW_CATCHER, GUARDING, parryFeatures } from "./boons";
import { noting } from "./notes";

/** A clay golem's, and that of a rust monster from an older compendium, which are otherwise only read out. */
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
  [
    "antennae",
    { target: "creatures", count: 1, range: 5, save: "dex", dc: 11, effects: [{ key: "rusts", value: "" }] },
  ],
]);

const noteArmor = noting("armorPoints.note", {
  "animate-chains": "chains",
  "animate-objects": "animateObjects",
  "apparatus-of-the-crab": "apparatus",
  "damage-transfer": "damageTransfer",
  geas: "ignoresArmor",
  "grasping-tendrils": "tendrils",
  "mirror-image": "mirrorImage",
  "mirror-of-life-trapping": "mirror",
  "rope-of-climbing": "rope",
  "rope-of-entanglement": "rope",
  "unseen-servant": "servant",
  "spell:wall-of-ice": "wallOfIce",
  "wall-of-stone": "wallOfStone",
  "feature:web": "web",
  wish: "ignoresArmor",
});

/** Such a weapon's bonus goes to Parry, and so has nowhere to go without that rule. */
const shifts = (item: AnyItem): item is ItemOf<"weapon"> =>
  item.type === "weapon" && item.system.boons.some(({ key }) => key === "shiftsBonus");

/** Changes the items that count in another way under Armor Points. */
export function readItems(creature: Creature, into: Reading): void {
  for (const { item, bonus } of parryFeatures(creature))
    readItem(into, item._id, { idle: why("addsToParry"), note: t("armorPoints.note.parry", { bonus }) });
  for (const item of creature.items) {
    if (item.type === "armor" && itemKey(item) === ARROW_CATCHER)
      readItem(into, item._id, { boons: item.system.boons.filter((boon) => !says(boon, "attacked")) });
    if (shifts(item)) readItem(into, item._id, { boons: item.system.boons.filter(({ key }) => key !== "shiftsBonus") });
    if (item.type !== "feature" || item.system.power.target !== "none") continue;
    const power = POWERS.get(itemKey(item));
    if (power) readItem(into, item._id, { power: { ...item.system.power, ...power } });
  }
  noteArmor(creature, into);
}

const ANY_REACTION: Boon = { key: "headReactions", value: "", when: "" };
/** For a hydra from an older compendium, whose heads are not counted. */
const FIVE_HEADS: Boon = { key: "heads", value: "5", when: "" };

const GUARDIANS_SHIELD: Boon = { key: "ac", value: "2", when: `${GUARDING} next` };

const noteGuards = noting("armorPoints.note", {
  defender: "defender",
  "feature:shield": "guardian",
  "reactive-heads": "heads",
});

/** The same under Dodge and Parry. */
export function readGuards(creature: Creature, into: Reading): void {
  const heads = featureWithKey(creature, "reactive-heads");
  const isCounted = itemsOfType(creature, "feature").some(({ system }) =>
    system.boons.some(({ key }) => key === "heads"),
  );
  if (heads) readItem(into, heads._id, { boons: isCounted ? [ANY_REACTION] : [ANY_REACTION, FIVE_HEADS] });
  for (const item of creature.items.filter(shifts)) readItem(into, item._id, { boons: item.system.boons });
  const guard = itemsOfType(creature, "feature").find((item) => itemKey(item) === "shield");
  if (guard?.system.power.grants.some((boon) => says(boon, "attacked")))
    readItem(into, guard._id, { power: { ...guard.system.power, grants: [GUARDIANS_SHIELD] } });
  noteGuards(creature, into);
}
