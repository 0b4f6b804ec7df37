import { DAY } from "../../rules/core/clock";
import type { InjuryData, ItemOf } from "../../rules/items";
import { isCrooked, surgeryHelps } from "../../rules/modules/healing/injury-care";
import { magicNeeded, mendingTime } from "../../rules/modules/injuries/course";
import { BODY_REGIONS, keyed } from "../../rules/vocabulary";
import { timeUntil, word } from "../../words";
import type { Pictures } from "./gear-context";

function mending(injury: InjuryData): string | false {
  const { cure, healsAt, splintBy } = injury;
  const days = mendingTime(injury) / DAY;
  if (healsAt !== null) return word("course.mendsIn", { time: timeUntil(healsAt) });
  if (splintBy === null) return cure.needs === "treatment" && word("course.needsTreatment", { days });
  return isCrooked(injury, game.time.worldTime)
    ? word("course.crooked")
    : word("course.splintWithin", { time: timeUntil(splintBy), days });
}

function magic(injury: InjuryData): string | false {
  const level = magicNeeded(injury);
  return (
    level > 0 && word(injury.cure.divine ? "course.divine" : level > 1 ? "course.magic" : "course.anyMagic", { level })
  );
}

/** Each way that an injury can end, and how far along it is. */
function courseOf(injury: InjuryData): string[] {
  const { cure, rested, tended, tendAt, since, worsensAfter, drained, operated } = injury;
  const routes = [
    mending(injury),
    cure.restDays > 0 && word("course.rested", { done: rested, of: cure.restDays }),
    cure.successes > 0 && word("course.tended", { done: tended, of: cure.successes }),
    tendAt !== null &&
      tendAt > game.time.worldTime &&
      injury.healsAt === null &&
      word("course.nextTry", { time: timeUntil(tendAt) }),
    magic(injury),
  ].filter((line) => line !== false);
  const news = [
    operated && word("course.operated"),
    drained > 0 && word("course.drained", { amount: drained }),
    worsensAfter > 0 && since !== null && word("course.worsensIn", { time: timeUntil(since + worsensAfter * DAY) }),
  ].filter((line) => line !== false);
  return [...(routes.length > 0 ? routes : [word("course.lasting")]), ...news];
}

/** What remains, in a few characters for the figure. */
function remaining({ cure, healsAt, rested, tended }: InjuryData): string | false {
  if (healsAt !== null) return timeUntil(healsAt, "narrow");
  if (cure.restDays > 0) return `${rested}/${cure.restDays}`;
  return cure.successes > 0 && `${tended}/${cure.successes}`;
}

function treatmentsFor(injury: InjuryData) {
  const { cure, healsAt } = injury;
  const now = game.time.worldTime;
  const ids = [
    cure.needs !== "nothing" && healsAt === null && (isCrooked(injury, now) ? "rebreak" : "setInjury"),
    cure.successes > 0 && "tendInjury",
    surgeryHelps(injury, now) && "surgery",
    cure.magic > 0 && "healingMagic",
  ];
  return ids
    .filter((id) => id !== false)
    .map((id) => ({ id, label: word(`move.${id}.name`), hint: word(`move.${id}.hint`) }));
}

export function injuryContext(injuries: readonly ItemOf<"injury">[], pictures: Pictures) {
  return {
    injuries: injuries.map(({ _id, name, system }) => ({
      id: _id,
      name,
      img: pictures(_id),
      description: system.description,
      lines: system.description.split("\n"),
      type: word(`damageType.${system.type}`),
      course: courseOf(system).join(" · "),
      treatments: treatmentsFor(system),
    })),
    hurtAt: keyed(BODY_REGIONS, (region) => {
      const here = injuries.filter(({ system }) => system.region === region);
      return (
        here.length > 0 && {
          why: here.map(({ name, system }) => `${name}: ${courseOf(system).join(" · ")}`).join("\n"),
          remaining: here.map(({ system }) => remaining(system)).find(Boolean),
        }
      );
    }),
  };
}
