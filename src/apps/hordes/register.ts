import { holdsSeat } from "../../referee/seat";
import { everyCreature, isCreature } from "../../referee/snapshot";
import { activeRules } from "../../settings";
import { once } from "../once";
import { CreatureSheet } from "../sheets/creature-sheet";

let mustering: Promise<unknown> = Promise.resolve();

/** One at a time, as each reads what the last one wrote. */
function followHorde(actor: unknown): void {
  if (!isCreature(actor) || actor.pack || actor.system.crowd.kind !== "horde") return;
  mustering = mustering.then(async () => (await import("./muster")).muster(actor)).catch(console.error);
}

function addSheetControl(): void {
  const { window, actions } = CreatureSheet.DEFAULT_OPTIONS;
  const control = {
    action: "makeCrowd",
    icon: "fa-solid fa-people-group",
    label: "GG.crowd.make",
    visible(this: CreatureSheet) {
      const actor = this.document;
      const isSingle = isCreature(actor) && actor.type === "npc" && actor.system.crowd.kind === "none";
      return game.user.isGM && isSingle && activeRules().active.has("hordes");
    },
  };
  Object.assign(window, { controls: [...((window as { controls?: object[] }).controls ?? []), control] });
  Object.assign(actions, {
    makeCrowd(this: CreatureSheet, event: Event) {
      return once("horde", event, async () => (await import("./open")).open(this.document));
    },
  });
}

export function registerHordes(): void {
  addSheetControl();
  Hooks.on("updateActor", (actor) => {
    if (holdsSeat()) followHorde(actor);
  });
  // Finishes what a reload cut short.
  Hooks.once("ready", () => {
    if (game.user.isActiveGM) everyCreature().forEach(followHorde);
  });
}
