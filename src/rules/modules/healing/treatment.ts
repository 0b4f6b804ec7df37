import { attempt, fixedDc } from "../../core/contest";
import { type Move, type MoveContext, refusalOfMove, why } from "../../core/moves";
import { type Creature, has, isDead } from "../../creature";
import type { Play } from "../../engine/play";
import type { Edge } from "../../engine/record";
import { proficiencyPart } from "../../figures";
import { type Part, t } from "../../text";
import type { Skill } from "../../vocabulary";

/** A treatment's roll can stay open while the patient dies, recovers or is treated by another, so it is judged again. */
export function rechecked(moves: Record<string, Move>): Record<string, Move> {
  const recheck = (move: Move): Move => ({
    ...move,
    run(play, context) {
      const reason = move.forbids?.(context);
      if (reason) throw refusalOfMove(context, reason);
      move.run(play, context);
    },
  });
  return Object.fromEntries(Object.entries(moves).map(([id, move]) => [id, recheck(move)]));
}

export const isAlive = ({ target }: MoveContext) => (isDead(target) ? why("patientDead") : undefined);

/** The mark that a treatment leaves until its patient's next night of rest. */
export const triedAlready = ({ target }: MoveContext, key: string) =>
  has(target, key) ? why("triedAlready") : undefined;

export const noteTry = (play: Play, patient: Creature, key: string) =>
  play.addCondition(patient, key, "treatment", { untilRest: true });

/** With herbs, proficiency with the kit serves where the skill is lacking. */
export function herbLore(actor: Creature, skill: Skill): Part[] {
  const { skills, traits } = actor.system;
  return skills[skill].value === 0 && traits.tools.includes("herbalist") ? [proficiencyPart(actor)] : [];
}

/** A Medicine check against a DC that the healer knows. */
export function medicine(play: Play, context: MoveContext, dc: number, { edges = [] as Edge[], herbal = false } = {}) {
  const { actor } = context;
  const bonus = herbal ? herbLore(actor, "med") : [];
  const label = t("roll.against", { test: t("skill.med"), dc });
  return attempt(
    play,
    { ...context, target: actor, bonus },
    { using: ["med"], edges, label, on: context.target },
    fixedDc(dc),
  );
}
