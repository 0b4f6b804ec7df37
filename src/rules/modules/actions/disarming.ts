import { attempt, passiveSave } from "../../core/contest";
import { grantedMove, offerFollowUp } from "../../core/follow-up";
import { carriedShield, hasFreeHand, isHeldInHand, meleeWeapons, wielded } from "../../core/hands";
import { heldBy, letGoWith, snares } from "../../core/holds";
import { type Move, type MoveContext, why } from "../../core/moves";
import { named, sizeEdges } from "../../core/trait-tools";
import { weaponOf } from "../../core/weapon";
import { type Creature, has } from "../../creature";
import { isExceptional } from "../../dice/d20";
import type { Play } from "../../engine/play";
import type { Edge } from "../../engine/record";
import { type AnyItem, findProperty } from "../../items";
import { t } from "../../text";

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
  edges.push(...sizeEdges(actor, target));
  const grip =
    item?.type === "weapon" && (["twoHanded", "versatile"] as const).find((key) => findProperty(item.system, key));
  if (grip === "twoHanded" || (grip && hasFreeHand(target, rules))) edges.push({ label: named(grip), sign: -1 });
  return edges;
}

export function dropItem(play: Play, owner: Creature, { _id, name }: AnyItem): void {
  play.patchItem(owner, _id, { equipped: false, dropped: true }, "disarmed");
  play.log?.say(owner, t("gear.dropped", { item: name }), "bad", { offer: "dropped" });
  letGoWith(play, owner, _id);
}

/** The target drops it, and the actor may catch it. */
export function knockAway(play: Play, { actor, target }: MoveContext, item: AnyItem): void {
  dropItem(play, target, item);
  offerFollowUp(play, actor, "seize", [grantedMove(actor, "seize", { target: target.id, item: item._id }, item.name)]);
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
      knockAway(play, context, item);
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
