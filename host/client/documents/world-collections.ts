import type { Data, Loose } from "../../common/types.ts";
import { DocumentSheetConfig } from "../apps/sheet-registry.ts";
import { CONFIG, game } from "../core/state.ts";
import { DocumentCollection } from "../data/document-fields.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import type { Document } from "./document.ts";
import type { Item } from "./item.ts";
import type { Scene } from "./scene.ts";
import type { User } from "./user.ts";

export class WorldCollection<T extends Document = Document> extends DocumentCollection<T> {
  static documentName = "";

  static registerSheet(scope: string, sheet: Loose, options?: Data): void {
    DocumentSheetConfig.registerSheet(this, scope, sheet, options);
  }

  static unregisterSheet(scope: string, sheet: Loose, options?: Data): void {
    DocumentSheetConfig.unregisterSheet(this, scope, sheet, options);
  }

  constructor(readonly documentName: string) {
    super();
  }

  get documentClass(): typeof Document {
    return CONFIG[this.documentName].documentClass;
  }

  /** Invalid stored data is set aside and reported, so that one bad document does not take the world down. */
  _load(source: Data): void {
    try {
      this.set(source._id, new this.documentClass(source, { dropInvalidEmbedded: true }) as T);
    } catch (error) {
      this.invalidDocumentIds.add(source._id);
      console.error(`Invalid ${this.documentName} [${source._id}]:`, error);
    }
  }

  fromCompendium(document: Document | Data, { keepId = false } = {}): Data {
    const { _id, folder, sort, ownership, ...source } = document.toObject?.() ?? document;
    return keepId ? { ...source, _id } : source;
  }

  async importFromCompendium(pack: Loose, id: string, changes: Data = {}, options: Data = {}): Promise<T> {
    const source = this.fromCompendium((await pack.getDocument(id)).clone(changes, { keepId: true }), options);
    return this.documentClass.create(
      { ...source, ...(changes.ownership && { ownership: changes.ownership }) },
      options,
    );
  }
}

export class Actors extends WorldCollection<Actor> {
  static override documentName = "Actor";
}

export class Items extends WorldCollection<Item> {
  static override documentName = "Item";
}

export class Users extends WorldCollection<User> {
  get current(): User {
    return game.user;
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  /** Every client picks the same user: the highest role, then the lowest id. */
  getDesignatedUser(condition: (user: User) => boolean): User | null {
    return this.filter(condition).sort((a, b) => b.role - a.role || a.id.localeCompare(b.id))[0] ?? null;
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  /** With no map to navigate, everybody looks at the active scene. */
  get viewed(): Scene | undefined {
    return this.active;
  }

  get current(): Scene | undefined {
    return this.active;
  }
}

export class Combats extends WorldCollection<Combat> {
  get combats(): Combat[] {
    return this.filter((combat) => !combat.scene || combat.scene === game.scenes.current);
  }

  get active(): Combat | undefined {
    return this.combats.find((combat) => combat.active);
  }

  get viewed(): Combat | null {
    return this.active ?? this.combats.at(-1) ?? null;
  }
}
