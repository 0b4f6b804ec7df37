import { DAY } from "../../core/clock";
import { hitPoints } from "../../core/hit-points";
import { isSmothered } from "../../core/life";
import { type Move, why } from "../../core/moves";
import { isOvernight, type Rest } from "../../core/rest";
import { abilityModifier, type Creature, condition, suffersWounds } from "../../creature";
import type { Play } from "../../engine/play";
import type { ChoiceAsk, Edge } from "../../engine/record";
import { lacksKit, useKit } from "../../modules/healing/kits";
import { isAlive, medicine, noteTry, triedAlready } from "../../modules/healing/treatment";
import { cureInjury } from "../../modules/injuries/course";
import { type Injury, injuriesOf } from "../../modules/injuries/effects";
import { t } from "../../text";
import { regainWounds, review, woundsLost } from "./pool";

const HEALING_PER_WOUND = 5;
const AID_STEP = 5;
const AID_BASE_DC = 5;
const FOCUSED = "healingFocused";

const mendsInTime = ({ system }: Injury) =>
  system.cure.restDays > 0 || (system.cure.days > 0 && system.healsAt !== null);

/** What magic may do other than restore Vigor. */
function otherUses(creature: Creature, wounds: number): ChoiceAsk["options"] {
  const { hp } = creature.system.attributes;
  const injuries = hp.value >= hp.max && !creature.inCombat ? injuriesOf(creature).filter(mendsInTime) : [];
  return [
    ...(wounds > 0
      ? [{ id: "wounds", label: t("vigor.asWounds", { count: wounds }), hint: t("vigor.asWoundsHint") }]
      : []),
    ...injuries.map(({ _id, name }) => ({ id: _id, label: name, hint: t("vigor.focusHint") })),
  ];
}

export function heal(play: Play, creature: Creature, amount: number, magic = 0): void {
  const { hp } = creature.system.attributes;
  const wounds = Math.min(woundsLost(creature), Math.floor(amount / HEALING_PER_WOUND));
  const others = magic > 0 && !isSmothered(creature) ? otherUses(creature, wounds) : [];
  const use =
    others.length === 0
      ? "vigor"
      : play.choose({
          key: "vigorHealing",
          actor: creature.id,
          label: t("vigor.healWhat"),
          options: [{ id: "vigor", label: t("vigor.asVigor", { amount }) }, ...others],
          fallback: wounds > 0 && hp.value >= hp.max ? "wounds" : "vigor",
        });
  const injury = injuriesOf(creature).find(({ _id }) => _id === use);
  if (injury) {
    play.removeCondition(creature, FOCUSED, "magic");
    play.addCondition(creature, FOCUSED, "magic", { item: use, untilRest: true });
    play.log?.say(creature, t("vigor.focused", { injury: injury.name }), "good", { detail: t("vigor.focusHint") });
    return;
  }
  const spent = use === "wounds" ? wounds * HEALING_PER_WOUND : 0;
  if (spent === 0 || spent < amount) hitPoints.heal(play, creature, amount - spent);
  if (spent > 0) regainWounds(play, creature, wounds, "magic");
  review(play, creature);
}

function gainADay(play: Play, creature: Creature, injury: Injury): void {
  const { cure, rested, healsAt } = injury.system;
  const isRested = cure.restDays > 0 && rested + 1 >= cure.restDays;
  if (isRested || (healsAt !== null && healsAt - DAY <= play.stage.now)) {
    cureInjury(play, creature, injury, "rest");
    return;
  }
  if (cure.restDays > 0) play.addToItem(creature, injury._id, "rested", 1, "magic");
  // The date is worked out again from the days, so both move.
  if (healsAt !== null && cure.days > 1)
    play.patchItem(creature, injury._id, { healsAt: healsAt - DAY, cure: { ...cure, days: cure.days - 1 } }, "magic");
  play.log?.say(creature, t("vigor.dayGained", { injury: injury.name }), "good");
}

export function recoverInRest(play: Play, creature: Creature, { kind }: Rest): void {
  if (!isOvernight(kind) || !suffersWounds(creature)) return;
  regainWounds(play, creature, Math.max(0, abilityModifier(creature, "con")) + Number(kind === "full"), "rest");
  const focus = condition(creature, FOCUSED);
  if (!focus) return;
  play.expire(creature, focus);
  const injury = injuriesOf(creature).find(({ _id }) => _id === focus.item);
  if (injury && kind === "full") gainADay(play, creature, injury);
}

export const dressWounds: Move = {
  costs: ["action"],
  care: true,
  target: "any",
  forbids: (context) =>
    isAlive(context) ??
    (suffersWounds(context.target) && woundsLost(context.target) > 0 ? undefined : why("noWoundPointsLost")) ??
    triedAlready(context, "firstAidTried") ??
    lacksKit(context, ["healer"]),
  run(play, context) {
    const { actor, target } = context;
    useKit(play, context, ["healer"]);
    noteTry(play, target, "firstAidTried");
    const edges: Edge[] = actor === target ? [{ label: t("care.onSelf"), sign: -1 }] : [];
    const { success, margin } = medicine(play, context, AID_BASE_DC + woundsLost(target), { edges });
    if (success) regainWounds(play, target, 1 + Math.floor(Math.max(0, margin) / AID_STEP), "treatment");
  },
};
