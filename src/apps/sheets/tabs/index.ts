import { careerPart } from "../../advancement/header";
import type { SheetTab } from "../tab";
import { featuresTab } from "./features";
import { gearTab } from "./gear";
import { skillsTab } from "./skills";
import { spellsTab } from "./spells";
import { storyTab } from "./story";

const SHEET_TABS: readonly SheetTab[] = [skillsTab, featuresTab, spellsTab, gearTab, storyTab];

export const SHEET_PARTS: readonly SheetTab[] = [careerPart, ...SHEET_TABS];
