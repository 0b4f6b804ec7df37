/** Searchable lists of the world's documents and of the packs' entries. */
import type { Data, Loose } from "../../common/types.ts";
import { DialogV2 } from "../apps/dialog.ts";
import { optionElements } from "../apps/inputs.ts";
import { TextEditor } from "../apps/text-editor.ts";
import { Hooks } from "../core/hooks.ts";
import { h, icon, iconButton } from "../core/html.ts";
import { CONFIG, game } from "../core/state.ts";
import type { CompendiumCollection } from "../documents/compendium.ts";
import type { Document } from "../documents/document.ts";
import { fromUuid } from "../documents/uuid.ts";
import type { WorldCollection } from "../documents/world-collections.ts";
import { changeHooks, keepDrawn } from "./redraw.ts";
import { placeToken } from "./token-list.ts";

async function editOwnership(document: Document): Promise<void> {
  const levels = { 0: "None", 1: "Limited", 2: "Observer", 3: "Owner" };
  const rows = [{ id: "default", name: "All players" }, ...game.users.players].map(({ id, name }) => {
    const options = optionElements(id === "default" ? levels : { [-1]: "Default", ...levels }, {
      selected: document.ownership?.[id] ?? -1,
    });
    return h(
      "label",
      { class: "form-group" },
      h("span", {}, name),
      h("select", { name: id, "data-dtype": "Number" }, options),
    );
  });
  const ownership = await DialogV2.input({
    window: { title: `Ownership: ${document.name}` },
    content: h("div", {}, rows),
  });
  if (ownership) await document.update({ ownership });
}

function entryRow(documentName: string, entry: Data): HTMLElement {
  const { uuid, name, img } = entry;
  const button = (action: string, symbol: string, label: string, work: (document: Loose) => unknown) =>
    iconButton(symbol, label, {
      "data-action": action,
      "data-key": `${uuid}.${action}`,
      "aria-label": `${label}: ${name}`,
      onclick: async () => work(await fromUuid(uuid)),
    });
  const open = async () => (await fromUuid(uuid)).sheet?.render({ force: true });
  const ondragstart = (event: DragEvent) =>
    event.dataTransfer?.setData("text/plain", JSON.stringify({ type: documentName, uuid }));
  const { isGM } = game.user;
  return h(
    "li",
    { class: "directory-item", draggable: "true", "data-entry-id": entry._id, "data-uuid": uuid, ondragstart },
    img && h("img", { src: img, alt: "", loading: "lazy", draggable: "false" }),
    h("button", { type: "button", class: "entry-name", "data-action": "open", "data-key": uuid, onclick: open }, name),
    documentName === "RollTable" && button("draw", "dice-d20", "Draw", (table) => table.draw()),
    isGM && documentName === "Actor" && button("place", "plus", "Place a token", () => placeToken(uuid)),
    isGM &&
      !entry.pack && [
        button("ownership", "user-lock", "Ownership", editOwnership),
        button("delete", "trash", "Delete", (document) => document.deleteDialog()),
      ],
  );
}

function entryList(documentName: string, entries: Data[], search: string): HTMLElement {
  const found = entries
    .filter(({ name }) => name.toLowerCase().includes(search))
    .sort((a, b) => a.name.localeCompare(b.name));
  return h(
    "ol",
    { class: "directory-list" },
    found.map((entry) => entryRow(documentName, entry)),
  );
}

function searchable(
  id: string,
  hooks: string[],
  draw: (search: string) => Node[],
  ...actions: HTMLElement[]
): HTMLElement {
  const search = h("input", {
    type: "search",
    placeholder: "Search",
    "aria-label": `Search ${id}`,
    oninput: () => redraw(),
  });
  const results = h("div", { class: "scrollable" });
  const redraw = keepDrawn(results, hooks, () => draw(search.value.trim().toLowerCase()));
  const header = h(
    "header",
    { class: "directory-header" },
    search,
    h("div", { class: "header-actions action-buttons" }, actions),
  );
  return h(
    "section",
    { id, class: "directory" },
    header,
    results,
    h("footer", { class: "directory-footer action-buttons" }),
  );
}

export function worldDirectory(id: string, collection: WorldCollection): HTMLElement {
  const { documentName } = collection;
  const cls = CONFIG[documentName].documentClass;
  const create = h(
    "button",
    { type: "button", "data-action": "createEntry", onclick: () => cls.createDialog() },
    icon("plus"),
    "Create",
  );
  const canCreate = game.user.isGM && documentName !== "RollTable";
  const draw = (search: string) => [
    entryList(
      documentName,
      collection.filter((entry) => entry.visible),
      search,
    ),
  ];
  const element = searchable(id, changeHooks(documentName), draw, ...(canCreate ? [create] : []));
  element.addEventListener("dragover", (event) => event.preventDefault());
  element.addEventListener("drop", async (event) => {
    event.preventDefault();
    const { type, uuid } = TextEditor.getDragEventData(event);
    const dropped = game.user.isGM && type === documentName && (await fromUuid(uuid));
    if (dropped && (dropped.pack || dropped.parent)) await cls.create(collection.fromCompendium(dropped));
  });
  // Systems add their own buttons to a directory from this hook.
  Hooks.callAll(`render${documentName}Directory`, { id, element, collection }, element, {}, { isFirstRender: true });
  return element;
}

export function compendiumDirectory(): HTMLElement {
  const section = (pack: CompendiumCollection, search: string) => {
    const entries = () => entryList(pack.documentName, pack.index.contents, search);
    const details = h(
      "details",
      { "data-pack": pack.collection, open: !!search },
      h("summary", {}, pack.title, h("small", {}, ` ${pack.index.size}`)),
    );
    // Packs are long, so a list is built only when it is shown.
    if (search) details.append(entries());
    else details.addEventListener("toggle", () => details.append(entries()), { once: true });
    return !search || details.querySelector("li") ? [details] : [];
  };
  const element = searchable("compendium", [], (search) =>
    game.packs.filter((pack) => pack.visible).flatMap((pack) => section(pack, search)),
  );
  Hooks.callAll("renderCompendiumDirectory", { id: element.id, element }, element, {}, { isFirstRender: true });
  return element;
}
