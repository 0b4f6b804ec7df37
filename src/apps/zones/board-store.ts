import type { Board } from "../../rules/zones/board";

export function currentBoard(): Board | undefined {
  return undefined;
}
