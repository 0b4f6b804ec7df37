import { loadCatalog } from "../foundry/catalog";
import type { Listed } from "../rules/catalog";
import { type Action, parseInput } from "../rules/engine/action";
import type { Library } from "../rules/engine/library";
import { itemView } from "./actors";

/** An item that a player owns could say anything, so no figure in it counts for that player. */
export function isVouchedFor(item: Item.Implementation, user: User.Implementation): boolean {
  return (
    !item.parent && item.testUserPermission(user, "LIMITED") && (user.isGM || !item.testUserPermission(user, "OWNER"))
  );
}

function libraryFor(user: User.Implementation): Library {
  return {
    async item(uuid) {
      const found: unknown = /^(Compendium|Item)\./.test(uuid) && (await foundry.utils.fromUuid(uuid as never));
      const item = found instanceof Item && (found as unknown as Item.Implementation);
      if (!item || !isVouchedFor(item, user)) return undefined;
      const { _id, name, type, img, system } = itemView(item) as Listed;
      return structuredClone({ _id, name, type, img, system }) as Listed;
    },
    async all(types) {
      const catalog = await loadCatalog(types);
      return types.flatMap((type) => catalog.all(type));
    },
  };
}

/** An action's input, parsed, and with what it names looked up on this client. */
export async function readInput(action: Action, raw: unknown, user: User.Implementation): Promise<object> {
  const input = parseInput(action.schema, raw);
  return { ...input, ...(await action.resolve?.(input, libraryFor(user))) };
}
