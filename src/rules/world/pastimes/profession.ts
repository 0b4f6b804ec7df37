import type { Play } from "../../engine/play";
import { toolRank } from "../../persona/tool-training";
import { t } from "../../text";
import { ABILITIES, type Ability, isOneOf, TOOLS } from "../../vocabulary";
import { type Activity, type Doing, WORKWEEK } from "../activity";
import { describeCopper, GP, priceOf } from "../money";
import { type Approach, rollCheck, suffer } from "../trial";

const DC = 12;
const EXCEPTIONAL_BY = 10;
const MOST_FAILURES = 3;
const TIRING_RUN = 2;
/** The draft has lost the number of checks and the pay, so these are ours. */
const CHECKS = { light: 3, steady: 5, hard: 7 };
const PAY_A_SUCCESS = 3 * GP;

const checksOf = ({ choices }: Doing) => CHECKS[choices.workload as keyof typeof CHECKS];
const rateOf = ({ stage }: Doing) => priceOf(stage.rules, PAY_A_SUCCESS, "wages");

function work(play: Play, doing: Doing) {
  const { livelihood } = doing.choices;
  const way: Approach = isOneOf(TOOLS, livelihood) ? { tool: livelihood } : { ability: livelihood as Ability };
  const week = { successes: 0, failures: 0, isTiring: false };
  let [failuresInARow, isInStride] = [0, false];
  for (let check = 0; check < checksOf(doing) && week.failures < MOST_FAILURES; check++) {
    const edges = isInStride ? [{ label: t("profession.inStride"), sign: 1 } as const] : [];
    const terms = { dc: DC, key: `work${check}`, edges };
    const { natural, margin } = rollCheck(play, doing.actor, t("profession.work"), [way], terms);
    const failures = margin >= 0 ? 0 : natural === 1 ? 2 : 1;
    if (margin >= 0) week.successes += natural === 20 ? 2 : 1;
    week.failures += failures;
    failuresInARow = failures > 0 ? failuresInARow + failures : 0;
    week.isTiring ||= failuresInARow >= TIRING_RUN;
    isInStride = margin >= EXCEPTIONAL_BY;
  }
  return week;
}

export const practiceProfession: Activity = {
  id: "practiceProfession",
  rule: "profession",
  inputs: [
    {
      name: "livelihood",
      kind: "choice",
      options: ({ actor }) => [
        ...TOOLS.filter((tool) => toolRank(actor, tool) > 0).map((id) => ({ id, label: t(`tool.${id}`) })),
        ...ABILITIES.map((id) => ({ id, label: t(`ability.${id}`) })),
      ],
    },
    {
      name: "workload",
      kind: "choice",
      options: () =>
        Object.entries(CHECKS).map(([id, checks]) => ({ id, label: t(`profession.workload.${id}`, { checks }) })),
    },
  ],
  days: () => WORKWEEK,
  preview: (doing) => [t("profession.terms", { dc: DC, rate: describeCopper(rateOf(doing)) })],
  run(play, doing) {
    const { actor } = doing;
    const { successes, failures, isTiring } = work(play, doing);
    const stake = rateOf(doing);
    if (failures >= MOST_FAILURES) play.log?.say(actor, t("profession.cutShort"), "warning");
    if (successes === 0) play.log?.say(actor, t("profession.unpaid"), "bad");
    else play.log?.say(actor, t("profession.earns", { successes, sum: describeCopper(successes * stake) }), "good");
    const strain = isTiring ? ({ say: "profession.wornOut", tone: "bad", exhaustion: 1 } as const) : {};
    suffer(play, actor, { stakes: successes, ...strain }, { stake });
  },
};
