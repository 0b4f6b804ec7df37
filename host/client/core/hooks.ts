import type { Callback } from "../../common/types.ts";

interface Listener {
  id: number;
  fn: Callback;
  once: boolean;
}

const events: Record<string, Listener[]> = Object.create(null);
let lastId = 0;

/** Handlers are never awaited, so a returned promise neither delays nor cancels anything. */
function run(hook: string, listener: Listener, args: unknown[]): unknown {
  if (listener.once) Hooks.off(hook, listener.id);
  try {
    return listener.fn(...args);
  } catch (error) {
    console.error(`Error thrown in a handler of the hook "${hook}":`, error);
    return undefined;
  }
}

export const Hooks = {
  events,

  on(hook: string, fn: Callback, { once = false } = {}): number {
    events[hook] = [...(events[hook] ?? []), { id: ++lastId, fn, once }];
    return lastId;
  },

  once(hook: string, fn: Callback): number {
    return Hooks.on(hook, fn, { once: true });
  },

  off(hook: string, which: number | Callback): void {
    events[hook] = (events[hook] ?? []).filter(({ id, fn }) => id !== which && fn !== which);
  },

  /** Stops at the first handler that returns false. */
  call(hook: string, ...args: unknown[]): boolean {
    return (events[hook] ?? []).every((listener) => run(hook, listener, args) !== false);
  },

  callAll(hook: string, ...args: unknown[]): true {
    for (const listener of events[hook] ?? []) run(hook, listener, args);
    return true;
  },
};
