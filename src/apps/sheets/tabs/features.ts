import { classesOf } from "../../../rules/advancement/classes";
import { itemKey } from "../../../rules/catalog";
import type { Creature } from "../../../rules/creature";
import { type ItemOf, itemsOfType } from "../../../rules/items";
import { FEATURE_KINDS } from "../../../rules/powers/data";
import { word } from "../../../words";
import { registerFolding } from "../folding";
import type { Pictures } from "../gear-context";
import { combatPowers, POWER_CLICKS, powerRow, runningPowers } from "../power-rows";
import type { SheetTab } from "../tab";

registerFolding();

function originRows(creature: Creature, pictures: Pictures) {
  const others = (["subclass", "race", "background"] as const).flatMap((type) => itemsOfType(creature, type));
  return [...classesOf(creature), ...others].map(({ _id: id, name, type, system }) => ({
    id,
    name: type === "class" ? `${name} ${system.levels}` : name,
    img: pictures(id),
    kind: game.i18n.localize(`TYPES.Item.${type}`),
  }));
}

/** Each class in its turn, and then the race, the background, feats and the rest. */
function featureGroups(creature: Creature, pictures: Pictures) {
  const classes = new Map(classesOf(creature).map((item) => [itemKey(item), item.name]));
  const sourceOf = ({ system: { kind, class: key } }: ItemOf<"feature">) =>
    (kind === "class" && classes.get(key)) || word(`spellbook.source.${kind}`);
  const features = itemsOfType(creature, "feature");
  const titles = new Set([...classes.values(), ...FEATURE_KINDS.map((kind) => word(`spellbook.source.${kind}`))]);
  return [...titles]
    .map((title) => ({
      title,
      rows: features.filter((item) => sourceOf(item) === title).map((item) => powerRow(creature, item, pictures)),
    }))
    .filter(({ rows }) => rows.length > 0);
}

export const featuresTab: SheetTab = {
  id: "features",
  context(_actor, creature, pictures) {
    const [combat, running] = [combatPowers(creature, pictures), runningPowers(creature)];
    return {
      origins: originRows(creature, pictures),
      groups: featureGroups(creature, pictures),
      atHand: combat.length + running.length > 0 && { combat, running },
    };
  },
  clicks: POWER_CLICKS,
};
