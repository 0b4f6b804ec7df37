import { activitiesPage } from "./activities-page";
import { rulesPage } from "./rules-page";

/** The pages of the manual that are made from the code, by their paths. */
export const GENERATED_PAGES = { "docs/rules.md": rulesPage, "docs/activities.md": activitiesPage };
