import { dequal } from "dequal";
import { renderTemplate } from "../../foundry/applications";
import type { CreatureActor } from "../../referee/actors";
import type { Line } from "../../rules/advancement/changes";
import type { Writes } from "../../rules/advancement/data";
import type { Creature } from "../../rules/creature";
import { Refusal, type Text } from "../../rules/text";
import { say } from "../../words";
import { listedLast } from "../sheets/sorting";
import { storedView } from "./stored-view";

const LINES_UNFOLDED = 8;
const underWay = new Set<string>();

/** Whether a level was begun and is not being stored by this tab. */
export const isCutShort = (actor: CreatureActor): boolean =>
  actor.system.advancement.pending !== null && !underWay.has(actor.uuid);

async function carryOut(actor: CreatureActor, writes: Writes): Promise<void> {
  const created = writes.create.filter(({ _id }) => !actor.items.has(_id));
  const updated = writes.update.filter(({ _id }) => actor.items.has(_id));
  const deleted = writes.delete.filter((id) => actor.items.has(id));
  if (created.length > 0) await actor.createEmbeddedDocuments("Item", created as never, { keepId: true });
  if (deleted.length > 0) await actor.deleteEmbeddedDocuments("Item", deleted);
  if (updated.length > 0) await actor.updateEmbeddedDocuments("Item", updated);
  await actor.update({ system: foundry.utils.mergeObject(writes.system, { advancement: { pending: null } }) });
}

async function alone(actor: CreatureActor, work: () => Promise<void>): Promise<void> {
  if (underWay.has(actor.uuid)) throw new Refusal("levelPending", { name: actor.name });
  underWay.add(actor.uuid);
  try {
    await work();
  } finally {
    underWay.delete(actor.uuid);
  }
}

export async function finishPending(actor: CreatureActor): Promise<void> {
  const { pending } = storedView(actor).system.advancement;
  if (pending) await alone(actor, () => carryOut(actor, structuredClone(pending)));
}

/** A level takes several calls, so they are written on the actor first. Whoever finds them there can finish them. */
export async function store(actor: CreatureActor, after: Creature): Promise<void> {
  const before = storedView(actor);
  if (!actor.isOwner) throw new Refusal("notYours");
  if (before.system.advancement.pending) throw new Refusal("levelPending", { name: actor.name });
  const { diffObject } = foundry.utils;
  const earlier = new Map(before.items.map((item) => [item._id, item]));
  const later = new Set(after.items.map(({ _id }) => _id));
  const writes: Writes = {
    user: game.user.id,
    create: listedLast(
      actor,
      after.items.filter(({ _id }) => !earlier.has(_id)),
    ),
    update: after.items.flatMap(({ _id, system }) => {
      const old = earlier.get(_id)?.system;
      return old && !dequal(old, system) ? { _id, system: diffObject(old, system) } : [];
    }),
    delete: [...earlier.keys()].filter((id) => !later.has(id)),
    system: diffObject(before.system, after.system),
  };
  // The maximum must not dip between the calls, or hit points would be cut to it. So gains come before losses.
  const abilities = { con: { value: Math.max(before.system.abilities.con.value, after.system.abilities.con.value) } };
  await alone(actor, async () => {
    await actor.update({ system: { abilities, advancement: { pending: structuredClone(writes) } } } as never);
    await carryOut(actor, writes);
  });
}

export function spoken(lines: Line[]) {
  return lines.map(({ label, things }) => ({ label: say(label), text: things.map(say).join(", ") }));
}

/** What is told of an NPC goes to its user alone. */
export async function announce(actor: CreatureActor, title: string, lines: Line[], notes: Text[]): Promise<void> {
  const content = await renderTemplate("advancement/summary", {
    title,
    lines: spoken(lines),
    notes: notes.map(say),
    isShort: lines.length <= LINES_UNFOLDED,
  });
  const whisper = actor.type === "npc" ? [game.user.id] : [];
  await ChatMessage.implementation.create({ content, whisper, speaker: { actor: actor.id, alias: actor.name } });
}
