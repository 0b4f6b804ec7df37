/** One world and the tabs connected to it. Messages are handled one at a time, which is what orders the writes. */
import type { WebSocket } from "ws";
import { isGM } from "../common/permissions.ts";
import type { ClientMessage, Data, ServerMessage, WorldData } from "../common/types.ts";
import { applyWrite } from "./database.ts";

interface Tab {
  socket: WebSocket;
  user: Data;
}

const send = (tab: Tab, message: ServerMessage) => tab.socket.send(JSON.stringify(message));

export class Room {
  #tabs = new Set<Tab>();
  #queries = new Map<number, { from: Tab; to: Tab; request?: number }>();
  #lastQuery = 0;

  constructor(
    public world: WorldData,
    private readonly manifest: Data,
  ) {}

  join(socket: WebSocket, user: Data, packIndexes: Record<string, Data[]>): void {
    const tab = { socket, user };
    if (!this.#tabOf(user._id)) this.#broadcast({ kind: "presence", userId: user._id, active: true });
    this.#tabs.add(tab);
    send(tab, { kind: "welcome", world: this.world, active: [...this.#tabs].map((t) => t.user._id), packIndexes });
    socket.on("close", () => this.#leave(tab));
    socket.on("message", (text) => {
      let request: number | undefined;
      try {
        const message: ClientMessage = JSON.parse(String(text));
        request = message.request;
        if (this.#tabs.has(tab)) this.#handle(tab, message);
      } catch (error) {
        send(tab, { kind: "error", request, message: (error as Error).message });
      }
    });
  }

  /** Tabs that knew the old world are dropped at once, so that none of their late writes lands in the new one. */
  replace(world: WorldData): void {
    this.world = world;
    this.#broadcast({ kind: "reload" });
    this.#tabs.clear();
    this.#queries.clear();
  }

  #tabOf(userId: string): Tab | undefined {
    return [...this.#tabs].find((tab) => tab.user._id === userId);
  }

  #leave(tab: Tab): void {
    if (!this.#tabs.delete(tab)) return;
    for (const [id, { from, to, request }] of this.#queries) {
      if (to !== tab) continue;
      this.#queries.delete(id);
      send(from, { kind: "error", request, message: `User ${tab.user.name} disconnected before answering.` });
    }
    if (!this.#tabOf(tab.user._id)) this.#broadcast({ kind: "presence", userId: tab.user._id, active: false });
  }

  #broadcast(message: ServerMessage, except?: Tab): void {
    const text = JSON.stringify(message);
    for (const tab of this.#tabs) if (tab !== except) tab.socket.send(text);
  }

  #handle(tab: Tab, message: ClientMessage): void {
    const { user } = tab;
    const userId = user._id;
    const announce = (result: ServerMessage) => {
      this.#broadcast(result, tab);
      send(tab, { ...result, request: message.request });
    };
    switch (message.kind) {
      case "write":
        announce({ kind: "write", ...applyWrite(this.world, user, message) });
        break;
      case "setting": {
        const { key, value } = message;
        if (!key.includes(".")) throw new Error(`"${key}" is not a setting's key.`);
        // A user-scoped setting is stored as "namespace.key@userId".
        if (!isGM(user) && !key.endsWith(`@${userId}`)) {
          throw new Error(`User ${user.name} lacks permission to update Setting [${key}]`);
        }
        this.world.settings[key] = value;
        announce({ kind: "setting", key, value, userId });
        break;
      }
      case "time":
        if (!isGM(user)) throw new Error(`User ${user.name} lacks permission to change the world's time`);
        if (!Number.isFinite(message.delta)) throw new Error("Time advances by a number of seconds.");
        this.world.time += message.delta;
        announce({ kind: "time", time: this.world.time, options: message.options, userId });
        break;
      case "emit":
        // Foundry silently drops events of a package that has not asked for a socket.
        if (this.manifest.socket && message.event === `system.${this.manifest.id}`) {
          this.#broadcast({ kind: "emit", event: message.event, args: message.args, userId }, tab);
        }
        break;
      case "targets":
        this.#broadcast({ kind: "targets", tokenIds: message.tokenIds, userId }, tab);
        break;
      case "query": {
        const to = this.#tabOf(message.to);
        if (!to) throw new Error(`User [${message.to}] is not active.`);
        const query = ++this.#lastQuery;
        this.#queries.set(query, { from: tab, to, request: message.request });
        send(to, { kind: "query", query, name: message.name, data: message.data, timeout: message.timeout });
        break;
      }
      case "answer": {
        const asked = this.#queries.get(message.query);
        if (asked?.to !== tab) break;
        this.#queries.delete(message.query);
        const { from, request } = asked;
        if (message.error === undefined) send(from, { kind: "answer", request, value: message.value });
        else send(from, { kind: "error", request, message: message.error });
        break;
      }
      default:
        throw new Error("The server does not know this kind of message.");
    }
  }
}
