import { IMPOSED } from "../../core/body";
import { ROUND } from "../../core/clock";
import { deathSaveDc } from "../../core/dying";
import { cannotBeStabilized, DEATH_SAVES, stabilize } from "../../core/life";
import { atPeace, type Move, type MoveContext, why } from "../../core/moves";
import { saveAgainst } from "../../core/saves";
import { type Creature, condition, has, isDead } from "../../creature";
import { isExceptional, rollD20 } from "../../dice/d20";
import type { Play } from "../../engine/play";
import type { Edge } from "../../engine/record";
import { t } from "../../text";
import { closeWounds } from "../wounds/open-wounds";
import { lacksKit, useKit } from "./kits";
import { isAlive, medicine, noteTry, triedAlready } from "./treatment";

const USUAL_DC = 12;

/** A benefit that lasts until its patient's next night of rest. */
function comfort(play: Play, patient: Creature, key: string): void {
  noteTry(play, patient, key);
  play.log?.say(patient, t(`status.${key}`), "good", { detail: t(`mark.${key}`) });
}

/** Herbs do nothing for a sickness that blood loss or a lasting injury keeps up. */
const bouts = ({ system }: Creature, ailment: string) =>
  system.conditions.filter(({ key, source }) => key === ailment && !["bloodLoss", IMPOSED].includes(source));

/** The failed saves are made again with advantage, until three are passed or one fails. */
function fightForLife(play: Play, patient: Creature): void {
  const { death } = patient.system.attributes;
  const label = t("roll.deathSave");
  const edges: Edge[] = [{ label: t("move.resuscitate.name"), sign: 1 }];
  for (let passed = death.success; passed < DEATH_SAVES; passed++) {
    const { natural, sum } = rollD20(play, { key: `again${passed}`, actor: patient.id, label, parts: [], edges });
    const holds = natural >= deathSaveDc(patient, play.rules).total;
    play.log?.say(patient, t(holds ? "deathSave.holds" : "care.staysDead"), holds ? "good" : "grave", {
      total: natural,
      sum: sum(),
    });
    if (!holds) return;
  }
  play.removeCondition(patient, "dead", "treatment");
  // Back at death's door, it pays for the drop like anyone who pulls through.
  play.addCondition(patient, "dying", "treatment", { count: 1 });
  stabilize(play, patient);
}

function antidote(ailment: "poisoned" | "diseased", aftercare: string): Move {
  const uses = ({ variant }: MoveContext) => (variant === "thorough" ? 2 : 1);
  return {
    costs: ["action"],
    care: true,
    target: "any",
    variants: () => ["quick", "thorough"],
    amount: ({ target }) => ({ min: 1, max: 40, initial: bouts(target, ailment)[0]?.count || USUAL_DC }),
    forbids: (context) =>
      isAlive(context) ??
      (has(context.target, ailment) ? undefined : why("notAiling", { status: t(`status.${ailment}`) })) ??
      (bouts(context.target, ailment).length > 0 ? undefined : why("beyondHerbs")) ??
      triedAlready(context, `${ailment}Treated`) ??
      lacksKit(context, ["herbalist"], uses(context)),
    run(play, context) {
      const { target, amount: dc, variant } = context;
      useKit(play, context, ["herbalist"], uses(context));
      noteTry(play, target, `${ailment}Treated`);
      comfort(play, target, aftercare);
      const isHelped = variant === "thorough" && medicine(play, context, dc, { herbal: true }).success;
      const status = t(`status.${ailment}`);
      if (
        saveAgainst(play, target, dc, {
          label: status,
          key: "ailment",
          edges: isHelped ? [{ label: t("skill.med"), sign: 1 }] : [],
        }) < 0
      )
        return;
      for (const entry of bouts(target, ailment)) play.remove(target, "conditions", entry, "treatment");
      if (!has(target, ailment)) play.log?.say(target, t("condition.ended", { status }), "good");
    },
  };
}

export const FIRST_AID: Record<string, Move> = {
  kitStabilize: {
    costs: ["action"],
    care: true,
    target: "any",
    forbids: (context) =>
      isAlive(context) ??
      (has(context.target, "dying") ? cannotBeStabilized(context.target) : why("patientNotDying")) ??
      lacksKit(context, ["healer"]),
    run(play, context) {
      useKit(play, context, ["healer"]);
      stabilize(play, context.target);
    },
  },

  firstAid: {
    costs: ["action"],
    care: true,
    target: "any",
    variants: (context) => (["healer", "surgeon"] as const).filter((kind) => !lacksKit(context, [kind])),
    variantGroup: "kit",
    forbids: (context) =>
      isAlive(context) ??
      (context.target.system.wounds.open.length > 0 ? undefined : why("noWounds")) ??
      triedAlready(context, "firstAidTried") ??
      lacksKit(context, ["healer", "surgeon"]),
    run(play, context) {
      const { actor, target, variant } = context;
      useKit(play, context, [variant === "surgeon" ? "surgeon" : "healer"]);
      noteTry(play, target, "firstAidTried");
      const edges: Edge[] = [];
      if (variant === "surgeon") edges.push({ label: t("kit.surgeon"), sign: 1 });
      if (actor === target) edges.push({ label: t("care.onSelf"), sign: -1 });
      const { success, margin, natural, inspired } = medicine(play, context, 5 + 2 * target.system.wounds.open.length, {
        edges,
      });
      if (success)
        closeWounds(
          play,
          target,
          natural === 20 || inspired || isExceptional(margin, 0, play.rules) ? 2 : 1,
          "treatment",
        );
    },
  },

  longRestCare: {
    costs: [],
    care: true,
    target: "any",
    forbids: (context) =>
      isAlive(context) ??
      atPeace(context) ??
      triedAlready(context, "caredFor") ??
      lacksKit(context, ["healer", "herbalist"]),
    run(play, context) {
      useKit(play, context, ["healer", "herbalist"]);
      comfort(play, context.target, "caredFor");
    },
  },

  resuscitate: {
    costs: ["action"],
    care: true,
    target: "other",
    forbids(context) {
      const { target, stage } = context;
      const death = condition(target, "dead");
      const { attributes } = target.system;
      if (!death || !isDead(target)) return why("patientAlive");
      const rounds = 1 + attributes.death.success;
      const isTooLate =
        stage.now - death.since > rounds * ROUND ||
        death.count >= rounds ||
        attributes.hp.max <= 0 ||
        attributes.hp.value > 0;
      return (
        (isTooLate ? why("tooLate") : undefined) ??
        triedAlready(context, "resuscitated") ??
        cannotBeStabilized(target) ??
        lacksKit(context, ["healer"])
      );
    },
    run(play, context) {
      const { actor, target } = context;
      useKit(play, context, ["healer"]);
      const death = condition(target, "dead");
      // Outside a combat no rounds move the clock, so the death counts the tries.
      if (death && !actor.inCombat) play.patch(target, "conditions", death, { count: death.count + 1 }, "treatment");
      else if (death) play.use(death);
      if (!medicine(play, context, 30 - 5 * target.system.attributes.death.success).success) return;
      noteTry(play, target, "resuscitated");
      fightForLife(play, target);
    },
  },

  treatPoison: antidote("poisoned", "antitoxin"),
  treatDisease: antidote("diseased", "quarantined"),
};
