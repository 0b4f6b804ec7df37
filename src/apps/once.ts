import { orNotice } from "../words";

const underWay = new Set<string>();

/** Runs what a button does unless it is already under way, so that a double click acts once. */
export async function once(key: string, event: Event, act: () => unknown): Promise<void> {
  if (underWay.has(key) || (event as UIEvent).detail > 1) return;
  underWay.add(key);
  try {
    await orNotice(act);
  } finally {
    underWay.delete(key);
  }
}
