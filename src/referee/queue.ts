import { ICONS } from "../icons";
import { clockMoved as timePasses } from "../rules/core/clock";
import { settle } from "../rules/core/turns";
import { type Phrase, Refusal, t } from "../rules/text";
import { activeRules, RULES_CHANGED } from "../settings";
import { notify } from "../words";
import { type RequestMessage, waitingRequests } from "./cards";
import { listen, openChannel, question, tell } from "./channel";
import { finishPending } from "./commit";
import { handle, isRipe } from "./handle";
import { refreshWaiting, runEvent } from "./runner";
import { claimSeat, holdsSeat, registerSeat } from "./seat";
import {
  appearanceOf,
  type CreatureActor,
  currentRoster,
  everyCreature,
  findActor,
  heirsOf,
  isCreature,
  viewOf,
} from "./snapshot";
import { mirrorStatuses } from "./statuses";
import { followCombat } from "./turns";

/**
 * The referee's one serial queue. Its work is read from the stored documents, never from the event that woke it,
 * so whichever tab holds the seat next finds all that is left to do.
 */
let loop: Promise<void> | undefined;
let woken = false;
let working = false;
let clockMoved = false;
const changedActors = new Set<string>();

const IDLE_RETRY = 1000;

function reasonFor(error: unknown): Phrase {
  if (error instanceof Refusal) return error.reason;
  console.error(error);
  return t("refusal.failed", { error: error instanceof Error ? error.message : String(error) });
}

/** One job. Its failure is reported and holds up no other. */
async function attempt(job: () => Promise<unknown>, requester = game.user.id): Promise<void> {
  if (!holdsSeat()) return;
  working = true;
  try {
    await job();
  } catch (error) {
    if (requester === game.user.id) notify(reasonFor(error));
    else tell("refused", { user: requester, reason: reasonFor(error) });
  } finally {
    working = false;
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
  if (changedActors.size === 0) return;
  const changed = new Set(changedActors);
  changedActors.clear();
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
  clockMoved = false;
  const creatures = everyCreature();
  const bases = new Set(creatures.map(({ token }) => token?.actorId));
  const isBase = ({ id, token }: CreatureActor) => !token && bases.has(id);
  await passTimeFor(creatures.filter(isBase));
  await passTimeFor(everyCreature().filter((actor) => !isBase(actor)));
}

/** Edits come first, as one may have brought an injury whose time is already up. */
async function catchUpWithWorld(): Promise<void> {
  await settleChanged();
  if (clockMoved) await passTime();
}

function reviewEveryone(): void {
  clockMoved = true;
  for (const { uuid } of everyCreature()) changedActors.add(uuid);
}

async function sweep(): Promise<void> {
  if (!holdsSeat()) {
    if (!(await claimSeat())) return;
    reviewEveryone();
  }
  await attempt(finishPending);
  for (const request of waitingRequests().filter(isRipe)) await serve(request);
  await followCombats();
  await catchUpWithWorld();
}

function wake(): Promise<void> {
  if (!game.ready || !game.user.isActiveGM) return Promise.resolve();
  woken = true;
  loop ??= (async () => {
    // Lets the operation that woke the queue finish its other hooks first.
    await Promise.resolve();
    try {
      while (woken) {
        woken = false;
        await sweep();
      }
    } finally {
      loop = undefined;
    }
  })();
  return loop;
}

async function drainHere(): Promise<true | undefined> {
  await wake();
  return holdsSeat() || undefined;
}

/** Resolves when the referee has nothing left to do, or at once while there is no referee. */
export async function idle(): Promise<void> {
  while (game.users.activeGM) {
    if ((await drainHere()) || (await question("idle", null, IDLE_RETRY))) return;
  }
}

function noteChange(actor: unknown): void {
  if (!isCreature(actor) || !game.user.isActiveGM) return;
  changedActors.add(actor.uuid);
  for (const heir of heirsOf(actor)) changedActors.add(heir);
  void wake();
}

export function registerReferee(): void {
  registerSeat(() => working);
  listen("idle", drainHere);
  listen("refused", (body) => {
    const { user, reason } = body as { user: string; reason: Phrase };
    if (user === game.user.id) notify(reason);
  });

  Hooks.once("ready", () => {
    openChannel();
    void wake();
  });
  for (const hook of [
    "userConnected",
    "updateCombat",
    "combatTurnChange",
    "deleteCombat",
    "deleteCombatant",
  ] as const) {
    Hooks.on(hook, () => void wake());
  }
  Hooks.on("createChatMessage", (message) => void (message.type === "request" && wake()));
  for (const hook of ["createActor", "updateActor"] as const) Hooks.on(hook, noteChange);
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const)
    Hooks.on(hook, (item: Item.Implementation) => noteChange(item.parent));
  Hooks.on("createToken", (token) => noteChange(token.actor));
  for (const hook of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const) {
    Hooks.on(hook, (effect: ActiveEffect.Implementation) => noteChange(effect.parent));
  }
  Hooks.on("updateWorldTime", () => {
    clockMoved = true;
    void wake();
  });
  Hooks.on(RULES_CHANGED, () => {
    if (game.user.isActiveGM) reviewEveryone();
    void wake();
  });
}
