import { h, icon } from "../core/html.ts";
import { CONFIG, game, ui } from "../core/state.ts";
import { compendiumDirectory, worldDirectory } from "./directories.ts";
import { hotbar } from "./hotbar.ts";
import { settingsPanel } from "./settings-panel.ts";
import { tokenList } from "./token-list.ts";
import { startTooltips } from "./tooltips.ts";
import { topBar } from "./top-bar.ts";

function panel(): HTMLElement {
  const pages: [label: string, symbol: string, page: HTMLElement][] = [
    ["Actors", "user", worldDirectory("actors", game.actors)],
    ["Items", "suitcase", worldDirectory("items", game.items)],
    ["Journal", "book-open", worldDirectory("journal", game.journal)],
    ["Tables", "table-list", worldDirectory("tables", game.tables)],
    ["Compendia", "book-atlas", compendiumDirectory()],
    ["Settings", "gears", settingsPanel()],
  ];
  const show = (chosen: number) => {
    for (const [index, [, , page]] of pages.entries()) {
      page.hidden = index !== chosen;
      tabs[index]?.setAttribute("aria-pressed", String(index === chosen));
    }
  };
  const tabs = pages.map(([label, symbol, page], index) =>
    h("button", { type: "button", "data-panel": page.id, onclick: () => show(index) }, icon(symbol), label),
  );
  show(0);
  return h(
    "section",
    { id: "panel" },
    h("nav", {}, tabs),
    pages.map(([, , page]) => page),
  );
}

export async function drawScreen(): Promise<void> {
  document.title = `${game.user.name} · ${game.system.title} · Practice table`;
  // The two sidebar applications take the places of these elements.
  const sidebar = h("aside", { id: "sidebar" }, h("section", { id: "combat" }), h("section", { id: "chat" }));
  document
    .getElementById("interface")
    ?.replaceChildren(topBar(), h("main", {}, tokenList(), panel(), hotbar()), sidebar);
  startTooltips();
  // It never collapses, and shows both of its tabs at once.
  ui.sidebar = { expanded: true, expand() {} };
  ui.combat = new CONFIG.ui.combat();
  ui.chat = new CONFIG.ui.chat();
  await Promise.all([ui.combat, ui.chat].map((app) => app.render({ force: true }).catch(console.error)));
}
