import * as v from "valibot";
import type { Creature } from "../creature";
import { gatherModifiers, rollBonus, rollD20, situationEdges, situationSchema, stackEdges } from "../dice/d20";
import { parseFormula } from "../dice/formula";
import { defineAction, flag, reference, references, wholeNumber, words } from "../engine/action";
import type { Play, Procedure } from "../engine/play";
import type { Edge } from "../engine/record";
import type { Ruleset, Swing } from "../ruleset";
import { explained, type Part, Refusal, sumOf, t } from "../text";
import { DAMAGE_TYPES } from "../vocabulary";
import { conditionThat, requireAbleToAct } from "./conditions";
import { outcomeOf, strike } from "./strike";
import { type WeaponUse, weaponOf, wield } from "./weapon";

export const COVER_BONUS = { none: 0, half: 2, threeQuarters: 5 } as const;
export const COVERS = Object.keys(COVER_BONUS) as (keyof typeof COVER_BONUS)[];

/** What may still change after the dice have fallen. */
export const adjustmentsSchema = v.object({
  situation: situationSchema,
  damage: v.optional(words, ""),
  /** Left out, extra damage is of the weapon's type. */
  damageType: v.optional(v.picklist(DAMAGE_TYPES)),
  targets: v.array(v.object({ cover: v.picklist(COVERS), ac: wholeNumber(-30, 30) })),
});
export type Adjustments = v.InferOutput<typeof adjustmentsSchema>;

/** A target as it stood when the attack was declared. */
export interface Aim {
  target: string;
  ac: Part[];
  parts: Part[];
  edges: Edge[];
  helpless: boolean;
}

export interface Attack {
  actor: string;
  weapon: WeaponUse;
  aims: Aim[];
  dominance: boolean;
  adjustments: Adjustments;
}

const orderSchema = v.object({
  actor: reference,
  item: reference,
  targets: references,
  damageType: v.optional(v.picklist(DAMAGE_TYPES)),
  twoHanded: flag,
  thrown: flag,
  nonlethal: flag,
  /** Left out, a melee attack is made from within 5 feet and a ranged one from farther. */
  near: v.optional(v.boolean()),
  dominance: flag,
  cover: v.optional(v.picklist(COVERS), "none"),
  extraDamage: v.optional(words, ""),
  situation: situationSchema,
});
export type AttackOrder = v.InferOutput<typeof orderSchema>;

export function modifiersAgainst(
  attacker: Creature,
  weapon: WeaponUse,
  target: Creature,
  near: boolean,
  rules: Ruleset,
) {
  return gatherModifiers({ kind: "attack", creature: attacker, ability: weapon.ability, target, near }, rules);
}

/** Fixes the weapon and the targets as they are now, so that amending the attack later starts from the same facts. */
export const declareAttack = defineAction({
  kind: "declareAttack",
  askedBy: "owner",
  acts: true,
  schema: orderSchema,
  title: ({ actor, item }, stage) => stage.find(actor)?.items.find(({ _id }) => _id === item)?.name ?? "",
  run(play, order) {
    const attacker = play.creature(order.actor);
    const weapon = wield(attacker, weaponOf(attacker, order.item), order);
    if (order.targets.length === 0) throw new Refusal("noTarget");
    requireAbleToAct(attacker);
    const near = order.near ?? weapon.melee;
    const aims = order.targets.map((id): Aim => {
      const target = play.creature(id);
      const { parts, edges } = modifiersAgainst(attacker, weapon, target, near, play.rules);
      const helpless = near && conditionThat(target, "helpless") !== undefined;
      return { target: id, ac: play.figures(target).defense.ac.parts, parts, edges, helpless };
    });
    const targets = aims.map(() => ({ cover: order.cover, ac: 0 }));
    const adjustments = { situation: order.situation, damage: order.extraDamage, targets };
    checkAdjustments(adjustments, attacker);
    play.next(rollAttack, { actor: attacker.id, weapon, aims, dominance: order.dominance, adjustments });
  },
});

/** Refuses a bad formula before any die is rolled. */
export function checkAdjustments({ situation, damage }: Adjustments, attacker: Creature): void {
  parseFormula(situation.bonus, attacker);
  parseFormula(damage, attacker);
}

function swingAt(play: Play, attack: Attack, index: number, bonus: Part[]): Swing {
  const { actor, weapon, adjustments } = attack;
  const aim = attack.aims[index] as Aim;
  const { cover = "none", ac: raised = 0 } = adjustments.targets[index] ?? {};
  const parts = [...weapon.toHit, ...aim.parts, ...bonus];
  const edges = [...aim.edges, ...situationEdges(adjustments.situation)];
  // All targets read the same dice, each with the advantage that holds against it.
  const roll = rollD20(play, {
    key: "attack",
    actor,
    label: t("roll.attack"),
    parts,
    edges,
    press: true,
    shared: true,
  });
  const ac = sumOf(aim.ac) + COVER_BONUS[cover] + raised;
  const dominance = attack.dominance || stackEdges(edges, play.rules).sign > 0;
  const { natural, total } = roll;
  const swing = {
    actor,
    target: aim.target,
    melee: weapon.melee,
    spell: weapon.spell,
    natural,
    total,
    ac,
    parts,
    edges,
    dominance,
  };

  const target = play.stage.find(aim.target);
  if (play.log && target) {
    const extras = [
      { label: t(`cover.${cover}`), value: COVER_BONUS[cover] },
      { label: t("part.amended"), value: raised },
    ];
    const outcome = outcomeOf(swing, aim.helpless, play.rules);
    const sum = { label: t("sum.ac"), ...explained([...aim.ac, ...extras]) };
    const tone = { miss: "good", hit: "bad", exceptional: "bad", critical: "grave" } as const;
    const label = attack.aims.length > 1 ? t("roll.attackOn", { name: target.name }) : t("roll.attack");
    if (index === 0 || !target.hidden) play.log.explain(play.creature(actor), { ...roll.sum(), label });
    play.log.say(target, t(`attack.${outcome}`), tone[outcome], { total, sum });
    play.log.announce("attack", play.creature(actor), {
      target: aim.target,
      weapon: weapon.name,
      natural,
      total,
      outcome,
    });
  }
  return swing;
}

export const rollAttack: Procedure<Attack> = {
  kind: "attack",
  run(play, attack) {
    const { weapon, aims, adjustments } = attack;
    const attacker = play.creature(attack.actor);
    const bonus = rollBonus(play, attacker, "situational", adjustments.situation.bonus);
    const swings = aims.map((_, index) => swingAt(play, attack, index, bonus));
    for (const hook of play.rules.on.attackRolled) hook(play, attacker, swings);

    const type = adjustments.damageType ?? weapon.damage[0]?.type ?? "bludgeoning";
    const extra = adjustments.damage
      ? [{ type, formula: parseFormula(adjustments.damage, attacker), bonuses: [] }]
      : [];
    swings.forEach((swing, index) => {
      const helpless = aims[index]?.helpless ?? false;
      if (outcomeOf(swing, helpless, play.rules) === "miss") return;
      play.next(strike, { actor: swing.target, swing, helpless, weapon, extra }, index);
    });
  },
};
