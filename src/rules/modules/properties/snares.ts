import { rollTest, sayVerdict } from "../../core/check";
import { isImmune } from "../../core/conditions";
import { attempt, fixedDc, GRAPPLE_EDGE, masteryDc, passive } from "../../core/contest";
import { takeDamage } from "../../core/damage";
import { hasMoved } from "../../core/economy";
import { grantedMove, offerFollowUp, provoke } from "../../core/follow-up";
import { carriedShield, meleeWeapons } from "../../core/hands";
import { letGo, letGoWith, snares, takeHold } from "../../core/holds";
import { fallProne } from "../../core/life";
import { type Move, type MoveContext, why } from "../../core/moves";
import { hits } from "../../core/strike";
import { credit, figureIn, isBroken, named, workingProperty } from "../../core/trait-tools";
import { wield } from "../../core/weapon";
import { abilityModifier, type Condition, type Creature } from "../../creature";
import { rollFormula } from "../../dice/formula";
import type { Play, Procedure, Stage } from "../../engine/play";
import { type ItemOf, itemById } from "../../items";
import { sumOf, t } from "../../text";
import { marginOf, type Trait } from "../../traits";
import type { PropertyKey } from "../../vocabulary";
import { breakWeapon } from "../degradation/levels";
import { FOLLOW_UP_MARGIN } from "./handling";

const PLACES = {
  all: "snaredAll",
  body: "snaredBody",
  hand: "snaredHand",
  legs: "snaredLegs",
  shield: "snaredShield",
  limb: "snaredLimb",
} as const;

/** A weapon that has wound itself round a creature. */
export interface Snare {
  entry: Condition;
  holder: Creature;
  weapon: ItemOf<"weapon">;
  /** Somebody has hold of the other end. */
  isHeld: boolean;
  property(key: PropertyKey): string | undefined;
}

function snaresOn(stage: Stage, victim: Creature): Snare[] {
  return snares(victim).flatMap((entry) => {
    const holder = stage.find(entry.other);
    const weapon = holder?.items.find(({ _id }) => _id === entry.item);
    if (!holder || weapon?.type !== "weapon") return [];
    return {
      entry,
      holder,
      weapon,
      isHeld: entry.source !== "thrown",
      property: (key: PropertyKey) => workingProperty(weapon, key, stage.rules),
    };
  });
}

function placesFor(weapon: ItemOf<"weapon">, target: Creature, { rules }: Stage): string[] {
  const isTooBig = ["huge", "grg"].includes(target.system.traits.size) || target.system.details.type.value === "ooze";
  const listed = (workingProperty(weapon, "restraining", rules) ?? "")
    .toLowerCase()
    .split(/\W+/)
    .filter((place) => Object.hasOwn(PLACES, place) && (place !== "shield" || carriedShield(target)));
  return isTooBig || isImmune(target, "restrained") || listed.length === 0 ? ["limb"] : listed;
}

export const grappling: Trait = {
  pay: (play, { attacker, item }) => letGoWith(play, attacker, item._id),
  after(play, { actor, swing, weapon }) {
    const [attacker, target] = [play.creature(actor), play.creature(swing.target)];
    const item = itemById(attacker, weapon.item);
    if (marginOf(swing) < FOLLOW_UP_MARGIN || item?.type !== "weapon") return;
    // The blow itself may have broken the weapon.
    if (isBroken(item, play.rules) || isImmune(target, "grappled")) return;
    credit(play, attacker, "grappling", t("technique.opening"));
    const hint = t("followUp.bonus", { source: named("grappling") });
    const order = { target: target.id, item: item._id, amount: Number(!swing.melee) };
    offerFollowUp(
      play,
      attacker,
      "snare",
      placesFor(item, target, play.stage).map((variant) => grantedMove(attacker, "snare", { ...order, variant }, hint)),
    );
  },
};

const ownSnare = ({ stage, actor }: MoveContext, key: PropertyKey) =>
  snaresOn(stage, actor).find((snare) => snare.property(key) !== undefined);

