import * as v from "valibot";
import type { Creature } from "../creature";
import { situationSchema, useUp } from "../dice/d20";
import { defineAction, flag, reference, references, wholeNumber, words } from "../engine/action";
import type { ItemOf } from "../items";
import { type Text, t } from "../text";
import type { Held } from "../traits";
import { DAMAGE_TYPES } from "../vocabulary";
import { rollAttack } from "./attack-roll";
import { eachTrait, setUpAttack } from "./attack-setup";
import { COVERS } from "./cover";
import { DOMINANCE_CALLS } from "./dominance";
import { type Cost, spend } from "./economy";
import { feet, groundSchema } from "./ground-schema";
import { spendSuperiority } from "./options";
import { addDamage, addToHit } from "./trait-tools";
import { UNARMED, type WeaponUse } from "./weapon";

const orderSchema = v.object({
  actor: reference,
  /** A weapon, a shield that can bash, or "unarmed". */
  item: reference,
  targets: references,
  damageType: v.optional(v.picklist(DAMAGE_TYPES)),
  ammunition: v.optional(reference),
  maneuver: v.optional(reference),
  /** The location aimed at, under a rule that has them. */
  calledShot: v.optional(reference),
  twoHanded: flag,
  thrown: flag,
  nonlethal: flag,
  opportunity: flag,
  superiority: flag,
  /** With a Free-Handed shield: keep its AC, and take disadvantage. */
  keepGuard: flag,
  onTripod: flag,
  /** Feet run before a charge, and the better of the mount's Strength and Constitution modifiers. */
  run: v.optional(wholeNumber(0, 1000), 20),
  mountMight: v.optional(wholeNumber(-5, 10), 0),
  /** These three hold for every target that `ground` does not speak for. */
  distance: feet,
  cover: v.optional(v.picklist(COVERS), "none"),
  flanking: flag,
  /** For Sneak Attack. */
  allyBeside: flag,
  ground: groundSchema,
  /** Foes within 5 feet of the attacker. */
  threats: v.optional(references, []),
  dominance: v.optional(v.picklist(DOMINANCE_CALLS), "auto"),
  extraDamage: v.optional(words, ""),
  situation: situationSchema,
});

/** The last four come only from a card's own follow-ups; a request cannot carry them. */
export type AttackOrder = v.InferOutput<typeof orderSchema> & {
  costs?: Cost[];
  sure?: Text;
  traits?: Held[];
  /** A power's attack: what stands in for a weapon, and its figures. */
  cast?: { item: ItemOf<"weapon">; use: Pick<WeaponUse, "toHit" | "damage" | "rider" | "magic">; facts: string[] };
};

export function attackOrder(
  attacker: Creature,
  item: string,
  targets: string[],
  more: Partial<AttackOrder> = {},
): AttackOrder {
  return { ...v.parse(orderSchema, { actor: attacker.id, item, targets }), ...more };
}

/** Pays for the attack, and fixes the weapon and the targets as they are now, so that amending it starts from the same facts. */
export const declareAttack = defineAction({
  kind: "declareAttack",
  askedBy: "owner",
  acts: true,
  sharesDice: true,
  schema: orderSchema,
  title: ({ actor, item }, stage) =>
    item === UNARMED ? t("weapon.unarmed") : (stage.find(actor)?.items.find(({ _id }) => _id === item)?.name ?? ""),
  run(play, order: AttackOrder) {
    const { setup, aimings } = setUpAttack(play.stage, order);
    const { attacker, weapon, traits, costs } = setup;
    if (order.maneuver) play.log?.say(attacker, t(`maneuver.${order.maneuver}.name`));
    else if (order.opportunity && !order.costs) play.log?.say(attacker, t("action.opportunity"));

    const source = play.rules.traits[order.maneuver ?? ""]?.maneuver?.option;
    const on = { item: weapon.item, other: order.targets[0], source };
    if (!costs.every((cost, index) => spend(play, attacker, cost, index === 0 ? on : {}))) return;
    const isCalledOff = eachTrait(
      play.rules,
      traits,
      (trait, value) => trait.pay?.(play, setup, value) === false || undefined,
    );
    if (isCalledOff) return;
    if (order.superiority) {
      const { label, value } = spendSuperiority(play, attacker);
      addToHit(setup, label, value);
      addDamage(setup, label, value);
    }
    for (const { aim, modifiers } of aimings) {
      useUp(play, modifiers);
      for (const hook of play.rules.on.aimTaken) hook(play, attacker, aim);
    }

    const aims = aimings.map(({ aim }) => aim);
    const targets = aims.map((_, index) => ({ cover: order.ground[index]?.cover ?? order.cover, ac: 0 }));
    const adjustments = { situation: order.situation, damage: order.extraDamage, targets };
    play.next(rollAttack, { actor: attacker.id, weapon, traits, aims, sure: order.sure, adjustments });
  },
});
