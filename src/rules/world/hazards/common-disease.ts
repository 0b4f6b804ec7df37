import { classesOf } from "../../advancement/classes";
import { itemKey } from "../../catalog";
import { DAY, WEEK, WEEK_DAYS } from "../../core/clock";
import { endConditions, isImmune, mark } from "../../core/conditions";
import { gainExhaustion } from "../../core/exhaustion";
import { die } from "../../core/life";
import { termsOf } from "../../core/rest";
import { type Creature, condition } from "../../creature";
import type { Play } from "../../engine/play";
import { abilityPart } from "../../figures";
import { itemsOfType } from "../../items";
import type { RuleModule } from "../../ruleset";
import { explained, type Part, t } from "../../text";
import type { Lifestyle } from "../settlement";
import { rowFor } from "../table";
import { rollAmount } from "../trial";

/** What each adds to the weekly chance, in percent. */
export const DISEASE_FACTORS = { outbreak: 15, warfare: 7, exposure: 6, dungeon: 5, sanitized: -5, upperPlanes: -5 };
const LIVING: Partial<Record<Lifestyle, number>> = { wretched: 5, aristocratic: -2 };
const PALADIN = -15;

/** By 2d6 and the Constitution modifier. `id` is the `source` of the condition, whose `item` counts days. */
const SEVERITIES = [
  { from: 2, id: "fatalDisease", exhaustion: 0, days: 0 },
  { from: 3, id: "graveDisease", exhaustion: 3, days: 3 * WEEK_DAYS },
  { from: 8, id: "mildDisease", exhaustion: 1, days: WEEK_DAYS },
  { from: 12, id: "passingDisease", exhaustion: 0, days: 1 },
] as const;

function illnessOf({ system }: Creature) {
  for (const entry of system.conditions) {
    const severity = SEVERITIES.find(({ id }) => id === entry.source);
    if (severity) return { ...severity, entry, days: Number(entry.item) };
  }
  return undefined;
}

export function chanceOfDisease(creature: Creature, factors: readonly Part[]) {
  const lifestyle = itemsOfType(creature, "household")[0]?.system.lifestyle ?? "modest";
  return explained([
    { label: t("part.base"), value: 1 },
    { label: t(`lifestyle.${lifestyle}`), value: LIVING[lifestyle] ?? 0 },
    {
      label: t("disease.paladin"),
      value: classesOf(creature).some((item) => itemKey(item) === "paladin") ? PALADIN : 0,
    },
    ...factors,
  ]);
}

function fallIll(play: Play, creature: Creature, key: string): void {
  const label = t("disease.severity");
  const rolled = play.rollTotal({ key: `${key}Severity`, actor: creature.id, label, count: 2, faces: 6 });
  const sum = { label, ...explained([{ label: "2d6", value: rolled }, abilityPart(creature, "con")]) };
  const { id, exhaustion, days: usual } = rowFor(SEVERITIES, sum.total);
  const days = usual || WEEK_DAYS * rollAmount(play, creature, "1d6", t("disease.weeksLeft"), `${key}Weeks`);
  const detail = t(`disease.${id}.hint`, { days });
  play.log?.say(creature, t(`disease.${id}.name`), "bad", { total: sum.total, sum, detail });
  const terms = { source: id, item: String(days) };
  if (id === "passingDisease") mark(play, creature, "poisoned", { ...terms, endsAt: play.stage.now + days * DAY });
  else play.addCondition(creature, "diseased", "sickness", terms);
  for (let level = 0; level < exhaustion; level++) gainExhaustion(play, creature, "sickness");
}

/** Makes a week's roll. Returns whether it falls ill. */
export function riskDisease(play: Play, creature: Creature, key: string, factors: readonly Part[] = []): boolean {
  const week = { since: play.stage.now };
  const last = condition(creature, "diseaseRisked");
  if (last) play.tick(creature, last, week);
  else play.addCondition(creature, "diseaseRisked", "sickness");
  const chance = chanceOfDisease(creature, factors);
  if (chance.total < 1 || illnessOf(creature) || isImmune(creature, "diseased")) return false;
  play.log?.explain(creature, { label: t("disease.chance"), ...chance });
  if (rollAmount(play, creature, "1d100", t("step.testHealth"), key) > chance.total) return false;
  fallIll(play, creature, key);
  return true;
}

export const weeklyDisease: RuleModule = {
  id: "disease",
  default: false,
  on: {
    rested(play, creature, { kind, day }) {
      const { bedDays = 0, needsSleep, seconds } = termsOf(play.rules, kind);
      const illness = illnessOf(creature);
      if (illness && illness.id !== "fatalDisease") {
        const left =
          illness.days - (illness.id === "passingDisease" ? Number(kind === "full" || seconds >= DAY) : bedDays);
        if (left < 1) endConditions(play, creature, (entry) => entry === illness.entry);
        else if (left < illness.days) play.tick(creature, illness.entry, { item: String(left) });
      }
      const last = condition(creature, "diseaseRisked")?.since ?? -Infinity;
      if (creature.kind === "character" && (needsSleep || bedDays > 0) && play.stage.now >= last + WEEK)
        riskDisease(play, creature, `disease${day}`);
    },
    nextDue(creature) {
      const illness = illnessOf(creature);
      if (illness?.id !== "fatalDisease") return [];
      const run = (play: Play) => {
        play.remove(creature, "conditions", illness.entry, "timeUp");
        die(play, creature, "disease");
      };
      return [{ at: illness.entry.since + illness.days * DAY, run }];
    },
    lockedExhaustion: (creature) => illnessOf(creature)?.exhaustion ?? 0,
    gauges(creature) {
      const illness = illnessOf(creature);
      if (!illness || illness.id === "passingDisease") return [];
      const { id, days } = illness;
      return [
        { label: t(`disease.${id}.name`), value: days, note: t(`disease.${id}.note`), alarming: id !== "mildDisease" },
      ];
    },
  },
};
