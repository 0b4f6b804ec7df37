/** Fields that hold one value. */
import { deepClone, isPlainObject, isValidId } from "../../common/objects.ts";
import type { Data, Loose } from "../../common/types.ts";
import { DataField } from "./field.ts";

function checkChoice(given: Loose, value: unknown): void {
  const choices = typeof given === "function" ? given() : given;
  if (!choices) return;
  const known = Array.isArray(choices) ? choices.includes(value) : Object.hasOwn(choices, String(value));
  if (!known) throw new Error(`${value} is not a valid choice`);
}

export class BooleanField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, initial: false };
  }

  override _cast(value: unknown): boolean {
    if (typeof value === "string") return value === "true";
    return typeof value !== "object" && Boolean(value);
  }

  override _validateType(value: unknown): void {
    if (typeof value !== "boolean") throw new Error("must be a boolean");
  }
}

export class NumberField extends DataField {
  declare min?: number;
  declare max?: number;
  declare step?: number;
  declare integer: boolean;
  declare positive: boolean;
  declare choices: unknown;

  static override get _defaults(): Data {
    const unset = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...unset, nullable: true, integer: false, positive: false };
  }

  constructor(options: Data = {}, context: Data = {}) {
    super(options, context);
    if (this.choices) this.nullable = options.nullable ?? false;
  }

  override _cast(value: unknown): number | null {
    return value === "" && this.nullable ? null : Number(value);
  }

  override _cleanType(value: number): number {
    let clean = this.integer ? Math.round(value) : value;
    if (this.step) clean = Number((Math.round(clean / this.step) * this.step).toFixed(8));
    return Math.min(Math.max(clean, this.min ?? -Infinity), this.max ?? Infinity);
  }

  override _validateType(value: number): void {
    if (!Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.integer && !Number.isInteger(value)) throw new Error("must be an integer");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    if (value < (this.min ?? -Infinity)) throw new Error(`cannot be less than ${this.min}`);
    if (value > (this.max ?? Infinity)) throw new Error(`cannot be greater than ${this.max}`);
    checkChoice(this.choices, value);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;
  declare choices: unknown;

  static override get _defaults(): Data {
    return { ...super._defaults, blank: true, trim: true, choices: undefined, textSearch: false };
  }

  constructor(options: Data = {}, context: Data = {}) {
    super(options, context);
    // A list of choices rules out the empty string unless it is asked for.
    if (this.choices) Object.assign(this, { blank: options.blank ?? false, nullable: options.nullable ?? false });
  }

  protected override _emptyValue(): unknown {
    return this.blank ? "" : super._emptyValue();
  }

  override clean(value: unknown, options: Data = {}): Loose {
    const text = typeof value === "string" && this.trim ? value.trim() : value;
    return super.clean(text === "" && !this.blank ? undefined : text, options);
  }

  override _cast(value: unknown): string {
    return String(value);
  }

  override _validateType(value: Loose): void {
    if (typeof value !== "string") throw new Error("must be a string");
    if (value === "" && !this.blank) throw new Error("may not be a blank string");
    if (value !== "") checkChoice(this.choices, value);
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
}

const EXTENSIONS: Record<string, RegExp> = {
  IMAGE: /^data:image\/|\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i,
  VIDEO: /\.(m4v|mp4|ogv|webm)(\?.*)?$/i,
  AUDIO: /\.(aac|flac|m4a|mid|mp3|ogg|opus|wav|webm)(\?.*)?$/i,
};

export class FilePathField extends StringField {
  declare categories: string[];

  static override get _defaults(): Data {
    return {
      ...super._defaults,
      categories: [],
      base64: false,
      wildcard: false,
      nullable: true,
      blank: false,
      initial: null,
    };
  }

  constructor(options: Data = {}, context: Data = {}) {
    super(options, context);
    if (!this.categories.length) throw new Error("A FilePathField needs at least one of the file categories.");
  }

  override _validateType(value: string): void {
    super._validateType(value);
    if (value && !this.categories.some((category) => EXTENSIONS[category]?.test(value) ?? true)) {
      throw new Error("does not have a valid file extension");
    }
  }
}

export class ColorField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, nullable: true, blank: false, initial: null };
  }

  override _validateType(value: string): void {
    if (!/^#[0-9a-f]{6}$/i.test(value)) throw new Error("is not a valid hexadecimal color string");
  }
}

export class DocumentIdField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, blank: false, nullable: true, readonly: true };
  }

  override _cast(value: Loose): string {
    return String(value._id ?? value);
  }

  override _validateType(value: string): void {
    if (!isValidId(value)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

export class DocumentUUIDField extends StringField {
  declare type?: string;

  static override get _defaults(): Data {
    return { ...super._defaults, required: true, blank: false, nullable: true, type: undefined, embedded: undefined };
  }

  override _validateType(value: string): void {
    const [type, id] = value.split(".").slice(-2);
    if (!isValidId(id)) throw new Error("must be a UUID that ends in a valid document ID");
    if (this.type && type !== this.type) throw new Error(`must be the UUID of a document of type ${this.type}`);
  }
}

export class ObjectField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  protected override _emptyValue(): unknown {
    return {};
  }

  override _cast(value: Loose): Data {
    if (typeof value.toObject === "function") return value.toObject();
    return isPlainObject(value) ? value : {};
  }

  override _validateType(value: unknown, _options: Data): void {
    if (!isPlainObject(value)) throw new Error("must be an object");
  }

  override initialize(value: Loose, _model?: Loose, _options?: Data): Loose {
    return deepClone(value);
  }

  override toObject(value: Loose): Loose {
    return deepClone(value);
  }
}

export class AnyField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, nullable: true };
  }
}
