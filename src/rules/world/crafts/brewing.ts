import { itemKey } from "../../catalog";
import { why } from "../../core/moves";
import { type AnyItem, itemsOfType } from "../../items";
import { t } from "../../text";
import type { Doing } from "../activity";
import { GP, priceOf } from "../money";
import { passesAll } from "./bench";
import { lacksLaboratory } from "./laboratory";
import { deliver, patternInput, patternOf, type Trade } from "./projects";

/** A potion is worth twice its cost. The rolls allowed for the first and the last are ours. */
const RECIPES = new Map([
  ["potion-of-healing", { gold: 25, days: 1, dc: 10, rolls: 7, laboratory: 0 }],
  ["potion-of-greater-healing", { gold: 125, days: 3, dc: 15, rolls: 6, laboratory: 0 }],
  ["potion-of-superior-healing", { gold: 600, days: 10, dc: 20, rolls: 5, laboratory: 1 }],
  ["potion-of-supreme-healing", { gold: 2000, days: 30, dc: 25, rolls: 4, laboratory: 2 }],
  ["potion-of-vitality", { gold: 1500, days: 20, dc: 20, rolls: 5, laboratory: 1 }],
]);
const WAYS = [{ skill: "arc" }, { skill: "med" }, { skill: "nat" }] as const;

export const hasRecipe = (item: AnyItem): boolean => RECIPES.has(itemKey(item));
const recipeOf = (item: AnyItem) => RECIPES.get(itemKey(item)) as NonNullable<ReturnType<typeof RECIPES.get>>;

function halts(doing: Doing, potion: AnyItem) {
  const { laboratory } = recipeOf(potion);
  if (laboratory > 0) return lacksLaboratory(doing, laboratory);
  const hasKit = itemsOfType(doing.actor, "kit").some(
    ({ system }) => system.kind === "herbalist" && system.quantity > 0,
  );
  return hasKit ? undefined : why("noHerbs");
}

export const brewingTrade: Trade = {
  id: "beginPotion",
  rule: "potions",
  reads: ["equipment"],
  inputs: [patternInput(hasRecipe)],
  forbids: (doing) => halts(doing, patternOf(doing)),
  estimate(doing) {
    const { gold, days, dc, rolls } = recipeOf(patternOf(doing));
    return {
      cost: priceOf(doing.stage.rules, gold * GP, "magic"),
      days,
      dc,
      lines: [t("crafts.brewTerms", { dc, rolls })],
    };
  },
  halts: (doing, { product }) => halts(doing, product),
  finish(play, doing, project) {
    const { gold, dc, rolls } = recipeOf(project.product);
    const { name } = project.product;
    const isGood = passesAll(play, doing.actor, name, WAYS, { dc }, rolls - WAYS.length);
    if (isGood) deliver(play, doing, project, { price: { value: 2 * gold, denomination: "gp" } });
    play.log?.say(doing.actor, t(isGood ? "crafts.made" : "crafts.spoiled", { item: name }), isGood ? "good" : "bad");
    return undefined;
  },
};
