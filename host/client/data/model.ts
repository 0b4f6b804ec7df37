import { applyChanges, changesBetween, deepClone, expandObject, getProperty } from "../../common/objects.ts";
import type { Data, Loose } from "../../common/types.ts";
import { game } from "../core/state.ts";
import { SchemaField } from "./container-fields.ts";
import type { DataField } from "./field.ts";
import { operatorsAsKeys } from "./operators.ts";

export class DataModelValidationError extends Error {}

const schemas = new WeakMap<object, SchemaField>();

/**
 * The constructor migrates, cleans, validates and initialises, all before a subclass's class fields exist. So, as in
 * Foundry, such a field overwrites the data of the same name.
 */
export class DataModel {
  declare _source: Data;
  declare parent: Loose;
  // biome-ignore lint/complexity/useLiteralKeys: a field may be named "constructor" only in this form.
  declare ["constructor"]: typeof DataModel;

  static LOCALIZATION_PREFIXES: string[] = [];

  static defineSchema(): Record<string, DataField> {
    throw new Error(`The ${this.name} subclass of DataModel must define its schema.`);
  }

  static get schema(): SchemaField {
    let schema = schemas.get(this);
    if (!schema) {
      schema = new SchemaField(
        this.defineSchema(),
        {},
        { name: this.prototype instanceof TypeDataModel ? "system" : undefined },
      );
      schemas.set(this, schema);
    }
    return schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  static migrateDataSafe(source: Data): Data {
    try {
      const migrated = this.migrateData(source);
      if (!migrated) throw new Error("migrateData must return the data that it was given.");
      return migrated;
    } catch (error) {
      console.error(`Failed data migration for ${this.name}:`, error);
      return source;
    }
  }

  static cleanData(source: Data = {}, options: Data = {}): Data {
    return this.schema.clean(source, options);
  }

  static validateJoint(_data: Data): void {}

  static fromSource(source: Data, options: Data = {}) {
    return new this(source, options);
  }

  /** `sharedSource` marks data that its owner has already cleaned and checked, and goes on holding. */
  constructor(data: Data = {}, { parent = null, sharedSource = false, ...options }: Data = {}) {
    Object.defineProperties(this, { parent: { value: parent }, _source: { value: undefined, writable: true } });
    this._configure(options);
    this._source = sharedSource ? data : this._initializeSource(data, options);
    if (!sharedSource) this.validate({ strict: options.strict });
    this._initialize(options);
  }

  get schema(): SchemaField {
    return this.constructor.schema;
  }

  _configure(_options: Data): void {}

  _initializeSource(data: Data, _options: Data = {}): Data {
    return this.constructor.cleanData(this._migrate(expandObject(data instanceof DataModel ? data.toObject() : data)));
  }

  /** Runs on whole sources and on partial updates alike. */
  _migrate(data: Data): Data {
    return this.constructor.migrateDataSafe(data);
  }

  _initialize(options: Data = {}): void {
    for (const [name, field] of this.schema.entries()) {
      const value = field.initialize(this._source[name], this, options);
      if (typeof value === "function") Object.defineProperty(this, name, { get: value, configurable: true });
      else (this as Data)[name] = value;
    }
  }

  reset(): void {
    this._initialize();
  }

  validate({ changes, strict = true }: Data = {}): boolean {
    try {
      if (changes) this._withChanges(this._readChanges(changes), {});
      else this.#check(this._source);
      return true;
    } catch (error) {
      if (strict) throw error;
      console.warn(error);
      return false;
    }
  }

  #check(source: Data): void {
    try {
      const failure = this.schema.validate(source);
      if (failure) throw failure.asError();
      this.constructor.validateJoint(source);
    } catch (cause) {
      throw new DataModelValidationError(`${this.constructor.name} validation errors: ${(cause as Error).message}`, {
        cause,
      });
    }
  }

  /** Brings an update into one form: expanded, migrated, with operators as keys. */
  _readChanges(changes: Data, { recursive = true }: Data = {}): Data {
    const read = this._migrate(operatorsAsKeys(expandObject(changes)));
    if (recursive) return read;
    return Object.fromEntries(
      Object.entries(read).map(([key, value]) => [/^[-=]=/.test(key) ? key : `==${key}`, value]),
    );
  }

  /** The source as it would be after an update. */
  _withChanges(changes: Data, { validate = true }: Data): Data {
    const touched = Object.keys(changes).map((key) => key.replace(/^[-=]=/, ""));
    const next = { ...this._source };
    for (const key of touched) next[key] = deepClone(next[key]);
    const clean = this.constructor.cleanData(applyChanges(next, changes));
    if (validate) this.#check(clean);
    return clean;
  }

  /** Changes this copy only, and returns what really differed. Invalid changes throw and change nothing. */
  updateSource(changes: Data = {}, options: Data = {}): Data {
    const next = this._withChanges(this._readChanges(changes, options), options);
    const diff = changesBetween(this._source, next);
    if (options.dryRun) return diff;
    applyChanges(this._source, diff);
    this._initialize(options);
    return diff;
  }

  toObject(source = true): Data {
    return source ? deepClone(this._source) : this.schema.toObject(this);
  }

  toJSON(): Data {
    return this.toObject();
  }

  clone(changes: Data = {}, context: Data = {}): Loose {
    return new this.constructor(applyChanges(this.toObject(), this._readChanges(changes)), {
      parent: this.parent,
      ...context,
    });
  }
}

/** The class of a document's `system`. Its document calls these at the matching moments. */
export class TypeDataModel extends DataModel {
  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(_data: Data, _options: Data, _user: unknown): Promise<unknown> {
    return undefined;
  }
  async _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<unknown> {
    return undefined;
  }
  async _preDelete(_options: Data, _user: unknown): Promise<unknown> {
    return undefined;
  }
  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changes: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}
}

export class EmbeddedDataField extends SchemaField {
  declare model: typeof DataModel;

  constructor(model: typeof DataModel, options: Data = {}, context: Data = {}) {
    super(model.defineSchema(), options, context);
    this.model = model;
  }

  override _cleanType(value: Data, options: Data): Data {
    return super._cleanType(this.model.migrateDataSafe(deepClone(value)), options);
  }

  override _validateType(value: Data, options: Data): void {
    super._validateType(value, options);
    this.model.validateJoint(value);
  }

  override initialize(value: Loose, parent?: Loose): Loose {
    return value && new this.model(value, { parent, sharedSource: true });
  }
}

/** Gives a model's fields the labels and hints found under `<prefix>.FIELDS`. */
export function localizeDataModel(
  model: typeof DataModel,
  { prefixes = model.LOCALIZATION_PREFIXES }: Data = {},
): void {
  const visit = (field: Data, text: Data | undefined) => {
    if (!text) return;
    for (const key of ["label", "hint"]) if (typeof text[key] === "string") field[key] = text[key];
    for (const [name, inner] of Object.entries<Data>(field.fields ?? {})) visit(inner, text[name]);
    if (field.element) visit(field.element, text.element);
  };
  for (const prefix of prefixes) visit(model.schema, getProperty(game.i18n.translations, `${prefix}.FIELDS`));
}
