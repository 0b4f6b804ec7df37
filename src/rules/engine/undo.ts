import { dequal } from "dequal";
import type { Condition, Creature } from "../creature";
import { type AnyItem, itemById } from "../items";
import { type Phrase, Refusal, t } from "../text";
import {
  applyToStage,
  type Change,
  counterOf,
  findEntry,
  type ItemCounter,
  idOf,
  inverseOf,
  itemField,
  MAX_EXHAUSTION,
  PARTY,
} from "./changes";
import type { Procedure, Stage } from "./play";
import type { Card, Step } from "./record";

export interface Placed {
  card: Card;
  step: Step;
}

/** The ids of the entries that a step added or altered. */
function entriesLeftBy(step: Step): string[] {
  return step.changes.flatMap((change) => {
    if (change.op === "insert") return [idOf(change.entry)];
    return change.op === "patch" ? [change.id] : [];
  });
}

/**
 * The given steps and all that followed from them, latest first.
 * Refuses where somebody's own later action relied on one of them, as that is not ours to take back.
 */
export function dependantsOf(
  roots: readonly Placed[],
  cards: readonly Card[],
  { procedures, withChildren }: { procedures: ReadonlyMap<string, Procedure>; withChildren: boolean },
): Placed[] {
  const live = cards.flatMap((card) =>
    card.steps.filter(({ state }) => state !== "undone").map((step) => ({ card, step })),
  );
  const chain = new Map(roots.filter(({ step }) => step.state !== "undone").map((placed) => [placed.step, placed]));
  const blockers = new Set<Step>();

  for (const { card, step } of chain.values()) {
    const takesChildren = withChildren || !roots.some((root) => root.step === step);
    const entries = entriesLeftBy(step);
    for (const other of live) {
      const isLater = other.step.state !== "done" || other.step.order > step.order;
      if (other.card === card && other.step.parent === step.id && takesChildren) chain.set(other.step, other);
      else if (isLater && other.step.uses.some((id) => entries.includes(id))) {
        if (procedures.get(other.step.kind)?.consequence) chain.set(other.step, other);
        else if (other.step.state === "done") blockers.add(other.step);
      }
    }
  }

  const blocker = [...blockers].find((step) => !chain.has(step));
  if (blocker) throw new Refusal("undoLaterStep", { step: t(`step.${blocker.kind}`) });
  return [...chain.values()].sort((a, b) => b.step.order - a.step.order);
}

function hasRoom(item: AnyItem, field: ItemCounter, by: number): boolean {
  const after = Number(itemField(item, field)) + by;
  return after >= 0 && (by < 0 || item.type !== "kit" || field !== "uses" || after <= item.system.maxUses);
}

/** With one end of a transfer gone, undoing the other would make goods or money appear or vanish. */
const MOVES_GOODS = ["given", "looted", "stacked", "bought", "sold", "business", "wages", "crafted"];

/** Why the inverse of a recorded change no longer fits the creature, if it does not. */
function misfit(creature: Creature, change: Change): Phrase | undefined {
  if (change.op === "add") {
    const limits: Record<string, number> = {
      hp: creature.system.attributes.hp.max,
      exhaustion: MAX_EXHAUSTION,
      hitDice: creature.system.details.level,
      superiority: creature.system.resources.superiority.max,
    };
    const after = counterOf(creature, change.counter) + change.by;
    const fits = change.by > 0 ? after <= (limits[change.counter] ?? Infinity) : after >= 0;
    return fits ? undefined : t("conflict.counter", { counter: t(`counter.${change.counter}`) });
  }
  if (change.op === "addToItem" || change.op === "patchItem") {
    const item = itemById(creature, change.item);
    if (!item) return MOVES_GOODS.includes(change.reason) ? t("conflict.entry", { list: t("list.items") }) : undefined;
    const fits =
      change.op === "addToItem"
        ? hasRoom(item, change.field, change.by)
        : Object.entries(change.before).every(
            ([field, value]) => field === "equipped" || dequal(itemField(item, field), value),
          );
    return fits ? undefined : t("conflict.item", { item: item.name });
  }
  if (change.op === "initiative")
    return creature.place && creature.place.initiative !== change.before ? t("conflict.initiative") : undefined;
  // Another has taken its id, so it could not come back for what was given for it.
  if (
    change.op === "insert" &&
    MOVES_GOODS.includes(change.reason) &&
    findEntry(creature, change.list, idOf(change.entry))
  )
    return t("conflict.entry", { list: t(`list.${change.list}`) });
  if (change.op === "insert" || change.op === "inspiration" || change.op === "clock") return undefined;

  const entry = findEntry(creature, change.list, change.op === "patch" ? change.id : idOf(change.entry));
  // Hit points that came with a condition went with it, and cannot be taken a second time.
  if (!entry && change.op === "remove" && (change.entry as Partial<Condition>).origin?.hitPoints)
    return t("conflict.entry", { list: t("list.conditions") });
  // Conditions run out and items get deleted with no card to show for it, and neither leaves anything behind.
  if (!entry && (change.list === "conditions" || (change.list === "items" && !MOVES_GOODS.includes(change.reason))))
    return undefined;
  const intact = entry && (change.op !== "patch" || dequal({ ...entry, ...change.before }, entry));
  return intact ? undefined : t("conflict.entry", { list: t(`list.${change.list}`) });
}

/** Applies the inverse of each recorded change to the stage and returns them. Never recalculates a rule. */
export function revert(chain: readonly Placed[], stage: Stage): Change[] {
  const inverses = chain
    .filter(({ step }) => step.state === "done")
    .flatMap(({ step }) => step.changes.toReversed().map(inverseOf))
    .filter(({ actor }) => actor === PARTY || stage.find(actor));
  const creatures = [...new Set(inverses.flatMap(({ actor }) => stage.find(actor) ?? []))];
  const sound = creatures.filter((creature) => !stage.rules.vitality.contradiction(creature));

  for (const change of inverses) {
    const creature = stage.find(change.actor);
    const why = creature && misfit(creature, change);
    if (creature && why) throw new Refusal("undoConflict", { name: creature.name, why });
    applyToStage(stage, change);
    if (stage.party.inspiration < 0) throw new Refusal("noInspiration");
  }
  for (const creature of sound) {
    const why = stage.rules.vitality.contradiction(creature);
    if (why) throw new Refusal("undoConflict", { name: creature.name, why });
  }
  return inverses;
}
