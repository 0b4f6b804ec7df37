import { objects } from "../../../rules/variants/critical-damage/objects";
import type { RuleView } from "../../rule-views";

/** The one kind serves Object Armor Points too. */
export const OBJECT_VIEWS: Record<string, RuleView> = {
  [objects.id]: { objectKind: async () => (await import("./thing")).singleObject },
};
