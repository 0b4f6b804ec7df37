import * as v from "valibot";
import { situationSchema } from "../dice/d20";
import { defineAction, flag, reference, wholeNumber } from "../engine/action";
import { toolChecks } from "../persona/tool-training";
import { requireRule } from "../require-rule";
import { t } from "../text";
import { contextOf, freeTestSchema, isAverted, ownParts, rollTest, sayOutcome, testName, testTitle } from "./check";

const orderSchema = v.object({
  actor: reference,
  test: freeTestSchema,
  dc: v.optional(wholeNumber(0, 100)),
  situation: situationSchema,
  routine: flag,
});

/** A check or save made for its own sake. */
export const freeTest = defineAction({
  kind: "test",
  askedBy: "owner",
  schema: orderSchema,
  title: ({ actor, test }, stage) => {
    const creature = stage.find(actor);
    return creature ? testTitle(creature, test) : "";
  },
  run(play, { actor, test, dc, situation, routine }) {
    if (test.kind === "tool") requireRule(play.rules, toolChecks);
    const creature = play.creature(actor);
    const context = contextOf(creature, test);
    const label =
      test.kind === "tool"
        ? t("roll.withAbility", { test: testTitle(creature, test), ability: t(`ability.${context.ability}`) })
        : testName(context);
    const roll = rollTest(play, context, { situation, label, routine, parts: ownParts(creature, test) });
    sayOutcome(play, context, label, roll, dc);
    if (routine) play.log?.say(creature, t("routine.takesLonger"), "aside");
    // With no DC, only the table knows whether it failed.
    if ((roll.fails || dc === undefined || roll.total < dc) && isAverted(play, context)) return;
    if (context.kind === "save" && !roll.fails && dc !== undefined && roll.total < dc)
      for (const hook of play.rules.on.saveFailed)
        hook(play, creature, context.tags ?? [], { natural: roll.natural, margin: roll.total - dc });
  },
});
