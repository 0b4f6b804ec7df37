import type { RollTag } from "../content/roll-effects";
import type { Creature } from "../creature";
import { gatherModifiers, settleEdges, stackEdges } from "../dice/d20";
import { succeeds } from "../dice/margin";
import type { Play } from "../engine/play";
import type { Edge, Sum } from "../engine/record";
import { abilityPart, proficiencyPart, saveBonus, skillBonus } from "../figures";
import { findProperty, type ItemOf } from "../items";
import { highestBy } from "../numbers";
import type { RollContext, Ruleset } from "../ruleset";
import { type Explained, explained, isPhrase, type Text, t } from "../text";
import { SKILL_ABILITIES, type Skill } from "../vocabulary";
import { rollTest } from "./check";
import { type MoveContext, moveName } from "./moves";
import { weaponAbility, wield } from "./weapon";

const BASE = { label: t("part.base"), value: 10 };
/** What advantage is worth to a passive score in a grapple. */
export const GRAPPLE_EDGE = 3;

export function bestSkill(creature: Creature, skills: readonly Skill[]): Skill {
  return highestBy(skills, (skill) => skillBonus(creature, skill).total);
}

export function skillContext(
  creature: Creature,
  skills: readonly Skill[],
  more: Partial<RollContext> = {},
): RollContext {
  const skill = bestSkill(creature, skills);
  return { kind: "check", creature, ability: SKILL_ABILITIES[skill], skill, ...more };
}

/** 10 plus the better skill. Advantage is worth `edge`, which is fifth edition's 5 unless given. */
export function passive(creature: Creature, skills: readonly Skill[], rules: Ruleset, edge = 5): Explained {
  const options = skills.map((skill) => {
    const modifiers = gatherModifiers(skillContext(creature, [skill]), rules);
    const { sign } = stackEdges(settleEdges(modifiers), rules);
    const lean = { label: t(sign > 0 ? "part.advantage" : "part.disadvantage"), value: sign * edge };
    const own = { label: t(`skill.${skill}`), value: skillBonus(creature, skill).total };
    return explained(modifiers.fails ? [{ label: modifiers.fails, value: 0 }] : [BASE, own, lean]);
  });
  return highestBy(options, ({ total }) => total);
}

export function passiveSave(creature: Creature): Explained {
  const ability = saveBonus(creature, "str").total >= saveBonus(creature, "dex").total ? "str" : "dex";
  return explained([
    BASE,
    { label: t("roll.save", { ability: t(`ability.${ability}`) }), value: saveBonus(creature, ability).total },
  ]);
}

export function fixedDc(dc: number): Explained {
  return explained([{ label: t("part.base"), value: dc }]);
}

export function masteryDc(creature: Creature, { system }: ItemOf<"weapon">): Explained {
  const training = proficiencyPart(creature, system.proficient ? 1 : 0);
  return explained([
    { label: t("part.base"), value: 8 },
    training,
    abilityPart(creature, weaponAbility(creature, system)),
  ]);
}

export interface Attempt {
  success: boolean;
  margin: number;
  natural: number;
  inspired?: boolean;
}

interface How {
  /** The skills to choose from, or the weapon whose attack roll is made instead. */
  using: readonly Skill[] | ItemOf<"weapon">;
  tags?: RollTag[];
  edges?: Edge[];
  label?: Text;
  /** Whom it is made on, where the DC is not that creature's. */
  on?: Creature;
  /** A natural 1 fails whatever the total. */
  botches?: boolean;
  /** Tells two contests in one move apart. */
  key?: string;
}

function rollFor(
  play: Play,
  { actor, target, order, bonus }: MoveContext,
  { using, tags = [], edges: own = [], on, key, label = moveName(order.move) }: How,
) {
  const edges = [...own, ...(order.edges ?? [])];
  const other = on ?? (target === actor ? undefined : target);
  const more = { situation: order.situation, label, edges, key };
  if (!("system" in using))
    return rollTest(play, skillContext(actor, using, { other, tags }), { ...more, parts: bonus });
  const { ability, toHit } = wield(actor, using);
  const isNimble = using.system.category === "natural" || findProperty(using.system, "light");
  const all: RollTag[] = ["melee", ...tags, ...(isNimble ? (["nimbleWeapon"] as const) : [])];
  const context: RollContext = { kind: "attack", creature: actor, ability, other, tags: all };
  // The roll is an attack's, but what makes a creature hard to move still counts against it.
  const footing = other ? gatherModifiers({ ...context, kind: "check" }, play.rules) : undefined;
  const resisted = footing ? settleEdges(footing).filter(({ label: source }) => isPhrase(source, "edge.target")) : [];
  return rollTest(play, context, { ...more, edges: [...edges, ...resisted], parts: [...toHit, ...bonus] });
}

/** The card's line for a roll against a figure that is not shown. */
export function sayContested(
  play: Play,
  creature: Creature,
  roll: { total: number; sum(): Sum; fails?: Text },
  test: Text,
  wins: boolean,
): void {
  const text = roll.fails
    ? t("test.failsOutright", { test, why: roll.fails })
    : t(wins ? "test.wins" : "test.loses", { test });
  play.log?.say(creature, text, wins ? "good" : "bad", { total: roll.total, sum: roll.sum() });
}

/** A move's roll against a DC. A DC that comes from the target is one of its figures, and is shown as such. */
export function attempt(play: Play, context: MoveContext, how: How, present: Explained): Attempt {
  if (context.order.sure) return { success: true, margin: 0, natural: 10 };
  const { actor, target, order } = context;
  const dc = play.recall(`dc${how.key ?? ""}`, present);
  const roll = rollFor(play, context, how);
  const success = succeeds(roll, dc.total) && !(how.botches && roll.natural === 1);
  const test = how.label ?? moveName(order.move);
  sayContested(play, actor, roll, test, success);
  play.log?.explain(target, { label: t("field.dc"), ...dc });
  return { success, margin: roll.total - dc.total, natural: roll.natural, inspired: roll.inspired };
}

/** Both roll. A tie leaves things as they were, so the actor must roll higher. */
export function contest(
  play: Play,
  context: MoveContext,
  how: How,
  resistWith: readonly Skill[],
  edges: Edge[] = [],
): Attempt & { total: number } {
  const { actor, target, order } = context;
  const roll = rollFor(play, context, how);
  const test = how.label ?? moveName(order.move);
  const resisting = skillContext(target, resistWith, { other: actor });
  const label = t(`skill.${resisting.skill}`);
  const answer = rollTest(play, resisting, { key: `resist${how.key ?? ""}`, label, edges });
  const success = !roll.fails && (Boolean(answer.fails) || roll.total > answer.total);
  play.log?.say(target, label, undefined, { total: answer.total, sum: answer.sum() });
  play.log?.say(actor, t(success ? "test.wins" : "test.loses", { test }), success ? "good" : "bad", {
    total: roll.total,
    sum: roll.sum(),
  });
  return { success, margin: roll.total - answer.total, natural: roll.natural, total: roll.total };
}
