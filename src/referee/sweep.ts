import { activeRules } from "../active-rules";
import { ICONS } from "../icons";
import { clockMoved as timePasses } from "../rules/core/clock";
import { settle } from "../rules/core/turns";
import { type Phrase, Refusal, t } from "../rules/text";
import { notify } from "../words";
import { appearanceOf, type CreatureActor, currentRoster, everyCreature, findActor, viewOf } from "./actors";
import { backlog, reviewEveryone } from "./backlog";
import { type RequestMessage, waitingRequests } from "./cards";
import { tell } from "./channel";
import { finishPending } from "./commit";
import { recordFormat } from "./format-guard";
import { handle, isRipe } from "./handle";
import { mirrorStatuses } from "./mirror";
import { refreshWaiting, runEvent } from "./runner";
import { claimSeat, holdsSeat } from "./seat";
import { followCombat } from "./turns";

function reasonFor(error: unknown): Phrase {
  if (error instanceof Refusal) return error.reason;
  console.error(error);
  return t("refusal.failed", { error: error instanceof Error ? error.message : String(error) });
}

/** One job. Its failure is reported and holds up no other. */
async function attempt(job: () => Promise<unknown>, requester = game.user.id): Promise<void> {
  if (!holdsSeat()) return;
  backlog.isWorking = true;
  try {
    await job();
  } catch (error) {
    if (requester === game.user.id) notify(reasonFor(error));
    else tell("refused", { user: requester, reason: reasonFor(error) });
  } finally {
    backlog.isWorking = false;
  }
}

async function followCombats(changedBy = Infinity): Promise<void> {
  for (const combat of game.combats.filter(({ _stats }) => (_stats.modifiedTime ?? 0) <= changedBy)) {
    await attempt(() => followCombat(combat));
  }
}

async function serve(request: RequestMessage): Promise<void> {
  await followCombats(request._stats.createdTime ?? 0);
  // Whoever leaves a fight is already out of the tracker, and must not be settled as if it had never been in it.
  if (request.system.verb !== "leave") await catchUpWithWorld();
  if (!game.messages.has(request.id)) return;
  await attempt(async () => {
    try {
      await handle(request);
    } finally {
      if (game.messages.has(request.id)) await request.delete();
    }
  }, request.author?.id);
}

async function settleChanged(): Promise<void> {
  if (backlog.actors.size === 0) return;
  const changed = new Set(backlog.actors);
  backlog.actors.clear();
  const roster = currentRoster();
  for (const uuid of changed) {
    await attempt(async () => {
      await runEvent(settle, { actor: uuid }, { roster, icon: ICONS.edit });
      const actor = findActor(uuid);
      if (actor) await mirrorStatuses(actor);
      if (actor?.system.crowd.kind === "horde") await (await import("./muster")).muster(actor);
    });
  }
  await attempt(() => refreshWaiting(changed));
}

/** One card for those whom the players have before them, and a private one for everybody else. */
async function passTimeFor(creatures: readonly CreatureActor[]): Promise<void> {
  const roster = currentRoster();
  const { nextDue } = activeRules().on;
  const due = creatures.filter((actor) =>
    nextDue.some((hook) => hook(viewOf(actor)).some(({ at }) => at <= game.time.worldTime)),
  );
  const isKnown = (actor: CreatureActor) =>
    actor.hasPlayerOwner || (roster.has(actor.uuid) && !appearanceOf(actor, roster.get(actor.uuid)).hidden);
  for (const secret of [false, true]) {
    const actors = due.filter((actor) => secret !== isKnown(actor)).map(({ uuid }) => uuid);
    if (actors.length > 0) await attempt(() => runEvent(timePasses, { actors }, { roster, secret }));
  }
}

/** An unlinked token inherits what befalls its base actor, so that goes first, or the token would suffer it twice. */
async function passTime(): Promise<void> {
  backlog.clock = false;
  const creatures = everyCreature();
  const bases = new Set(creatures.map(({ token }) => token?.actorId));
  const isBase = ({ id, token }: CreatureActor) => !token && bases.has(id);
  await passTimeFor(creatures.filter(isBase));
  await passTimeFor(everyCreature().filter((actor) => !isBase(actor)));
}

/** Edits come first, as one may have brought an injury whose time is already up. */
async function catchUpWithWorld(): Promise<void> {
  await settleChanged();
  if (backlog.clock) await passTime();
}

/** One pass over all that is left to do. */
export async function sweep(): Promise<void> {
  if (!holdsSeat()) {
    if (!(await claimSeat())) return;
    await attempt(recordFormat);
    reviewEveryone();
  }
  await attempt(finishPending);
  for (const request of waitingRequests().filter(isRipe)) await serve(request);
  await followCombats();
  await catchUpWithWorld();
}
