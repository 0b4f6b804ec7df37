import * as v from "valibot";
import { type Creature, has } from "../creature";
import { situationSchema } from "../dice/d20";
import { defineAction, flag, reference, references, wholeNumber, words } from "../engine/action";
import type { Play, Procedure, Stage } from "../engine/play";
import type { Edge } from "../engine/record";
import { type AnyItem, type ItemOf, itemById } from "../items";
import type { Ruleset } from "../ruleset";
import { type Part, type Phrase, Refusal, t } from "../text";
import type { Dominance } from "../traits";
import { conditionThat } from "./conditions";
import { DOMINANCE_CALLS, dominanceBetween } from "./dominance";
import { type Cost, spend } from "./economy";
import { optionRefusal, spendSuperiority, superiorityRefusal } from "./options";

const orderSchema = v.object({
  actor: reference,
  move: reference,
  target: v.optional(reference),
  /** Foes within 5 feet. */
  threats: v.optional(references, []),
  variant: v.optional(words),
  item: v.optional(reference),
  amount: v.optional(wholeNumber(0, 10_000)),
  dominance: v.optional(v.picklist(DOMINANCE_CALLS), "auto"),
  superiority: flag,
  situation: situationSchema,
});

/** The rest come only from a card's own follow-ups; a request cannot carry them. */
export type MoveOrder = v.InferOutput<typeof orderSchema> & {
  costs?: Cost[];
  granted?: boolean;
  sure?: boolean;
  with?: string;
  edges?: Edge[];
};

export interface MoveContext {
  stage: Stage;
  rules: Ruleset;
  actor: Creature;
  /** The actor itself, for a move that has no target. */
  target: Creature;
  order: MoveOrder;
  variant: string;
  item?: AnyItem;
  /** The weapon whose attack roll stands in for a check. */
  weapon?: ItemOf<"weapon">;
  amount: number;
  dominance: Dominance;
  /** The superiority die, once rolled. */
  bonus: Part[];
}

/** Anything that a creature does other than attack. Its words are under "move.<id>" in lang/en.json. */
export interface Move {
  costs: readonly Cost[] | ((context: MoveContext) => readonly Cost[]);
  /** "any" is another creature, or else the actor itself. */
  target?: "other" | "any";
  /** The Combat Option that it is, where Fighting Styles narrow it. */
  option?: string;
  superiority?: boolean;
  /** It is offered on an item's sheet, and not among a creature's actions. */
  onItem?: boolean;
  /** It is a treatment, and is offered among those. */
  care?: boolean;
  /** It is made only when a card offers it. */
  followUpOnly?: boolean;
  /** It may be made while pinned. */
  whilePinned?: boolean;
  threats?: boolean;
  /** On a board of zones, it takes being engaged with the target. */
  inClose?: boolean;
  /** The key of its hint, where it stands in for another move of its name. */
  hint?: string;
  /** Where the variants' names are in lang/en.json, if not under "variant". */
  variantGroup?: string;
  weapon?(context: MoveContext): ItemOf<"weapon"> | undefined;
  variants?(context: MoveContext): readonly string[];
  /** The items that it could be made with or on. With none, it cannot be made. */
  items?(context: MoveContext): readonly AnyItem[];
  amount?(context: MoveContext): { min: number; max: number; initial: number };
  forbids?(context: MoveContext): Phrase | undefined;
  run(play: Play, context: MoveContext): void;
}

export const why = (key: string, values?: Phrase["with"]): Phrase => t(`illegal.${key}`, values);

export const atPeace = ({ actor, target }: MoveContext) =>
  actor.inCombat || target.inCombat ? why("inCombat") : undefined;

export const moveName = (id: string): Phrase => t(`move.${id}.name`);

