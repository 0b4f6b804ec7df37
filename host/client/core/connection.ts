/** The one WebSocket. Everything sent or received is JSON, and is handled in the order that the server sent it. */
import type { ClientMessage, Loose, ServerMessage, Welcome } from "../../common/types.ts";
import { escapeHTML } from "./html.ts";
import { address, ui } from "./state.ts";

type Kind = ServerMessage["kind"];

const handlers = new Map<Kind, (message: Loose) => unknown>();
const waiting = new Map<number, { resolve(value: unknown): void; reject(error: unknown): void }>();
let socket: WebSocket;
let lastRequest = 0;
let backlog: ServerMessage[] | null = [];

/** What the handler returns is what the matching `request` resolves to, in the tab that asked. */
export function onMessage<K extends Kind>(kind: K, handler: (message: Extract<ServerMessage, { kind: K }>) => unknown) {
  handlers.set(kind, handler);
}

function dispatch(message: ServerMessage): void {
  const asker = waiting.get(message.request ?? 0);
  waiting.delete(message.request ?? 0);
  try {
    if (message.kind === "error") throw new Error(message.message);
    const result = handlers.get(message.kind)?.(message);
    asker?.resolve(result);
  } catch (error) {
    if (asker) asker.reject(error);
    else console.error(error);
  }
}

export function connect(): Promise<Welcome> {
  socket = new WebSocket(
    `ws://${location.host}/socket?${new URLSearchParams({ user: address.user, world: address.world })}`,
  );
  return new Promise((resolve, reject) => {
    socket.addEventListener("message", (event) => {
      const message: ServerMessage = JSON.parse(event.data);
      if (message.kind === "welcome") resolve(message);
      else if (message.kind === "reload") location.reload();
      else if (backlog && message.kind === "error" && !message.request) reject(new Error(message.message));
      else if (backlog) backlog.push(message);
      else dispatch(message);
    });
    // Calls in flight are left unanswered: in Foundry, too, the code after such an `await` never runs.
    socket.addEventListener("close", () => {
      reject(new Error("The practice table's server cannot be reached."));
      if (!backlog)
        ui.notifications.warn("The connection to the server was lost. Reload to rejoin.", { permanent: true });
    });
  });
}

/** Handles what arrived while the world was being built, and from then on each message as it comes. */
export function startListening(): void {
  const early = backlog ?? [];
  backlog = null;
  early.forEach(dispatch);
}

export function send(message: ClientMessage): void {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

export function request<T>(message: ClientMessage): Promise<T> {
  return new Promise((resolve, reject) => {
    waiting.set(++lastRequest, { resolve, reject });
    send({ ...message, request: lastRequest });
  });
}

/** A request that changes the world. A refusal is both shown and thrown. */
export function requestChange<T>(message: ClientMessage): Promise<T> {
  return request<T>(message).catch((error: Error) => {
    ui.notifications.error(escapeHTML(error.message));
    throw error;
  });
}
