/** `game.socket`, and the answering side of `User#query`. */
import type { Callback } from "../../common/types.ts";
import { onMessage, send } from "./connection.ts";
import { CONFIG } from "./state.ts";

const listeners = new Map<string, Callback[]>();

export const socket = {
  on(event: string, listener: Callback): void {
    listeners.set(event, [...(listeners.get(event) ?? []), listener]);
  },

  off(event: string, listener?: Callback): void {
    listeners.set(
      event,
      (listeners.get(event) ?? []).filter((known) => listener && known !== listener),
    );
  },

  emit(event: string, ...args: unknown[]): void {
    send({ kind: "emit", event, args: args.filter((arg) => typeof arg !== "function") });
  },
};

// Listeners and query handlers are not told the sender: Foundry is not known to tell them.
onMessage("emit", ({ event, args }) => {
  for (const listener of listeners.get(event) ?? []) listener(...args);
});

onMessage("query", async ({ query, name, data, timeout }) => {
  try {
    if (!Object.hasOwn(CONFIG.queries, name)) throw new Error(`The query "${name}" is not registered.`);
    send({ kind: "answer", query, value: await CONFIG.queries[name](data, { timeout }) });
  } catch (error) {
    send({ kind: "answer", query, error: error instanceof Error ? error.message : String(error) });
  }
});

onMessage("answer", ({ value }) => value);
