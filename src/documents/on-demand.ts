import { orNotice } from "../words";

/** Does something with the rules, which are fetched first if need be. A refusal becomes a notice, and the result null. */
export function withRules<T>(act: (doings: typeof import("./doings")) => T | Promise<T>): Promise<T | null> {
  return orNotice(async () => act(await import("./doings")));
}
