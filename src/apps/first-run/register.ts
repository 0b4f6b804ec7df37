import { isStarter } from "../../documents/adventure";
import { SYSTEM_ID } from "../../icons";
import { isNewerWorld } from "../../referee/format-guard";
import { menuThat } from "../menu";
import { registerTour } from "./tour";

const welcome = () => import("./welcome");

/** Foundry gives a new world a scene and some chat of its own, so those do not count as play. */
export function awaitsWelcome(): boolean {
  const { actors, items, settings } = game;
  const isPlayed = actors.size + items.size + Object.keys(settings.get(SYSTEM_ID, "rules")).length > 0;
  return game.user.isActiveGM && !isNewerWorld() && !isPlayed && !settings.get(SYSTEM_ID, "welcomed");
}

export function registerFirstRun(): void {
  game.settings.register(SYSTEM_ID, "welcomed", { scope: "world", config: false, type: Boolean, default: false });
  game.settings.registerMenu(SYSTEM_ID, "welcome", {
    name: "GG.welcome.menu.name",
    label: "GG.welcome.menu.label",
    hint: "GG.welcome.menu.hint",
    icon: "fa-solid fa-door-open",
    type: menuThat(async () => (await welcome()).showWelcome()) as never,
    restricted: false,
  });
  Hooks.once("setup", registerTour);
  Hooks.once("ready", async () => awaitsWelcome() && (await welcome()).welcomeOnce());

  Hooks.on("importAdventure", async (adventure, _options, created) => {
    if (isStarter(adventure)) await (await import("./starter")).afterImport(created);
  });
}
