import * as v from "valibot";
import type { Creature } from "../creature";
import {
  gatherModifiers,
  isExceptional,
  outrightFailure,
  rollBonus,
  rollBonusDice,
  rollD20,
  type Situation,
  settleEdges,
  situationEdges,
  useUp,
} from "../dice/d20";
import { marginOver } from "../dice/margin";
import { reference } from "../engine/action";
import type { Play } from "../engine/play";
import type { Edge, Sum } from "../engine/record";
import { proficiencyPart } from "../figures";
import { routineTerms } from "../persona/routine";
import { toolRank, usualAbility } from "../persona/tool-training";
import type { Modifiers, RollContext } from "../ruleset";
import { type Part, type Text, t } from "../text";
import { ABILITIES, SKILL_ABILITIES, SKILLS, TOOLS } from "../vocabulary";

export function testName({ kind, ability, skill }: Pick<RollContext, "kind" | "ability" | "skill">): Text {
  return skill ? t(`skill.${skill}`) : t(`roll.${kind}`, { ability: t(`ability.${ability}`) });
}

interface TestExtras {
  situation?: Situation;
  label?: Text;
  parts?: readonly Part[];
  edges?: readonly Edge[];
  key?: string;
  press?: boolean;
  mustReroll?: number;
  /** False where the card is to offer no second chance. */
  retry?: boolean;
  routine?: boolean;
}

/** What bore on a roll when it was first made, so that a reroll neither gains nor uses up anything that came later. */
function modifiersThen(
  play: Play,
  context: RollContext,
  key: string,
  { parts = [], edges = [] }: TestExtras,
): Modifiers {
  const gathered = gatherModifiers(context, play.rules);
  gathered.parts.push(...parts);
  gathered.edges.push(...edges);
  if (!play.oracle.recall) return gathered;
  const { consumes, ...now } = gathered;
  const { used, ...then } = play.recall(`${key}-${context.kind}-${context.ability}`, {
    ...now,

    used: consumes.map(([, { id }]) => id),
  });
  return { ...then, consumes: consumes.filter(([, { id }]) => used.includes(id)) };
}

/** A d20 roll with all that the rules add to it. Its owner presses the button, unless `press` is false. */
export function rollTest(play: Play, context: RollContext, more: TestExtras) {
  const { creature } = context;
  const { situation, key = "test", press = true, label = testName(context), mustReroll, retry = true } = more;
  const modifiers = modifiersThen(play, situation ? { ...context, flip: situation.flip } : context, key, more);
  if (play.log) for (const hook of play.rules.on.twistRoll) hook(play, context, modifiers);
  const { reroll, least, inspired } = modifiers;
  const fails = outrightFailure(modifiers, situation);
  const dice = rollBonusDice(play, creature.id, key, modifiers.dice);
  const edges = [...settleEdges(modifiers, situation), ...(situation ? situationEdges(situation) : [])];
  const routine = more.routine ? routineTerms(context, edges, play.rules, least) : undefined;
  const parts = [...modifiers.parts, ...dice, ...rollBonus(play, creature, "situational", situation?.bonus ?? "")];
  const roll = rollD20(play, {
    key,
    actor: creature.id,
    label,
    parts: routine ? [...parts, ...routine.parts] : parts,
    edges: routine ? [] : edges,
    reroll,
    least: routine?.least ?? least,
    mustReroll: Math.max(mustReroll ?? 0, modifiers.mustReroll ?? 0),
    press,
    retry,
  });
  useUp(play, modifiers);
  return {
    natural: roll.natural,
    total: roll.total,
    sum: () => ({ ...roll.sum(), edges }),
    fails,
    isExceptional: (dc: number) => roll.total >= dc && (Boolean(inspired) || isExceptional(roll.total, dc, play.rules)),
    inspired,
  };
}

/** Whether a roll that has failed is a save, and is made a success after all. */
export function isAverted(
  play: Play,
  { kind, creature }: Pick<RollContext, "kind" | "creature">,
  key = "test",
): boolean {
  return kind === "save" && play.rules.on.avertsAfterwards.some((hook) => hook(play, creature, key));
}

