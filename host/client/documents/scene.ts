import type { Data } from "../../common/types.ts";
import { game, isV14, ui } from "../core/state.ts";
import { ArrayField, SchemaField } from "../data/container-fields.ts";
import { type DocumentCollection, EmbeddedCollectionField } from "../data/document-fields.ts";
import { DocumentIdField } from "../data/value-fields.ts";
import { Document } from "./document.ts";
import { filed, flag, identity, image, number, requiredName, text } from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export class Scene extends Document {
  static override documentName = "Scene";
  declare active: boolean;
  declare tokens: DocumentCollection<TokenDocument>;

  static override defineSchema() {
    const { distance = 1, units = "" } = game.system.grid ?? {};
    const background = new SchemaField({ src: image() });
    const level = () => new SchemaField({ _id: new DocumentIdField(), name: requiredName(), background });
    return {
      // Generation 14 keeps the map on a level, and drops a scene's own `background`.
      ...(isV14 ? { levels: new ArrayField(level()) } : { background }),
      ...identity(),
      ...filed(),
      active: flag(),
      width: number(4000),
      height: number(3000),
      grid: new SchemaField({ type: number(1), size: number(100), distance: number(distance), units: text(units) }),
      tokens: new EmbeddedCollectionField("Token"),
    };
  }

  /** There is no map, so a scene holds none of these and none can be made. */
  get templates(): { contents: Document[] } {
    return { contents: [] };
  }

  get regions(): { contents: Document[] } {
    return { contents: [] };
  }

  get isView(): boolean {
    return game.scenes.viewed === this;
  }

  async activate(): Promise<this> {
    await Scene.updateDocuments(game.scenes.map(({ id }) => ({ _id: id, active: id === this.id })));
    return this;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if (!("active" in data) && !game.scenes.active) this.updateSource({ active: true });
    return super._preCreate(data, options, user);
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.active && userId === game.userId) void this.activate();
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    // The tracker shows the combats of the scene in view.
    if ("active" in changes) void ui.combat?.render();
    if (changes.active && userId === game.userId) void this.activate();
  }
}
