import { INJURY_EFFECTS, INJURY_ROLLS, type InjuryEffectKey, listed } from "../../content/injury-effects";
import { mark } from "../../core/conditions";
import { resistances, takeDamage } from "../../core/damage";
import { gainExhaustion } from "../../core/exhaustion";
import { fallProne } from "../../core/life";
import { type Move, why } from "../../core/moves";
import { applyRollEffects } from "../../core/roll-effects";
import { saveAgainst } from "../../core/saves";
import type { Slowing } from "../../core/speed";
import { figureIn } from "../../core/trait-tools";
import { type Creature, has, isDead, isUnconscious, proficiencyBonus } from "../../creature";
import { parseFormula, rollFormula } from "../../dice/formula";
import type { Play } from "../../engine/play";
import type { Edge } from "../../engine/record";
import type { InjuryData, ItemOf } from "../../items";
import { itemsOfType } from "../../items";
import { totalOf } from "../../numbers";
import type { Points } from "../../points";
import { rememberedByItems } from "../../remembered";
import type { RuleModule } from "../../ruleset";
import { type Part, sumOf, t, unlessRefused } from "../../text";
import { holds, type Trait } from "../../traits";
import { breakWeapon } from "../degradation/levels";

export type Injury = ItemOf<"injury">;

export const injuriesOf = rememberedByItems((creature: Creature): readonly Injury[] => itemsOfType(creature, "injury"));

export function hasEffect({ effects }: InjuryData, ...keys: InjuryEffectKey[]): boolean {
  return effects.some(({ key }) => keys.includes(key));
}

/** Each injury that has one of these effects, with the effect's value. */
export function suffering(
  creature: Creature,
  ...keys: InjuryEffectKey[]
): { injury: Injury; key: InjuryEffectKey; value: string }[] {
  const injuries = injuriesOf(creature);
  if (injuries.length === 0) return [];
  return injuries.flatMap((injury) =>
    injury.system.effects.flatMap(({ key, value }) => (keys.includes(key) ? { injury, key, value } : [])),
  );
}

/** For a week after surgery, the injury's own Constitution rolls have advantage. */
export function easedBySurgery(creature: Creature, { _id }: Injury): Edge[] {
  return creature.system.conditions.some(({ key, item }) => key === "eased" && item === _id)
    ? [{ label: t("status.eased"), sign: 1 }]
    : [];
}

/** Several injuries that ask for the same save get one, at the highest DC. Surgery on one of two alike is no help. */
export function worstOf(creature: Creature, key: InjuryEffectKey): { injury: Injury; dc: number } | undefined {
  const ease = (injury: Injury) => easedBySurgery(creature, injury).length;
  return suffering(creature, key)
    .map(({ injury, value }) => ({ injury, dc: figureIn(value, 10) }))
    .sort((a, b) => b.dc - a.dc || ease(a.injury) - ease(b.injury))[0];
}

function overcomesPain(play: Play, creature: Creature, injury: Injury, dc: number): boolean {
  const faces = dc >= 15 ? 8 : 4;
  const hint = t("injury.overcomeHint", { formula: `1d${faces} + ${proficiencyBonus(creature)}` });
  const options = [
    { id: "overcome", label: t("injury.overcome"), hint },
    { id: "yield", label: t("injury.yield") },
  ];
  if (play.choose({ key: "pain", actor: creature.id, label: injury.name, options, fallback: "yield" }) !== "overcome")
    return false;
  const value =
    play.rollTotal({ key: "overcome", actor: creature.id, label: injury.name, count: 1, faces }) +
    proficiencyBonus(creature);
  play.log?.say(creature, t("injury.overcome"), "bad", { total: value });
  play.next(
    takeDamage,
    { actor: creature.id, damage: [{ type: injury.system.type, value }], source: injury.name, internal: true },
    "pain",
  );
  return true;
}

function actsDespitePain(play: Play, creature: Creature): boolean {
  const pain = worstOf(creature, "pain");
  if (
    !pain ||
    saveAgainst(play, creature, pain.dc, {
      label: pain.injury.name,
      key: "pain",
      edges: easedBySurgery(creature, pain.injury),
    }) >= 0
  )
    return true;
  mark(play, creature, "wincing", { ends: "turnStart" });
  if (play.rules.tuning.overcomingPain && overcomesPain(play, creature, pain.injury, pain.dc)) return true;
  play.log?.say(creature, t("injury.losesAction"), "grave");
  return false;
}

/** What a confused creature then does is for the table to play. */
export function rattle(play: Play, creature: Creature): void {
  const shock = worstOf(creature, "rattled");
  if (!shock || isDead(creature) || isUnconscious(creature)) return;
  if (saveAgainst(play, creature, shock.dc, { label: shock.injury.name, key: "rattled", ability: "wis" }) < 0)
    play.log?.say(creature, t("injury.confused"), "bad");
}

