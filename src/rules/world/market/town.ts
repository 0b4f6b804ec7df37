import * as v from "valibot";
import { DAY } from "../../core/clock";
import type { Creature } from "../../creature";
import { reference, wholeNumber } from "../../engine/action";
import type { Play, Stage } from "../../engine/play";
import type { ItemOf } from "../../items";
import { Refusal, t } from "../../text";
import { actingFor } from "../company";
import { heldBy } from "../money";
import { settlementOf } from "../settlement";
import { ALWAYS_DC } from "./acquisition";
import { type Find, type Lead, SNAGS } from "./data";
import { masterworkName } from "./prices";

export type Town = ItemOf<"settlement">;

export const DAYS_IN_STOCK = 30;
const MAX_FINDS = 200;

/** Who trades, and the settlement that they saw the party in. */
export const visitEntries = { actor: reference, party: reference, settlement: v.optional(reference) };

/** Which purse pays, and the copper that the user saw in it. */
export const purseEntries = {
  purse: v.optional(v.picklist(["own", "common"]), "own"),
  held: v.optional(wholeNumber(0, Number.MAX_SAFE_INTEGER)),
};

export interface Visit {
  member: Creature;
  party: Creature;
  town: Town;
}

export function visitOf(stage: Stage, input: { actor: string; party: string; settlement?: string }): Visit {
  const { member, party } = actingFor(stage, input);
  const town = settlementOf(party);
  if (!town) throw new Refusal("marketInWilds");
  if (input.settlement && input.settlement !== town._id) throw new Refusal("marketMovedOn", { name: town.name });
  return { member, party, town };
}

export function payerOf({ member, party }: Visit, { purse, held }: { purse: string; held?: number }): Creature {
  const payer = purse === "common" ? party : member;
  if (held !== undefined && held !== heldBy(payer)) throw new Refusal("marketPurseChanged", { name: payer.name });
  return payer;
}

export const daysUntil = ({ now }: Stage, time: number): number => Math.ceil((time - now) / DAY);

export const findsIn = ({ now }: Stage, town: Town): Find[] => town.system.finds.filter(({ until }) => until > now);
export const leadsIn = ({ now }: Stage, town: Town): Lead[] => town.system.leads.filter(({ until }) => until > now);

export function forget(play: Play, { party, town }: Visit, id: string, kept: Find[] = []): void {
  const others = findsIn(play.stage, town).filter((find) => find.id !== id);
  play.patchItem(party, town._id, { finds: [...others, ...kept].slice(-MAX_FINDS) }, "askedAround");
}

function rollOutcome(play: Play, member: Creature, dc: number): { outcome: Find["outcome"]; days: number } {
  if (dc <= ALWAYS_DC) return { outcome: "found", days: DAYS_IN_STOCK };
  const label = t("market.availability", { dc });
  const total = play.rollTotal({ key: "availability", actor: member.id, label, count: 1, faces: 20, press: true });
  play.log?.say(member, label, undefined, { total });
  if (total < dc) return { outcome: "missed", days: dc - total };
  const snag = { key: "snag", actor: member.id, label: t("market.complication"), count: 1, faces: 6 };
  const outcome = total === dc ? SNAGS[Math.ceil(play.rollTotal(snag) / 2) - 1] : undefined;
  return { outcome: outcome ?? "found", days: DAYS_IN_STOCK };
}

/** The d20 against an Acquisition DC, which the settlement then remembers. */
export function askAround(play: Play, visit: Visit, sought: Omit<Find, "outcome" | "until">): void {
  const { outcome, days } = rollOutcome(play, visit.member, sought.dc);
  const tone = outcome === "missed" ? "bad" : outcome === "found" ? "good" : "warning";
  play.log?.say(
    visit.member,
    t(`market.outcome.${outcome}`, {
      name: masterworkName(sought.name, sought.masterwork),
      town: visit.town.name,
      days,
    }),
    tone,
  );
  forget(play, visit, sought.id, [{ ...sought, outcome, until: play.stage.now + days * DAY }]);
}
