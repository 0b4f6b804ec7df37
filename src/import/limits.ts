import { Refusal } from "../rules/text";

const MAX_MEGABYTES = 20;
export const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;
export const MAX_ITEMS = 2000;

export function refuseIfLarge(bytes: number): void {
  if (bytes > MAX_BYTES) throw new Refusal("importTooLarge", { limit: MAX_MEGABYTES });
}