function liverDamage(play: Play, creature: Creature): Part[] {
  return suffering(creature, "liver").flatMap(({ injury, value }) => {
    const formula = unlessRefused(() => parseFormula(value));
    return formula
      ? {
          label: injury.name,
          value: rollFormula(play, formula, { key: `liver${injury._id}`, actor: creature.id, label: injury.name })
            .total,
        }
      : [];
  });
}

const GRASP_DC = 15;
/** The book gives this save no DC. */
const JOLT_DC = 10;

export const INJURY_TRAITS: Record<string, Trait> = {
  /** The value is the injury's name. */
  numbGrip: {
    pay: (play, { attacker }, name) =>
      saveAgainst(play, attacker, GRASP_DC, { label: name, key: "grip", ability: "dex", kind: "check" }) >= 0,
  },
  jolt: {
    pay(play, { attacker, weapon }, name) {
      const holdsSteady = saveAgainst(play, attacker, JOLT_DC, { label: name, key: "jolt", ability: "dex" }) >= 0;
      if (!holdsSteady) breakWeapon(play, attacker, weapon, name);
      return holdsSteady;
    },
  },
};

export const INJURY_MOVES: Record<string, Move> = {
  handleObject: {
    costs: ["interaction"],
    forbids: ({ actor }) =>
      suffering(actor, "numbHand").length > 0 || has(actor, "clinging") ? undefined : why("handsSteady"),
    run: (play, { actor }) =>
      void saveAgainst(play, actor, GRASP_DC, {
        label: t("move.handleObject.name"),
        ability: "dex",
        kind: "check",
        press: true,
      }),
  },
  drink: {
    costs: [],
    forbids: ({ actor }) => (suffering(actor, "liver").length > 0 ? undefined : why("liverSound")),
    run(play, { actor }) {
      for (const [index, { label, value }] of liverDamage(play, actor).entries()) {
        // As ordinary damage it would set the liver off a second time, so resistance is counted here.
        const hit = { actor: actor.id, damage: [], source: String(label), internal: true };
        const left = value + sumOf(resistances(actor, "poison", value, hit));
        play.next(takeDamage, { ...hit, damage: [{ type: "poison", value: left }] }, index);
      }
    },
  },
};

export const INJURY_HOOKS: Partial<Points> = {
  rollModifiers(context, into) {
    for (const item of context.creature.items) {
      for (const { key, value } of item.type === "injury" ? item.system.effects : []) {
        applyRollEffects(INJURY_ROLLS[key]?.(value) ?? [], item.name, context.creature, context, into);
      }
    }
  },
  attackTraits(setup, into) {
    const [numb] = setup.weapon.bothHands ? suffering(setup.attacker, "numbHand") : [];
    const [jittery] = holds(setup, "fragile") ? suffering(setup.attacker, "clumsyHands") : [];
    if (numb) into.unshift({ key: "numbGrip", value: numb.injury.name });
    if (jittery) into.push({ key: "jolt", value: jittery.injury.name });
  },
  slowing: (creature) =>
    suffering(creature, "lame", "halfSpeed", "limp").map(
      ({ injury, key }): Slowing => ({ label: injury.name, by: key === "limp" ? -5 : "half" }),
    ),
  handsLost: (creature) => suffering(creature, "oneHand").length,
  forbidsDash: (creature) =>
    suffering(creature, "noDash").map(({ injury }) => why("unable", { status: injury.name }))[0],
  dashed(play, creature) {
    const [lame] = suffering(creature, "lame");
    const [limp] = suffering(creature, "limp");
    if (lame) play.log?.say(creature, lame.injury.name);
    const falls =
      lame ||
      (limp && saveAgainst(play, creature, 10, { label: limp.injury.name, ability: "dex", tags: ["footing"] }) < 0);
    if (falls) fallProne(play, creature, true);
  },
  beforeAction: actsDespitePain,
  extraDamage(play, creature, type) {
    const tender = suffering(creature, "tender").filter(({ value }) => listed(value).includes(type));
    return [
      ...tender.map(({ injury }) => ({ label: injury.name, value: 1 })),
      ...(type === "poison" ? liverDamage(play, creature) : []),
    ];
  },
  saveFailed(play, creature, against) {
    const jarred = suffering(creature, "stunnedBy").find(({ value }) =>
      listed(value).some((type) => against.includes(type)),
    );
    if (jarred) mark(play, creature, "stunned", { ends: "nextTurnEnd" }, jarred.injury.name);
    if (against.includes("fear") && suffering(creature, "weakHeart").length > 0)
      gainExhaustion(play, creature, "injury");
  },
  imposes: (creature) => [
    ...suffering(creature, "condition")
      .map(({ value }) => value)
      .filter((key) => INJURY_EFFECTS.condition.pattern.test(key)),
    ...(suffering(creature, "poorSight").length > 1 ? ["blinded"] : []),
  ],
  drain: (creature) =>
    totalOf(injuriesOf(creature), ({ system }) => (hasEffect(system, "festers") ? system.drained : 0)),
};

export const overcomingPain: RuleModule = {
  id: "overcoming-pain",
  default: false,
  requires: ["injuries"],
  tuning: { overcomingPain: true },
};
