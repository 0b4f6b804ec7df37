import { DialogV2 } from "../apps/dialog.ts";
import { escapeHTML, h, icon, iconButton } from "../core/html.ts";
import { address, game, ui } from "../core/state.ts";
import { keepDrawn } from "./redraw.ts";

const worldPath = `worlds/${encodeURIComponent(address.world)}`;

function addressWith(key: string, value: string): string {
  const query = new URLSearchParams(location.search);
  query.set(key, value);
  return `?${query}`;
}

export function applyTheme(): void {
  for (const theme of ["dark", "light"]) document.body.classList.toggle(`theme-${theme}`, theme === address.theme);
}

function switchTheme(): void {
  address.theme = address.theme === "dark" ? "light" : "dark";
  history.replaceState(null, "", addressWith("theme", address.theme));
  applyTheme();
}

async function loadWorld(picker: HTMLInputElement): Promise<void> {
  const body = await picker.files?.[0]?.text();
  picker.value = "";
  const content = `<p>Replace everything in <strong>${escapeHTML(address.world)}</strong> with this file?</p>`;
  if (body === undefined || !(await DialogV2.confirm({ window: { title: "Load world" }, content }))) return;
  const response = await fetch(worldPath, { method: "PUT", body });
  if (!response.ok) ui.notifications.error(escapeHTML(await response.text()));
}

function worldButtons(): HTMLElement[] {
  const picker: HTMLInputElement = h("input", {
    type: "file",
    accept: ".json",
    hidden: true,
    onchange: () => loadWorld(picker),
  });
  const save = () => h("a", { href: worldPath, download: `${address.world}.json` }).click();
  return [
    h("button", { type: "button", "data-action": "saveWorld", onclick: save }, icon("download"), "Save world"),
    h(
      "button",
      { type: "button", "data-action": "loadWorld", onclick: () => picker.click() },
      icon("upload"),
      "Load world",
    ),
    picker,
  ];
}

export function topBar(): HTMLElement {
  const users = h("nav", { id: "players", "aria-label": "Join as another user, in a new tab" });
  keepDrawn(users, ["userConnected", "updateUser"], () =>
    game.users.map(({ name, active, isSelf, color }) => {
      const hint = isSelf ? "You" : `Open a tab as ${name}${active ? " (connected)" : ""}`;
      const look = { class: active && "active", style: `--user-color: ${color}`, "aria-current": isSelf && "true" };
      return h("a", { href: addressWith("user", name), target: "_blank", "data-tooltip-text": hint, ...look }, name);
    }),
  );
  const generations = ["13", "14"].map((generation) => {
    const current = generation === String(address.generation) && "true";
    return h(
      "a",
      {
        href: addressWith("generation", generation),
        "aria-current": current,
        "data-tooltip-text": `Behave like Foundry ${generation}`,
      },
      `v${generation}`,
    );
  });
  return h(
    "header",
    { id: "top-bar" },
    h("h1", {}, game.system.title, h("small", {}, `Practice table · ${address.world}`)),
    users,
    h("nav", { "aria-label": "Foundry generation" }, generations),
    iconButton("circle-half-stroke", "Switch between light and dark", { "data-action": "theme", onclick: switchTheme }),
    game.user.isGM && worldButtons(),
  );
}
