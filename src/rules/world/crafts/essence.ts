import { MINUTE } from "../../core/clock";
import { condition, has } from "../../creature";
import { findAll } from "../../engine/find";
import { bringIn } from "../../inventory/transfer";
import type { GearItem } from "../../items";
import { t, written } from "../../text";
import type { Activity, Doing } from "../activity";
import { equipment, passesAll, unlearned } from "./bench";

/**
 * By rarity: the least challenge rating of the essence, and the gold and days of the work. The book's middle rows are
 * lost. Its first and last are half of fifth edition's prices at the same days, so the others are too. Their ratings are ours.
 */
export const GRADES = [
  { rarity: "common", cr: 1 / 8, gold: 25, days: 5 },
  { rarity: "uncommon", cr: 2, gold: 100, days: 10 },
  { rarity: "rare", cr: 5, gold: 1000, days: 50 },
  { rarity: "veryRare", cr: 11, gold: 10_000, days: 125 },
  { rarity: "legendary", cr: 21, gold: 50_000, days: 250 },
] as const;

const DC = 15;
const FADES_AFTER = 10 * MINUTE;

const keyFor = ({ rarity }: (typeof GRADES)[number]) => `essence-${rarity.toLowerCase()}`;

/** Its place among the grades, or −1 for anything else. */
export const essenceRank = ({ system }: GearItem): number => GRADES.findIndex((grade) => keyFor(grade) === system.key);

const newlySlain = ({ stage }: Doing) =>
  findAll(stage, stage.fallen?.() ?? [])
    .filter((body) => body.kind === "npc" && !body.hidden && !has(body, "essenceTaken"))
    .filter((body) => stage.now - (condition(body, "dead")?.since ?? -Infinity) <= FADES_AFTER);

export const harvestEssence: Activity = {
  id: "harvestEssence",
  rule: "magic-crafting",
  inputs: [
    {
      name: "newlySlain",
      kind: "choice",
      options: (doing) => newlySlain(doing).map(({ id, name }) => ({ id, label: name })),
    },
  ],
  forbids: ({ actor }) => unlearned(actor),
  preview: () => [t("crafts.check", { test: t("skill.arc"), dc: DC })],
  run(play, { actor, choices }) {
    const body = play.creature(String(choices.newlySlain));
    const isCaught = passesAll(play, actor, t("activity.harvestEssence.name"), [{ skill: "arc" }], { dc: DC });
    play.addCondition(body, "essenceTaken", "crafted");
    const grade = GRADES.findLast(({ cr }) => cr <= body.system.details.cr);
    if (!isCaught || !grade) return play.log?.say(actor, t("crafts.noEssence", { name: body.name }), "bad");
    const item = t(`essenceName.${grade.rarity}`);
    bringIn(play, actor, equipment(written(item), { key: keyFor(grade), size: "tiny" }), [], "crafted");
    play.log?.say(actor, t("crafts.essence", { item, name: body.name }), "good");
  },
};
