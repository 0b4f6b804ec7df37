import { itemKey } from "../../catalog";
import { rollTest, sayOutcome } from "../../core/check";
import { DAY } from "../../core/clock";
import { gainExhaustion } from "../../core/exhaustion";
import { type Creature, condition, isDead } from "../../creature";
import { rollD20 } from "../../dice/d20";
import { marginOver } from "../../dice/margin";
import { findAll } from "../../engine/find";
import type { Play } from "../../engine/play";
import type { Edge } from "../../engine/record";
import type { RollContext, RuleModule } from "../../ruleset";
import { explained, t } from "../../text";
import { loweringScores } from "./lost-scores";

const DC = 12;
/** True Resurrection and Wish are not bound by the limit. */
const MIGHTIEST = 9;
/** What each adds to the DC of the death save. Funeral rites help the caster instead. */
const CIRCUMSTANCES = { rites: 0, repose: -5, plea: -2, otherFaith: 2, wasUndead: 5 };
type Circumstance = keyof typeof CIRCUMSTANCES;

const named = (id: Circumstance) => t(`bodyGrit.raising.${id}`);

function wasLaidToRest(creature: Creature): boolean {
  const [repose, death] = [condition(creature, "inRepose"), condition(creature, "dead")];
  return Boolean(repose && death && repose.since >= death.since && repose.since - death.since <= DAY);
}

/** The GM names them one by one. */
function askCircumstances(play: Play, creature: Creature): Circumstance[] {
  const chosen: Circumstance[] = wasLaidToRest(creature) ? ["repose"] : [];
  for (;;) {
    const open = (Object.keys(CIRCUMSTANCES) as Circumstance[]).filter((id) => !chosen.includes(id));
    const options = [
      { id: "begin", label: t("bodyGrit.raising.begin") },
      ...open.map((id) => ({ id, label: named(id) })),
    ];
    const label = t(chosen.length > 0 ? "bodyGrit.raising.askMore" : "bodyGrit.raising.ask", { name: creature.name });
    const answer = play.choose({ key: `raising${chosen.length}`, actor: null, label, options, fallback: "begin" });
    const next = open.find((id) => id === answer);
    if (!next) return chosen;
    chosen.push(next);
  }
}

/** Returns the margin of the caster's Religion check, after whatever a failure costs. */
function callTheSoul(play: Play, caster: Creature, hasRites: boolean): number {
  const context: RollContext = { kind: "check", creature: caster, ability: "int", skill: "rel" };
  const edges: Edge[] = hasRites ? [{ label: named("rites"), sign: 1 }] : [];
  const test = t("skill.rel");
  const roll = rollTest(play, context, { key: "religion", label: t("roll.against", { test, dc: DC }), edges });
  sayOutcome(play, context, test, roll, DC);
  const margin = marginOver(roll, DC);
  if (margin < 0) gainExhaustion(play, caster, "raising");
  if (margin <= -5) play.log?.say(caster, t("bodyGrit.raising.ages", { years: -margin - 4 }), "grave");
  if (margin <= -10) play.log?.say(caster, t("bodyGrit.raising.agent"), "grave");
  return margin;
}

/** The entry counts the level at which the loss is gone, so that each new level gives a point back. */
const constitutionLost = (creature: Creature) =>
  Math.max(0, (condition(creature, "graveWeak")?.count ?? 0) - creature.system.details.level);

function crossBack(play: Play, creature: Creature, margin: number, circumstances: Circumstance[]): void {
  const dc = explained([
    { label: t("part.base"), value: DC },
    { label: t("skill.rel"), value: -margin },
    ...circumstances.map((id) => ({ label: named(id), value: CIRCUMSTANCES[id] })),
  ]);
  const label = t("roll.deathSave");
  const { natural } = rollD20(play, { key: "return", actor: creature.id, label, parts: [], edges: [], press: true });
  const points = dc.total - natural;
  const more = { total: natural, sum: { label: t("sum.deathSaveDc"), ...dc } };
  play.log?.say(creature, t(points > 0 ? "deathSave.fails" : "deathSave.holds"), points > 0 ? "bad" : "good", more);
  if (points <= 0) return;
  const count = creature.system.details.level + constitutionLost(creature) + points;
  play.removeCondition(creature, "graveWeak", "raising");
  play.addCondition(creature, "graveWeak", "raising", { count });
  play.log?.say(creature, t("bodyGrit.losesScore", { points, ability: t("ability.con") }), "grave");
}

const weakness = loweringScores(
  (creature, ability) => (ability === "con" ? constitutionLost(creature) : 0),
  "bodyGrit.lostToTheGrave",
);

const wasRaised = ({ kind, system }: Creature) => kind === "character" && system.vitality.resurrections > 0;

export const resurrection: RuleModule = {
  id: "resurrection",
  default: false,
  on: {
    read: weakness.read,
    gauges: (creature, rules) => [
      ...(wasRaised(creature)
        ? [
            {
              label: t("counter.resurrections"),
              value: creature.system.vitality.resurrections,
              counter: "resurrections" as const,
            },
          ]
        : []),
      ...weakness.gauges(creature, rules),
    ],
    forbidsPower(stage, { item, targets, delivery }) {
      if (item.type !== "spell" || delivery.effects.revives === undefined || item.system.level >= MIGHTIEST)
        return undefined;
      const barred = findAll(stage, targets).find((one) => isDead(one) && wasRaised(one));
      return barred && t("bodyGrit.raising.onlyOnce", { name: barred.name });
    },
    staysDead(play, creature, { from }) {
      const circumstances = askCircumstances(play, creature);
      const caster = play.creature(from);
      const margin = callTheSoul(play, caster, circumstances.includes("rites"));
      if (margin < 0) {
        play.log?.say(creature, t("bodyGrit.raising.fails"), "grave");
        return true;
      }
      if (wasRaised(creature)) play.log?.say(caster, t("bodyGrit.raising.agent"), "grave");
      crossBack(play, creature, margin, circumstances);
      play.add(creature, "resurrections", 1, "raising");
      return false;
    },
    powerUsed(play, { item, targets }) {
      if (itemKey(item) !== "greater-restoration") return;
      for (const creature of findAll(play.stage, targets)) {
        const entry = condition(creature, "graveWeak");
        if (!entry || constitutionLost(creature) === 0) continue;
        play.patch(creature, "conditions", entry, { count: entry.count - 1 }, "magic");
        play.log?.say(creature, t("bodyGrit.raising.restored"), "good");
      }
    },
  },
};
