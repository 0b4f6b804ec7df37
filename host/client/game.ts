/** Builds `game` in the two stages that a system sees: before `init`, and with the world's documents. */
import { WORLD_COLLECTIONS } from "../common/hierarchy.ts";
import type { Data, Welcome } from "../common/types.ts";
import { userId } from "../users.ts";
import { ToursCollection } from "./apps/tour.ts";
import { Collection } from "./core/collection.ts";
import { onMessage } from "./core/connection.ts";
import { Hooks } from "./core/hooks.ts";
import { Localization } from "./core/i18n.ts";
import { keyboard } from "./core/keyboard.ts";
import { ClientSettings } from "./core/settings.ts";
import { socket } from "./core/socket.ts";
import { address, game } from "./core/state.ts";
import { GameTime } from "./core/time.ts";
import { lacks } from "./core/unimplemented.ts";
import { CompendiumCollection } from "./documents/compendium.ts";
import { MODE_KEY, MODES } from "./documents/message-modes.ts";
import type { User } from "./documents/user.ts";
import { Actors, Combats, Items, Scenes, Users, WorldCollection } from "./documents/world-collections.ts";
import { receiveWrite } from "./documents/write-results.ts";

const COLLECTION_CLASSES: Record<string, new (name: string) => Data> = {
  Actor: Actors,
  Combat: Combats,
  Item: Items,
  Scene: Scenes,
  User: Users,
};

export function createGame(manifest: Data, { world }: Welcome): void {
  const { generation } = address;
  const build = generation === 13 ? 346 : 366;
  Object.assign(game, {
    system: manifest,
    data: structuredClone(world),
    release: { generation, build, version: `${generation}.${build}` },
    version: `${generation}.${build}`,
    view: "game",
    paused: false,
    world: { id: address.world, title: address.world },
    userId: userId(address.user),
    modules: new Collection(),
    collections: new Collection(),
    packs: new Collection(),
    tours: new ToursCollection(),
    i18n: new Localization(),
    settings: new ClientSettings(world.settings),
    time: new GameTime(world.time),
    keyboard,
    socket,
  });
  Object.defineProperties(game, {
    user: { get: () => game.users?.get(game.userId) ?? null },
    combat: { get: () => game.combats?.viewed ?? null },
  });
  lacks(game, "game", ["audio", "cards", "clipboard", "keybindings", "playlists", "tooltip"]);
  game.settings.register("core", MODE_KEY, { scope: "client", type: String, default: MODES[0] });
  game.settings.register("core", "combatTrackerConfig", {
    scope: "world",
    type: Object,
    default: { resource: "", skipDefeated: false },
  });
}

export function loadDocuments({ world, active, packIndexes }: Welcome): void {
  for (const metadata of game.system.packs ?? []) {
    const pack = new CompendiumCollection(metadata, packIndexes[metadata.name] ?? []);
    game.packs.set(pack.collection, pack);
  }
  for (const [name, key] of Object.entries(WORLD_COLLECTIONS)) {
    const collection = new (COLLECTION_CLASSES[name] ?? WorldCollection)(name) as WorldCollection;
    Object.assign(game, { [key]: collection });
    game.collections.set(name, collection);
    for (const source of world[key]) collection._load(source);
  }
  for (const user of game.users.values()) user.active = active.includes(user.id);
  game._documentsReady = true;
  for (const collection of game.collections.values())
    for (const document of collection.values()) document._safePrepareData();

  onMessage("write", receiveWrite);
  onMessage("presence", (message) => {
    const user = game.users.get(message.userId) as User;
    user.active = message.active;
    if (!user.active) user.targets.clear();
    Hooks.callAll("userConnected", user, user.active);
  });
}
