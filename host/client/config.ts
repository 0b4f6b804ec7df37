/** `CONFIG` as a system finds it before `init`. */
import type { Data } from "../common/types.ts";
import { CombatTracker } from "./apps/combat-tracker.ts";
import { CONFIG, isV14 } from "./core/state.ts";
import { Roll } from "./dice/roll.ts";
import { Die } from "./dice/terms.ts";
import { ActiveEffect, ActiveEffectTypeDataModel } from "./documents/active-effect.ts";
import { Actor } from "./documents/actor.ts";
import { Adventure } from "./documents/adventure.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { Combat } from "./documents/combat.ts";
import { Combatant } from "./documents/combatant.ts";
import { Folder } from "./documents/folder.ts";
import { Item } from "./documents/item.ts";
import { JournalEntry, JournalEntryPage } from "./documents/journal.ts";
import { Macro } from "./documents/macro.ts";
import { describeModes, MESSAGE_MODES, ROLL_MODES } from "./documents/message-modes.ts";
import { RollTable, TableResult } from "./documents/roll-table.ts";
import { Scene } from "./documents/scene.ts";
import { TokenDocument } from "./documents/token.ts";
import { User } from "./documents/user.ts";
import { ChatLog } from "./screen/chat-log.ts";

export const DOCUMENT_CLASSES = {
  ActiveEffect,
  Actor,
  Adventure,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  RollTable,
  Scene,
  TableResult,
  TokenDocument,
  User,
};

const CORE_STATUSES = [
  ["dead", "Dead", "skull"],
  ["unconscious", "Unconscious", "unconscious"],
  ["sleep", "Asleep", "sleep"],
  ["stun", "Stunned", "daze"],
  ["prone", "Prone", "falling"],
  ["restrain", "Restrained", "net"],
  ["blind", "Blind", "blind"],
  ["deaf", "Deaf", "deaf"],
  ["fear", "Frightened", "terror"],
  ["burning", "Burning", "fire"],
  ["poison", "Poisoned", "poison"],
  ["bleeding", "Bleeding", "blood"],
];

/** Both generations accept an array; 14 also finds an entry by its id. */
function defineStatusEffects(): void {
  let statuses: Data[] = [];
  const keyed = (list: Data[]) =>
    new Proxy(list, { get: (target, key) => Reflect.get(target, key) ?? target.find(({ id }) => id === key) });
  Object.defineProperty(CONFIG, "statusEffects", {
    enumerable: true,
    get: () => statuses,
    set(list: Data[]) {
      statuses = isV14 ? keyed([...list]) : list;
    },
  });
  CONFIG.statusEffects = CORE_STATUSES.map(([id, name, icon]) => ({ id, name, img: `icons/svg/${icon}.svg` }));
}

export function fillConfig(): void {
  for (const documentClass of Object.values(DOCUMENT_CLASSES)) {
    CONFIG[documentClass.documentName] = {
      documentClass,
      dataModels: {},
      typeLabels: {},
      typeIcons: {},
      sheetClasses: {},
      compendiumIndexFields: [],
    };
  }
  Object.assign(CONFIG, {
    debug: {},
    queries: {},
    TextEditor: { enrichers: [] },
    time: { turnTime: 0, roundTime: 0 },
    ui: { combat: CombatTracker, chat: ChatLog },
    Dice: { rolls: [Roll], terms: { d: Die }, randomUniform: Math.random },
    specialStatusEffects: {
      DEFEATED: "dead",
      INVISIBLE: "invisible",
      BLIND: "blind",
      BURROW: "burrow",
      HOVER: "hover",
      FLY: "fly",
    },
  });
  CONFIG.Actor.trackableAttributes = {};
  CONFIG.Combat.initiative = { formula: null, decimals: 2 };
  defineStatusEffects();
  if (isV14) {
    CONFIG.ChatMessage.modes = {
      ...describeModes(MESSAGE_MODES),
      ic: { label: "In character", icon: "fa-solid fa-hat-wizard" },
    };
    CONFIG.ActiveEffect.dataModels.base = ActiveEffectTypeDataModel;
    CONFIG.ActiveEffect.expiryAction = "update";
  } else CONFIG.Dice.rollModes = describeModes(ROLL_MODES);
}
