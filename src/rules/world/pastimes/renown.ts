import { why } from "../../core/moves";
import { type ItemOf, itemsOfType } from "../../items";
import { t } from "../../text";
import { type Activity, type Doing, WORKWEEK } from "../activity";
import { type Consequence, type Trial, undergo } from "../trial";
import { MAX_RANK, renownNeeded } from "./faction";

/** How points are earned is lost from the draft, so this is ours. */
const SERVICE: Trial<Consequence & { points: number }> = {
  id: "gainRenown",
  ways: [{ skill: "per" }],
  dc: 12,
  table: [
    { from: -1, points: 0, say: "renown.unnoticed" },
    { from: 0, points: 1 },
    { from: 10, points: 2 },
  ],
};

const factionOf = ({ actor, choices }: Doing) =>
  itemsOfType(actor, "faction").find(({ _id }) => _id === choices.faction) as ItemOf<"faction">;

function progressOf({ name, system }: ItemOf<"faction">, held = system.renown) {
  return t("renown.progress", { name, held, needed: renownNeeded(system), rank: system.rank + 1 });
}

export const gainRenown: Activity = {
  id: "gainRenown",
  rule: "renown",
  inputs: [
    {
      name: "faction",
      kind: "choice",
      options: ({ actor }) => itemsOfType(actor, "faction").map(({ _id, name }) => ({ id: _id, label: name })),
    },
  ],
  days: () => WORKWEEK,
  forbids(doing) {
    const { name, system } = factionOf(doing);
    if (system.rank >= MAX_RANK) return why("highestRank", { name });
    return system.requirementMet ? undefined : why("requirementUnmet", { name, rank: system.rank + 1 });
  },
  preview: (doing) => [progressOf(factionOf(doing))],
  run(play, doing) {
    const { actor } = doing;
    const faction = factionOf(doing);
    const { _id, name, system } = faction;
    play.use({ id: _id });
    const { points } = undergo(play, actor, SERVICE).row;
    if (points === 0) return;
    const renown = system.renown + points;
    if (renown < renownNeeded(system)) {
      play.patchItem(actor, _id, { renown }, "downtime");
      return play.log?.say(actor, progressOf(faction, renown), "good");
    }
    const rank = system.rank + 1;
    play.patchItem(actor, _id, { rank, renown: 0, requirement: "", requirementMet: false }, "downtime");
    play.log?.say(actor, t("renown.rises", { name, rank }), "good");
  },
};
