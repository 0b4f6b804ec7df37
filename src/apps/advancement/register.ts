import { SYSTEM_ID } from "../../icons";
import { everyCreature } from "../../referee/actors";
import { orNotice } from "../../words";
import { SOURCE_TYPES } from "./catalog";
import { SourceSheet } from "./source-sheet";

import { registerWeaponTraining } from "./weapon-training";

export function registerAdvancement(): void {
  registerWeaponTraining();
  Hooks.on("renderChatMessageHTML", (_message, element) => {
    if (element.querySelector(".gg-level-card")) element.classList.add("gg-message");
  });
  Hooks.once("ready", () => {
    // After the general item sheet, as the last default counts.
    foundry.applications.apps.DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, SourceSheet as never, {
      makeDefault: true,
      label: "GG.builder.sheet.label",
      types: [...SOURCE_TYPES],
    });
    for (const actor of everyCreature())
      if (actor.isOwner && actor.system.advancement.pending?.user === game.user.id)
        void orNotice(async () => (await import("./store")).finishPending(actor));
  });
}
