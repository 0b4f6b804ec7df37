import type { Phrase } from "../rules/text";
import { RULES_CHANGED } from "../settings";
import { notify } from "../words";
import { heirsOf, isCreature } from "./actors";
import { backlog, reviewEveryone } from "./backlog";
import { listen, openChannel, question } from "./channel";
import { isNewerWorld } from "./format-guard";
import { holdsSeat, registerSeat } from "./seat";

/**
 * The referee's one serial queue. Its work is read from the stored documents, never from the event that woke it,
 * so whichever tab holds the seat next finds all that is left to do.
 */
let loop: Promise<void> | undefined;
let woken = false;

const IDLE_RETRY = 1000;

function wake(): Promise<void> {
  if (!game.ready || !game.user.isActiveGM || isNewerWorld()) return Promise.resolve();
  woken = true;
  loop ??= (async () => {
    try {
      // Waiting also lets the operation that woke the queue finish its other hooks first.
      const { sweep } = await import("./sweep");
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
  while (game.users.activeGM && !isNewerWorld()) {
    if ((await drainHere()) || (await question("idle", null, IDLE_RETRY))) return;
  }
}

function noteChange(actor: unknown): void {
  if (!isCreature(actor) || !game.user.isActiveGM) return;
  backlog.actors.add(actor.uuid);
  for (const heir of heirsOf(actor)) backlog.actors.add(heir);
  void wake();
}

export function registerReferee(): void {
  registerSeat(() => backlog.isWorking);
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
    backlog.clock = true;
    void wake();
  });
  Hooks.on(RULES_CHANGED, () => {
    if (game.user.isActiveGM) reviewEveryone();
    void wake();
  });
}