/** What a save may be said to be against, where a rule cares. */
export const SAVE_PURPOSES = ["fear", "concentration", "footing"] as const;

export const testSchemaOf = v.variant("kind", [
  v.object({
    kind: v.picklist(["check", "save"]),
    ability: v.picklist(ABILITIES),
    against: v.optional(v.picklist(SAVE_PURPOSES)),
  }),
  v.object({ kind: v.literal("skill"), skill: v.picklist(SKILLS), subskill: v.optional(reference) }),
]);

export type Test = v.InferOutput<typeof testSchemaOf>;

const toolTestSchema = v.object({
  kind: v.literal("tool"),
  tool: v.picklist(TOOLS),
  ability: v.optional(v.picklist(ABILITIES)),
});

export const freeTestSchema = v.variant("kind", [...testSchemaOf.options, toolTestSchema]);
export type FreeTest = v.InferOutput<typeof freeTestSchema>;

export function contextOf(creature: Creature, test: FreeTest): RollContext {
  if (test.kind === "tool") {
    const facts = [test.tool, ...(toolRank(creature, test.tool) > 0 ? ["proficient"] : [])];
    return { kind: "check", creature, ability: test.ability ?? usualAbility(test.tool), facts };
  }
  if (test.kind !== "skill")
    return { kind: test.kind, ability: test.ability, creature, tags: test.against ? [test.against] : [] };
  return { ...test, kind: "check", creature, ability: SKILL_ABILITIES[test.skill] };
}

/** What the test adds that its context does not tell. */
export function ownParts(creature: Creature, test: FreeTest): Part[] {
  return test.kind === "tool" ? [proficiencyPart(creature, toolRank(creature, test.tool))] : [];
}

export function testTitle(creature: Creature, test: FreeTest): Text {
  if (test.kind === "tool") return t(`tool.${test.tool}`);
  const name = testName(contextOf(creature, test));
  const subskill = test.kind === "skill" && creature.items.find(({ _id }) => _id === test.subskill);
  return subskill ? t("roll.withSubskill", { skill: name, subskill: subskill.name }) : name;
}

export function sayOutcome(
  play: Play,
  { creature, kind }: RollContext,
  test: Text,
  roll: ReturnType<typeof rollTest>,
  dc?: number,
): void {
  const more = { total: roll.total, sum: roll.sum() };
  if (roll.fails) play.log?.say(creature, t("test.failsOutright", { test, why: roll.fails }), "bad", more);
  else if (dc === undefined)
    play.log?.say(creature, roll.inspired ? t("test.inspired", { test }) : test, undefined, more);
  else {
    const exceptional = kind === "check" && roll.isExceptional(dc);
    const outcome = roll.total < dc ? "failure" : exceptional ? "exceptional" : "success";
    play.log?.say(creature, t(`test.${outcome}`, { test, dc }), roll.total < dc ? "bad" : "good", more);
  }
}

/** The card's line for a roll against a DC, where the caller has judged it. */
export function sayVerdict(
  play: Play,
  creature: Creature,
  roll: { total: number; sum(): Sum },
  { test, dc, success }: { test: Text; dc: number; success: boolean },
): void {
  play.log?.say(creature, t(success ? "test.success" : "test.failure", { test, dc }), success ? "good" : "bad", {
    total: roll.total,
    sum: roll.sum(),
  });
}

/** Says the verdict and returns the margin. A failed save may yet be averted, and otherwise the rules hear of it. */
export function judge(
  play: Play,
  context: RollContext,
  roll: ReturnType<typeof rollTest>,
  { test, dc, key }: { test: Text; dc: number; key?: string },
): number {
  const { kind, creature, tags = [] } = context;
  const margin = marginOver(roll, dc);
  sayVerdict(play, creature, roll, { test, dc, success: margin >= 0 });
  if (margin >= 0 || kind !== "save") return margin;
  if (isAverted(play, context, key)) return 0;
  for (const hook of play.rules.on.saveFailed) hook(play, creature, tags, { natural: roll.natural, margin });
  return margin;
}
