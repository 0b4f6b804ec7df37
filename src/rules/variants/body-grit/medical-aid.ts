import { IMPOSED } from "../../core/body";
import { MINUTE } from "../../core/clock";
import { endConditions, mark } from "../../core/conditions";
import { easeExhaustion } from "../../core/exhaustion";
import { cannotBeStabilized, stabilize } from "../../core/life";
import { atPeace, type Move, type MoveContext, why } from "../../core/moves";
import { isOvernight } from "../../core/rest";
import { saveAgainst } from "../../core/saves";
import { type Creature, condition, has, isDead, mattersToTheStory, proficiencyBonus } from "../../creature";
import type { Play } from "../../engine/play";
import { lacksKit, useKit } from "../../modules/healing/kits";
import { isAlive, medicine, noteTry, rechecked, triedAlready } from "../../modules/healing/treatment";
import type { RuleModule } from "../../ruleset";
import { t } from "../../text";
import { ABILITIES } from "../../vocabulary";
import { dress, isBleeding } from "./bleeding";
import { passOut } from "./dying";
import { loweringScores } from "./lost-scores";
import { belowZero, bodyMissing, feelsPain } from "./pools";

const SEPSIS_CHANCE = 33;

const untrained = ({ actor }: MoveContext) => (actor.system.skills.med.value > 0 ? undefined : why("needsMedicine"));
const skilledCare = (context: MoveContext, uses = 1) =>
  atPeace(context) ?? untrained(context) ?? lacksKit(context, ["healer"], uses);
const bodyLost = (creature: Creature) => bodyMissing(creature) + belowZero(creature);

function cleanWound(play: Play, creature: Creature, reason: string): void {
  if (!has(creature, "uncleaned")) return;
  play.removeCondition(creature, "uncleaned", reason);
  play.log?.say(creature, t("bodyGrit.cleaned"), "good");
}

const triage: Move = {
  costs: ["action"],
  care: true,
  target: "other",
  forbids: (context) =>
    isBleeding(context) ?? untrained(context) ?? (has(context.target, "triaged") ? why("alreadyBound") : undefined),
  run(play, context) {
    if (medicine(play, context, 8).success) dress(play, context.target, "triaged", 2);
    else play.log?.say(context.target, t("bleed.goesOn"), "bad", { offer: "dying" });
  },
};

/** The book's table of hit points restored is lost, so `amount` asks for them. */
function aid(tried: string, uses: number, dc: (context: MoveContext) => number, mendsInjury = false): Move {
  return {
    costs: [],
    care: true,
    target: "any",
    amount: ({ actor }) => ({ min: 0, max: 20, initial: uses * proficiencyBonus(actor) }),
    forbids(context) {
      const { target } = context;
      const isNeeded =
        bodyLost(target) > 0 || has(target, "uncleaned") || (mendsInjury && target.system.injuryTokens.length > 0);
      return (
        isAlive(context) ??
        (isNeeded ? cannotBeStabilized(target) : why("bodyWhole")) ??
        triedAlready(context, tried) ??
        skilledCare(context, uses)
      );
    },
    run(play, context) {
      const { target, amount } = context;
      useKit(play, context, ["healer"], uses);
      noteTry(play, target, tried);
      if (!medicine(play, context, dc(context)).success) return;
      cleanWound(play, target, "treatment");
      const restored = Math.min(amount, bodyLost(target));
      if (restored > 0) play.rules.vitality.heal(play, target, restored);
      if (has(target, "dying")) stabilize(play, target);
      const [token] = mendsInjury ? target.system.injuryTokens : [];
      if (!token) return;
      play.remove(target, "tokens", token, "treatment");
      play.log?.say(target, t("bodyGrit.injuryAverted"), "good");
    },
  };
}

const ailing = ({ system }: Creature, key: string) =>
  system.conditions.filter((entry) => entry.key === key && entry.source !== IMPOSED);

const complaints = ({ target }: MoveContext) => [
  ...["poisoned", "diseased"].filter((key) => ailing(target, key).length > 0),
  ...(target.system.attributes.exhaustion > 0 ? ["exhausted"] : []),
];

