/** Only the module Quench calls this hook, so nobody else fetches the batch. */
export function registerQuench(): void {
  Hooks.on("quenchReady", async (quench) => (await import("./batch")).registerBatch(quench));
}
