import * as v from "valibot";
import { EFFECTS } from "../../content/conditions";
import { conditionThat, mark } from "../../core/conditions";
import { saveAgainst } from "../../core/saves";
import { type Creature, has, isDead, isFelled } from "../../creature";
import { defineAction, references } from "../../engine/action";
import { fightersOn, findAll } from "../../engine/find";
import type { Play, Procedure } from "../../engine/play";
import type { Edge } from "../../engine/record";
import { requireRule } from "../../require-rule";
import type { RuleModule } from "../../ruleset";
import { isObject } from "../../siege/data";
import { Refusal, t } from "../../text";

const MORALE_DC = 10;
const ROUTED = "moraleBroken";
/** Its source is a trigger that has been offered for its bearer in this fight. */
const OFFERED = "moraleOffered";

export const ODDS = ["even", "overwhelming", "hopeless"] as const;
type Odds = (typeof ODDS)[number];
type Trigger = "surprised" | "allSurprised" | "bloodied" | "dropped" | "leader" | "halved";

const canDecide = (creature: Creature) =>
  !isFelled(creature) && !has(creature, ROUTED) && !conditionThat(creature, "incapacitates");
const isFoe = (creature: Creature) => creature.kind === "npc" && !isObject(creature);

/** One that outranks all the others: by being important, and then by its challenge rating. */
function leaderOf(group: readonly Creature[]): Creature | undefined {
  const rank = ({ system }: Creature) => (system.details.important ? 100 : 0) + system.details.cr;
  return group.find((one) => group.every((other) => other === one || rank(other) < rank(one)));
}

function saveForAll(play: Play, group: readonly Creature[], odds: Odds): void {
  const able = group.filter(canDecide);
  const leader = leaderOf(group);
  const [boldest] = able.toSorted((a, b) => b.system.abilities.cha.value - a.system.abilities.cha.value);
  const saver = leader && able.includes(leader) ? leader : boldest;
  if (!saver) throw new Refusal("nobodyToFlee");
  const edges: Edge[] = odds === "overwhelming" ? [{ label: t("odds.overwhelming"), sign: -1 }] : [];
  const save = { label: t("rule.morale.name"), ability: "wis" as const, edges };
  if (odds !== "hopeless" && saveAgainst(play, saver, MORALE_DC, save) >= 0) return;
  for (const creature of able) mark(play, creature, ROUTED, { ends: "fightEnd" });
}

export const testMorale = defineAction({
  kind: "testMorale",
  askedBy: "gm",
  schema: v.object({ actors: v.pipe(references, v.nonEmpty()), odds: v.optional(v.picklist(ODDS), "even") }),
  title: () => t("rule.morale.name"),
  run(play, { actors, odds }) {
    requireRule(play.rules, morale);
    saveForAll(
      play,
      actors.map((id) => play.creature(id)),
      odds,
    );
  },
});

/** Buttons for the GM, which hold nothing up. */
export const offerMorale: Procedure<{ actors: string[]; trigger: Trigger }> = {
  kind: "offerMorale",
  run(play, { actors, trigger }) {
    const group = findAll(play.stage, actors);
    if (!group.some((creature) => canDecide(creature) && (creature.inCombat || creature.place))) return;
    const label = t(`workshop.morale.${trigger}`, { name: group[0]?.name ?? "" });
    const options = ODDS.map((id) => ({ id, label: t(`odds.${id}`), hint: t(`workshop.morale.hint.${id}`) }));
    const chosen = play.choose({ key: "morale", actor: null, label, options, optional: true, asks: true });
    const odds = ODDS.find((id) => id === chosen);
    if (odds) saveForAll(play, group, odds);
  },
};

/** Each trigger is offered once in a fight. It is noted on the creature that set it off. */
function offer(play: Play, cause: Creature, group: readonly Creature[], trigger: Trigger): void {
  const wasOffered = ({ system }: Creature) =>
    system.conditions.some(({ key, source }) => key === OFFERED && source === trigger);
  if (group.some(wasOffered)) return;
  play.addCondition(cause, OFFERED, "condition", { ends: "fightEnd", source: trigger });
  play.next(offerMorale, { actors: group.map(({ id }) => id), trigger }, `${trigger}${cause.id}`);
}

/** The test is the GM's call, so a simulation makes none. */
const isWatched = (play: Play, creature: Creature) =>
  play.log !== undefined && isFoe(creature) && (creature.inCombat || creature.place !== undefined);

function afterLoss(play: Play, creature: Creature): void {
  const fighters = fightersOn(play.stage);
  const group = fighters.filter(isFoe);
  if (group.length < 2) return;
  const isOneSided = !fighters.some((other) => other.kind === "character" && isFelled(other));
  if (leaderOf(group) === creature) offer(play, creature, group, "leader");
  else if (isOneSided && group.filter(isFelled).length * 2 >= group.length) offer(play, creature, group, "halved");
  else if (!isDead(creature)) offer(play, creature, group, "dropped");
}

export const morale: RuleModule = {
  id: "morale",
  default: false,
  on: {
    hitPointsLost(play, creature, before) {
      const { value, max } = creature.system.attributes.hp;
      if (value > 0 && value * 2 <= max && before * 2 > max && isWatched(play, creature))
        offer(play, creature, [creature], "bloodied");
    },
    afterDamage(play, creature) {
      if (isWatched(play, creature) && isFelled(creature)) afterLoss(play, creature);
    },
    conditionGained(play, creature, key) {
      const isOut = EFFECTS.get(key)?.incapacitates;
      if (!(isOut || key === "surprised") || !isWatched(play, creature)) return false;
      const group = fightersOn(play.stage).filter(isFoe);
      const others = group.filter((other) => other !== creature);
      if (isOut) {
        if (others.length > 0 && leaderOf(group) === creature) offer(play, creature, group, "leader");
      } else if (others.length > 0 && others.every((other) => has(other, key)))
        offer(play, creature, group, "allSurprised");
      else offer(play, creature, [creature], "surprised");
      return false;
    },
  },
};
