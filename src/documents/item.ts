import type { AttackOptions } from "../apps/dialogs/attack-dialog";
import type { PowerOptions } from "../apps/powers/power-dialog";
import { ICONS, iconPath } from "../icons";
import { isCreature, itemView } from "../referee/actors";
import { admits } from "../referee/format-guard";
import { UNSUFFERED } from "../rules/content/injury-rules";
import type { ArmorData } from "../rules/items";
import { isUsable } from "../rules/items";
import { Refusal } from "../rules/text";
import { withRules } from "./on-demand";

interface Changes {
  _id?: string;
  system?: Partial<ArmorData>;
}

interface Pending {
  item: Item.Implementation;
  changes: Changes;
}

const takenOff = () => ({ system: { equipped: false } });

function layerWorn({ item, changes }: Pending): string | undefined {
  const piece = itemView(item);
  if (piece.type !== "armor") return undefined;
  const { equipped, slot } = { ...piece.system, ...changes.system };
  return equipped ? slot : undefined;
}

/**
 * Takes off the pieces on the layers that one call is about to fill.
 * Of the call's own pieces the last for each layer stays on, and the others are returned for it to take off.
 */
async function makeRoom(batch: Pending[]): Promise<Pending[]> {
  const actor = batch[0]?.item.actor;
  const worn = batch.filter(layerWorn);
  if (!actor || worn.length === 0) return [];
  const layers = new Map(worn.map((pending) => [layerWorn(pending), pending]));
  const own = new Set(batch.map(({ item }) => item.id));
  const rivals = actor.items.filter((item) => !own.has(item.id) && layers.has(layerWorn({ item, changes: {} })));
  const updates = rivals.map(({ id }) => ({ _id: id, ...takenOff() }));
  if (updates.length > 0) await actor.updateEmbeddedDocuments("Item", updates);
  return worn.filter((pending) => layers.get(layerWorn(pending)) !== pending);
}

export class GritItem extends Item {
  static override getDefaultArtwork({ type }: Item.CreateData) {
    return { img: iconPath(ICONS[type as keyof typeof ICONS] ?? ICONS.weapon) };
  }

  /**
   * Attacks with a weapon or a shield, casts a spell, uses a feature or an item, or rolls a subskill. `power` asks for
   * the power of a weapon, such as a staff. Resolves to the card, or to null if nothing came of it.
   */
  use(options: AttackOptions & PowerOptions & { power?: boolean } = {}): Promise<ChatMessage.Implementation | null> {
    return withRules(({ attackWith, useItemPower }) => {
      const { actor, name } = this;
      if (!isCreature(actor)) throw new Refusal("unowned", { name });
      const item = itemView(this);
      if (isUsable(item) && (item.type !== "weapon" || options.power)) return useItemPower(actor, item, options);
      if (item.type === "weapon" || (item.type === "armor" && item.system.slot === "shield"))
        return attackWith(actor, item._id, options);
      if (item.type !== "subskill") throw new Refusal("unusable", { name });
      return actor.rollSkill(item.system.skill, { ...options, subskill: this });
    });
  }

  /** Foundry's own import passes the hooks by. */
  override async importFromJSON(json: string): Promise<this> {
    return admits(JSON.parse(json)) ? super.importFromJSON(json) : this;
  }

  protected static override async _preCreateOperation(
    ...[items, operation, user]: Parameters<(typeof Item)["_preCreateOperation"]>
  ) {
    if ((await super._preCreateOperation(items, operation, user)) === false) return false;
    // An injury that is given to a creature, or copied from another, begins now.
    for (const item of items) {
      if (item.type === "injury" && item.actor && !operation.keepId)
        item.updateSource({ system: { ...UNSUFFERED, since: Math.floor(game.time.worldTime) } });
    }
    const arrivals = items.map((item) => ({ item, changes: {} }));
    for (const { item } of await makeRoom(arrivals)) item.updateSource(takenOff());
    return undefined;
  }

  protected static override async _preUpdateOperation(
    ...[items, operation, user]: Parameters<(typeof Item)["_preUpdateOperation"]>
  ) {
    if ((await super._preUpdateOperation(items, operation, user)) === false) return false;
    const updates = operation.updates as Changes[];
    const edits = items.map((item) => ({ item, changes: updates.find(({ _id }) => _id === item.id) ?? {} }));
    for (const { changes } of await makeRoom(edits)) foundry.utils.mergeObject(changes, takenOff());
    return undefined;
  }
}
