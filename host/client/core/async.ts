import type { Callback, Loose } from "../../common/types.ts";

export function debounce(callback: Callback, delay: number): Callback {
  let timer: number | undefined;
  return function (this: unknown, ...args) {
    clearTimeout(timer);
    timer = window.setTimeout(() => callback.apply(this, args), delay);
  };
}

/** Runs tasks in the order given, at most `max` at a time. */
export class Semaphore {
  active = 0;
  #queue: (() => Promise<void>)[] = [];

  constructor(public max = 1) {}

  get remaining(): number {
    return this.#queue.length;
  }

  add(task: Callback, ...args: unknown[]): Promise<Loose> {
    return new Promise((resolve, reject) => {
      this.#queue.push(async () => {
        try {
          resolve(await task(...args));
        } catch (error) {
          reject(error);
        }
      });
      void this.#next();
    });
  }

  clear(): void {
    this.#queue = [];
  }

  async #next(): Promise<void> {
    const task = this.active < this.max && this.#queue.shift();
    if (!task) return;
    this.active++;
    await task();
    this.active--;
    void this.#next();
  }
}
