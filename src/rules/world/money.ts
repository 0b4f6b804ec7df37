import type { Creature } from "../creature";
import type { Play } from "../engine/play";
import { afterPaying, copperIn, describeCoins, IN_COPPER } from "../inventory/coins";
import { CURRENCIES, type Currency } from "../inventory/data";
import { totalOf } from "../numbers";
import type { Ruleset } from "../ruleset";
import { Refusal, type Text, t } from "../text";

/** Every sum here is a whole number of copper pieces. */
export const { gp: GP, sp: SP } = IN_COPPER;

/** What money goes on. The silver standard lowers some of these and not others. */
export type Outlay = "goods" | "living" | "wages" | "mercenaries" | "masterwork" | "magic";

export function isInSilver({ tuning }: Ruleset, outlay: Outlay): boolean {
  return tuning.paidInSilver.includes(outlay) && !tuning[`${outlay}InGold`];
}

/** What a price from the books comes to at this table. Nothing that has a price becomes free. */
export function priceOf(rules: Ruleset, copper: number, outlay: Outlay): number {
  const exact = isInSilver(rules, outlay) ? copper / (GP / SP) : copper;
  return exact > 0 ? Math.max(1, Math.round(exact)) : 0;
}

export function asCoins(copper: number): Currency {
  return { pp: 0, gp: Math.floor(copper / GP), ep: 0, sp: Math.floor((copper % GP) / SP), cp: copper % SP };
}

export function describeCopper(copper: number): Text {
  if (copper < 0) return t("money.negative", { sum: describeCopper(-copper) });
  return copper === 0 ? t("money.zero") : describeCoins(asCoins(copper));
}

export const heldBy = ({ system }: Creature): number => copperIn(system.currency);

function setPurse(play: Play, creature: Creature, after: Currency, reason: string): void {
  const before = { ...creature.system.currency };
  for (const coin of CURRENCIES) play.add(creature, coin, after[coin] - before[coin], reason);
}

export function earn(play: Play, creature: Creature, copper: number, reason: string): void {
  const coins = asCoins(copper);
  for (const coin of CURRENCIES) play.add(creature, coin, coins[coin], reason);
}

/** Returns what is still owed. */
export function payWhatItCan(play: Play, creature: Creature, copper: number, reason: string): number {
  const paid = Math.min(copper, heldBy(creature));
  const coins = asCoins(paid);
  const after = CURRENCIES.reduce(
    (purse, coin) => (coins[coin] > 0 ? afterPaying(purse, coins[coin], coin) : purse),
    creature.system.currency,
  );
  setPurse(play, creature, after, reason);
  return copper - paid;
}

export function requireFunds(purses: readonly Creature[], copper: number): void {
  const held = totalOf(purses, heldBy);
  if (held < copper)
    throw new Refusal("cannotAfford", {
      name: purses[0]?.name ?? "",
      price: describeCopper(copper),
      held: describeCopper(held),
    });
}

/** Each purse in turn pays what the ones before it could not. Refuses where all of them hold too little. */
export function pay(
  play: Play,
  payers: Creature | readonly [Creature, ...Creature[]],
  copper: number,
  reason: string,
): void {
  const purses = [payers].flat();
  requireFunds(purses, copper);
  purses.reduce((owed, payer) => payWhatItCan(play, payer, owed, reason), copper);
}
