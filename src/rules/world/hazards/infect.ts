import * as v from "valibot";
import { DAY } from "../../core/clock";
import { isImmune } from "../../core/conditions";
import { type Creature, condition } from "../../creature";
import { defineAction, references, wholeNumber } from "../../engine/action";
import type { Procedure } from "../../engine/play";
import { requireRule } from "../../require-rule";
import { Refusal, t } from "../../text";
import { isOneOf } from "../../vocabulary";
import { rollCheck } from "../trial";
import { DISEASE_FACTORS, riskDisease, weeklyDisease } from "./common-disease";
import { boutsOf, DISEASE_IDS, DISEASES, type DiseaseId, diseaseName, stagedDisease } from "./staged-disease";
import { wears } from "./strike";
import { MAX_HAZARD_DC } from "./unleash";
import { victimsAmong } from "./victims";

/** "careful" is a touch by one who tries to avoid the worst places, and "certain" allows no save. */
const ROUTES = ["touch", "careful", "air", "certain"] as const;
type Route = (typeof ROUTES)[number];

const CARE_DC = 15;
const YEAR = 365 * DAY;

export const routesOf = (id: DiseaseId): Route[] =>
  ROUTES.filter((route) => route === "certain" || isOneOf(DISEASES[id].spreads, route === "careful" ? "touch" : route));

function isProof(creature: Creature, id: DiseaseId, now: number): boolean {
  const { immunity } = DISEASES[id];
  const scars = immunity && condition(creature, immunity.mark);
  return isImmune(creature, "diseased") || Boolean(scars && now < scars.since + immunity.years * YEAR);
}

export const meetDisease: Procedure<{ actor: string; disease: DiseaseId; route: Route; dc: number }> = {
  kind: "meetDisease",
  run(play, { actor, disease: id, route, dc }) {
    const creature = play.creature(actor);
    const disease = diseaseName(id);
    if (boutsOf(creature).some((bout) => bout.id === id))
      return play.log?.say(creature, t("disease.hasIt", { disease }));
    if (isProof(creature, id, play.stage.now)) return play.log?.say(creature, t("disease.immune", { disease }), "good");
    const edges =
      route !== "air" && wears(creature, /\b(gloves|gauntlets)\b/)
        ? [{ label: t("disease.gloves"), sign: 1 as const }]
        : [];
    const escapes =
      (route === "careful" &&
        rollCheck(play, creature, t("disease.avoiding"), [{ save: "wis" }], { dc: CARE_DC, key: "care" }).margin >=
          0) ||
      (route !== "certain" &&
        rollCheck(play, creature, disease, [{ save: "con" }], { dc, edges, facts: ["disease"] }).margin >= 0);
    if (escapes) return play.log?.say(creature, t("disease.escapes"), "good");
    play.addCondition(creature, "diseased", "condition", { source: id, count: dc, item: "0" });
    const detail = t("disease.showsIn", { count: DISEASES[id].incubationDays });
    play.log?.say(creature, t("disease.caught", { disease }), "bad", { detail });
  },
};

export const infect = defineAction({
  kind: "infect",
  askedBy: "gm",
  icon: "diseased",
  schema: v.object({
    disease: v.picklist(DISEASE_IDS),
    targets: references,
    route: v.optional(v.picklist(ROUTES), "touch"),
    dc: v.optional(wholeNumber(1, MAX_HAZARD_DC)),
  }),
  title: ({ disease }) => diseaseName(disease),
  run(play, { disease, targets, route, dc = DISEASES[disease].dc }) {
    requireRule(play.rules, stagedDisease);
    if (!routesOf(disease).includes(route)) throw new Refusal("notAirborne", { disease: diseaseName(disease) });
    for (const [index, { id }] of victimsAmong(play, targets).entries())
      play.next(meetDisease, { actor: id, disease, route, dc }, index);
  },
});

export const FACTOR_IDS = Object.keys(DISEASE_FACTORS) as (keyof typeof DISEASE_FACTORS)[];

/** A week's roll at the GM's word, with what only the GM knows of. */
export const testHealth = defineAction({
  kind: "testHealth",
  askedBy: "gm",
  icon: "diseased",
  schema: v.object({
    targets: references,
    factors: v.optional(v.pipe(v.array(v.picklist(FACTOR_IDS)), v.maxLength(FACTOR_IDS.length)), []),
  }),
  title: () => t("step.testHealth"),
  run(play, { targets, factors }) {
    requireRule(play.rules, weeklyDisease);
    const parts = [...new Set(factors)].map((id) => ({ label: t(`disease.factor.${id}`), value: DISEASE_FACTORS[id] }));
    for (const [index, creature] of victimsAmong(play, targets).entries())
      if (!riskDisease(play, creature, `risk${index}`, parts)) play.log?.say(creature, t("disease.escapes"), "good");
  },
});