const secondAid: Move = {
  costs: [],
  care: true,
  target: "any",
  variants: complaints,
  variantGroup: "bodyGrit.secondAid",
  forbids: (context) =>
    isAlive(context) ??
    (complaints(context).length > 0 ? undefined : why("noComplaint")) ??
    triedAlready(context, "secondAidTried") ??
    skilledCare(context),
  run(play, context) {
    const { target, variant } = context;
    useKit(play, context, ["healer"]);
    noteTry(play, target, "secondAidTried");
    if (!medicine(play, context, 5).success) return;
    const cured = ailing(target, variant);
    if (variant === "exhausted") easeExhaustion(play, target, 1, "treatment");
    else endConditions(play, target, (entry) => cured.includes(entry));
  },
};

function riskTheMind(play: Play, patient: Creature): void {
  if (saveAgainst(play, patient, 20, { label: t("bodyGrit.brainDamage"), key: "brain" }) < 0) {
    const label = t("bodyGrit.brainDamage");
    const total = play.rollTotal({ key: "scoreLost", actor: patient.id, label, count: 1, faces: 6 });
    const ability = ABILITIES[total - 1] ?? "con";
    play.addCondition(patient, "brainDamaged", "treatment", { source: ability });
    play.log?.say(patient, t("bodyGrit.losesScore", { points: 1, ability: t(`ability.${ability}`) }), "grave", {
      total,
    });
  }
  if (saveAgainst(play, patient, 15, { label: t("bodyGrit.stress"), key: "stress", ability: "cha" }) < 0)
    play.log?.say(patient, t("bodyGrit.shaken"), "warning");
}

const reviveBody: Move = {
  costs: [],
  care: true,
  target: "other",
  forbids(context) {
    const { target, stage } = context;
    const death = condition(target, "dead");
    if (!death) return why("patientAlive");
    const { hp } = target.system.attributes;
    if (stage.now - death.since > 5 * MINUTE || death.count > 0 || hp.max <= 0 || hp.value > 0) return why("tooLate");
    return cannotBeStabilized(target) ?? skilledCare(context);
  },
  run(play, context) {
    const { target } = context;
    const death = condition(target, "dead");
    if (!death) return;
    useKit(play, context, ["healer"]);
    // The attempt takes five minutes, so there is only the one.
    if (!medicine(play, context, 25).success) return play.patch(target, "conditions", death, { count: 1 }, "treatment");
    play.removeCondition(target, "dead", "treatment");
    passOut(play, target);
    if (play.stage.now - death.since > MINUTE) riskTheMind(play, target);
  },
};

const brainDamage = loweringScores(
  ({ system }, ability) =>
    system.conditions.filter(({ key, source }) => key === "brainDamaged" && source === ability).length,
  "bodyGrit.lostToBrainDamage",
);

export const medicalAid: RuleModule = {
  id: "medical-aid",
  default: false,
  requires: ["body-grit", "old-school-bleeding"],
  moves: rechecked({
    triage,
    bodyAid: aid("bodyAidTried", 1, ({ actor, target }) => (actor === target ? 15 : 10)),
    priorityAid: aid("priorityAidTried", 2, () => 20, true),
    secondAid,
    reviveBody,
  }),
  on: {
    read: brainDamage.read,
    gauges: (creature, rules) => [
      ...(has(creature, "uncleaned") && !isDead(creature)
        ? [{ label: t("bodyGrit.sepsisRisk"), value: SEPSIS_CHANCE, note: t("status.uncleaned") }]
        : []),
      ...brainDamage.gauges(creature, rules),
    ],
    afterDamage(play, creature, { nonlethal }) {
      const isCut =
        !nonlethal && !isDead(creature) && creature.system.attributes.hp.temp === 0 && bodyMissing(creature) > 0;
      if (isCut && mattersToTheStory(creature) && feelsPain(creature) && !has(creature, "uncleaned"))
        play.addCondition(creature, "uncleaned", "damage");
    },
    magicHealed: (play, creature) => cleanWound(play, creature, "magic"),
    cleansed: (play, creature) => cleanWound(play, creature, "magic"),
    rested(play, creature, { kind, day }) {
      const dirty = isOvernight(kind) && condition(creature, "uncleaned");
      if (!dirty) return;
      play.remove(creature, "conditions", dirty, "rest");
      const label = t("bodyGrit.sepsis");
      const total = play.rollTotal({ key: `sepsis${day}`, actor: creature.id, label, count: 1, faces: 100 });
      const isSeptic = total <= SEPSIS_CHANCE;
      play.log?.say(creature, t(isSeptic ? "bodyGrit.septic" : "bodyGrit.noSepsis"), isSeptic ? "grave" : "good", {
        total,
      });
      if (isSeptic) mark(play, creature, "diseased", { source: "sepsis" }, label);
    },
  },
};
