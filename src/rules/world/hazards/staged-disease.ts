import { syncBody } from "../../core/body";
import { DAY } from "../../core/clock";
import { die } from "../../core/life";
import { type Condition, type Creature, isDead } from "../../creature";
import type { Play } from "../../engine/play";
import type { RuleModule } from "../../ruleset";
import { explained, type Phrase, t } from "../../text";
import { ABILITIES, type Ability, isOneOf } from "../../vocabulary";
import { rollCheck } from "../trial";

/** Each stage keeps the effects of those before it. */
interface DiseaseStage {
  weakens?: readonly Ability[];
  disadvantage?: true;
  coma?: true;
  kills?: true;
  /** A mark that stays after the cure. */
  scars?: string;
}

interface Disease {
  dc: number;
  incubationDays: number;
  spreads: readonly ("touch" | "air")[];
  stages: readonly DiseaseStage[];
  /** Its scars keep a second bout off for so long. */
  immunity?: { mark: string; years: number };
}

export const DISEASE_IDS = ["plague", "smallpox"] as const;
export type DiseaseId = (typeof DISEASE_IDS)[number];

export const DISEASES: Record<DiseaseId, Disease> = {
  plague: {
    dc: 25,
    incubationDays: 1,
    spreads: ["touch"],
    stages: [{ weakens: ABILITIES }, { disadvantage: true, scars: "buboScarred" }, { coma: true }, { kills: true }],
  },
  smallpox: {
    dc: 15,
    incubationDays: 4,
    spreads: ["touch", "air"],
    stages: [
      { weakens: ["str", "dex"], scars: "poxMarked" },
      { weakens: ["int", "wis", "con"] },
      { disadvantage: true },
      { coma: true },
    ],
    immunity: { mark: "poxMarked", years: 10 },
  },
};

const WEAKNESS = -2;
/** A cure that is no spell, such as Lay on Hands, does what Lesser Restoration does. */
const LEVEL_OF_A_FEATURE = 2;

export const diseaseName = (id: DiseaseId): Phrase => t(`disease.${id}.name`);

/** The lowest spell level that cures a disease of this DC. */
export const levelToCure = (dc: number): number => Math.max(0, Math.ceil((dc - 10) / 3));

/** A bout is Diseased, with the disease in `source`, the DC in `count`, the stage in `item` and its last turn in `since`. */
export function boutsOf({ system }: Creature) {
  return system.conditions.flatMap((entry) => {
    const { key, source: id, item } = entry;
    if (key !== "diseased" || !isOneOf(DISEASE_IDS, id)) return [];
    return { id, entry, stage: Number(item), reached: DISEASES[id].stages.slice(0, Number(item)) };
  });
}

function resists(play: Play, creature: Creature, id: DiseaseId, { count: dc }: Condition): boolean {
  const terms = { dc, key: `${id}${play.stage.now}`, press: false, facts: ["disease"] };
  return rollCheck(play, creature, diseaseName(id), [{ save: "con" }], terms).margin >= 0;
}

function escalate(play: Play, creature: Creature, { id, entry, stage: was }: ReturnType<typeof boutsOf>[number]): void {
  const { stages } = DISEASES[id];
  const disease = diseaseName(id);
  const stage = was > 0 && resists(play, creature, id, entry) ? was - 1 : Math.min(stages.length, was + 1);
  if (stage === 0) {
    play.remove(creature, "conditions", entry, "recovered");
    play.log?.say(creature, t("disease.cured", { disease }), "good");
    return;
  }
  play.patch(creature, "conditions", entry, { item: String(stage), since: play.stage.now }, "worsened");
  const detail = t(`disease.${id}.stage${stage}`);
  play.log?.say(creature, t("disease.stage", { disease, stage }), stage < was ? "good" : "bad", { detail });
  const { scars, kills } = stages[stage - 1] ?? {};
  if (scars && was < stage) {
    // Anew, as an immunity runs from the latest bout.
    play.removeCondition(creature, scars, "worsened");
    play.addCondition(creature, scars, "worsened");
  }
  if (kills) {
    // It has run its course, so that one who is raised does not die of it again.
    play.remove(creature, "conditions", entry, "disease");
    die(play, creature, "disease");
  }
  if (isDead(creature)) play.log?.say(creature, t("disease.corpse"), "warning");
  else syncBody(play, creature);
}

export const stagedDisease: RuleModule = {
  id: "staged-disease",
  default: false,
  on: {
    nextDue: (creature) =>
      boutsOf(creature).map((bout) => ({
        at: bout.entry.since + DISEASES[bout.id].incubationDays * DAY,
        run: (play: Play) => escalate(play, creature, bout),
      })),
    rollModifiers({ creature, ability }, into) {
      for (const { id, reached } of boutsOf(creature)) {
        const label = diseaseName(id);
        if (reached.some(({ weakens }) => weakens?.includes(ability))) into.parts.push({ label, value: WEAKNESS });
        if (reached.some(({ disadvantage }) => disadvantage)) into.edges.push({ label, sign: -1 });
      }
    },
    imposes: (creature) =>
      boutsOf(creature).some(({ reached }) => reached.some(({ coma }) => coma)) ? ["unconscious"] : [],
    resistsCure(play, creature, entry, level) {
      const bout = boutsOf(creature).find((other) => other.entry === entry);
      const needed = levelToCure(entry.count);
      if (!bout || (level || LEVEL_OF_A_FEATURE) >= needed) return false;
      play.log?.say(creature, t("disease.tooStrong", { disease: diseaseName(bout.id), level: needed }), "bad");
      return true;
    },
    gauges: (creature) =>
      boutsOf(creature).map(({ id, stage, reached }) => ({
        label: diseaseName(id),
        value: stage,
        max: explained([{ label: t("perils.stages"), value: DISEASES[id].stages.length }]),
        note: t(stage > 0 ? `disease.${id}.stage${stage}` : "disease.incubating"),
        alarming: reached.some(({ disadvantage }) => disadvantage),
      })),
  },
};
