import { DAY } from "../../core/clock";
import { why } from "../../core/moves";
import { has } from "../../creature";
import { slotsOf, spendSlot } from "../../powers/slots";
import { t } from "../../text";
import type { Activity, Doing } from "../activity";
import { GP, priceOf } from "../money";
import { alone, companyOf, costLine, edgeIf, flagInput, gearPicker, passesAll, spendAndSay } from "./bench";
import { changeCraft, craftOn } from "./data";
import { fociOf, riteOf } from "./foci";
import { PLANES } from "./planes";

const DC = 10;
const A_LEVEL = 10 * GP;
const WEEK = 7 * DAY;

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
