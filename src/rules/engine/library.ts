import type { Listed } from "../catalog";
import type { ItemType } from "../items";

/** The compendia and the world's items. */
export interface Library {
  /** A copy of the item with this UUID, where whoever asks may see it and cannot have written it. */
  item(uuid: string): Promise<Listed | undefined>;
  all(types: readonly ItemType[]): Promise<Listed[]>;
}
