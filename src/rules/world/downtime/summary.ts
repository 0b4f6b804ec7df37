import { isDead } from "../../creature";
import type { Transcript } from "../../engine/play";
import type { Note } from "../../engine/record";
import { itemsOfType } from "../../items";
import { t } from "../../text";
import { daysText } from "../activity";
import { describeCopper } from "../money";
import { rest } from "./activities";
import { digest, wordingOf } from "./digest";
import { householdOf } from "./household";
import type { Stay } from "./stay";

/** Lines that the summary's own make needless. */
const ROUTINE =
  /^(test\..*|condition\.began\..*|heal\.gained|exhaustion\.eased|rest\.hitDice|injury\.rests|misfortune\.escaped)$/;
const isNews = (note: Note) => !ROUTINE.test(wordingOf(note));

function tellOfTime(log: Transcript, { member, spent, earned, underWay, stopped, notes }: Stay): void {
  for (const [id, days] of spent) {
    const detail = id !== rest.id && underWay && !stopped ? t("downtime.underWay", underWay) : undefined;
    log.say(member, t("downtime.spent", { what: t(`activity.${id}.name`), days: daysText(days) }), undefined, {
      detail,
    });
    if (id === rest.id) continue;
    log.notes.push(...digest(notes.work.filter((note) => wordingOf(note) !== "contact.daysSpent")), ...notes.asides);
    const sum = describeCopper(Math.abs(earned));
    if (earned !== 0) log.say(member, t(earned > 0 ? "downtime.gained" : "downtime.cost", { sum }));
  }
  if (stopped)
    log.say(
      member,
      t("downtime.stopped", { what: t(`activity.${stopped.activity}.name`), day: stopped.day, why: stopped.why }),
      "warning",
    );
}

function tellOfHealth(log: Transcript, { member, before, notes }: Stay): void {
  const { hp, exhaustion } = member.system.attributes;
  log.notes.push(...digest(notes.health.filter(isNews)));
  if (isDead(member)) return;
  for (const { name, system } of itemsOfType(member, "injury").filter(({ system }) => system.rested > 0))
    log.say(member, t("injury.rests", { injury: name, done: system.rested, of: system.cure.restDays }), "aside");
  if (hp.value !== before.hp) {
    const text = t("downtime.hitPoints", { from: before.hp, to: hp.value, max: hp.max });
    log.say(member, text, hp.value > before.hp ? "good" : "bad", { veiled: t("downtime.healthVeiled") });
  }
  if (exhaustion !== before.exhaustion) {
    const text = t("downtime.exhaustion", { from: before.exhaustion, to: exhaustion });
    log.say(member, text, exhaustion < before.exhaustion ? "good" : "bad");
  }
}

function tellOfUpkeep(log: Transcript, { member, bills: { paid, common, borrowed }, salary, lost, notes }: Stay): void {
  const { accrued, debt } = householdOf(member).system;
  const detail = accrued > 0 ? t("upkeep.carried", { sum: describeCopper(accrued) }) : undefined;
  if (salary > 0) log.say(member, t("downtime.salary", { sum: describeCopper(salary) }));
  if (paid > 0) log.say(member, t("upkeep.paid", { sum: describeCopper(paid) }), undefined, { detail });
  else if (detail) log.say(member, detail, "aside");
  if (common > 0) log.say(member, t("upkeep.fromCommon", { sum: describeCopper(common) }));
  if (borrowed > 0)
    log.say(member, t("upkeep.borrowed", { sum: describeCopper(borrowed), debt: describeCopper(debt) }), "bad");
  log.notes.push(...digest(notes.living.filter(isNews)));
  if (lost > 0) log.say(member, t("downtime.lost", { days: daysText(lost) }), "warning");
}

export function summarize(log: Transcript, stay: Stay): void {
  tellOfTime(log, stay);
  tellOfHealth(log, stay);
  tellOfUpkeep(log, stay);
}
