import { type AttackOptions, attackWith } from "../apps/dialogs/attack-dialog";
import { ICONS, iconPath } from "../icons";
import { isCreature, itemView } from "../referee/snapshot";
import type { ArmorData } from "../rules/items";
import { Refusal } from "../rules/text";
import { orNotice } from "../words";

export class GritItem extends Item {
  static override getDefaultArtwork({ type }: Item.CreateData) {
    return { img: iconPath(ICONS[type as keyof typeof ICONS] ?? ICONS.weapon) };
  }

  /** Attacks with a weapon or rolls a subskill. Resolves to the card, or to null if nothing was rolled. */
  use(options: AttackOptions = {}): Promise<ChatMessage.Implementation | null> {
    return orNotice(() => {
      const { actor, name } = this;
      if (!isCreature(actor)) throw new Refusal("unowned", { name });
      const item = itemView(this);
      if (item.type === "weapon") return attackWith(actor, this, options);
      if (item.type !== "subskill") throw new Refusal("unusable", { name });
      return actor.rollSkill(item.system.skill, { ...options, subskill: this });
    });
  }

  protected override async _preCreate(...[data, options, user]: Parameters<Item["_preCreate"]>) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    await this.#makeRoom({});
    return undefined;
  }

  protected override async _preUpdate(...[changes, options, user]: Parameters<Item["_preUpdate"]>) {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    await this.#makeRoom((changes.system ?? {}) as Partial<ArmorData>);
    return undefined;
  }

  /** Putting on a piece takes off the one that was on its layer. */
  async #makeRoom(changes: Partial<ArmorData>): Promise<void> {
    const piece = itemView(this);
    if (piece.type !== "armor" || !this.actor) return;
    const { equipped, slot } = { ...piece.system, ...changes };
    const rivals = this.actor.items.map(itemView).filter(({ _id, type, system }) => {
      return type === "armor" && _id !== this.id && system.equipped && system.slot === slot;
    });
    if (!equipped || rivals.length === 0) return;
    await this.actor.updateEmbeddedDocuments(
      "Item",
      rivals.map(({ _id }) => ({ _id, system: { equipped: false } })),
    );
  }
}
