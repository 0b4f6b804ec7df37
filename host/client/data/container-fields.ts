/** Fields that hold other fields. */
import { isPlainObject } from "../../common/objects.ts";
import type { Data, Loose } from "../../common/types.ts";
import { DataField } from "./field.ts";
import { ObjectField } from "./value-fields.ts";

function adopt(parent: DataField, field: DataField, name: string): DataField {
  if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not an instance of DataField.`);
  if (field.parent)
    throw new Error(`The "${field.fieldPath}" field already belongs to a parent and may not be reused.`);
  return Object.assign(field, { parent, name });
}

function checkAll(entries: [key: string | number, field: DataField, value: unknown][], options: Data): void {
  const problems = entries.flatMap(([key, field, value]) => {
    const failure = field.validate(value, options);
    return failure ? [`${key}: ${failure.message}`] : [];
  });
  if (problems.length) throw new Error(problems.join("; "));
}

function mapValues(object: Data, transform: (value: Loose, key: string) => unknown): Data {
  const mapped: Data = {};
  for (const key of Object.keys(object)) mapped[key] = transform(object[key], key);
  return mapped;
}

export class SchemaField extends DataField {
  declare fields: Record<string, DataField>;

  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  constructor(fields: Record<string, DataField>, options: Data = {}, context: Data = {}) {
    super(options, context);
    this.fields = mapValues(fields, (field, name) => adopt(this, field, name));
  }

  [Symbol.iterator]() {
    return this.values()[Symbol.iterator]();
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  values(): DataField[] {
    return Object.values(this.fields);
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }

  getField(path: string | string[]): DataField | undefined {
    return this._getField(typeof path === "string" ? path.split(".") : path);
  }

  override _getField([name, ...rest]: string[]): DataField | undefined {
    return name === undefined ? this : this.get(name)?._getField(rest);
  }

  protected override _emptyValue(): unknown {
    return this._cleanType({}, {});
  }

  override _cast(value: Loose): Data {
    if (typeof value.toObject === "function") return value.toObject();
    return isPlainObject(value) ? value : {};
  }

  /** Undeclared keys are dropped here, without a word. */
  override _cleanType(value: Data, options: Data): Data {
    const inner = options.source ? options : { ...options, source: value };
    const clean: Data = {};
    for (const [name, field] of this.entries()) {
      if (options.partial && !(name in value)) continue;
      const cleaned = field.clean(value[name], inner);
      if (cleaned !== undefined) clean[name] = cleaned;
    }
    return clean;
  }

  override _validateType(value: unknown, options: Data): void {
    if (!isPlainObject(value)) throw new Error("must be an object");
    const checked = this.entries().filter(([name]) => !options.partial || name in value);
    checkAll(
      checked.map(([name, field]) => [name, field, value[name]]),
      options.source ? options : { ...options, source: value },
    );
  }

  override initialize(value: Loose, model?: Loose, options?: Data): Loose {
    return value && mapValues(this.fields, (field, name) => field.initialize(value[name], model, options));
  }

  override toObject(value: Loose): Loose {
    return value && mapValues(this.fields, (field, name) => field.toObject(value[name]));
  }
}

export class ArrayField extends DataField {
  declare element: DataField;
  declare min: number;
  declare max: number;

  static override get _defaults(): Data {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }

  constructor(element: DataField, options: Data = {}, context: Data = {}) {
    super(options, context);
    this.element = adopt(this, element, "element");
  }

  protected override _emptyValue(): unknown {
    return [];
  }

  /** An update to `list.1.x` arrives as `{1: {x}}` and becomes the whole array: the other entries are lost. */
  override _cast(value: Loose): unknown[] {
    if (Array.isArray(value) || value instanceof Set) return [...value];
    if (!isPlainObject(value)) return [value];
    const list: unknown[] = [];
    for (const [key, entry] of Object.entries(value)) if (/^\d{1,4}$/.test(key)) list[Number(key)] = entry;
    return [...list];
  }

  override _cleanType(value: unknown[], options: Data): unknown[] {
    return value.map((entry) => this.element.clean(entry, { ...options, partial: false }));
  }

  override _validateType(value: unknown, options: Data): void {
    if (!Array.isArray(value)) throw new Error("must be an Array");
    if (value.length < this.min) throw new Error(`cannot have fewer than ${this.min} elements`);
    if (value.length > this.max) throw new Error(`cannot have more than ${this.max} elements`);
    checkAll(
      value.map((entry, index) => [index, this.element, entry]),
      { ...options, partial: false },
    );
  }

  override initialize(value: Loose, model?: Loose, options?: Data): Loose {
    return value ? value.map((entry: unknown) => this.element.initialize(entry, model, options)) : value;
  }

  override toObject(value: Loose): Loose {
    return value && [...value].map((entry) => this.element.toObject(entry));
  }

  override _getField([name, ...rest]: string[]): DataField | undefined {
    return name === undefined ? this : this.element._getField(/^(\d+|element)$/.test(name) ? rest : [name, ...rest]);
  }
}

export class SetField extends ArrayField {
  override initialize(value: Loose, model?: Loose, options?: Data): Loose {
    return value && new Set(super.initialize(value, model, options));
  }
}

export class TypedObjectField extends ObjectField {
  declare element: DataField;
  declare validateKey?: (key: string) => boolean;

  static override get _defaults(): Data {
    return { ...super._defaults, validateKey: undefined };
  }

  constructor(element: DataField, options: Data = {}, context: Data = {}) {
    super(options, context);
    this.element = adopt(this, element, "element");
  }

  override _cleanType(value: Data, options: Data): Data {
    const kept = Object.entries(value).filter(([key]) => this.validateKey?.(key) !== false);
    return Object.fromEntries(kept.map(([key, entry]) => [key, this.element.clean(entry, options)]));
  }

  override _validateType(value: Data, options: Data): void {
    super._validateType(value, options);
    checkAll(
      Object.entries(value).map(([key, entry]) => [key, this.element, entry]),
      options,
    );
  }

  override initialize(value: Loose, model?: Loose, options?: Data): Loose {
    return value && mapValues(value, (entry) => this.element.initialize(entry, model, options));
  }

  override toObject(value: Loose): Loose {
    return value && mapValues(value, (entry) => this.element.toObject(entry));
  }

  override _getField([name, ...rest]: string[]): DataField | undefined {
    return name === undefined ? this : this.element._getField(rest);
  }
}
