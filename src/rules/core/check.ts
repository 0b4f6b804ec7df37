import * as v from "valibot";
import type { Creature } from "../creature";
import {
  gatherModifiers,
  isExceptional,
  rollBonus,
  rollD20,
  type Situation,
  situationEdges,
  situationSchema,
} from "../dice/d20";
import { defineAction, reference, wholeNumber } from "../engine/action";
import type { Play } from "../engine/play";
import type { RollContext } from "../ruleset";
import { type Part, type Text, t } from "../text";
import { ABILITIES, SKILL_ABILITIES, SKILLS } from "../vocabulary";

export function testName({ kind, ability, skill }: Pick<RollContext, "kind" | "ability" | "skill">): Text {
  return skill ? t(`skill.${skill}`) : t(`roll.${kind}`, { ability: t(`ability.${ability}`) });
}

/** A check or save with all that the rules add to it. Its owner presses the button. */
export function rollTest(
  play: Play,
  context: RollContext,
  more: { situation?: Situation; label?: Text; parts?: Part[] },
) {
  const { creature } = context;
  const { parts, edges, reroll, fails } = gatherModifiers(context, play.rules);
  if (more.parts) parts.push(...more.parts);
  if (more.situation) {
    edges.push(...situationEdges(more.situation));
    parts.push(...rollBonus(play, creature, "situational", more.situation.bonus));
  }
  const label = more.label ?? testName(context);
  return { ...rollD20(play, { key: "test", actor: creature.id, label, parts, edges, reroll, press: true }), fails };
}

const testSchema = v.object({
  actor: reference,
  test: v.variant("kind", [
    v.object({ kind: v.picklist(["check", "save"]), ability: v.picklist(ABILITIES) }),
    v.object({ kind: v.literal("skill"), skill: v.picklist(SKILLS), subskill: v.optional(reference) }),
  ]),
  dc: v.optional(wholeNumber(0, 100)),
  situation: situationSchema,
});
export type Test = v.InferOutput<typeof testSchema>["test"];

export function contextOf(creature: Creature, test: Test): RollContext {
  if (test.kind !== "skill") return { ...test, creature };
  return { ...test, kind: "check", creature, ability: SKILL_ABILITIES[test.skill] };
}

export function testTitle(creature: Creature, test: Test): Text {
  const name = testName(contextOf(creature, test));
  const subskill = test.kind === "skill" && creature.items.find(({ _id }) => _id === test.subskill);
  return subskill ? t("roll.withSubskill", { skill: name, subskill: subskill.name }) : name;
}

/** A check or save made for its own sake. It changes nothing. */
export const freeTest = defineAction({
  kind: "test",
  askedBy: "owner",
  schema: testSchema,
  title: ({ actor, test }, stage) => {
    const creature = stage.find(actor);
    return creature ? testTitle(creature, test) : "";
  },
  run(play, { actor, test, dc, situation }) {
    const creature = play.creature(actor);
    const context = contextOf(creature, test);
    const name = testName(context);
    const roll = rollTest(play, context, { situation });
    const more = { total: roll.total, sum: roll.sum() };
    if (roll.fails)
      return play.log?.say(creature, t("test.failsOutright", { test: name, why: roll.fails }), "bad", more);
    if (dc === undefined) return play.log?.say(creature, name, undefined, more);
    const exceptional = context.kind === "check" && isExceptional(roll.total, dc, play.rules);
    const outcome = roll.total < dc ? "failure" : exceptional ? "exceptional" : "success";
    play.log?.say(creature, t(`test.${outcome}`, { test: name, dc }), roll.total < dc ? "bad" : "good", more);
  },
});
