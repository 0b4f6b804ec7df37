import { why } from "../../core/moves";
import { parseInput } from "../../engine/action";
import { type ItemOf, itemsOfType } from "../../items";
import { contacts, socialize } from "../../persona/contacts";
import { nextLevel, subskillName, subskillTraining, trainingBar, trainSubskill } from "../../persona/training";
import { t } from "../../text";
import { MASTERIES } from "../../vocabulary";
import type { Activity, Doing } from "../activity";
import { describeCopper, heldBy, payWhatItCan } from "../money";
import { householdOf } from "./household";
import { bedRest, daysOfBedRest, endRest } from "./resting";

export const rest: Activity = {
  id: "rest",
  rule: "downtime",
  days: ({ stage }) => daysOfBedRest(stage.rules),
  run: (play, { actor, party }) => endRest(play, actor, bedRest(play.rules), party),
};

/** The choice has been checked against the options before anything reads it. */
const studied = ({ actor, choices }: Doing) =>
  (itemsOfType(actor, "subskill").find(({ _id }) => _id === choices.studied) as ItemOf<"subskill">).system;

const train: Activity = {
  id: "train",
  rule: subskillTraining.id,
  inputs: [
    {
      name: "studied",
      kind: "choice",
      options: ({ actor }) =>
        itemsOfType(actor, "subskill").map((item) => ({ id: item._id, label: subskillName(item) })),
    },
    {
      name: "teacher",
      kind: "choice",
      options: () => [
        { id: "none", label: t("study.noTeacher") },
        ...MASTERIES.map((id) => ({ id, label: t(`mastery.${id}`) })),
      ],
    },
  ],
  days: () => 1,
  forbids(doing) {
    const subskill = studied(doing);
    return (
      trainingBar(doing.actor, subskill.skill) ?? (nextLevel(subskill, doing.stage.rules) ? undefined : why("mastered"))
    );
  },
  preview(doing) {
    const subskill = studied(doing);
    const next = nextLevel(subskill, doing.stage.rules);
    if (!next) return [];
    return [
      t("study.progress", { held: subskill.training, needed: next.needed, mastery: t(`mastery.${next.mastery}`) }),
    ];
  },
  run(play, { actor, choices }) {
    const teacher = MASTERIES.find((mastery) => mastery === choices.teacher);
    trainSubskill.run(play, parseInput(trainSubskill.schema, { actor: actor.id, item: choices.studied, teacher }));
  },
};

const keepCompany: Activity = {
  id: "socialize",
  rule: contacts.id,
  days: () => 1,
  run: (play, { actor }) => socialize.run(play, { actor: actor.id, days: 1 }),
};

const repayable = ({ actor }: Doing) => Math.min(householdOf(actor).system.debt, heldBy(actor));

const repayDebt: Activity = {
  id: "repayLivingDebt",
  rule: "realistic-lifestyle",
  forbids: (doing) =>
    repayable(doing) > 0 ? undefined : why(householdOf(doing.actor).system.debt > 0 ? "emptyPurse" : "noLivingDebt"),
  preview: (doing) => [t("upkeep.wouldRepay", { sum: describeCopper(repayable(doing)) })],
  run(play, doing) {
    const { _id, system } = householdOf(doing.actor);
    const debt = payWhatItCan(play, doing.actor, system.debt, "upkeep");
    play.patchItem(doing.actor, _id, { debt }, "upkeep");
    const sums = { sum: describeCopper(system.debt - debt), debt: describeCopper(debt) };
    play.log?.say(doing.actor, t("upkeep.repaid", sums), "good");
  },
};

export const DOWNTIME_ACTIVITIES: readonly Activity[] = [rest, train, keepCompany, repayDebt];
