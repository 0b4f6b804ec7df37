import { gainExhaustion } from "../../core/exhaustion";
import type { Creature } from "../../creature";
import type { Play } from "../../engine/play";
import { t } from "../../text";
import { isAble } from "../company";
import { strainMounts } from "../party/mount-hardship";
import { rollCheck } from "../trial";
import { type Pace, SAFE_HOURS } from "./data";
import { marchingUnder } from "./going";

/** One hour of the day's march, counted from 1. `key` tells its roll from others in the same step. */
interface MarchedHour {
  hour: number;
  pace: Pace;
  key: string;
}

function termsFor({ rules }: Play, { hour, pace }: MarchedHour) {
  const { kind, parts } = marchingUnder(rules).forced(pace);
  return { kind, dc: 10 + hour - SAFE_HOURS, parts: parts.filter(({ value }) => value !== 0) };
}

export function forceWalker(play: Play, member: Creature, marched: MarchedHour): void {
  const { hour, key } = marched;
  if (hour <= SAFE_HOURS || !isAble(member)) return;
  const { kind, dc, parts } = termsFor(play, marched);
  const way = kind === "save" ? ({ save: "con" } as const) : ({ ability: "con" } as const);
  if (rollCheck(play, member, t("journey.forcedHour", { hour }), [way], { dc, key, press: false, parts }).margin < 0)
    gainExhaustion(play, member, "forcedMarch");
}

export function forceMounts(play: Play, party: Creature, marched: MarchedHour): void {
  const { dc, parts } = termsFor(play, marched);
  if (marched.hour > SAFE_HOURS) strainMounts(play, party, dc, marched.key, parts);
}
