import type { Creature } from "../../creature";
import type { RuleModule } from "../../ruleset";
import { type Explained, explained, t } from "../../text";
import { passOut, setBelowZero } from "./dying";

const MOST_FAVOR: Explained = explained([
  { label: t("bodyGrit.favor.piety"), value: 1 },
  { label: t("bodyGrit.favor.karma"), value: 1 },
  { label: t("bodyGrit.favor.cleric"), value: 10 },
]);

const favorOf = ({ system }: Creature) => Math.min(system.vitality.concordance, MOST_FAVOR.total);

export const divineIntervention: RuleModule = {
  id: "divine-intervention",
  default: false,
  requires: ["body-grit"],
  on: {
    cheatsDeath(play, creature, reason) {
      // With no maximum left there is nothing to live on.
      if (creature.kind !== "character" || reason === "wastedAway") return false;
      const label = t("rule.divine-intervention.name");
      const key = `concordance ${creature.id} ${reason} ${play.stage.now}`;
      const result = play.rollTotal({ key, actor: creature.id, label, count: 1, faces: 100 });
      const { total, parts } = explained([
        { label: "1d100", value: result },
        { label: t("bodyGrit.favor.name"), value: favorOf(creature) },
      ]);
      const isSpared = total >= 100;
      const sum = { label, total, parts, dice: [{ faces: 100, result }] };
      play.log?.say(creature, t(isSpared ? "bodyGrit.miracle" : "bodyGrit.noMiracle"), isSpared ? "good" : "aside", {
        total,
        sum,
      });
      if (!isSpared) return false;
      play.add(creature, "hp", -creature.system.attributes.hp.value, "miracle");
      setBelowZero(play, creature, 0, "miracle");
      play.removeCondition(creature, "doomed", "miracle");
      passOut(play, creature);
      return true;
    },
    gauges(creature) {
      if (creature.kind !== "character") return [];
      const value = favorOf(creature);
      const note = t("bodyGrit.favor.chance", { percent: value + 1 });
      return [{ label: t("bodyGrit.favor.name"), value, max: MOST_FAVOR, note, counter: "concordance" }];
    },
  },
};
