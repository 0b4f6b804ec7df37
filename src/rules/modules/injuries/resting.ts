import { mark } from "../../core/conditions";
import { why } from "../../core/moves";
import { isOvernight, type Rest, saveInRest, termsOf } from "../../core/rest";
import type { Creature } from "../../creature";
import type { Play } from "../../engine/play";
import type { Points } from "../../points";
import { t } from "../../text";
import { cureInjury } from "./course";
import { easedBySurgery, injuriesOf, suffering, worstOf } from "./effects";

function countDaysOfRest(play: Play, creature: Creature, bedDays: number): void {
  for (const injury of injuriesOf(creature).filter(({ system }) => system.cure.restDays > 0)) {
    const { rested, operated, cure } = injury.system;
    const days = operated ? 2 * bedDays : bedDays;
    if (rested + days >= cure.restDays) cureInjury(play, creature, injury, "rest");
    else {
      play.addToItem(creature, injury._id, "rested", days, "rest");
      play.log?.say(creature, t("injury.rests", { injury: injury.name, done: rested + days, of: cure.restDays }));
    }
  }
}

const SICKLY = "sickly";

function sickenOvernight(play: Play, creature: Creature, rest: Rest): void {
  const ailing = worstOf(creature, "restSave");
  const sickens =
    ailing &&
    saveInRest(play, creature, rest, ailing.dc, ailing.injury.name, "ailing", easedBySurgery(creature, ailing.injury)) <
      0;
  if (sickens) mark(play, creature, "poisoned", { source: SICKLY }, ailing.injury.name);
}

export const RESTING_HOOKS: Partial<Points> = {
  forbidsRest(creature, kind) {
    const [sleepless] = suffering(creature, "sleepless");
    return sleepless && isOvernight(kind) && creature.system.attributes.exhaustion === 0
      ? why("cannotSleep", { injury: sleepless.injury.name })
      : undefined;
  },
  restBegins(play, creature, rest) {
    if (!isOvernight(rest.kind)) return;
    const queasy = rest.food ? worstOf(creature, "queasy") : undefined;
    if (!queasy) return;
    const eased = easedBySurgery(creature, queasy.injury);
    rest.food = saveInRest(play, creature, rest, queasy.dc, queasy.injury.name, "queasy", eased) >= 0;
    if (!rest.food) play.log?.say(creature, t("rest.mealLost"), "bad");
  },
  rested(play, creature, rest) {
    const { bedDays } = termsOf(play.rules, rest.kind);
    if (bedDays) countDaysOfRest(play, creature, bedDays);
    if (!isOvernight(rest.kind)) return;
    for (const entry of creature.system.conditions.filter(({ source }) => source === SICKLY))
      play.expire(creature, entry);
    sickenOvernight(play, creature, rest);
  },
};
