import { boonsOf } from "../../boons/held";
import { acAgainst } from "../../core/armor-class";
import { MINUTE } from "../../core/clock";
import { endConditions, mark } from "../../core/conditions";
import { attempt, contest, fixedDc } from "../../core/contest";
import { grantedMove, offerFollowUp, provoke } from "../../core/follow-up";
import { meleeWeapons } from "../../core/hands";
import { takeHold } from "../../core/holds";
import { die } from "../../core/life";
import { atPeace, type Move, type MoveContext, moveName, why } from "../../core/moves";
import { UNARMED, weaponOf } from "../../core/weapon";
import { abilityModifier, type Creature, hasMarkFrom, isDead } from "../../creature";
import { MAX_DICE } from "../../dice/formula";
import type { Play } from "../../engine/play";
import { isCrowd } from "../../hordes/crowd";
import { clamp } from "../../numbers";
import { castingClass } from "../../powers/slots";
import type { RuleModule } from "../../ruleset";
import { isObject } from "../../siege/data";
import { alertnessOf, isSenseless } from "../../stealth/perception";
import { isHiddenFrom } from "../../stealth/unseen";
import { explained, t } from "../../text";
import { challengeOf, loreOf } from "./lore";

/** By row, the highest d20 that fails, that scrambles, and that comes to a struggle. */
const ROWS = [
  [0, 1, 1],
  [0, 2, 3],
  [2, 4, 5],
  [3, 5, 6],
  [4, 6, 8],
  [5, 8, 10],
  [6, 9, 12],
  [7, 10, 14],
  [8, 11, 15],
  [9, 13, 17],
  [10, 14, 19],
] as const;
const LAST_ROW = ROWS.length - 1;

export function outcomeOfTakedown(row: number, d20: number): "fail" | "scramble" | "subdue" | "clean" {
  const [fail, scramble, subdue] = ROWS[clamp(row, 0, LAST_ROW)] ?? ROWS[0];
  return d20 <= fail ? "fail" : d20 <= scramble ? "scramble" : d20 <= subdue ? "subdue" : "clean";
}

const WARINESS: Record<string, number> = { unaware: -2, alert: 0, suspicious: 1, searching: 2 };
const WARINESS_AS_SET = { unaware: "unaware", low: "alert", high: "suspicious" };
const NO_VITALS = ["construct", "elemental", "ooze", "undead"];

const weaponInHand = ({ actor, rules }: MoveContext) => meleeWeapons(actor)[0] ?? weaponOf(actor, UNARMED, rules);

function isBeyond(context: MoveContext): boolean {
  const { actor, target } = context;
  const { details, traits } = target.system;
  const shrugsOff = [...traits.dr.value, ...traits.di.value];
  return (
    target.kind === "character" ||
    isDead(target) ||
    isCrowd(target) ||
    isObject(target) ||
    details.cr >= actor.system.details.level ||
    details.cr > LAST_ROW ||
    NO_VITALS.includes(details.type.value) ||
    boonsOf(target, "legendaryResistance").length > 0 ||
    weaponInHand(context).system.damage.types.every((type) => shrugsOff.includes(type))
  );
}

function raiseAlarm(play: Play, { actor, target }: MoveContext): void {
  play.log?.say(target, t("oldSchool.takedown.alarm"), "bad");
  endConditions(play, actor, ({ key }) => key === "hiding");
  provoke(play, target, actor);
}

function bestModifier(creature: Creature): number {
  const casts = creature.items.some(({ type }) => type === "spell");
  const casting = castingClass(creature, { class: "", lists: [] })?.system.casting.ability;
  const magic = casts ? [casting ?? creature.system.attributes.spellcasting] : [];
  return Math.max(...(["str", "dex", ...magic] as const).map((ability) => abilityModifier(creature, ability)));
}

function winsStruggle(play: Play, { actor, target }: MoveContext, d20: number): boolean {
  const count = clamp(d20 + bestModifier(actor), 1, MAX_DICE);
  const label = t("fall.dice", { count, faces: 6 });
  const total = play.rollTotal({ key: "struggle", actor: actor.id, label, count, faces: 6 });
  const wins = total >= target.system.attributes.hp.value;
  const text = t(wins ? "oldSchool.takedown.overpowers" : "oldSchool.takedown.struggleLost");
  play.log?.say(actor, t("condition.from", { text, source: label }), wins ? "good" : "bad", { total });
  return wins;
}

