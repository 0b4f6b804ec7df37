import { SURFACES } from "../../../rules/core/fall";
import { field, options } from "../../form";
import type { RuleView } from "../../rule-views";

export const OLD_SCHOOL_VIEWS: Record<string, RuleView> = {
  falling: {
    fallFields: () => [field("select", "surface", "surface", "hard", { options: options(SURFACES, "surface") })],
  },
};
