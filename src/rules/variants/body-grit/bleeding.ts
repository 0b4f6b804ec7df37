import { cannotBeStabilized, die } from "../../core/life";
import { type Move, type MoveContext, makeMove, moveOrder, why } from "../../core/moves";
import { type Creature, condition, has } from "../../creature";
import type { Play } from "../../engine/play";
import type { Edge } from "../../engine/record";
import { findKit, useKit } from "../../modules/healing/kits";
import { isAlive, medicine, rechecked } from "../../modules/healing/treatment";
import { totalOf } from "../../numbers";
import type { RuleModule } from "../../ruleset";
import { t } from "../../text";
import { decline, losingBlood, setBelowZero } from "./dying";
import { bodyAndGrit } from "./vitality";

const BIND_DC = 5;
/** The entries that count against the die. They are no marks, so that they do not show while the rule is off. */
const DRESSINGS = ["bandaged", "triaged"] as const;

const heldBackBy = (creature: Creature, key: string) => condition(creature, key)?.count ?? 0;
const binding = (creature: Creature) => totalOf(DRESSINGS, (key) => heldBackBy(creature, key));
const bleedingDie = (creature: Creature) => (binding(creature) > 0 ? `1d4 − ${binding(creature)}` : "1d4");

export function dress(play: Play, patient: Creature, key: (typeof DRESSINGS)[number], count: number): void {
  const dying = condition(patient, "dying");
  if (dying) play.use(dying);
  play.removeCondition(patient, key, "treatment");
  play.addCondition(patient, key, "treatment", { count });
  play.log?.say(patient, t("bodyGrit.dressed", { die: bleedingDie(patient) }), "good");
}

function undress(play: Play, creature: Creature): void {
  for (const entry of DRESSINGS.flatMap((key) => condition(creature, key) ?? [])) play.expire(creature, entry);
}

export const isBleeding = (context: MoveContext) =>
  isAlive(context) ?? (has(context.target, "dying") ? cannotBeStabilized(context.target) : why("patientNotDying"));

const bandageWorth = (context: MoveContext) => (findKit(context, ["healer"]) ? 2 : 1);

const bindWounds: Move = {
  costs: ["action"],
  care: true,
  target: "other",
  forbids: (context) =>
    isBleeding(context) ??
    (heldBackBy(context.target, "bandaged") >= bandageWorth(context) ? why("alreadyBound") : undefined),
  run(play, context) {
    const { actor, target } = context;
    const worth = bandageWorth(context);
    const edges: Edge[] = worth > 1 ? [] : [{ label: t("bodyGrit.noBandages"), sign: -1 }];
    if (worth > 1) useKit(play, context, ["healer"]);
    const { success, natural } = medicine(play, context, BIND_DC, { edges });
    if (natural === 1 && actor.system.skills.med.value === 0) {
      setBelowZero(play, target, 0, "treatment");
      die(play, target, "botchedBinding");
    } else if (success) dress(play, target, "bandaged", worth);
    else play.log?.say(target, t("bleed.goesOn"), "bad", { offer: "dying" });
  },
};

export const oldSchoolBleeding: RuleModule = {
  id: "old-school-bleeding",
  default: false,
  requires: ["body-grit"],
  moves: rechecked({ bindWounds }),
  vitality: {
    ...bodyAndGrit,
    decline: {
      ...decline,
      worsen: losingBlood(binding),
      tend: (play, { actor, patient, situation }) =>
        play.next(makeMove, moveOrder(play.creature(actor), "bindWounds", { target: patient, situation })),
      needsTending: (creature) => binding(creature) === 0,
    },
  },
  on: {
    afterDamage: undress,
    settle(play, creature) {
      if (!has(creature, "dying")) undress(play, creature);
    },
    forbidsMove: ({ order }) => (order.move === "kitStabilize" ? why("bindInstead") : undefined),
    gauges(creature) {
      if (!has(creature, "dying") || binding(creature) === 0) return [];
      const note = t("bodyGrit.dressed", { die: bleedingDie(creature) });
      return [{ label: t("bodyGrit.binding"), value: binding(creature), note }];
    },
    statuses: (creature) => (has(creature, "dying") ? ["bleeding"] : []),
  },
};
