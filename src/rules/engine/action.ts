import * as v from "valibot";
import { Refusal, type Text } from "../text";
import type { Library } from "./library";
import type { Procedure, Stage } from "./play";

export const MAX_TEXT = 200;
export const MAX_TARGETS = 200;
export const MAX_AMOUNT = 100_000;

export const words = v.pipe(v.string(), v.trim(), v.maxLength(MAX_TEXT));
export const reference = v.pipe(words, v.nonEmpty());
export const references = v.pipe(
  v.array(reference),
  v.maxLength(MAX_TARGETS),
  v.transform((ids) => [...new Set(ids)]),
);
export const flag = v.optional(v.boolean(), false);

export function wholeNumber(min: number, max: number) {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

/** A procedure that a person can ask for. Its input comes from another client, so it is parsed before use. */
export interface Action<Input extends object = object, Raw = unknown> extends Procedure<Input> {
  schema: v.GenericSchema<Raw, Input>;
  /** Who may ask: an owner of the input's `actor` or of all its `actors`, only a GM, or anybody. */
  askedBy: "owner" | "owners" | "gm" | "anyone";
  /** Another actor that it works on, which whoever asks must be allowed to observe. */
  worksOn?(input: Input): string;
  /** Looks up what the input names, and adds it to the input. The schema drops any such field from a request. */
  resolve?(input: Input, library: Library): Promise<object>;
  title(input: Input, stage: Stage): Text;
  /** Its card's, from ICONS. */
  icon?: string;
}

export function defineAction<Raw, Input extends object>(action: Action<Input, Raw>): Action<Input, Raw> {
  return action;
}

export function parseInput<Input>(schema: v.GenericSchema<unknown, Input>, raw: unknown): Input {
  const result = v.safeParse(schema, raw, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Refusal("badInput", {
    field: v.getDotPath(issue) ?? "",
    received: issue.received.slice(0, 40),
    expected: issue.expected ?? issue.type,
  });
}

/** The creature that a step or action is about, where it has one. */
export function actorOf(input: object): string | null {
  return "actor" in input && typeof input.actor === "string" ? input.actor : null;
}
