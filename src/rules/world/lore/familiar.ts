import { endConditions, mark } from "../../core/conditions";
import { type Move, why } from "../../core/moves";
import type { Points } from "../../points";
import { tierOf } from "../../powers/tier";
import { suffer } from "../trial";
import { laidBy } from "./spell-tools";

export const familiarDies: Move = {
  costs: [],
  forbids: ({ actor }) => (laidBy(actor, "find-familiar") ? undefined : why("noFamiliar")),
  run(play, { actor }) {
    const bond = laidBy(actor, "find-familiar");
    endConditions(play, actor, (entry) => entry === bond);
    mark(play, actor, "stunned", { ends: "nextTurnEnd" });
    mark(play, actor, "bereft");
    suffer(play, actor, { damage: { formula: `${tierOf(actor)}d6`, type: "force" } });
  },
};

export const endMourning: Points["rested"] = (play, creature, { kind }) => {
  if (kind === "full" || kind === "extended") play.expireCondition(creature, "bereft");
};
