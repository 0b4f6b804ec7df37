import { why } from "../core/moves";
import { speedOf } from "../core/speed";
import { type Creature, has, isBloodied, markFrom } from "../creature";
import { findAll } from "../engine/find";
import type { Play, Stage } from "../engine/play";
import type { PowerPlan } from "../powers/plan";
import { type Phrase, t } from "../text";
import { carryOutOrder, ORDERS, orderRefusal } from "./command";
import { attacksNow, canOverwhelm, isCrowd, isHorde } from "./crowd";
import { KEYS, WHILE_BLOODIED } from "./features";

const SHORT_RANGE = 30;

function stampedeRefusal({ rules }: Stage, horde: Creature, targets: readonly Creature[]): Phrase | undefined {
  if (speedOf(horde, rules).total === 0) return why("noSpeed");
  if (targets.some((target) => !canOverwhelm(horde, target))) return why("tooBig");
  return rules.on.forbidsDash.map((hook) => hook(horde)).find(Boolean);
}

/** Of the features that differ only by the crowd's state, one is allowed at a time. */
function ownRefusal(stage: Stage, { user, item, targets: ids }: PowerPlan): Phrase | undefined {
  const { key } = item.system;
  if (key.startsWith(KEYS.multiattack)) {
    const count = attacksNow(user);
    return key === KEYS.multiattack + count ? undefined : why("otherMultiattack", { count });
  }
  const targets = findAll(stage, ids);
  if (key === KEYS.stampede) return stampedeRefusal(stage, user, targets);
  if (!key.startsWith(KEYS.assault) && !key.startsWith(KEYS.volley)) return undefined;
  if (key.endsWith(WHILE_BLOODIED) !== isBloodied(user))
    return isBloodied(user) ? why("unable", { status: t("status.bloodied") }) : why("notBloodied");
  const free = key.startsWith(KEYS.assault) && targets.find((target) => !markFrom(target, "surrounded", user.id));
  return free ? why("notSurrounded", { name: free.name }) : undefined;
}

function hordeAsTarget(horde: Creature, { user, item, targets, delivery: { facts } }: PowerPlan): Phrase | undefined {
  const takesMany = facts.includes("wide") && !facts.includes("area");
  const isOutOfReach =
    item.system.key.startsWith(KEYS.volley) ||
    (item.type === "spell" && (takesMany || item.system.power.range <= SHORT_RANGE));
  if (has(horde, "spread") && isOutOfReach && horde !== user) return why("isSpread", { name: horde.name });
  return takesMany && targets.length > 1 ? why("onlyTheHorde", { name: horde.name }) : undefined;
}

export function crowdPowerRefusal(stage: Stage, plan: PowerPlan): Phrase | undefined {
  const { user, item, targets } = plan;
  if (ORDERS.includes(item.system.key)) return orderRefusal(stage, user);
  for (const id of targets) {
    const target = stage.find(id);
    const refusal = target && isHorde(target) ? hordeAsTarget(target, plan) : undefined;
    if (refusal) return refusal;
  }
  return isCrowd(user) ? ownRefusal(stage, plan) : undefined;
}

/** What a horde loses of its members' speed, except in a stampede. */
export const HORDE_DRAG = 5;

export function crowdPowerUsed(play: Play, plan: PowerPlan): void {
  const { user, item } = plan;
  if (ORDERS.includes(item.system.key)) carryOutOrder(play, plan);
  if (item.system.key !== KEYS.stampede) return;
  const feet = speedOf(user, play.rules).total + HORDE_DRAG;
  play.log?.say(user, t("movement.dashes", { feet }), undefined, { veiled: t("crowd.advances") });
  for (const hook of play.rules.on.dashed) hook(play, user);
}
