import { checkSides, type Encounter } from "../../rules/forecast/encounter";
import { addTally, blocksIn, emptyTally, type Forecast, forecastFrom, type Tally } from "../../rules/forecast/tally";
import { Refusal } from "../../rules/text";

const MOST_WORKERS = 6;

export interface Watching {
  signal?: AbortSignal;
  /** Called with the figures so far. */
  onProgress?(partial: Forecast): void;
}

/** Plays the fights in workers, leaving one core for the table. Resolves to null if it is cancelled. */
export function runForecast(encounter: Encounter, { signal, onProgress }: Watching = {}): Promise<Forecast | null> {
  checkSides(encounter);
  if (signal?.aborted) return Promise.resolve(null);
  const blocks = blocksIn(encounter);
  const count = Math.max(1, Math.min(MOST_WORKERS, blocks, navigator.hardwareConcurrency - 1));
  const workers = Array.from(
    { length: count },
    () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  );
  const tally = emptyTally(encounter.party.length);
  let next = 0;
  return new Promise<Forecast | null>((resolve, reject) => {
    signal?.addEventListener("abort", () => resolve(null));
    for (const worker of workers) {
      worker.addEventListener("error", ({ message }) => reject(new Refusal("failed", { error: message ?? "" })));
      worker.addEventListener("message", ({ data }: MessageEvent<Tally>) => {
        if (next < blocks) worker.postMessage(next++);
        addTally(tally, data);
        (tally.fights < encounter.fights ? onProgress : resolve)?.(forecastFrom(tally, encounter));
      });
      worker.postMessage(encounter);
      worker.postMessage(next++);
    }
  }).finally(() => {
    for (const worker of workers) worker.terminate();
  });
}
