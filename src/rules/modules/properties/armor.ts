import { check, type RollEffect } from "../../content/roll-effects";
import { dueConditions, HOUR } from "../../core/clock";
import { gainSoftExhaustion } from "../../core/exhaustion";
import { type Move, why } from "../../core/moves";
import { applyRollEffects } from "../../core/roll-effects";
import { named } from "../../core/trait-tools";
import { type Piece, wornArmor, wornPieces } from "../../core/worn-armor";
import { type Creature, condition } from "../../creature";
import { findProperty } from "../../items";
import type { RuleModule } from "../../ruleset";
import { type Text, t } from "../../text";
import { BUILDS, type PropertyKey } from "../../vocabulary";
import { shedBurden } from "../rest/upkeep";

function wornWith(creature: Creature, key: PropertyKey): Piece[] {
  return wornPieces(creature).filter(({ system }) => findProperty(system, key));
}

/** A Bulky piece asks for Strength 9 at the least. */
const strengthShort = (creature: Creature, margin = 0) =>
  wornWith(creature, "bulky").some(
    ({ system }) => creature.system.abilities.str.value < Math.max(9, system.strength) + margin,
  );

function visorOf(creature: Creature) {
  const { head } = wornArmor(creature);
  const visor = head && findProperty(head.system, "visor");
  return (
    head && visor && { helm: head, isFixed: visor.value !== "", isDown: visor.value !== "" || head.system.visorDown }
  );
}

function misfits(creature: Creature): boolean {
  const { build } = creature.system.details;
  return wornPieces(creature).some(
    ({ system }) => system.frame === "cuirass" && system.fit !== "any" && build !== "any" && system.fit !== build,
  );
}

const ROLL_EFFECTS: [applies: (creature: Creature) => boolean, label: Text, effects: RollEffect[]][] = [
  [
    (creature) => strengthShort(creature, 2),
    named("bulky"),
    [check(-1, { skills: ["ath", "acr"], unlessTag: "grapple", situational: "on" })],
  ],
  [
    (creature) => wornWith(creature, "noisy").length > 0,
    named("noisy"),
    [check(-1, { skills: ["ste"], situational: "on" })],
  ],
  [
    (creature) => wornWith(creature, "stealthy").length > 0,
    named("stealthy"),
    [check(1, { skills: ["ste", "slt"], situational: "off" })],
  ],
  [
    (creature) => Boolean(visorOf(creature)?.isDown),
    named("visor"),
    [check(-1, { skills: ["prc"], situational: "on" })],
  ],
  [misfits, t("armor.misfit"), [check(-1, { abilities: ["dex"] }), { on: "save", sign: -1, abilities: ["dex"] }]],
];

const CUMBERSOME_HOURS = 8;

const isBurdened = (creature: Creature) =>
  wornWith(creature, "cumbersome").some(({ system }) => system.material !== "mithral");

const MOVES: Record<string, Move> = {
  workVisor: {
    costs: ["bonus"],
    variants: ({ actor }) => [visorOf(actor)?.isDown ? "raiseVisor" : "lowerVisor"],
    forbids: ({ actor }) => (visorOf(actor)?.isFixed === false ? undefined : why("noVisor")),
    run(play, { actor, variant }) {
      const helm = visorOf(actor)?.helm;
      if (helm) play.patchItem(actor, helm._id, { visorDown: variant === "lowerVisor" }, "visor");
      play.log?.say(actor, t(`variant.${variant}`));
    },
  },
  rollFit: {
    costs: [],
    onItem: true,
    items: ({ actor }) =>
      actor.items.filter(({ type, system }) => type === "armor" && system.frame === "cuirass" && system.fit === "any"),
    run(play, { actor, item }) {
      const total = play.rollTotal({
        key: "fit",
        actor: actor.id,
        label: t("field.fit"),
        count: 1,
        faces: 6,
        press: true,
      });
      const fit = BUILDS[Math.ceil(total / 2)] ?? "any";
      if (item) play.patchItem(actor, item._id, { fit }, "fit");
      play.log?.say(actor, t("armor.fitted", { item: item?.name ?? "", fit: t(`build.${fit}`) }), undefined, { total });
    },
  },
};

export const armorProperties: RuleModule = {
  id: "armor-properties",
  default: true,
  moves: MOVES,
  tuning: { armorLoad: strengthShort },
  on: {
    rollModifiers(context, into) {
      const { creature } = context;
      if (context.kind === "attack" || (context.kind === "save" && context.ability !== "dex")) return;
      for (const [applies, label, effects] of ROLL_EFFECTS)
        if (applies(creature)) applyRollEffects(effects, label, creature, context, into);
    },
    armorClass({ creature, attacker, flanked }, parts) {
      if (!visorOf(creature)?.isDown) return;
      parts.push({ label: named("visor"), value: 1 });
      const watched = creature.system.conditions.filter(({ key, other }) => key.endsWith("Spent") && other);
      const isUnwatched = attacker && watched.length > 0 && !watched.some(({ other }) => other === attacker.id);
      if (flanked || isUnwatched) parts.push({ label: t("armor.blindSide"), value: -2 });
    },
    initiative: (creature) => [{ label: named("bulky"), value: -2 * wornWith(creature, "bulky").length }],
    standingDc: (creature) => [{ label: named("bulky"), value: wornWith(creature, "bulky").length }],

    // The mark notes when the armor went on. Its clock is cleared once the level has been paid.
    settle(play, creature) {
      if (!isBurdened(creature)) play.removeCondition(creature, "burdened", "edited");
      else if (!condition(creature, "burdened"))
        play.addCondition(creature, "burdened", "edited", { endsAt: play.stage.now + CUMBERSOME_HOURS * HOUR + 1 });
    },
    nextDue: (creature) =>
      dueConditions(
        creature,
        (key) => key === "burdened",
        (play, burden) => {
          play.patch(creature, "conditions", burden, { endsAt: null }, "timeUp");
          if (creature.kind === "character") gainSoftExhaustion(play, creature, "cumbersome");
        },
      ),
    restBegins: shedBurden,
  },
};
