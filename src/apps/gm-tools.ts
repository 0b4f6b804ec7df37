import { isOn, RULES_CHANGED } from "../settings";
import { word } from "../words";
import { pickActorFiles } from "./import/register";
import { once } from "./once";
import { viewsOf } from "./rule-views";

export interface Tool {
  icon: string;
  /** Its code is fetched when it is first used. */
  load(): Promise<{ open(): unknown }>;
  /** Where its button is. */
  place: "tracker" | "actors" | "compendium";
  /** The rule that it belongs to. */
  rule?: string;
  forPlayers?: boolean | (() => boolean);
}

const chaseWindow = () => import("./world/chases/chase-window");
const brawlWindow = () => import("./world/chases/brawl-window");

const TOOLS: Record<string, Tool> = {
  award: {
    icon: "fa-medal",
    place: "actors",
    load: async () => ({ open: (await import("./advancement/award-dialog")).askAward }),
  },
  importActors: {
    icon: "fa-file-import",
    place: "actors",
    forPlayers: () => Actor.canUserCreate(game.user),
    // Nothing is fetched, as a browser shows its file picker only straight after a click.
    load: async () => ({ open: pickActorFiles }),
  },
  forecast: { icon: "fa-chart-simple", place: "tracker", load: () => import("./forecast/open") },
  board: {
    icon: "fa-circle-nodes",
    place: "tracker",
    rule: "mapless-combat",
    forPlayers: true,
    load: () => import("./zones/open"),
  },
  watch: { icon: "fa-eye", place: "tracker", rule: "stealth", load: () => import("./stealth/open") },
  hazard: {
    icon: "fa-hill-rockslide",
    place: "actors",
    rule: "creating-hazards",
    load: () => import("./world/hazards/hazard-tool"),
  },
  infect: {
    icon: "fa-virus",
    place: "actors",
    rule: "staged-disease",
    load: () => import("./world/hazards/disease-tool"),
  },
  diseaseRisk: {
    icon: "fa-head-side-cough",
    place: "actors",
    rule: "disease",
    load: () => import("./world/hazards/risk-tool"),
  },
  itemSaves: { icon: "fa-fire", place: "actors", rule: "item-saves", load: () => import("./world/hazards/item-tool") },
  chaseTrack: { icon: "fa-person-running", place: "tracker", rule: "chase-track", forPlayers: true, load: chaseWindow },
  chase: { icon: "fa-person-running", place: "tracker", rule: "chase", forPlayers: true, load: chaseWindow },
  brawl: { icon: "fa-hand-fist", place: "tracker", rule: "brawl", forPlayers: true, load: brawlWindow },
  search: { icon: "fa-filter", place: "compendium", forPlayers: true, load: () => import("./browse/search-window") },
  opponent: { icon: "fa-user-shield", place: "actors", load: () => import("./opponents/open") },
  statBlock: { icon: "fa-paste", place: "actors", load: () => import("./statblock/open") },
  horde: { icon: "fa-people-group", place: "actors", rule: "hordes", load: () => import("./hordes/open") },
};

function buttonFor(id: string, { icon, load }: Tool): HTMLElement {
  const button = Object.assign(document.createElement("button"), { type: "button", className: "gg-button" });
  button.dataset.tool = id;
  button.dataset.tooltipText = word(`gmTool.${id}.hint`);
  button.innerHTML = `<i class="fa-solid ${icon}" inert></i>`;
  button.append(word(`gmTool.${id}.name`));
  button.addEventListener("click", (event) => void once(id, event, async () => (await load()).open()));
  return button;
}

function mayUse({ forPlayers, rule }: Tool): boolean {
  const isAllowed = game.user.isGM || (typeof forPlayers === "function" ? forPlayers() : forPlayers);
  return Boolean(isAllowed) && (!rule || isOn(rule));
}

/** A row of the tools that this user has in one place. It takes the place of the last one drawn there. */
export function addTools(place: Tool["place"], parent: Element | null): void {
  const offered = [TOOLS, ...viewsOf("tools")]
    .flatMap((tools) => Object.entries(tools))
    .filter(([, tool]) => tool.place === place && mayUse(tool));
  parent?.querySelector(".gg-tools")?.remove();
  if (offered.length === 0) return;
  const row = Object.assign(document.createElement("div"), { className: "gg gg-tools" });
  row.append(...offered.map(([id, tool]) => buttonFor(id, tool)));
  parent?.append(row);
}

export function registerGmTools(): void {
  let footer: Element | null = null;
  Hooks.on("renderActorDirectory", (_directory, element) => {
    footer = element.querySelector(".directory-footer");
    addTools("actors", footer);
  });
  Hooks.on("renderCompendiumDirectory", (_directory, element) =>
    addTools("compendium", element.querySelector(".directory-footer")),
  );
  Hooks.on(RULES_CHANGED, () => addTools("actors", footer));
}
