import { redrawMessage, renderTemplate, showInSidebar } from "../../foundry/applications";
import { ICONS, iconPath, SYSTEM_ID } from "../../icons";
import { idle } from "../../referee/queue";
import { holdsSeat } from "../../referee/seat";
import { DEADLINESS } from "../../rules/forecast/deadliness";
import { RULES_CHANGED } from "../../settings";
import { word } from "../../words";
import { once } from "../once";
import { listPresets, pickPreset } from "../rules/presets";
import { openReference } from "./reference";
import { awaitsWelcome } from "./register";
import { importStarter } from "./starter";

type Reader = "gm" | "player";

const cardsFor = (reader: Reader) => game.messages.filter((card) => card.getFlag(SYSTEM_ID, "welcome") === reader);

/** A card takes the place of its author's last one. */
async function post(reader: Reader, to: User.Implementation[]): Promise<void> {
  const earlier = cardsFor(reader).filter(({ isAuthor }) => isAuthor);
  await ChatMessage.implementation.create({
    speaker: { alias: game.system.title },
    content: foundry.utils.escapeHTML(word("welcome.title")),
    whisper: to.flatMap(({ id }) => id ?? []),
    flags: { [SYSTEM_ID]: { welcome: reader } },
  });
  for (const card of earlier) await card.delete();
}

export async function showWelcome(): Promise<void> {
  showInSidebar(ui.chat);
  await (game.user.isGM
    ? post(
        "gm",
        game.users.filter(({ isGM }) => isGM),
      )
    : post("player", [game.user]));
}

/** Only the referee's tab does it. The card comes before the setting, so a reload between them loses nothing. */
export async function welcomeOnce(): Promise<void> {
  await idle();
  if (!holdsSeat() || !awaitsWelcome()) return;
  if (cardsFor("gm").length === 0) await showWelcome();
  await game.settings.set(SYSTEM_ID, "welcomed", true);
}

const ACTIONS: Record<string, (preset: string) => unknown> = {
  preset: pickPreset,
  starter: async () => (await importStarter())?.sheet?.render({ force: true } as never),
  tour: () => game.tours.get(`${SYSTEM_ID}.first-evening`)?.start(),
  reference: () => openReference(),
  players: () => post("player", []),
};

export async function fillWelcome(message: ChatMessage.Implementation, element: HTMLElement): Promise<void> {
  const content = element.querySelector(".message-content");
  if (!content) return;
  const isGM = game.user.isGM && message.getFlag(SYSTEM_ID, "welcome") === "gm";
  const presets = listPresets().map((preset) => ({ ...preset, ...DEADLINESS[preset.id] }));
  element.classList.add("gg-message");
  content.innerHTML = await renderTemplate("cards/welcome", { isGM, presets, icon: iconPath(ICONS.party) });
  content.addEventListener("click", (event) => {
    const { welcome = "", preset = "" } = (event.target as Element).closest("button")?.dataset ?? {};
    void once(`welcome ${welcome}`, event, () => ACTIONS[welcome]?.(preset));
  });
}

Hooks.on(RULES_CHANGED, () =>
  cardsFor("gm")
    .filter(({ visible }) => visible)
    .forEach(redrawMessage),
);
