import * as v from "valibot";
import type { Test } from "../core/check";
import { contextOf, isAverted, rollTest, testName, testSchemaOf } from "../core/check";
import { succeeds } from "../dice/margin";
import { defineAction, references, wholeNumber } from "../engine/action";
import type { Procedure } from "../engine/play";
import { addUp } from "../numbers";
import { t } from "../text";
import { SKILL_ABILITIES } from "../vocabulary";

const nameOf = (test: Test) =>
  testName(test.kind === "skill" ? { kind: "check", ability: SKILL_ABILITIES[test.skill], skill: test.skill } : test);

export const groupMember: Procedure<{ actor: string; test: Test; dc: number }> = {
  kind: "groupMember",
  run(play, { actor, test, dc }) {
    const creature = play.creature(actor);
    play.log?.say(creature, nameOf(test), undefined, { offer: "check", whileWaiting: true });
    const context = contextOf(creature, test);
    const roll = rollTest(play, context, {});
    const countsTwice = !play.rules.tuning.strictGroupChecks && (roll.natural === 20 || roll.isExceptional(dc));
    const score = succeeds(roll, dc) ? (countsTwice ? 2 : 1) : Number(isAverted(play, context));
    play.report(score);
    play.log?.say(creature, t(`groupCheck.score${score}`), score > 0 ? "good" : "bad", {
      total: roll.total,
      sum: roll.sum(),
    });
  },
};

export const groupTally: Procedure<{ results?: number[] }> = {
  kind: "groupTally",
  gathers: true,
  run(play, { results = [] }) {
    const round = play.rules.tuning.strictGroupChecks ? Math.ceil : Math.floor;
    const needed = Math.max(1, round(results.length / 2));
    const successes = addUp(results);
    play.log?.say(
      null,
      t(successes >= needed ? "groupCheck.succeeds" : "groupCheck.fails", { successes, needed }),
      successes >= needed ? "good" : "bad",
    );
  },
};

export const groupCheck = defineAction({
  kind: "groupCheck",
  askedBy: "gm",
  schema: v.object({ actors: v.pipe(references, v.nonEmpty()), test: testSchemaOf, dc: wholeNumber(1, 100) }),
  title: ({ test }) => t("groupCheck.title", { test: nameOf(test) }),
  run(play, { actors, test, dc }) {
    for (const [index, actor] of actors.entries())
      play.next(groupMember, { actor: play.creature(actor).id, test, dc }, index);
    play.next(groupTally, {});
  },
});
