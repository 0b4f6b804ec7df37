import { parseFormula } from "../rules/dice/formula";
import { MAX_AMOUNT } from "../rules/engine/action";
import { FORMAT_VERSION } from "../rules/format";
import { word } from "../words";

const { ArrayField, BooleanField, NumberField, SchemaField, StringField } = foundry.data.fields;

type Field = foundry.data.fields.DataField.Any;
export type Schema = foundry.data.fields.DataSchema;

export function whole(initial: number, min = 0, max = MAX_AMOUNT): Field {
  return new NumberField({ required: true, nullable: false, integer: true, initial, min, max });
}

/** A count with no practical limit, such as a sum in copper. */
export function tally(): Field {
  return whole(0, 0, Number.MAX_SAFE_INTEGER);
}

/** The same, where it may be below 0: a world time, or an account. */
export function signedTally(): Field {
  return whole(0, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
}

export function modifier(): Field {
  return whole(0, -100, 100);
}

export function amount(max = MAX_AMOUNT): Field {
  return new NumberField({ required: true, nullable: false, initial: 0, min: 0, max });
}

export function wholeOrNull(bounds: { min?: number; max?: number } = {}): Field {
  return new NumberField({ required: true, nullable: true, integer: true, initial: null, ...bounds });
}

export function yesOrNo(initial: boolean | null = false): Field {
  return new BooleanField({ initial, nullable: initial === null });
}

export function text(): Field {
  return new StringField({ required: true, blank: true, initial: "" });
}

export function oneOf(choices: readonly string[], initial = choices[0]): Field {
  return new StringField({ required: true, blank: false, choices: [...choices], initial });
}

export function formula(initial = ""): Field {
  const validate = (value: unknown) => {
    try {
      return Boolean(parseFormula(String(value)));
    } catch {
      // Thrown, as a field's own message is fixed before the translations have arrived.
      throw new Error(word("formula.invalid"));
    }
  };
  return new StringField({ required: true, blank: true, initial, validate });
}

export function group(fields: Schema): Field {
  return new SchemaField(fields);
}

export function listOf(element: Field, initial: unknown[] = []): Field {
  return new ArrayField(element, { initial: () => [...initial] as never });
}

/** A list whose entries get an id where they come without one. */
export function entries(fields: Schema): Field {
  const id = new StringField({ required: true, blank: false, initial: () => foundry.utils.randomID() });
  return listOf(group({ id, ...fields }));
}

export function formatVersion(): Field {
  return whole(FORMAT_VERSION, 1);
}

/**
 * A data model typed by the rules' own description of its data, so that there is one description.
 * The content tests check that each schema and its type agree.
 */
export function modelOf<Data extends object>() {
  return foundry.abstract.TypeDataModel as unknown as new () => Model & Data & { readonly _source: Data };
}

declare abstract class Model {
  readonly parent: Actor.Implementation;
  prepareBaseData(): void;
  prepareDerivedData(): void;
  /** The stored values, or with `source` false those that effects have changed. */
  toObject(source?: boolean): unknown;
}
