import { game } from "../core/state.ts";
import { Document } from "./document.ts";
import { filed, identity, optionalText, text } from "./schema.ts";

export class Folder extends Document {
  static override documentName = "Folder";

  static override defineSchema() {
    return { ...identity(), ...filed(), type: text(), color: optionalText(), sorting: text("a"), description: text() };
  }

  get contents(): Document[] {
    return game.collections.get(this.type)?.filter((document) => document._source.folder === this.id) ?? [];
  }
}
