import { attempt, passive, passiveSave } from "../../core/contest";
import { grantedMove, offerFollowUp, provoke } from "../../core/follow-up";
import { carriedShield, hasFreeHand, isHeldInHand, meleeWeapons, wielded } from "../../core/hands";
import { breakGrapples, heldBy, letGo, snares } from "../../core/holds";
import { fallProne } from "../../core/life";
import { type Move, type MoveContext, why } from "../../core/moves";
import { optionRefusal } from "../../core/options";
import { named, sizeGap, workingProperty } from "../../core/trait-tools";
import { weaponOf } from "../../core/weapon";
import { type Creature, has } from "../../creature";
import { isExceptional } from "../../dice/d20";
import type { Play } from "../../engine/play";
import type { Edge } from "../../engine/record";
import { type AnyItem, findProperty } from "../../items";
import { t } from "../../text";
import { GRAPPLE_EDGE } from "./grappling";

export const tooBigToShove = ({ actor, target }: MoveContext) =>
  sizeGap(target, actor) > 1 ? why("tooBig") : undefined;
export const resistsShove = ({ target, rules }: MoveContext) => passive(target, ["ath", "acr"], rules, GRAPPLE_EDGE);

/** The token is the GM's to move. Being pushed loosens a brace, ends a grapple, and tears a creature off a weapon that holds it. */
export function push(play: Play, creature: Creature, feet: number): void {
  play.log?.say(creature, t("shove.pushed", { feet }), "bad");
  if (feet > 5) play.removeCondition(creature, "braced", "released");
  breakGrapples(play, creature);
  for (const hook of play.rules.on.moved) hook(play, creature, "forced");
  for (const { other, item, source } of snares(creature)) {
    const holder = play.stage.find(other);
    const weapon = holder?.items.find(({ _id }) => _id === item);
    if (
      !holder ||
      weapon?.type !== "weapon" ||
      source === "thrown" ||
      workingProperty(weapon, "hooked", play.rules) === undefined
    )
      continue;
    letGo(play, other, creature.id, item);
    provoke(play, holder, creature, { sure: named("hooked") });
  }
}

/** A polearm, or a weapon already wound round the target, shoves with its attack roll. */
function shovingWeapon({ actor, target, rules }: MoveContext) {
  const mayUsePolearm = rules.tuning.shovesWithPolearms && !optionRefusal(actor, "shove", rules);
  return meleeWeapons(actor).find((weapon) => {
    const isPolearm = weapon.system.group === "polearm" || findProperty(weapon.system, "reach");
    return (
      weapon.system.proficient &&
      ((mayUsePolearm && isPolearm) ||
        snares(target).some(({ item, other }) => item === weapon._id && other === actor.id))
    );
  });
}

export const shove: Move = {
  costs: ["attack"],
  target: "other",
  superiority: true,
  weapon: shovingWeapon,
  variants: () => ["trip", "push"],
  forbids: (context) =>
    tooBigToShove(context) ?? (context.order.superiority && !context.weapon ? why("noPolearm") : undefined),
  run(play, context) {
    const { target, variant, weapon } = context;
    const how = {
      using: weapon ?? (["ath"] as const),
      tags: ["footing" as const, "grapple" as const],
      label: t(`variant.${variant}`),
    };
    if (!attempt(play, context, how, resistsShove(context)).success) return;
    if (variant === "push") push(play, target, 5);
    else fallProne(play, target, true);
  },
};

function heldItems(creature: Creature): AnyItem[] {
  const shield = carriedShield(creature);
  return [
    ...wielded(creature).filter((weapon) => isHeldInHand(weapon) || findProperty(weapon.system, "worn")),
    ...(shield ? [shield] : []),
  ];
}

function disarmEdges({ actor, target, item, rules }: MoveContext): Edge[] {
  const edges: Edge[] = [];
  const hasGrip =
    heldBy(target, actor, "grappled")?.source === "opportunity" ||
    snares(target).some(({ other }) => other === actor.id);
  if (hasGrip) edges.push({ label: t("status.holding"), sign: 1 });
  if (sizeGap(actor, target) !== 0) edges.push({ label: t("field.size"), sign: sizeGap(actor, target) > 0 ? 1 : -1 });
  const grip =
    item?.type === "weapon" && (["twoHanded", "versatile"] as const).find((key) => findProperty(item.system, key));
  if (grip === "twoHanded" || (grip && hasFreeHand(target, rules))) edges.push({ label: named(grip), sign: -1 });
  return edges;
}

export function dropItem(play: Play, owner: Creature, { _id, name }: AnyItem): void {
  play.patchItem(owner, _id, { equipped: false, dropped: true }, "disarmed");
  play.log?.say(owner, t("gear.dropped", { item: name }), "bad", { offer: "dropped" });
  for (const { key, other, item } of [...owner.system.conditions])
    if (key === "holding" && item === _id) letGo(play, owner.id, other, item);
}

const droppedBy = ({ items }: Creature) =>
  items.filter(({ type, system }) => (type === "weapon" || type === "armor") && system.dropped);

export const DISARMING: Record<string, Move> = {
  disarm: {
    costs: ({ actor, target }) => [heldBy(target, actor, "pinned") ? "bonus" : "attack"],
    target: "other",
    items: ({ target }) => heldItems(target),
    weapon: ({ actor }) => meleeWeapons(actor)[0],
    run(play, context) {
      const { actor, target, item, rules, weapon = weaponOf(actor, "unarmed", rules) } = context;
      if (item?.type !== "weapon" && item?.type !== "armor") return;
      const { success, margin, natural } = attempt(
        play,
        context,
        { using: weapon, edges: disarmEdges(context) },
        passiveSave(target),
      );
      if (!success) return;
      const isStrapped = rules.traits.worn && findProperty(item.system, "worn");
      if (isStrapped && natural !== 20 && !isExceptional(margin, 0, rules))
        return play.log?.say(target, t("gear.strappedOn", { item: item.name, property: named("worn") }), "good");
      dropItem(play, target, item);
      offerFollowUp(play, actor, "seize", [
        grantedMove(actor, "seize", { target: target.id, item: item._id }, item.name),
      ]);
    },
  },

  /** It changes hands. One of a stack is left to lie, as the stack is one item. */
  seize: {
    costs: ["interaction"],
    target: "other",
    followUpOnly: true,
    items: ({ target }) => droppedBy(target).filter(({ system }) => "quantity" in system && system.quantity === 1),
    forbids: ({ actor, rules }) => (hasFreeHand(actor, rules) ? undefined : why("noFreeHand")),
    run(play, { actor, target, item }) {
      if (item?.type !== "weapon" && item?.type !== "armor") return;
      play.remove(target, "items", item, "seized");
      const system = { ...item.system, dropped: false, equipped: item.type === "weapon" };
      play.insert(actor, "items", { ...item, _id: play.stage.newId(), system } as AnyItem, "seized");
      play.log?.say(actor, t("gear.pickedUp", { item: item.name }), "good");
    },
  },

  pickUp: {
    costs: ["interaction"],
    items: ({ actor }) => droppedBy(actor),
    forbids: ({ actor }) => (has(actor, "restrained") ? why("unable", { status: t("status.restrained") }) : undefined),
    run(play, { actor, item }) {
      if (!item) return;
      play.patchItem(actor, item._id, { equipped: true, dropped: false }, "recovered");
      play.log?.say(actor, t("gear.pickedUp", { item: item.name }), "good");
    },
  },
};
