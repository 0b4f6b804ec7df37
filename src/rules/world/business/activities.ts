import { WEEK_DAYS } from "../../core/clock";
import { mark } from "../../core/conditions";
import { why } from "../../core/moves";
import { condition } from "../../creature";
import { t } from "../../text";
import type { Activity, Doing } from "../activity";
import { describeCopper, earn } from "../money";
import { settlementOf } from "../settlement";
import { type Approach, rollCheck } from "../trial";
import { MAX_GRADE } from "./data";
import { runningABusiness } from "./rules";
import { gradeFigures, permitsIn } from "./tables";

const POSTS = ["hand", "master"] as const;
const FIRST_GRADE_WITH_HANDS = 2;

function termsOf({ stage, choices }: Doing) {
  const post = choices.post as (typeof POSTS)[number];
  const grade = Number(choices.employerGrade);
  return { post, grade, dc: post === "master" ? 12 + grade : 10, salary: gradeFigures(stage.rules, grade)[post] };
}

/** The week in which one is taken on brings no pay yet. */
const workForWages: Activity = {
  id: "workForWages",
  rule: runningABusiness.id,
  inputs: [
    { name: "post", kind: "choice", options: () => POSTS.map((id) => ({ id, label: t(`business.post.${id}`) })) },
    { name: "employerGrade", kind: "number", min: 1, max: MAX_GRADE, initial: 3 },
  ],
  days: () => WEEK_DAYS,
  forbids(doing) {
    const place = settlementOf(doing.party);
    const { post, grade } = termsOf(doing);
    if (!place) return why("noSettlement");
    const isOffered =
      grade <= permitsIn(place.system).maxGrade && (post === "master" || grade >= FIRST_GRADE_WITH_HANDS);
    return isOffered ? undefined : why("noSuchPost", { place: place.name });
  },
  preview(doing) {
    const { dc, salary } = termsOf(doing);
    return [t("business.postTerms", { dc, sum: describeCopper(salary) })];
  },
  run(play, doing) {
    const { actor } = doing;
    const { post, grade, dc, salary } = termsOf(doing);
    const held = condition(actor, "employed");
    if (held?.source === post && held.count === grade) {
      earn(play, actor, salary, "salary");
      play.log?.say(actor, t("business.earns", { sum: describeCopper(salary) }), "good");
      return;
    }
    const tools = actor.system.traits.tools.map((tool): Approach => ({ tool, ability: "cha" }));
    const ways = [{ skill: "per" }, { skill: "dec" }, ...tools] as const;
    if (rollCheck(play, actor, t("business.application"), ways, { dc }).margin < 0) return;
    play.removeCondition(actor, "employed", "business");
    mark(play, actor, "employed", { source: post, count: grade });
  },
};

export const BUSINESS_ACTIVITIES: readonly Activity[] = [workForWages];
