import * as v from "valibot";
import type { Creature } from "../creature";
import { rollBonus, rollBonusDice, rollD20, situationEdges, situationSchema } from "../dice/d20";
import { parseFormula } from "../dice/formula";
import { wholeNumber, words } from "../engine/action";
import type { Play, Procedure } from "../engine/play";
import type { Sum } from "../engine/record";
import { explained, type Part, sumOf, type Text, t } from "../text";
import type { Aim, Held, Outcome, Swing } from "../traits";
import { DAMAGE_TYPES } from "../vocabulary";
import { eachTrait } from "./attack-setup";
import { COVER_BONUS, COVERS } from "./cover";
import { hits, outcomeOf, strike } from "./strike";
import type { WeaponUse } from "./weapon";

/** What may still change after the dice have fallen. */
export const adjustmentsSchema = v.object({
  situation: situationSchema,
  damage: v.optional(words, ""),
  /** Left out, extra damage is of the weapon's type. */
  damageType: v.optional(v.picklist(DAMAGE_TYPES)),
  dominance: v.optional(v.picklist(["attacker", "defender", "nobody"])),
  targets: v.array(v.object({ cover: v.picklist(COVERS), ac: wholeNumber(-30, 30) })),
});
export type Adjustments = v.InferOutput<typeof adjustmentsSchema>;

export interface Attack {
  actor: string;
  weapon: WeaponUse;
  traits: Held[];
  aims: Aim[];
  /** Why it hits whatever is rolled. */
  sure?: Text;
  adjustments: Adjustments;
}

/** Refuses a bad formula before any die is rolled. */
export function checkAdjustments({ situation, damage }: Adjustments, attacker: Creature): void {
  parseFormula(situation.bonus, attacker);
  parseFormula(damage, attacker);
}

/** Two kinds of cover do not add up: the better counts. */
function coverOf({ aims, adjustments }: Attack, index: number): Part {
  const cover = adjustments.targets[index]?.cover ?? "none";
  const shelter = aims[index]?.shelter;
  return shelter && shelter.value >= COVER_BONUS[cover]
    ? shelter
    : { label: t(`cover.${cover}`), value: COVER_BONUS[cover] };
}

function swingAt(play: Play, attack: Attack, index: number, bonus: Part[]): { swing: Swing; sum(): Sum } {
  const { actor, weapon, adjustments, sure } = attack;
  const aim = attack.aims[index] as Aim;
  const { target, distance, helpless, mustReroll, allyBeside, guards } = aim;
  const parts = [...weapon.toHit, ...aim.parts, ...bonus, ...rollBonusDice(play, actor, "attack", aim.dice, true)];
  const edges = [...aim.edges, ...situationEdges(adjustments.situation)];
  // All targets read the same dice, each with the advantage that holds against it.
  const request = {
    key: "attack",
    actor,
    label: t("roll.attack"),
    parts,
    edges,
    press: true,
    shared: true,
    retry: true,
    mustReroll,
  };
  const { natural, total, sum } = rollD20(play, request);
  const ac = sumOf(aim.ac) + coverOf(attack, index).value + (adjustments.targets[index]?.ac ?? 0);
  const dominance = adjustments.dominance ?? aim.dominance.holder;
  const { melee, spell } = weapon;
  return {
    sum,
    swing: {
      actor,
      target,
      index,
      melee,
      spell,
      distance,
      natural,
      total,
      ac,
      parts,
      edges,
      dominance,
      helpless,
      sure,
      allyBeside,
      guards,
      criticalFrom: weapon.criticalFrom?.value,
    },
  };
}

const TONES = { miss: "good", hit: "bad", exceptional: "bad", critical: "grave" } as const;

