import { DAY, HOUR, WEEK } from "../../core/clock";
import { mark } from "../../core/conditions";
import { startDying } from "../../core/life";
import { atPeace, type Move, type MoveContext, why } from "../../core/moves";
import { has, isDead, suffersWounds } from "../../creature";
import type { Play, Procedure } from "../../engine/play";
import type { InjuryData } from "../../items";
import { t } from "../../text";
import { cureInjury, mendingTime } from "../injuries/course";
import { hasEffect, injuriesOf } from "../injuries/effects";
import { fallIfOverLimit, openWound } from "../wounds/open-wounds";
import { lacksKit, useKit } from "./kits";
import { isAlive, medicine } from "./treatment";

const CARE_DC = 15;
const BOTCHED_BY = -5;

const injuriesThat =
  (matches: (injury: InjuryData) => boolean) =>
  ({ target }: MoveContext) =>
    injuriesOf(target).filter(({ system }) => system.begun && matches(system));
const injuryIn = ({ item }: MoveContext) => (item?.type === "injury" ? item : undefined);

function waitUntil(time: number | null | undefined, { stage }: MoveContext) {
  return typeof time === "number" && stage.now < time
    ? why("tooSoon", { hours: Math.ceil((time - stage.now) / HOUR) })
    : undefined;
}

/** An hour and a use to begin with, and one more of each for every 5 points of DC. */
const surgeryHours = ({ cure }: InjuryData) => 1 + Math.floor(cure.surgeryDc / 5);

/** An assistant is someone who has given Help with Medicine, and uses up supplies too. */
function surgeryUses(context: MoveContext): number {
  const injury = injuryIn(context);
  const isAssisted = context.actor.system.conditions.some(({ key, source }) => key === "helped" && source === "med");
  return injury ? surgeryHours(injury.system) + Number(isAssisted) : 1;
}

const asksForSaves = (injury: InjuryData) => hasEffect(injury, "pain", "restSave", "queasy");
const awaitsSplint = ({ healsAt, splintBy }: InjuryData) => healsAt === null && splintBy !== null;

export const isCrooked = (injury: InjuryData, now: number) => awaitsSplint(injury) && now > (injury.splintBy ?? now);

/** A second success eases the saves again, or frees a crooked bone, and does nothing more. */
export function surgeryHelps(injury: InjuryData, now: number): boolean {
  const { cure, healsAt, operated } = injury;
  if (asksForSaves(injury) || isCrooked(injury, now)) return true;
  return !operated && (cure.magic > 1 || cure.days > 0 || cure.restDays > 0 || healsAt !== null);
}

/** Whether a patient whom the knife has felled is dying too is the GM's to say. */
export const surgeryGoesWrong: Procedure<{ actor: string }> = {
  kind: "surgeryGoesWrong",
  run(play, { actor }) {
    const patient = play.creature(actor);
    if (!has(patient, "knockedOut") || has(patient, "dying") || isDead(patient)) return;
    const options = [{ id: "dying", label: t("care.startsDying"), hint: t("choice.gmsCall") }];
    if (play.choose({ key: "dying", actor: null, label: patient.name, options, optional: true }) !== "dying") return;
    play.add(patient, "hp", -patient.system.attributes.hp.value, "treatment");
    startDying(play, patient, true);
  },
};

function improve(play: Play, context: MoveContext): void {
  const injury = injuryIn(context);
  if (!injury) return;
  const { now } = play.stage;
  const { healsAt, operated } = injury.system;
  const hastened = healsAt !== null && !operated ? { healsAt: now + Math.ceil((healsAt - now) / 2) } : {};
  // A limb that knit crooked is broken again, and can be splinted afresh.
  const rebroken = awaitsSplint(injury.system) ? { splintBy: now + WEEK } : {};
  play.patchItem(context.target, injury._id, { operated: true, ...hastened, ...rebroken }, "treatment");
  play.log?.say(context.target, t("care.operated", { injury: injury.name }), "good");
  if (asksForSaves(injury.system)) mark(play, context.target, "eased", { item: injury._id, endsAt: now + WEEK });
}