/** Whether each way out of a scramble works. */
const SCRAMBLES: Record<string, (play: Play, context: MoveContext) => boolean> = {
  scrambleSilence(play, context) {
    const { actor, target } = context;
    const ac = acAgainst(play, target, actor);
    const edges = [{ label: moveName("scramble"), sign: 1 as const }];
    const { success } = attempt(play, context, { using: weaponInHand(context), edges, botches: true }, ac);
    if (success) die(play, target, "takenDown");
    return success;
  },
  scrambleSubdue(play, context) {
    const { success } = contest(play, context, { using: ["ath", "acr"] }, ["ath", "acr"]);
    for (const key of success ? ["grappled", "restrained", "gagged"] : [])
      takeHold(play, context.actor, context.target, key);
    return success;
  },
  scrambleAbort: (play, context) => contest(play, context, { using: ["ste"] }, ["prc"]).success,
  scrambleRedirect: (play, context) => contest(play, context, { using: ["dec"] }, ["ins"]).success,
};

const scramble: Move = {
  costs: [],
  target: "other",
  followUpOnly: true,
  variants: () => Object.keys(SCRAMBLES),
  forbids: (context) => atPeace(context) ?? (isDead(context.target) ? why("beyondTakedown") : undefined),
  run(play, context) {
    if (SCRAMBLES[context.variant]?.(play, context))
      play.log?.say(context.target, t("oldSchool.takedown.quiet"), "good");
    else raiseAlarm(play, context);
  },
};

function findsAWay(play: Play, context: MoveContext): boolean {
  const { actor, target } = context;
  const how = { using: loreOf(target), label: t("oldSchool.takedown.study") };
  if (challengeOf(target) < 2 || attempt(play, context, how, fixedDc(challengeOf(target))).success) return true;
  mark(play, actor, "baffled", { other: target.id, endsAt: play.stage.now + 10 * MINUTE });
  return false;
}

const strike: Move = {
  costs: [],
  target: "other",
  variants: () => ["asSet", ...Object.keys(WARINESS)],
  variantGroup: "oldSchool.wariness",
  forbids(context) {
    const { actor, target, rules } = context;
    if (!isHiddenFrom(actor, target, rules)) return atPeace(context) ?? why("notHiddenFrom");
    if (hasMarkFrom(actor, "baffled", target.id)) return why("unable", { status: t("status.baffled") });
    // One reason for all, so that it gives away none of the target's figures.
    return atPeace(context) ?? (isBeyond(context) ? why("beyondTakedown") : undefined);
  },
  run(play, context) {
    const { actor, target, variant } = context;
    if (!findsAWay(play, context)) return;
    const state =
      variant !== "asSet" ? variant : isSenseless(target) ? "unaware" : WARINESS_AS_SET[alertnessOf(target)];
    const row = explained([
      { label: t("field.cr"), value: challengeOf(target) },
      { label: t(`oldSchool.wariness.${state}`), value: WARINESS[state] ?? 0 },
    ]);
    const ask = { key: "takedown", actor: actor.id, label: moveName("takedown"), count: 1, faces: 20, press: true };
    const total = play.rollTotal(ask);
    const outcome = outcomeOfTakedown(row.total, total);
    play.log?.explain(target, { label: t("oldSchool.takedown.row"), ...row });
    play.log?.say(actor, t(`oldSchool.takedown.${outcome}`), outcome === "clean" ? "good" : "warning", { total });

    if (outcome === "fail") return raiseAlarm(play, context);
    if (outcome === "clean" || (outcome === "subdue" && winsStruggle(play, context, total)))
      return die(play, target, "takenDown");
    const ways = Object.keys(SCRAMBLES).map((way) =>
      grantedMove(actor, "scramble", { target: target.id, variant: way }),
    );
    offerFollowUp(play, actor, "scramble", ways);
  },
};

export const takedown: RuleModule = { id: "takedown", default: false, moves: { takedown: strike, scramble } };
