/** Starts a client in Foundry's order: init, translations, documents, setup, the screen, ready. */
import type { Data, Loose } from "../common/types.ts";
import { AdventureImporter } from "./apps/adventure-importer.ts";
import { registerCoreHelpers } from "./apps/helpers.ts";
import { JournalEntrySheet } from "./apps/journal-sheet.ts";
import { ProseMirrorElement } from "./apps/prose-mirror.ts";
import { DocumentSheetConfig } from "./apps/sheet-registry.ts";
import { RollTableSheet } from "./apps/table-sheet.ts";
import { EnrichedContentElement } from "./apps/text-editor.ts";
import { DOCUMENT_CLASSES, fillConfig } from "./config.ts";
import { connect, startListening } from "./core/connection.ts";
import { extendPrimitives } from "./core/extensions.ts";
import { Hooks } from "./core/hooks.ts";
import { h } from "./core/html.ts";
import { Notifications } from "./core/notifications.ts";
import { address, CONFIG, game, isV14, ui } from "./core/state.ts";
import { localizeDataModel } from "./data/model.ts";
import { watchEffectExpiry } from "./documents/effect-expiry.ts";
import { createGame, loadDocuments } from "./game.ts";
import { exposeGlobals } from "./globals.ts";
import { drawScreen } from "./screen/layout.ts";
import { applyTheme } from "./screen/top-bar.ts";

async function fetchJSON(path: string): Promise<Data> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} could not be loaded.`);
  return response.json();
}

function addStyle(href: string, layer: string | null): Promise<unknown> {
  return new Promise((resolve) => {
    const rule = `@import url("${href}")${layer ? ` layer(${layer})` : ""};`;
    document.head.append(h("style", { onload: resolve, onerror: resolve }, rule));
  });
}

function localizeTypes(): void {
  for (const { documentName, TYPES } of Object.values(DOCUMENT_CLASSES)) {
    const { typeLabels, dataModels } = CONFIG[documentName];
    for (const type of TYPES) typeLabels[type] ??= `TYPES.${documentName}.${type}`;
    for (const model of Object.values<Loose>(dataModels)) localizeDataModel(model);
  }
}

async function start(): Promise<void> {
  applyTheme();
  if (![13, 14].includes(address.generation)) throw new Error("The generation must be 13 or 14.");
  ui.notifications = new Notifications();
  const [manifest, welcome] = await Promise.all([fetchJSON("manifest"), connect()]);
  const inSystem = (path: string) => `systems/${manifest.id}/${path}`;
  const languages = (manifest.languages ?? [])
    .filter(({ lang }: Data) => lang === "en")
    .map(({ path }: Data) => inSystem(path));
  const translations = Promise.all(["lang/en.json", ...languages].map(fetchJSON));
  const styles = (manifest.styles ?? []).map((style: Loose) =>
    addStyle(inSystem(style.src ?? style), style.layer === undefined ? "system" : style.layer),
  );

  extendPrimitives();
  fillConfig();
  registerCoreHelpers();
  customElements.define("prose-mirror", ProseMirrorElement);
  customElements.define("enriched-content", EnrichedContentElement);
  exposeGlobals();
  // A system's modules run before `game` has anything in it.
  // Some hosts change their addresses, so one that its own chunks import would run twice.
  for (const path of manifest.esmodules ?? []) await import(/* @vite-ignore */ `/${inSystem(path)}?hosted`);

  createGame(manifest, welcome);
  DocumentSheetConfig.registerSheet(DOCUMENT_CLASSES.RollTable, "core", RollTableSheet);
  DocumentSheetConfig.registerSheet(DOCUMENT_CLASSES.JournalEntry, "core", JournalEntrySheet);
  DocumentSheetConfig.registerSheet(DOCUMENT_CLASSES.Adventure, "core", AdventureImporter);
  if (isV14) watchEffectExpiry();
  Hooks.callAll("init");
  game.i18n.load(await translations);
  localizeTypes();
  Hooks.callAll("i18nInit");
  loadDocuments(welcome);
  Hooks.callAll("setup");
  await Promise.all(styles);
  await drawScreen();
  // Before `ready`, so that its handlers know who has joined in the meantime.
  startListening();
  game.ready = true;
  Hooks.callAll("ready");
}

start().catch((error: Error) => {
  console.error(error);
  document
    .getElementById("interface")
    ?.replaceChildren(h("p", { id: "failure", role: "alert" }, `The practice table could not start. ${error.message}`));
});
