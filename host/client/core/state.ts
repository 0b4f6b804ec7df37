/**
 * The global objects, created empty so that any module can import them without a cycle. Start-up fills them in.
 */

import type { Data } from "../../common/types.ts";
import type { ToursCollection } from "../apps/tour.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import type { Combat } from "../documents/combat.ts";
import type { CompendiumCollection } from "../documents/compendium.ts";
import type { JournalEntry } from "../documents/journal.ts";
import type { Macro } from "../documents/macro.ts";
import type { RollTable } from "../documents/roll-table.ts";
import type { User } from "../documents/user.ts";
import type { Actors, Combats, Items, Scenes, Users, WorldCollection } from "../documents/world-collections.ts";
import type { Collection } from "./collection.ts";
import type { Localization } from "./i18n.ts";
import type { Notifications } from "./notifications.ts";
import type { ClientSettings } from "./settings.ts";
import type { GameTime } from "./time.ts";

const query = new URLSearchParams(location.search);

/** What the page's address asks for. */
export const address = {
  user: query.get("user") || "gm",
  world: query.get("world") || "demo",
  generation: Number(query.get("generation") || 14),
  theme: query.get("theme") === "light" ? "light" : "dark",
};

export const isV14 = address.generation >= 14;

export interface Game {
  ready: boolean;
  /** Documents prepare themselves only once all of the world's exist. */
  _documentsReady: boolean;
  system: Data;
  userId: string;
  user: User;
  users: Users;
  actors: Actors;
  items: Items;
  scenes: Scenes;
  combats: Combats;
  readonly combat: Combat | null;
  messages: WorldCollection<ChatMessage>;
  tables: WorldCollection<RollTable>;
  journal: WorldCollection<JournalEntry>;
  macros: WorldCollection<Macro>;
  collections: Collection<WorldCollection>;
  packs: Collection<CompendiumCollection>;
  settings: ClientSettings;
  i18n: Localization;
  time: GameTime;
  tours: ToursCollection;
}

export const game = { ready: false, _documentsReady: false } as Game;
export const CONFIG: Data = {};
export const ui = {} as { notifications: Notifications } & Data;
