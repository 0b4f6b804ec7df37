import type { CreatureActor } from "../../referee/actors";
import type { Creature } from "../../rules/creature";
import { describeCoins, shareOut } from "../../rules/inventory/coins";
import { CURRENCIES } from "../../rules/inventory/data";
import { keyed } from "../../rules/vocabulary";
import { word } from "../../words";
import { type Entries, field, optionsByName, readNumber } from "../form";

export function coinFields({ system: { currency } }: CreatureActor, filled: boolean) {
  return CURRENCIES.filter((coin) => currency[coin] > 0).map((coin) => ({
    ...field("number", coin, "amount", filled ? currency[coin] : "", { placeholder: `0–${currency[coin]}` }),
    label: word(`counter.${coin}`),
  }));
}

export const readCoins = ({ system: { currency } }: CreatureActor, entries: Entries) =>
  keyed(CURRENCIES, (coin) =>
    readNumber(entries.text(coin) || "0", word(`counter.${coin}`), { min: 0, max: currency[coin] }),
  );

type Sharers = readonly Pick<Creature, "id" | "name">[];

export function amongField(sharers: Sharers, chosen: string[]) {
  return {
    ...field("chips", "among", "targets", chosen, { options: optionsByName(sharers) }),
    label: word("goods.among"),
  };
}

export function sharesPreview(actor: CreatureActor, sharers: Sharers, entries: Entries): string[] {
  const chosen = sharers.filter(({ id }) => entries.all("among").includes(id));
  const shares = chosen.length > 0 ? shareOut(readCoins(actor, entries), chosen.length) : [];
  return shares.map((share, index) =>
    word("goods.share", { name: chosen[index]?.name ?? "", coins: describeCoins(share) }),
  );
}
