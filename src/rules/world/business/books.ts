import type { Creature } from "../../creature";
import type { Play } from "../../engine/play";
import { type ItemOf, itemsOfType } from "../../items";
import { totalOf } from "../../numbers";
import { Refusal } from "../../text";
import { type SettlementData, settlementOf } from "../settlement";
import { type BusinessData, LEDGER_LENGTH, type LedgerEntry, MAX_GRADE } from "./data";

export type Business = ItemOf<"business">;

export function requireBusiness(party: Creature, id: string): Business {
  const business = itemsOfType(party, "business").find(({ _id }) => _id === id);
  if (!business) throw new Refusal("missingEntry");
  return business;
}

export function placeOf(party: Creature, { settlement }: Pick<BusinessData, "settlement">): SettlementData | undefined {
  return itemsOfType(party, "settlement").find(({ _id }) => _id === settlement)?.system;
}

/** One whose settlement has been deleted stands in the wilds. */
export const isAtHand = (party: Creature, business: BusinessData): boolean =>
  placeOf(party, business) === settlementOf(party)?.system;

export function requireAtHand(party: Creature, id: string) {
  const business = requireBusiness(party, id);
  if (!isAtHand(party, business.system)) throw new Refusal("businessElsewhere", { name: business.name });
  return business;
}

/** The grade that building work on it is for. */
export const gradeToBuild = ({ grade, state }: BusinessData): number =>
  Math.min(MAX_GRADE, state === "open" ? grade + 1 : grade);

export const netOfEntry = ({ parts }: Pick<LedgerEntry, "parts">): number => totalOf(parts, ({ copper }) => copper);

/** The only way that its account changes, so that the ledger always adds up. */
export function book(
  play: Play,
  party: Creature,
  id: string,
  { kind, roll = null, parts = {} }: { kind: string; roll?: number | null; parts?: Record<string, number> },
  changes: Partial<BusinessData> = {},
): void {
  const { account, ledger } = requireBusiness(party, id).system;
  const listed = Object.entries(parts).flatMap(([key, copper]) => (copper === 0 ? [] : { key, copper }));
  const balance = account + netOfEntry({ parts: listed });
  const entry: LedgerEntry = { at: play.stage.now, kind, roll, parts: listed, balance };
  // Undoing its founding would else take this money with it.
  play.use({ id });
  play.patchItem(
    party,
    id,
    { ...changes, account: balance, ledger: [...ledger, entry].slice(-LEDGER_LENGTH) },
    "business",
  );
}
