import { WORLD_COLLECTIONS } from "../../common/hierarchy.ts";
import type { Data } from "../../common/types.ts";
import { DialogV2 } from "../apps/dialog.ts";
import { Hooks } from "../core/hooks.ts";
import { CONFIG, game } from "../core/state.ts";
import { ArrayField } from "../data/container-fields.ts";
import { HTMLField, ObjectField } from "../data/value-fields.ts";
import { Document } from "./document.ts";
import { identity, image, number, requiredName } from "./schema.ts";

/** In the order of Foundry's schema, so a combat arrives before its scene and a folder after what it holds. */
const CONTENT = ["Actor", "Combat", "Item", "JournalEntry", "Scene", "RollTable", "Macro", "Folder"];

type ByType = Record<string, Data[]>;

interface ImportData {
  toCreate: ByType;
  toUpdate: ByType;
  documentCount: number;
}

export class Adventure extends Document {
  static override documentName = "Adventure";
  declare description: string;

  static override defineSchema() {
    const content = CONTENT.map((name) => [WORLD_COLLECTIONS[name], new ArrayField(new ObjectField())]);
    return {
      ...identity(),
      name: requiredName(),
      img: image(),
      caption: new HTMLField(),
      description: new HTMLField(),
      sort: number(0, { integer: true }),
      ...Object.fromEntries(content),
    };
  }

  async prepareImport(): Promise<ImportData> {
    const data: ImportData = { toCreate: {}, toUpdate: {}, documentCount: 0 };
    for (const name of CONTENT) {
      for (const source of this.toObject()[WORLD_COLLECTIONS[name] as string]) {
        const batches = game.collections.get(name)?.has(source._id) ? data.toUpdate : data.toCreate;
        batches[name] = [...(batches[name] ?? []), source];
        data.documentCount++;
      }
    }
    return data;
  }

  /** What the world already holds under the same id is overwritten. */
  async importContent({ toCreate, toUpdate }: ImportData) {
    const created: Record<string, Document[]> = {};
    const updated: Record<string, Document[]> = {};
    for (const [name, sources] of Object.entries(toCreate))
      created[name] = await CONFIG[name].documentClass.createDocuments(sources, { keepId: true });
    for (const [name, sources] of Object.entries(toUpdate))
      updated[name] = await CONFIG[name].documentClass.updateDocuments(sources);
    return { created, updated };
  }

  async import({ dialog = true, ...options }: Data = {}) {
    const data = await this.prepareImport();
    const nothing = { created: {}, updated: {} };
    if (!Hooks.call("preImportAdventure", this, options, data.toCreate, data.toUpdate)) return nothing;
    const warning = { window: { title: this.name }, content: "<p>This overwrites documents in the world. Go on?</p>" };
    if (dialog && Object.keys(data.toUpdate).length > 0 && !(await DialogV2.confirm(warning))) return nothing;
    const result = await this.importContent(data);
    Hooks.callAll("importAdventure", this, options, result.created, result.updated);
    return result;
  }
}
