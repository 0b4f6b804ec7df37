import { why } from "../../core/moves";
import { sendOff } from "../../inventory/transfer";
import { type Phrase, t, written } from "../../text";
import type { Activity, Doing } from "../activity";
import { GP, priceOf } from "../money";
import { costLine, equipment, outOfTown, spendAndSay } from "./bench";
import { gearPicker } from "./gear-picker";

const LABORATORIES = [
  { key: "minor-laboratory", gold: 500 },
  { key: "major-laboratory", gold: 5000 },
  { key: "grand-laboratory", gold: 50_000 },
] as const;

const rankOf = (key: string) => LABORATORIES.findIndex((laboratory) => laboratory.key === key) + 1;
const laboratories = gearPicker("laboratory", ({ system }) => rankOf(system.key) > 0);

function bestOf(doing: Doing) {
  const ranked = laboratories.found(doing).map((found) => ({ ...found, rank: rankOf(found.item.system.key) }));
  return ranked.sort((a, b) => b.rank - a.rank)[0];
}

/** From 1 to 3, or 0. The party's members share theirs, in any settlement. */
export const laboratoryRank = (doing: Doing): number => (outOfTown(doing) ? 0 : (bestOf(doing)?.rank ?? 0));

export function lacksLaboratory(doing: Doing, rank: number): Phrase | undefined {
  if (laboratoryRank(doing) >= rank) return undefined;
  return outOfTown(doing) ?? why("noLaboratory", { kind: t(`crafts.laboratory.${rank}`) });
}

function furnishing(doing: Doing) {
  const laboratory = LABORATORIES[Number(doing.choices.laboratory) - 1] ?? LABORATORIES[0];
  const old = bestOf(doing);
  const gold = laboratory.gold - (LABORATORIES[(old?.rank ?? 0) - 1]?.gold ?? 0);
  return { laboratory, old, cost: priceOf(doing.stage.rules, gold * GP, "magic") };
}

export const furnishLaboratory: Activity = {
  id: "furnishLaboratory",
  rule: "laboratories",
  inputs: [
    {
      name: "laboratory",
      kind: "choice",
      options: (doing) =>
        [1, 2, 3]
          .slice(bestOf(doing)?.rank)
          .map((rank) => ({ id: String(rank), label: t(`crafts.laboratory.${rank}`) })),
    },
  ],
  forbids: outOfTown,
  preview: (doing) => [costLine(furnishing(doing).cost)],
  run(play, doing) {
    const { laboratory, old, cost } = furnishing(doing);
    const { key } = laboratory;
    const name = t(`laboratoryName.${key}`);
    spendAndSay(play, doing, cost);
    if (old) sendOff(play, old.owner, old.item, 1, "crafted");
    const made = { ...equipment(written(name), { key, place: "other" }), _id: play.stage.newId() };
    play.insert(old?.owner ?? doing.actor, "items", made, "bought");
    play.log?.say(doing.actor, t("crafts.furnished", { item: name }), "good");
  },
};
