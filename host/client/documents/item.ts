import type { Data } from "../../common/types.ts";
import { type DocumentCollection, EmbeddedCollectionField } from "../data/document-fields.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { filed, identity, image, typed } from "./schema.ts";

export class Item extends Document {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";
  declare effects: DocumentCollection<ActiveEffect>;

  static override defineSchema() {
    const img = image((source: Data) => (this.implementation as typeof Item).getDefaultArtwork(source).img);
    return { ...identity(), ...filed(), ...typed("Item"), img, effects: new EmbeddedCollectionField("ActiveEffect") };
  }

  static getDefaultArtwork(_source: Data): Data {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  get transferredEffects(): ActiveEffect[] {
    return this.effects.filter((effect) => effect.transfer);
  }

  getRollData(): Data {
    return this.system;
  }
}