/** Fills in the first variant and item that fit, where the order names none. */
export function moveContext(stage: Stage, move: Move, order: MoveOrder): MoveContext {
  const [actor, target] = [order.actor, order.target ?? order.actor].map((id) => stage.find(id));
  if (!actor || !target) throw new Refusal("missingCreature");
  const { rules } = stage;
  const dominance = dominanceBetween(actor, target, rules, order.dominance);
  const context: MoveContext = {
    stage,
    rules,
    actor,
    target: move.target ? target : actor,
    order,
    variant: "",
    amount: 0,
    dominance,
    bonus: [],
  };
  context.item = move.items?.(context).find(({ _id }) => order.item === undefined || _id === order.item);
  const given = itemById(actor, order.with);
  context.weapon = given?.type === "weapon" ? given : move.weapon?.(context);
  context.variant = order.variant ?? move.variants?.(context)[0] ?? "";
  context.amount = order.amount ?? move.amount?.(context).initial ?? 0;
  return context;
}

export function moveRefusal(move: Move, context: MoveContext): Phrase | undefined {
  const { actor, target, order, variant, item, amount, rules } = context;
  const unable =
    conditionThat(actor, "incapacitates") ?? (has(actor, "pinned") && !move.whilePinned ? "pinned" : undefined);
  if (unable) return why("unable", { status: t(`status.${unable}`) });
  if (move.followUpOnly && !order.granted) return why("followUpOnly");
  if (move.target === "other" && target === actor) return why("needsTarget");
  if (move.items && !item) return why(move.care ? "noInjuryToTreat" : "noItem");
  const range = move.amount?.(context);
  const refusal =
    move.forbids?.(context) ??
    rules.on.forbidsMove.map((hook) => hook(context)).find(Boolean) ??
    (move.option && !order.granted ? optionRefusal(actor, move.option, rules) : undefined) ??
    (order.superiority ? superiorityRefusal(actor, move) : undefined);
  if (refusal) return refusal;
  if (move.variants && !move.variants(context).includes(variant)) return why("noVariant");
  const weak = conditionThat(actor, "onlyAttacks");
  if (weak && costsOf(move, context).includes("action")) return why("unable", { status: t(`status.${weak}`) });
  return range && (amount < range.min || amount > range.max)
    ? why("amount", { min: range.min, max: range.max })
    : undefined;
}

export function costsOf(move: Move, context: MoveContext): readonly Cost[] {
  return context.order.costs ?? (typeof move.costs === "function" ? move.costs(context) : move.costs);
}

function moveFor({ rules }: Stage, { move: id }: MoveOrder): Move {
  const move = Object.hasOwn(rules.moves, id) ? rules.moves[id] : undefined;
  if (!move) throw new Refusal("unknownMove", { id });
  return move;
}

/** Apart from paying for it, so that rerolling it does not ask again whether it was legal. */
export const performMove: Procedure<MoveOrder & { bonus: Part[] }> = {
  kind: "performMove",
  sharesDice: true,
  run(play, order) {
    const move = moveFor(play.stage, order);
    const context = { ...moveContext(play.stage, move, order), bonus: order.bonus };
    move.run(play, context);
    if (context.weapon) for (const hook of play.rules.on.weaponUsed) hook(play, context.actor, context.weapon);
  },
};

export const makeMove = defineAction({
  kind: "makeMove",
  askedBy: "owner",
  acts: true,
  schema: orderSchema,
  title: ({ move }) => moveName(move),
  run(play, order: MoveOrder) {
    const move = moveFor(play.stage, order);
    const context = moveContext(play.stage, move, order);
    const refusal = moveRefusal(move, context);
    if (refusal) throw refusalOfMove(context, refusal);

    const { actor, target, variant, item, amount } = context;
    const on = { other: target === actor ? undefined : target.id, source: move.option };
    if (!costsOf(move, context).every((cost) => spend(play, actor, cost, on))) return;
    const bonus = order.superiority ? [spendSuperiority(play, actor)] : [];
    play.next(performMove, { ...order, variant, item: item?._id, amount, bonus });
  },
});

export function moveOrder(actor: Creature, move: string, more: Partial<MoveOrder> = {}): MoveOrder {
  return { ...v.parse(orderSchema, { actor: actor.id, move }), ...more };
}

export const refusalOfMove = ({ actor, order }: MoveContext, reason: Phrase) =>
  new Refusal("illegal", { name: actor.name, what: moveName(order.move), why: reason });
