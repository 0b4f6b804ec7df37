import { SYSTEM_ID } from "../../icons";
import { everyCreature } from "../../referee/actors";
import { orNotice, word } from "../../words";
import { once } from "../once";
import { SOURCE_TYPES } from "./catalog";
import { SourceSheet } from "./source-sheet";

import { registerWeaponTraining } from "./weapon-training";

function addAwardButton(element: HTMLElement): void {
  if (!game.user.isGM || element.querySelector(".gg-award")) return;
  const button = Object.assign(document.createElement("button"), { type: "button", className: "gg-award" });
  button.innerHTML = '<i class="fa-solid fa-medal" inert></i>';
  button.append(word("experience.button"));
  button.addEventListener(
    "click",
    (event) => void once("award", event, async () => (await import("./award-dialog")).askAward()),
  );
  element.querySelector(".directory-footer")?.append(button);
}

export function registerAdvancement(): void {
  registerWeaponTraining();
  Hooks.on("renderActorDirectory", (_directory, element) => addAwardButton(element));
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
