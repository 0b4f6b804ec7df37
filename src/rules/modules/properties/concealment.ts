import { rollTest, sayOutcome } from "../../core/check";
import { attempt, fixedDc, passive, skillContext } from "../../core/contest";
import { type Move, why } from "../../core/moves";
import { named, workingProperty } from "../../core/trait-tools";
import { wornArmor } from "../../core/worn-armor";
import { type Creature, condition } from "../../creature";
import { findProperty } from "../../items";
import { t } from "../../text";

const HIDDEN_ARMOR_DC = 15;

/** It wears armor, and none of it shows: all is Concealed or under a Stealthy cloak, and none is Bulky. */
export function looksUnarmored(creature: Pick<Creature, "items">): boolean {
  const { shield: _, cloak, ...under } = wornArmor(creature);
  const pieces = Object.values(under);
  if (pieces.length === 0 || [cloak, ...pieces].some((piece) => piece && findProperty(piece.system, "bulky")))
    return false;
  return (
    Boolean(cloak && findProperty(cloak.system, "stealthy")) ||
    pieces.every(({ system }) => findProperty(system, "concealed"))
  );
}

export const concealWeapon: Move = {
  costs: ["interaction"],
  items: ({ actor, rules }) =>
    actor.items.filter(
      (item) =>
        item.type === "weapon" &&
        !item.system.dropped &&
        item.system.quantity > 0 &&
        workingProperty(item, "concealed", rules) !== undefined,
    ),
  run(play, { actor, item, order }) {
    if (!item) return;
    const roll = rollTest(play, skillContext(actor, ["slt"]), { situation: order.situation });
    play.patchItem(actor, item._id, { equipped: false, hiddenAt: Math.max(1, roll.total) }, "concealed");
    play.log?.say(actor, t("conceal.hidden", { item: item.name }), undefined, {
      total: roll.total,
      sum: roll.sum(),
      veiled: t("skill.slt"),
    });
  },
};

/** One Perception check against each hidden weapon and against hidden armor. It can be made whether or not there is any. */
export const lookOver: Move = {
  costs: ["action"],
  target: "other",
  variants: () => ["bySight", "byTouch"],
  run(play, { actor, target, variant, order, rules }) {
    const edges = variant === "byTouch" ? [{ label: t("variant.byTouch"), sign: 1 as const }] : [];
    const context = skillContext(actor, ["prc"]);
    const roll = rollTest(play, context, { situation: order.situation, edges });
    // The blinded can still feel for what is hidden.
    if (roll.fails && variant === "bySight") return sayOutcome(play, context, t("skill.prc"), roll);
    const floor = passive(actor, ["prc"], rules).total;
    const weapons = target.items.filter(({ type, system }) => {
      if (type !== "weapon" || system.equipped || system.hiddenAt === 0) return false;
      return Math.max(roll.total, findProperty(system, "light") ? 0 : floor) >= system.hiddenAt;
    });
    const found = [
      ...weapons.map(({ name }) => name),
      ...(looksUnarmored(target) && roll.total >= HIDDEN_ARMOR_DC ? [t("conceal.armor")] : []),
    ];
    play.log?.say(actor, t("skill.prc"), undefined, { total: roll.total, sum: roll.sum() });
    for (const thing of found)
      play.log?.say(target, t("conceal.found", { thing, property: named("concealed") }), "bad");
    if (found.length === 0) play.log?.say(target, t("conceal.nothing"));
  },
};

/** A pellet leaves no shaft to show where it came from. */
export const tracePellet: Move = {
  costs: ["action"],
  target: "any",
  variants: () => ["inspectWound", "searchGround"],
  forbids: ({ target }) => (condition(target, "pelleted") ? undefined : why("noPellet")),
  run(play, context) {
    const isWound = context.variant === "inspectWound";
    if (!attempt(play, context, { using: [isWound ? "inv" : "prc"] }, fixedDc(isWound ? 15 : 20)).success) return;
    play.log?.say(context.target, t("conceal.traced", { property: named("pellets") }), "good");
  },
};
