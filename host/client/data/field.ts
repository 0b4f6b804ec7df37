import { deepClone } from "../../common/objects.ts";
import type { Callback, Data, Loose } from "../../common/types.ts";

export interface ValidationFailure {
  message: string;
  invalidValue: unknown;
  asError(): Error;
}

/** Subclasses `declare` their options: a class field would overwrite what this constructor assigns. */
export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare readonly: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare validationError: string;
  declare name?: string;
  declare parent?: DataField;
  declare options: Data;

  static get _defaults(): Data {
    const text = { label: "", hint: "", validationError: "is not a valid value" };
    return { required: false, nullable: false, readonly: false, gmOnly: false, initial: undefined, ...text };
  }

  constructor(options: Data = {}, { name, parent }: Data = {}) {
    Object.assign(this, { name, parent, options });
    for (const [key, fallback] of Object.entries((this.constructor as typeof DataField)._defaults)) {
      (this as Data)[key] = key in options ? options[key] : fallback;
    }
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source: Data = {}): Loose {
    if (typeof this.initial === "function") return (this.initial as Callback)(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this._emptyValue() : undefined;
  }

  /** What a required field holds when it has no `initial`. */
  protected _emptyValue(): unknown {
    return this.nullable ? null : undefined;
  }

  clean(value: Loose, options: Data = {}): Loose {
    if (value === null && this.nullable) return null;
    const given = value ?? this.getInitialValue(options.source);
    if (given === undefined || given === null) return given;
    const cast = this._cast(given);
    return cast === null ? this.clean(null, options) : this._cleanType(cast, options);
  }

  _cast(value: Loose): Loose {
    return value;
  }

  _cleanType(value: Loose, _options: Data): Loose {
    return value;
  }

  /** Returns a failure, or nothing when the value is valid. */
  validate(value: Loose, options: Data = {}): ValidationFailure | undefined {
    try {
      if (value === undefined && this.required) throw new Error("may not be undefined");
      if (value === null && !this.nullable) throw new Error("may not be null");
      if (value === undefined || value === null) return undefined;
      if (this._validateType(value, options) === false) throw new Error(this.validationError);
      if (this.options.validate?.call(this, value, options) === false) throw new Error(this.validationError);
      return undefined;
    } catch (error) {
      return { message: (error as Error).message, invalidValue: value, asError: () => error as Error };
    }
  }

  /** Throws, or returns false, when the value is invalid. */
  _validateType(_value: Loose, _options: Data): unknown {
    return undefined;
  }

  /** Turns a stored value into the one that the model shows. */
  initialize(value: Loose, _model?: Loose, _options?: Data): Loose {
    return value;
  }

  toObject(value: Loose): Loose {
    return value;
  }

  _getField(path: string[]): DataField | undefined {
    return path.length ? undefined : this;
  }
}