function free(play: Play, victim: Creature, { holder, weapon }: Snare): void {
  letGo(play, holder.id, victim.id, weapon._id);
}

function snap(play: Play, victim: Creature, snare: Snare): void {
  free(play, victim, snare);
  breakWeapon(
    play,
    snare.holder,
    { item: snare.weapon._id, name: snare.weapon.name, flung: !snare.isHeld },
    named("breakable"),
  );
}

/** Chains are the Breakable weapons that deal damage; the rest are cord. */
function toughness({ weapon }: Snare) {
  return weapon.system.damage.formula === ""
    ? { dc: 12, hp: 5, ignores: 0, cutBy: ["slashing"] }
    : { dc: 20, hp: 10, ignores: 5, cutBy: ["slashing", "bludgeoning"] };
}

const BREAKABLE_AC = 10;

export const SNARE_MOVES: Record<string, Move> = {
  /** `amount` is 1 where the weapon was thrown. */
  snare: {
    costs: ["bonus"],
    target: "other",
    followUpOnly: true,
    items: ({ actor }) => actor.items.filter(({ type }) => type === "weapon"),
    weapon: ({ item }) => (item?.type === "weapon" ? item : undefined),
    run(play, context) {
      const { actor, target, item, variant, amount, rules } = context;
      if (
        item?.type !== "weapon" ||
        !attempt(play, context, { using: ["ath"], tags: ["grapple"] }, passive(target, ["acr"], rules, GRAPPLE_EDGE))
          .success
      )
        return;
      const loose = amount === 1;
      takeHold(play, actor, target, PLACES[variant as keyof typeof PLACES], {
        item: item._id,
        loose,
        source: loose ? "thrown" : "",
      });
      if (variant === "legs" && hasMoved(target)) fallProne(play, target);
      if (!loose && workingProperty(item, "suffocating", rules) !== undefined)
        takeHold(play, actor, target, "suffocating", { item: item._id });
    },
  },

  slipSnare: {
    costs: ["attack"],
    forbids: ({ stage, actor }) => (snaresOn(stage, actor).length > 0 ? undefined : why("notSnared")),
    run(play, context) {
      const [snare] = snaresOn(play.stage, context.actor);
      if (!snare) return;
      const against = { ...context, target: snare.holder };
      if (attempt(play, against, { using: ["ath", "acr"] }, masteryDc(snare.holder, snare.weapon)).success)
        free(play, context.actor, snare);
    },
  },

  /** Walking out of reach frees a snared creature, unless the weapon's head or noose has a say. */
  pullAway: {
    costs: ["movement"],
    forbids({ stage, actor }) {
      const snare = snaresOn(stage, actor).find(({ isHeld }) => isHeld);
      if (!snare) return why("notSnared");
      return ["snaredAll", "snaredLegs"].includes(snare.entry.key) ? why("noSpeed") : undefined;
    },
    run(play, context) {
      const { actor } = context;
      const snare = snaresOn(play.stage, actor).find(({ isHeld }) => isHeld);
      if (!snare) return;
      if (snare.property("suffocating") !== undefined) {
        const how = { using: ["ath", "acr"] as const, label: named("suffocating") };
        if (!attempt(play, { ...context, target: snare.holder }, how, masteryDc(snare.holder, snare.weapon)).success)
          return;
      }
      free(play, actor, snare);
      if (snare.property("hooked") !== undefined) provoke(play, snare.holder, actor, { sure: named("hooked") });
    },
  },

  /** The only way toward someone who holds a Preventing weapon on you. */
  pushIn: {
    costs: ["attack"],
    forbids: (context) => (ownSnare(context, "preventing")?.isHeld ? undefined : why("notSnared")),
    run(play, context) {
      const snare = ownSnare(context, "preventing");
      if (!snare) return;
      const dc = passive(snare.holder, ["ath", "acr"], play.rules, GRAPPLE_EDGE);
      if (!attempt(play, { ...context, target: snare.holder }, { using: ["ath"], tags: ["footing"] }, dc).success)
        return;
      play.log?.say(context.actor, t("snare.pushesIn"), "good");
      provoke(play, snare.holder, context.actor, { sure: named("preventing") });
    },
  },

  burstSnare: {
    costs: ["action"],
    forbids: (context) => (ownSnare(context, "breakable") ? undefined : why("notSnared")),
    run(play, context) {
      const { actor, order } = context;
      const snare = ownSnare(context, "breakable");
      if (!snare) return;
      const { dc } = toughness(snare);
      const roll = rollTest(play, { kind: "check", creature: actor, ability: "str" }, { situation: order.situation });
      const bursts = roll.total >= dc;
      sayVerdict(play, actor, roll, { test: named("breakable"), dc, success: bursts });
      if (!bursts) return;
      const isBarbed = dc === 12 && snare.property("ongoing") !== undefined;
      snap(play, actor, snare);
      if (!isBarbed) return;
      const value = play.rollTotal({ key: "barbs", actor: actor.id, label: snare.weapon.name, count: 2, faces: 4 });
      play.next(takeDamage, { actor: actor.id, damage: [{ type: "piercing", value }], source: snare.weapon.name });
    },
  },

  /** The damage done so far is counted on the snare. */
  cutSnare: {
    costs: ["attack"],
    items: ({ actor, rules }) =>
      meleeWeapons(actor).filter((weapon) => weapon.system.damage.formula !== "" && !isBroken(weapon, rules)),
    forbids: (context) => (ownSnare(context, "breakable") ? undefined : why("notSnared")),
    run(play, context) {
      const { actor, item } = context;
      const snare = ownSnare(context, "breakable");
      if (!snare || item?.type !== "weapon") return;
      const { natural, margin } = attempt(play, context, { using: item }, fixedDc(BREAKABLE_AC));
      if (!hits(natural, margin, 0)) return;
      const { hp, ignores, cutBy } = toughness(snare);
      const damageType = item.system.damage.types.find((type) => cutBy.includes(type));
      const [term] = wield(actor, item, { damageType }).damage;
      const rolled = term
        ? rollFormula(play, term.formula, { key: "cut", actor: actor.id, label: t("roll.damage") }).total +
          sumOf(term.bonuses)
        : 0;
      const dealt = damageType && rolled > ignores ? rolled : 0;
      play.log?.say(actor, t(dealt > 0 ? "snare.cut" : "snare.unharmed", { item: snare.weapon.name }), undefined, {
        total: rolled,
      });
      if (snare.entry.count + dealt >= hp) snap(play, actor, snare);
      else if (dealt > 0) play.patch(actor, "conditions", snare.entry, { count: snare.entry.count + dealt }, "damage");
    },
  },

  wrench: {
    costs: ["attack"],
    target: "other",
    weapon: ({ stage, actor, target }) =>
      snaresOn(stage, target).find(({ holder, isHeld }) => holder === actor && isHeld)?.weapon,
    forbids({ stage, actor, target }) {
      const isMine = snaresOn(stage, target).some(
        ({ holder, isHeld, entry }) => holder === actor && isHeld && entry.key !== "snaredLimb",
      );
      return isMine ? undefined : why("notHolding");
    },
    run(play, { actor, target, weapon }) {
      const damage = [
        { type: weapon?.system.damage.types[0] ?? "bludgeoning", value: abilityModifier(actor, "str") } as const,
      ];
      play.log?.say(actor, named("restraining"));
      play.next(takeDamage, { actor: target.id, damage, source: weapon?.name ?? "" });
    },
  },
};

export const ongoingBite: Procedure<{ actor: string }> = {
  kind: "ongoingBite",
  consequence: true,
  run(play, { actor }) {
    const victim = play.creature(actor);
    for (const [index, { entry, weapon, property }] of snaresOn(play.stage, victim).entries()) {
      const value = figureIn(property("ongoing"));
      if (value <= 0) continue;
      play.use(entry);
      play.log?.say(victim, t("snare.bites", { item: weapon.name }));
      play.next(
        takeDamage,
        { actor, damage: [{ type: weapon.system.damage.types[0] ?? "piercing", value }], source: weapon.name },
        index,
      );
    }
  },
};
