import { getProperty, setProperty } from "../../common/objects.ts";
import type { Data } from "../../common/types.ts";
import { Collection } from "../core/collection.ts";
import { CONST } from "../core/constants.ts";
import { CONFIG, game } from "../core/state.ts";
import { unimplemented } from "../core/unimplemented.ts";
import type { Document } from "./document.ts";
import type { User } from "./user.ts";

/** A system's pack. It is always locked, and as a collection it holds only the documents fetched so far. */
export class CompendiumCollection extends Collection<Document> {
  readonly locked = true;
  readonly metadata: Data;
  readonly index = new Collection<Data>();
  #sources?: Promise<Data[]>;

  constructor(metadata: Data, index: Data[]) {
    super();
    const { id } = game.system;
    const ownership = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };
    this.metadata = { ownership, ...metadata, id: `${id}.${metadata.name}`, packageName: id, packageType: "system" };
    for (const entry of index) {
      this.index.set(entry._id, { ...entry, uuid: this.getUuid(entry._id), pack: this.collection });
    }
  }

  get collection(): string {
    return this.metadata.id;
  }

  get title(): string {
    return this.metadata.label;
  }

  get documentName(): string {
    return this.metadata.type;
  }

  get documentClass(): typeof Document {
    return CONFIG[this.documentName]?.documentClass ?? unimplemented(`The ${this.documentName} document`);
  }

  get visible(): boolean {
    return this.getUserLevel(game.user) >= 2;
  }

  /** GMs get no special treatment: an empty `ownership` hides the pack from them too. */
  getUserLevel(user: User): number {
    const granted = Object.entries<string>(this.metadata.ownership).filter(([role]) => user.hasRole(role));
    return Math.max(0, ...granted.map(([, level]) => CONST.DOCUMENT_OWNERSHIP_LEVELS[level] ?? 0));
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  #fetch(): Promise<Data[]> {
    this.#sources ??= fetch(`packs/${this.metadata.name}`).then((response) => response.json());
    return this.#sources;
  }

  #build(source: Data): Document {
    const document = this.get(source._id) ?? new this.documentClass(source, { pack: this.collection });
    this.set(source._id, document);
    return document;
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Data>> {
    const paths = [...(CONFIG[this.documentName]?.compendiumIndexFields ?? []), ...fields];
    for (const source of paths.length ? await this.#fetch() : []) {
      for (const path of paths) {
        const value = getProperty(source, path);
        if (value !== undefined) setProperty(this.index.get(source._id) as Data, path, structuredClone(value));
      }
    }
    return this.index;
  }

  async getDocument(id: string): Promise<Document | null> {
    const source = (await this.#fetch()).find(({ _id }) => _id === id);
    return source ? this.#build(source) : null;
  }

  /** A query matches stored values by path; `path__in` takes a list of them. */
  async getDocuments(query: Data = {}): Promise<Document[]> {
    const matches = (source: Data) =>
      Object.entries(query).every(([path, wanted]) =>
        path.endsWith("__in")
          ? wanted.includes(getProperty(source, path.slice(0, -4)))
          : getProperty(source, path) === wanted,
      );
    return (await this.#fetch()).filter(matches).map((source) => this.#build(source));
  }
}
