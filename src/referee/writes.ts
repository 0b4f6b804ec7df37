import { dequal } from "dequal";
import { ICONS, ITEM_ICONS, iconPath, SYSTEM_ID } from "../icons";
import type { PendingCommit } from "../models/messages";
import type { CreatureData } from "../rules/creature";
import { applyChange, type Change, type Changeable, COUNTER_PATHS, LIST_PATHS } from "../rules/engine/changes";
import type { AnyItem } from "../rules/items";
import { type CreatureActor, findActor, viewOf } from "./actors";
import { isRecord } from "./cards";
import { mirrorStatuses } from "./mirror";
import { writeParty } from "./party";

const STORED_PATHS = [...Object.values(COUNTER_PATHS), ...Object.values(LIST_PATHS)];

async function writeSystem(actor: CreatureActor, after: CreatureData, stamp: string): Promise<void> {
  if (actor.getFlag(SYSTEM_ID, "stamp") === stamp) return;
  const { getProperty } = foundry.utils;
  const changed = STORED_PATHS.filter(
    (path) => !dequal(getProperty(actor._source.system, path), getProperty(after, path)),
  );
  if (changed.length === 0) return;
  const update = Object.fromEntries(changed.map((path) => [`system.${path}`, getProperty(after, path)]));
  await actor.update({ ...update, flags: { [SYSTEM_ID]: { stamp } } });
}

async function writeItems(actor: CreatureActor, before: AnyItem[], after: AnyItem[], stamp: string): Promise<void> {
  const earlier = new Map(before.map((item) => [item._id, item]));
  const later = new Set(after.map(({ _id }) => _id));
  const created = after
    .filter(({ _id }) => !earlier.has(_id))
    .map((item) => ({ img: iconPath(ITEM_ICONS[item.system.key] ?? ICONS[item.type]), ...item }));
  const deleted = before.filter(({ _id }) => !later.has(_id)).map(({ _id }) => _id);
  const updated = after
    .filter((item) => earlier.has(item._id) && !dequal(earlier.get(item._id), item))
    .filter(({ _id }) => actor.items.get(_id)?.getFlag(SYSTEM_ID, "stamp") !== stamp)
    .map(({ _id, system }) => ({ _id, system, flags: { [SYSTEM_ID]: { stamp } } }));

  if (deleted.length > 0) await actor.deleteEmbeddedDocuments("Item", deleted);
  if (updated.length > 0) await actor.updateEmbeddedDocuments("Item", updated);
  if (created.length > 0) await actor.createEmbeddedDocuments("Item", created, { keepId: true });
}

async function writeActor(actor: CreatureActor, changes: readonly Change[], commit: string): Promise<void> {
  // An unlinked token inherits its base actor's flags, so a stamp names the actor too.
  const stamp = `${commit} ${actor.uuid}`;
  const before = viewOf(actor).items;
  const stored: Changeable = { system: actor.system.toObject() as CreatureData, items: before };
  for (const change of changes) applyChange(stored, change);
  await writeSystem(actor, stored.system, stamp);
  if (stored.items !== before) await writeItems(actor, before, stored.items, stamp);
  await mirrorStatuses(actor);
}

/** Side by side, as no actor's writes depend on another's. A failure is raised once the rest have landed. */
async function writeActors(changes: readonly Change[], commit: string): Promise<void> {
  const writes = [...new Set(changes.map(({ actor }) => actor))].flatMap((uuid) => {
    const actor = findActor(uuid);
    const own = changes.filter((change) => change.actor === uuid);
    return actor ? writeActor(actor, own, commit) : [];
  });
  await Promise.allSettled(writes);
  await Promise.all(writes);
}

/** One call for each combat, with each creature's last initiative. */
async function writeInitiative(changes: readonly Change[]): Promise<void> {
  const values = new Map(
    changes.flatMap((change) => (change.op === "initiative" ? [[change.actor, change.after] as const] : [])),
  );
  for (const combat of values.size > 0 ? game.combats.contents : []) {
    const updates = combat.combatants.contents.flatMap(({ id, actor, initiative }) => {
      const after = values.get(actor?.uuid ?? "");
      return after === undefined || after === initiative ? [] : { _id: id, initiative: after };
    });
    if (updates.length > 0) await combat.updateEmbeddedDocuments("Combatant", updates);
  }
}

/** Only from the time that the change began at, so it is never made twice, and Undo leaves a clock that has gone on. */
async function writeClock(changes: readonly Change[]): Promise<void> {
  for (const change of changes) {
    if (change.op === "clock" && Math.floor(game.time.worldTime) === change.before)
      await game.time.advance(change.after - change.before);
  }
}

async function markUndone(card: string, steps: readonly string[]): Promise<void> {
  const message = game.messages.get(card);
  if (!isRecord(message)) return;
  const marked = message.system.steps.map((step) =>
    steps.includes(step.id) ? { ...step, state: "undone", ask: null } : step,
  );
  await message.update({ system: { steps: marked } });
}

/**
 * Applies a commit to the stored documents: at most one call for each actor, document type and operation.
 * Each write is stamped or names its result, so a commit that was cut short can be run again whole.
 */
export async function carryOut({ id, changes, undone }: PendingCommit): Promise<void> {
  await writeActors(changes, id);
  await writeInitiative(changes);
  await writeParty(changes, id);
  await writeClock(changes);
  for (const card of new Set(undone.map((mark) => mark.card))) {
    await markUndone(
      card,
      undone.filter((mark) => mark.card === card).map(({ step }) => step),
    );
  }
}