export const INJURY_CARE: Record<string, Move> = {
  /** A splint, or the one treatment that lets frostbite mend. It starts the injury's clock. */
  setInjury: {
    costs: [],
    care: true,
    target: "any",
    items: injuriesThat(({ cure, healsAt }) => cure.needs !== "nothing" && healsAt === null),
    forbids(context) {
      const injury = injuryIn(context)?.system;
      return (
        isAlive(context) ??
        atPeace(context) ??
        (injury && isCrooked(injury, context.stage.now) ? why("knitCrooked") : waitUntil(injury?.tendAt, context))
      );
    },
    run(play, context) {
      const injury = injuryIn(context);
      if (!injury) return;
      const { now } = play.stage;
      const days = mendingTime(injury.system) / DAY;
      const { success } = medicine(play, context, CARE_DC);
      if (success && days === 0) return cureInjury(play, context.target, injury, "medicine");
      play.patchItem(
        context.target,
        injury._id,
        success ? { healsAt: now + days * DAY, tendAt: now } : { tendAt: now + DAY },
        "treatment",
      );
      play.log?.say(
        context.target,
        t(success ? "care.set" : "care.notSet", { injury: injury.name, days }),
        success ? "good" : "bad",
      );
    },
  },

  rebreak: {
    costs: [],
    care: true,
    target: "other",
    items: (context) => injuriesThat((injury) => isCrooked(injury, context.stage.now))(context),
    forbids: (context) => isAlive(context) ?? atPeace(context),
    run(play, { target, item }) {
      if (!item) return;
      play.patchItem(target, item._id, { splintBy: play.stage.now + WEEK }, "treatment");
      play.log?.say(target, t("care.rebroken", { injury: item.name }), "bad");
    },
  },

  tendInjury: {
    costs: [],
    care: true,
    target: "any",
    items: injuriesThat(({ cure }) => cure.successes > 0),
    forbids: (context) => isAlive(context) ?? atPeace(context) ?? waitUntil(injuryIn(context)?.system.tendAt, context),
    run(play, context) {
      const injury = injuryIn(context);
      if (!injury) return;
      const { cure, tended } = injury.system;
      const done = tended + Number(medicine(play, context, CARE_DC).success);
      if (done >= cure.successes) return cureInjury(play, context.target, injury, "medicine");
      play.patchItem(
        context.target,
        injury._id,
        { tended: done, tendAt: play.stage.now + cure.every * DAY },
        "treatment",
      );
      play.log?.say(context.target, t("care.tended", { injury: injury.name, done, of: cure.successes }));
    },
  },

  surgery: {
    costs: [],
    care: true,
    target: "other",
    items: injuriesThat(() => true),
    forbids(context) {
      const isSurgeon = context.actor.system.skills.med.value > 0;
      const injury = injuryIn(context)?.system;
      return (
        isAlive(context) ??
        atPeace(context) ??
        (isSurgeon ? undefined : why("notSurgeon")) ??
        waitUntil(injury?.surgeryAt, context) ??
        (injury && !surgeryHelps(injury, context.stage.now) ? why("surgeryNoHelp") : undefined) ??
        lacksKit(context, ["surgeon"], surgeryUses(context))
      );
    },
    run(play, context) {
      const { target } = context;
      const injury = injuryIn(context);
      if (!injury) return;
      useKit(play, context, ["surgeon"], surgeryUses(context));
      play.log?.say(context.actor, t("repair.takes", { minutes: 60 * surgeryHours(injury.system) }), "aside");
      play.patchItem(target, injury._id, { surgeryAt: play.stage.now + WEEK }, "treatment");
      const { success, margin } = medicine(play, context, injury.system.cure.surgeryDc);
      if (success) return improve(play, context);
      play.log?.say(target, t("care.noBetter", { injury: injury.name }), "bad");
      if (margin > BOTCHED_BY || !suffersWounds(target) || !play.figures(target).wounds) return;
      for (let count = 0; count < -margin; count++)
        openWound(play, target, { type: "slashing", source: "", secret: false }, "treatment");
      fallIfOverLimit(play, target);
      if (has(target, "knockedOut")) play.next(surgeryGoesWrong, { actor: target.id });
    },
  },
};
