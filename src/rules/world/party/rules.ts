import { DAY } from "../../core/clock";
import { endConditions } from "../../core/conditions";
import { isOvernight, saveInRest, termsOf } from "../../core/rest";
import { condition, has } from "../../creature";
import { WANT_COUNTED } from "../../modules/rest/resting";
import type { RuleModule } from "../../ruleset";
import { explained, t } from "../../text";
import type { ChapterRules } from "../chapter";
import { daysWithoutFood, SICKNESS_DC, STAGES, sicknessOf } from "./stages";

const starvation: RuleModule = {
  id: "starvation",
  default: true,
  tuning: { starves: true },
  on: {
    gauges(creature) {
      const [value, max] = [condition(creature, "unfed")?.count, daysWithoutFood(creature)];
      return value ? [{ label: t("perils.daysUnfed"), value, max, alarming: value >= max.total }] : [];
    },
    restBegins(_play, creature, rest) {
      if (has(creature, "starving")) rest.notes.add(WANT_COUNTED);
    },
    rested(play, creature, { kind, food }) {
      if (food && isOvernight(kind)) endConditions(play, creature, ({ key }) => key === "unfed");
    },
  },
};

const dehydration: RuleModule = {
  id: "dehydration",
  default: true,
  tuning: { dehydrates: true },
  on: {
    restBegins(_play, creature, rest) {
      if (has(creature, "parched")) rest.notes.add(WANT_COUNTED);
    },
  },
};

const sickness: RuleModule = {
  id: "sickness",
  default: true,
  tuning: { sickens: true },
  on: {
    gauges(creature) {
      const stage = sicknessOf(creature)?.source;
      if (!stage) return [];
      const max = explained([{ label: t("perils.stages"), value: STAGES.length }]);
      return [{ label: t(`perils.${stage}`), value: STAGES.indexOf(stage) + 1, max, note: t(`perils.hint.${stage}`) }];
    },
    rollModifiers({ kind, ability, creature }, into) {
      const stage = kind === "save" ? sicknessOf(creature)?.source : undefined;
      if (stage === "rareSickness" || (stage === "regionalSickness" && (ability === "dex" || ability === "wis")))
        into.edges.push({ label: t(`perils.${stage}`), sign: -1 });
    },
    lockedExhaustion: (creature) => Number(sicknessOf(creature)?.source === "rareSickness"),
    // Nobody would else get well off the road.
    rested(play, creature, rest) {
      if (termsOf(play.rules, rest.kind).seconds < DAY) return;
      const sick = sicknessOf(creature);
      const mends = sick && saveInRest(play, creature, rest, SICKNESS_DC, t(`perils.${sick.source}`), "sickness") >= 0;
      endConditions(play, creature, (entry) => entry.key === "runDown" || (entry === sick && mends === true));
    },
  },
};

export const PARTY_RULES: ChapterRules = {
  book: [
    { id: "mounted-travel", default: true, tuning: { mountsTravel: true } },
    { id: "whats-in-a-ration", default: true, tuning: { foodSpoils: "byDate" } },
    starvation,
    dehydration,
    { id: "desperate-measures", default: true, requires: ["dehydration"], tuning: { drinksAnything: true } },
    sickness,
  ],
  companion: [
    {
      id: "supplies",
      default: false,
      replaces: ["whats-in-a-ration"],
      tuning: { foodSpoils: "byChance", needsBySize: true },
    },
  ],
};
