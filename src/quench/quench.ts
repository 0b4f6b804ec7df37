import type { Sandbox } from "./sandbox";

/** What is used here of Quench, and of the Mocha and Chai that it hands on. */
export interface Quench {
  registerBatch(key: string, define: (context: BatchContext) => void, options: { displayName: string }): void;
}

export interface BatchContext {
  describe(title: string, define: (this: { timeout(milliseconds: number): void }) => void): void;
  it(title: string, run: () => Promise<void>): void;
  beforeEach(run: () => Promise<void>): void;
  afterEach(run: () => Promise<void>): void;
  assert: Assert;
}

export interface Assert {
  ok(value: unknown, message: string): void;
  deepEqual(actual: unknown, expected: unknown, message?: string): void;
}

/** By title. */
export type Checks = Record<string, (box: Sandbox, assert: Assert) => Promise<void>>;
