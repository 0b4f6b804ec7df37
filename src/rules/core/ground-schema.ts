import * as v from "valibot";
import { reference, references, wholeNumber } from "../engine/action";
import { COVERS } from "./cover";

export const feet = v.optional(wholeNumber(0, 100_000));

/** What a map shows of each target. */
export const groundSchema = v.optional(
  v.array(
    v.object({
      distance: feet,
      cover: v.optional(v.picklist(COVERS)),
      flanking: v.optional(v.boolean()),
      behind: v.optional(reference),
      allyBeside: v.optional(v.boolean()),
      guards: v.optional(references),
    }),
  ),
  [],
);
