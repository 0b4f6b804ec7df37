import type { Activity } from "../activity";
import { carouse } from "./carousing";
import { gamble } from "./gambling";
import { practiceProfession } from "./profession";
import { gainRenown } from "./renown";
import { research } from "./research";

export const PASTIMES_ACTIVITIES: readonly Activity[] = [gamble, carouse, gainRenown, practiceProfession, research];
