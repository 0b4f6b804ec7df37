import { syncBody } from "../../core/body";
import { rollTest } from "../../core/check";
import { easeExhaustion, gainExhaustion } from "../../core/exhaustion";
import { applyRollEffects } from "../../core/roll-effects";
import type { Creature } from "../../creature";
import type { RuleModule } from "../../ruleset";
import { t } from "../../text";

const MENDING_DC = 15;

export const closedLimit = ({ system }: Creature) => system.details.level + system.abilities.con.value;
const isWornDown = (creature: Creature) => creature.system.wounds.closed >= closedLimit(creature);

export const closedWoundsAndScars: RuleModule = {
  id: "closed-wounds-and-scars",
  default: false,
  requires: ["wounds"],
  on: {
    woundClosed(play, creature, reason) {
      if (reason !== "hitDie") return;
      play.add(creature, "closed", 1, reason);
      if (creature.system.wounds.closed === closedLimit(creature)) gainExhaustion(play, creature, "closedWounds");
    },
    lockedExhaustion: (creature) => Number(isWornDown(creature)),

    rested(play, creature, { kind, day }) {
      if (kind !== "full" || creature.system.wounds.closed === 0) return;
      const label = t("peril.mending");
      const roll = rollTest(
        play,
        { kind: "check", creature, ability: "con" },
        { label, key: `scar${day}`, press: false },
      );
      const outcome =
        roll.natural === 1 || roll.total <= MENDING_DC - 10 ? "hideous" : roll.total < MENDING_DC ? "scars" : undefined;
      const wasWornDown = isWornDown(creature);
      play.add(creature, "closed", -1, "rest");
      if (outcome) play.add(creature, outcome, 1, "rest");
      play.log?.say(creature, t(`peril.${outcome ?? "noScar"}`), outcome ? "bad" : "good", {
        total: roll.total,
        sum: roll.sum(),
      });
      if (wasWornDown && !isWornDown(creature)) easeExhaustion(play, creature, 1, "rest");
      syncBody(play, creature, "rest");
    },

    // Whether a hideous scar is seen, and whom it sways which way, is for the table to say.
    rollModifiers(context, into) {
      if (context.creature.system.wounds.hideous === 0) return;
      const effects = [
        { on: "check", sign: -1, skills: ["per"], situational: "off" },
        { on: "check", sign: 1, skills: ["itm"], situational: "off" },
      ] as const;
      applyRollEffects(effects, t("counter.hideous"), context.creature, context, into);
    },
  },
};
