import { holdsSeat } from "../../referee/seat";
import { everyCreature, isCreature } from "../../referee/snapshot";

let mustering: Promise<unknown> = Promise.resolve();

/** One at a time, as each reads what the last one wrote. */
function followHorde(actor: unknown): void {
  if (!isCreature(actor) || actor.pack || actor.system.crowd.kind !== "horde") return;
  mustering = mustering.then(async () => (await import("./muster")).muster(actor)).catch(console.error);
}

export function registerHordes(): void {
  Hooks.on("updateActor", (actor) => {
    if (holdsSeat()) followHorde(actor);
  });
  // Finishes what a reload cut short.
  Hooks.once("ready", () => {
    if (game.user.isActiveGM) everyCreature().forEach(followHorde);
  });
}
