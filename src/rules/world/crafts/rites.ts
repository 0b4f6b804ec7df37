import { WEEK } from "../../core/clock";
import { why } from "../../core/moves";
import { has } from "../../creature";
import { slotsOf, spendSlot } from "../../powers/slots";
import { t } from "../../text";
import type { Activity, Doing } from "../activity";
import { GP, priceOf } from "../money";
import { costLine, edgeIf, flagInput, passesAll, spendAndSay } from "./bench";
import { changeCraft, craftOn } from "./data";
import { fociOf, riteOf } from "./foci";
import { alone, gearPicker } from "./gear-picker";

const DC = 10;
const A_LEVEL = 10 * GP;

const focus = gearPicker("focus", (item, owner) => fociOf(owner).some(({ _id }) => _id === item._id), alone);

function imbuingOf(doing: Doing) {
  const { item } = focus.picked(doing);
  const pools = slotsOf(doing.actor).filter(({ max }) => max > 0);
  const level = Math.max(0, ...pools.map((pool) => pool.level));
  const made = craftOn(item).focus?.level ?? 0;
  const cost = priceOf(doing.stage.rules, Math.max(0, level - made) * A_LEVEL, "magic");
  return { item, level, made, cost, slot: pools.findLast((pool) => pool.level === level && pool.left > 0) };
}

export const imbueFocus: Activity = {
  id: "imbueFocus",
  rule: "foci-planes",
  inputs: [focus.input, flagInput("sacredPlace")],
  forbids(doing) {
    const { level, slot } = imbuingOf(doing);
    if (has(doing.actor, "riteFailed")) return why("riteFailed");
    return slot ? undefined : why("noSlot", { level: Math.max(1, level) });
  },
  preview(doing) {
    const { level, cost } = imbuingOf(doing);
    const test = t(`skill.${riteOf(doing.actor).skill}`);
    return [
      t("crafts.takesSlot", { level }),
      t("crafts.check", { test, dc: DC }),
      ...(cost > 0 ? [costLine(cost)] : []),
    ];
  },
  run(play, doing) {
    const { actor, choices } = doing;
    const { item, level, made, cost, slot } = imbuingOf(doing);
    const until = play.stage.now + WEEK;
    spendAndSay(play, doing, cost);
    if (slot) spendSlot(play, actor, slot);
    const edges = edgeIf(choices.sacredPlace, t("field.sacredPlace"));
    const holds = passesAll(play, actor, item.name, [{ skill: riteOf(actor).skill }], { dc: DC, edges });
    changeCraft(play, actor, item, { focus: { level: Math.max(level, made), until: holds ? until : null } });
    if (!holds) play.addCondition(actor, "riteFailed", "crafted", { endsAt: until });
    play.log?.say(actor, t(holds ? "crafts.imbued" : "crafts.notImbued", { item: item.name }), holds ? "good" : "bad");
  },
};
