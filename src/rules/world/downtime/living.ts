import { WEEK_DAYS } from "../../core/clock";
import type { Creature } from "../../creature";
import type { Play } from "../../engine/play";
import { t } from "../../text";
import { heldBy, payWhatItCan } from "../money";
import { LIFESTYLES, type Lifestyle } from "../settlement";
import { type HouseholdData, householdOf, keptHousehold } from "./household";
import { runWeeklyRisks } from "./risks";
import { afterADay, communityOf, lifestyleIn } from "./upkeep";

/** What the GM has chosen for a week that a character cannot pay. */
export const SHORTFALLS = ["refuse", "common", "lower", "debt"] as const;
export type Shortfall = (typeof SHORTFALLS)[number];

/** Where the weeks' bills went: to the character's purse, to the party's, to its debt, or to nobody. */
export interface Bills {
  paid: number;
  common: number;
  borrowed: number;
  short: number;
}

export const noBills = (): Bills => ({ paid: 0, common: 0, borrowed: 0, short: 0 });

export function changeHousehold(play: Play, creature: Creature, fields: Partial<HouseholdData>): void {
  const home = householdOf(creature);
  if (!keptHousehold(creature)) play.insert(creature, "items", home, "downtime");
  play.patchItem(creature, home._id, fields, "downtime");
}

function moveDown(play: Play, member: Creature, from: Lifestyle): void {
  const lifestyle = LIFESTYLES[LIFESTYLES.indexOf(from) - 1];
  if (lifestyle) changeHousehold(play, member, { lifestyle });
  play.log?.say(member, lifestyle ? t("upkeep.sinks", { to: t(`lifestyle.${lifestyle}`) }) : t("upkeep.begs"), "bad");
}

/** A day goes on the bill. Each seventh, the bill is paid and the week's risks are run. */
export function liveADay(play: Play, party: Creature, member: Creature, shortfall: Shortfall, bills: Bills): void {
  const community = communityOf(party);
  const home = householdOf(member).system;
  const { days, accrued } = afterADay(play.rules, community, home);
  if (days % WEEK_DAYS > 0) {
    changeHousehold(play, member, { days, accrued });
    return;
  }
  const lifestyle = lifestyleIn(community, home);
  const lacking = payWhatItCan(play, member, accrued, "upkeep");
  const common = shortfall === "common" ? Math.min(lacking, heldBy(party)) : 0;
  payWhatItCan(play, party, common, "upkeep");
  const unpaid = lacking - common;
  const borrowed = shortfall === "debt" ? unpaid : 0;
  bills.paid += accrued - lacking;
  bills.common += common;
  bills.borrowed += borrowed;
  if (shortfall !== "lower") bills.short += unpaid - borrowed;
  else if (unpaid > 0) moveDown(play, member, lifestyle);
  changeHousehold(play, member, { days, accrued: 0, debt: home.debt + borrowed, wanting: unpaid > 0 });
  runWeeklyRisks(play, member, lifestyle, community);
}
