/** Fields that only documents use. */
import { isPlainObject, randomID } from "../../common/objects.ts";
import type { Data, Loose } from "../../common/types.ts";
import { Collection } from "../core/collection.ts";
import { cleanHTML } from "../core/html.ts";
import { CONFIG, game } from "../core/state.ts";
import type { Document } from "../documents/document.ts";
import { DataField } from "./field.ts";
import type { DataModel } from "./model.ts";
import { DocumentIdField, ObjectField } from "./value-fields.ts";

function sanitise(holder: Loose, [key, ...rest]: string[]): void {
  if (!holder || typeof holder !== "object" || key === undefined) return;
  for (const name of key === "*" ? Object.keys(holder) : [key]) {
    if (rest.length) sanitise(holder[name], rest);
    else if (typeof holder[name] === "string" && holder[name].includes("<")) holder[name] = cleanHTML(holder[name]);
  }
}

/** A document's `system`, whose model depends on the document's type. */
export class TypeDataField extends ObjectField {
  constructor(readonly documentName: string) {
    super();
  }

  modelFor(type: string): typeof DataModel | undefined {
    return CONFIG[this.documentName].dataModels[type];
  }

  override _cleanType(value: Data, { source, partial }: Data): Data {
    const type = source.type ?? "base";
    const clean = this.modelFor(type)?.cleanData(value, { partial }) ?? value;
    // Only the paths that the manifest lists are sanitised: being an HTMLField is not enough.
    for (const path of game.system.documentTypes?.[this.documentName]?.[type]?.htmlFields ?? [])
      sanitise(clean, path.split("."));
    return clean;
  }

  override _validateType(value: Data, options: Data): void {
    super._validateType(value, options);
    const model = this.modelFor(options.source.type);
    const failure = model?.schema.validate(value);
    if (failure) throw failure.asError();
    model?.validateJoint(value);
  }

  override initialize(value: Data, parent: Document): Loose {
    const model = this.modelFor(parent._source.type);
    return model ? new model(value, { parent, sharedSource: true }) : super.initialize(value);
  }

  override toObject(value: Loose): Data {
    return value.toObject?.(false) ?? super.toObject(value);
  }
}

/** Stores an id and shows the world document that has it. */
export class ForeignDocumentField extends DocumentIdField {
  declare documentName: string;

  constructor(model: string | { documentName: string }, options: Data = {}) {
    super(options);
    this.documentName = typeof model === "string" ? model : model.documentName;
  }

  override initialize(id: string | null): Loose {
    return this.options.idOnly ? id : () => (id && game.collections.get(this.documentName)?.get(id)) || null;
  }

  override toObject(value: Loose): Loose {
    return value?._id ?? value;
  }
}

export class DocumentCollection<T extends Document = Document> extends Collection<T> {
  invalidDocumentIds = new Set<string>();

  get documentsByType(): Record<string, T[]> {
    const groups: Record<string, T[]> = {};
    for (const document of this.values()) groups[document.type] = [...(groups[document.type] ?? []), document];
    return groups;
  }

  toObject(source = true): Data[] {
    return this.map((document) => document.toObject(source));
  }
}

/** Each embedded document's `_source` is the very object in its parent's, so the two never drift apart. */
export class EmbeddedCollectionField extends DataField {
  constructor(readonly documentName: string) {
    super({ required: true, initial: () => [] });
  }

  override _cleanType(value: Loose): Data[] {
    const sources: Data[] = [...value].map((entry) => (isPlainObject(entry) ? entry : entry.toObject()));
    for (const source of sources) source._id ??= randomID();
    return sources;
  }

  override initialize(sources: Data[], parent: Document, { dropInvalidEmbedded }: Data = {}): DocumentCollection {
    const built: DocumentCollection | undefined = parent.collections[this.name as string];
    const collection = built ?? new DocumentCollection();
    parent.collections[this.name as string] = collection;
    const known = new Map(collection.entries());
    const options = {
      parent,
      pack: parent.pack,
      deferPreparation: true,
      dropInvalidEmbedded: dropInvalidEmbedded || !!built,
    };
    collection.clear();
    for (const [index, source] of sources.entries()) {
      try {
        let document = known.get(source._id);
        if (document) {
          if (document._source !== source) document._source = document._initializeSource(source);
          document._initialize(options);
        } else document = new CONFIG[this.documentName].documentClass(source, options) as Document;
        sources[index] = document._source;
        collection.set(source._id, document);
      } catch (error) {
        if (!options.dropInvalidEmbedded) throw error;
        if (!collection.invalidDocumentIds.has(source._id))
          console.error(`Invalid ${this.documentName} [${source._id}]:`, error);
        collection.invalidDocumentIds.add(source._id);
      }
    }
    return collection;
  }

  override toObject(value: DocumentCollection): Data[] {
    return value.toObject(false);
  }
}
