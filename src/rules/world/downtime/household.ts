import type { Creature } from "../../creature";
import { blankBasics, type ItemBasics } from "../../item-basics";
import { type ItemOf, itemsOfType } from "../../items";
import { t, written } from "../../text";
import type { Choices } from "../activity";
import type { Lifestyle } from "../settlement";

export const FAMILY_SIZES = ["none", "partner", "small", "large"] as const;
export type FamilySize = (typeof FAMILY_SIZES)[number];

/** What a character does with its days. Each new plan has a new id, so that days spent on one never count for another. */
export interface Plan {
  id: string;
  /** Empty for rest. */
  activity: string;
  choices: Choices;
  /** It is done one time, and not over and over. */
  once: boolean;
}

/** How a character lives between adventures. Sums are in copper. */
export interface HouseholdData extends ItemBasics {
  lifestyle: Lifestyle;
  family: FamilySize;
  /** The last week was not paid in full. */
  wanting: boolean;
  /** The GM's word that the family has been left to come to harm. */
  forsaken: boolean;
  debt: number;
  /** Owed every 30 days, for what it holds in the settlement. */
  dues: number;
  /** Days of upkeep so far, and what those since the last whole week have cost. */
  days: number;
  accrued: number;
  /** Days toward a rest that takes more than one. */
  abed: number;
  plan: Plan;
  /** The plan last worked on, the days put toward its next result, and whether it has had one. */
  progress: { plan: string; days: number; done: boolean };
}

export function blankHouseholdData(): HouseholdData {
  return {
    ...blankBasics(),
    lifestyle: "modest",
    family: "none",
    wanting: false,
    forsaken: false,
    debt: 0,
    dues: 0,
    days: 0,
    accrued: 0,
    abed: 0,
    plan: { id: "", activity: "", choices: {}, once: false },
    progress: { plan: "", days: 0, done: false },
  };
}

/** The same on every character, so that two users who make one at once cannot make two. */
const HOUSEHOLD_ID = "ggHousehold00000";

export const keptHousehold = (creature: Creature): ItemOf<"household"> | undefined =>
  itemsOfType(creature, "household")[0];

/** The character's own, or the one that it would be given. */
export function householdOf(creature: Creature): ItemOf<"household"> {
  const kept = keptHousehold(creature);
  return (
    kept ?? {
      _id: HOUSEHOLD_ID,
      name: written(t("upkeep.householdOf", { name: creature.name })),
      type: "household",
      system: blankHouseholdData(),
    }
  );
}