function report(play: Play, attack: Attack, swing: Swing, outcome: Outcome, roll: Sum): void {
  const { index, natural, total } = swing;
  const [attacker, target, aim] = [play.creature(attack.actor), play.stage.find(swing.target), attack.aims[index]];
  if (!play.log || !target || !aim) return;
  const amended = { label: t("part.amended"), value: attack.adjustments.targets[index]?.ac ?? 0 };
  const sum = { label: t("sum.ac"), ...explained([...aim.ac, coverOf(attack, index), amended]) };
  const label = attack.aims.length > 1 ? t("roll.attackOn", { name: target.name }) : t("roll.attack");
  if (index === 0 || !target.hidden) play.log.explain(attacker, { ...roll, label });

  const keen = outcome === "critical" && !swing.helpless ? attack.weapon.criticalFrom?.name : undefined;
  const cause = swing.fails ?? swing.sure ?? (natural === 20 ? swing.blunted : keen);
  const text = cause ? t("condition.from", { text: t(`attack.${outcome}`), source: cause }) : t(`attack.${outcome}`);
  play.log.say(target, text, TONES[outcome], { total, sum });
  if (swing.dominance !== "nobody") {
    const why = attack.adjustments.dominance ? t("dominance.called") : aim.dominance.why;
    play.log.say(
      target,
      t("dominance.held", { name: swing.dominance === "attacker" ? attacker.name : target.name, why }),
      "aside",
    );
  }
  play.log.announce("attack", attacker, { target: swing.target, weapon: attack.weapon.name, natural, total, outcome });
}

/** A blow that only the cover stopped lands on the cover. Returns the swing at that, where it is a creature. */
function deflectedByCover(play: Play, attack: Attack, swing: Swing): Swing | undefined {
  if (swing.fails || !hits(swing.natural, swing.total, swing.ac - coverOf(attack, swing.index).value)) return undefined;
  const cover = play.stage.find(attack.aims[swing.index]?.behind ?? "");
  if (cover && play.rules.on.sparesCover.some((hook) => hook(play, swing, cover))) return undefined;
  play.log?.say(
    cover ?? play.stage.find(swing.target) ?? null,
    t(cover ? "attack.hitInstead" : "attack.hitsCover"),
    cover && "bad",
  );
  return cover && { ...swing, target: cover.id, ac: swing.total, helpless: false, dominance: "nobody" };
}

export const rollAttack: Procedure<Attack> = {
  kind: "attack",
  run(play, attack) {
    const { weapon, aims, adjustments } = attack;
    const { rules } = play;
    const attacker = play.creature(attack.actor);
    const bonus = rollBonus(play, attacker, "situational", adjustments.situation.bonus);
    const rolls = aims.map((_, index) => swingAt(play, attack, index, bonus));
    const swings = rolls.map(({ swing }) => swing);
    eachTrait(rules, attack.traits, (trait, value) => void trait.rolled?.(play, swings, weapon, value));
    if (play.log) for (const { swing, sum } of rolls) report(play, attack, swing, outcomeOf(swing, rules), sum());
    const traits = [...attack.traits];
    for (const hook of rules.on.attackRolled) hook(play, swings, weapon, traits);

    const type = adjustments.damageType ?? weapon.damage[0]?.type ?? "bludgeoning";
    const extra = adjustments.damage
      ? [{ type, formula: parseFormula(adjustments.damage, attacker), bonuses: [] }]
      : [];
    for (const swing of swings) {
      const outcome = outcomeOf(swing, rules);
      if (eachTrait(rules, traits, (trait) => trait.resolves?.(play, swing, outcome, weapon) || undefined)) continue;
      const struck = outcome === "miss" ? deflectedByCover(play, attack, swing) : swing;
      // A blow on the cover is a step of its own, so that the target never inherits that creature's reactions.
      const name = struck === swing ? swing.index : `${swing.index}cover`;
      if (struck) play.next(strike, { actor: struck.target, swing: struck, weapon, traits, extra }, name);
      else for (const hook of rules.on.missed) hook(play, swing);
    }
  },
};
