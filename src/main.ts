import { registerAdvancement } from "./apps/advancement/register";
import { registerGmTools } from "./apps/gm-tools";
import { registerImport } from "./apps/import/register";
import { registerLinks } from "./apps/links/register";
import { registerBabele, registerModules } from "./apps/modules/register";
import { registerOpponents } from "./apps/opponents/register";
import { registerSiege } from "./apps/siege/register";
import { registerWorld } from "./apps/world/register";
import { registerZones } from "./apps/zones/register";
import { registerAreaSweeping } from "./foundry/area-sweeping";
import { registerTokenSenses } from "./foundry/token-senses";
import { ITEM_MODELS } from "./models/item-models";
import { PartyModel } from "./models/world/party";
import { ACTOR_TYPES } from "./referee/actors";
import type { ItemType } from "./rules/items";
import { keyed } from "./rules/vocabulary";
import "../styles/main.scss";
import { api } from "./api";
import { registerFirstRun } from "./apps/first-run/register";
import { menuThat } from "./apps/menu";
import { registerRefreshing } from "./apps/refresh";
import { CreatureSheet } from "./apps/sheets/creature-sheet";
import { GritItemSheet } from "./apps/sheets/item-sheet";
import { GritTracker } from "./apps/tracker";
import { GritActor } from "./documents/actor";
import { GritAdventure } from "./documents/adventure";
import { GritCombat, GritCombatant } from "./documents/combat";
import { GritItem } from "./documents/item";
import { GritMessage } from "./documents/message";
import { preloadTemplates } from "./foundry/applications";
import { registerKeyboardFocus } from "./foundry/elements";
import { SYSTEM_ID } from "./icons";
import { CreatureModel } from "./models/creature";
import { CardModel, RequestModel } from "./models/messages";
import { registerQuench } from "./quench/register";
import { registerFormatGuard } from "./referee/format-guard";
import { registerMovement } from "./referee/movement";
import { registerParty } from "./referee/party";
import { registerReferee } from "./referee/queue";
import { registerStatuses } from "./referee/statuses";
import { ROUND } from "./rules/core/clock";
import { writeWith } from "./rules/text";
import { registerSettings } from "./settings";
import { say } from "./words";

function registerDocuments(): void {
  CONFIG.Actor.documentClass = GritActor;
  CONFIG.Adventure.documentClass = GritAdventure as typeof Adventure;
  CONFIG.Item.documentClass = GritItem;
  CONFIG.Combat.documentClass = GritCombat as typeof Combat;
  CONFIG.Combatant.documentClass = GritCombatant as typeof Combatant;
  CONFIG.ChatMessage.documentClass = GritMessage as typeof ChatMessage;
  Object.assign(
    CONFIG.Actor.dataModels,
    keyed(ACTOR_TYPES, () => CreatureModel),
    { party: PartyModel },
  );
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.ChatMessage.dataModels, { card: CardModel, request: RequestModel });

  const trackable = {
    bar: ["attributes.hp"],
    value: ["attributes.ac.value", "attributes.exhaustion", "wounds.bleeding"],
  };
  CONFIG.Actor.trackableAttributes = keyed(ACTOR_TYPES, () => trackable);
  CONFIG.Combat.initiative = { formula: "1d20 + @attributes.init.total", decimals: 0 };
  CONFIG.time.roundTime = ROUND;
}

function registerApplications(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const sheet = { makeDefault: true, label: "GG.sheet.label" };
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, CreatureSheet as never, {
    ...sheet,
    types: ["character", "npc"],
  });
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, GritItemSheet as never, {
    ...sheet,
    types: Object.keys(ITEM_MODELS) as ItemType[],
  });
  CONFIG.ui.combat = GritTracker;
  game.settings.registerMenu(SYSTEM_ID, "rulesWindow", {
    name: "GG.setting.rules.name",
    label: "GG.setting.rules.label",
    hint: "GG.setting.rules.hint",
    icon: "fa-solid fa-scale-balanced",
    type: menuThat(async () => (await import("./apps/rules/window")).openRules()) as never,
    restricted: true,
  });
  Hooks.once("setup", () => void preloadTemplates());
  registerRefreshing();
  registerKeyboardFocus();
}

writeWith(say);
registerBabele();

Hooks.once("init", () => {
  registerFormatGuard();
  registerSettings();
  registerDocuments();
  registerStatuses();
  registerParty();
  registerReferee();
  registerMovement();
  registerTokenSenses();
  registerAreaSweeping();
  registerAdvancement();
  registerImport();
  registerOpponents();
  registerSiege();
  registerZones();
  registerWorld();
  registerLinks();
  registerModules();
  registerGmTools();
  registerQuench();
  registerApplications();
  registerFirstRun();
  Object.assign(game.system, { api });
});
