import type { Creature } from "../../creature";
import type { Procedure, Stage } from "../../engine/play";
import type { Edge } from "../../engine/record";
import { t } from "../../text";
import { eatersOf } from "../party/needs";
import { freshRations, useFreshRations } from "../party/supplies";
import { rollCheck } from "../trial";
import { type Camp, noteFact, untilMorning } from "./site";

const COOKING_DC = 15;
const SPOILED_UP_TO = 5;

/** The fresh rations that go in the pot, and what they do for the check. Undefined where there are too few. */
export function potFor(stage: Stage, party: Creature): { rations: number; sign: Edge["sign"] } | undefined {
  const diners = eatersOf(stage, party).length;
  const fresh = freshRations(stage, party);
  if (fresh === 0) return undefined;
  const ample = Math.ceil(diners * 1.5);
  if (fresh >= ample) return { rations: ample, sign: 1 };
  if (fresh >= diners) return { rations: diners, sign: 0 };
  return fresh * 2 >= diners ? { rations: fresh, sign: -1 } : undefined;
}

export const cookMeal: Procedure<{ actor: string; sign: Edge["sign"] }> = {
  kind: "cookMeal",
  run(play, { actor, sign }) {
    const edges = sign === 0 ? [] : [{ label: t(sign > 0 ? "camp.ample" : "camp.scant"), sign }];
    const ways = [{ tool: "cook", ability: "wis" }] as const;
    play.report(rollCheck(play, play.creature(actor), t("chore.cook.name"), ways, { dc: COOKING_DC, edges }).total);
  },
};

export const serveMeal: Procedure<{ party: string; rations: number; results: number[] }> = {
  kind: "serveMeal",
  gathers: true,
  run(play, { party: id, rations, results }) {
    const party = play.creature(id);
    const best = Math.max(...results);
    useFreshRations(play, party, rations);
    if (best <= SPOILED_UP_TO) return play.log?.say(null, t("camp.meal.spoiled", { rations }), "bad");
    noteFact(play, party, "fed");
    if (best < COOKING_DC) return play.log?.say(null, t("camp.meal.plain", { rations }));
    play.log?.say(null, t("camp.meal.hearty", { rations }), "good", { detail: t("mark.heartyMeal") });
    for (const diner of eatersOf(play.stage, party)) play.addCondition(diner, "heartyMeal", "camp", untilMorning(play));
  },
};

/** It waits until the foragers are back. */
export const prepareSupper: Procedure<Camp & { cooks: string[] }> = {
  kind: "prepareSupper",
  run(play, { party, cooks }) {
    const pot = play.recall("pot", potFor(play.stage, play.creature(party)) ?? null);
    if (!pot) return play.log?.say(null, t("camp.meal.none"), "warning");
    for (const [index, actor] of cooks.entries()) play.next(cookMeal, { actor, sign: pot.sign }, index);
    play.next(serveMeal, { party, rations: pot.rations, results: [] });
  },
};
