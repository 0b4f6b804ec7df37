import { IN_COPPER } from "../../../rules/inventory/coins";
import { Refusal } from "../../../rules/text";
import { COINS } from "../../../rules/vocabulary";
import { feeOf, hireService, seekService, serviceTerms } from "../../../rules/world/market/services";
import { describeCopper } from "../../../rules/world/money";
import { shown, word } from "../../../words";
import { askAndStart } from "../../dialogs/ask-and-start";
import { type Entries, field, options, readNumber } from "../../form";
import { purseField, readPurse, type Shopper, visitNow } from "./shopper";

const MOST_COINS = 1_000_000;

export function readName(entries: Entries): string {
  const name = entries.text("name");
  if (!name) throw new Refusal("marketNoName");
  return name;
}

function readPrice(entries: Entries) {
  const coin = entries.oneOf("coin", COINS) ?? "gp";
  const count = readNumber(entries.text("price"), word("field.servicePrice"), { min: 1, max: MOST_COINS });
  return { copper: count * IN_COPPER[coin], magical: entries.has("magical") };
}

export async function askForService(shopper: Shopper): Promise<unknown> {
  const { stage, town } = visitNow(shopper);
  const fields = [
    field("text", "name", "serviceName", "", {
      wide: true,
      autofocus: true,
      placeholder: word("market.serviceExample"),
    }),
    field("number", "price", "servicePrice", 1),
    field("select", "coin", "coin", "gp", { options: options(COINS, "coin") }),
    field("check", "magical", "magicalService", false),
  ];
  return askAndStart(seekService, {
    title: word("market.seekService"),
    submit: word("market.ask"),
    sections: [{ fields }],
    preview(entries) {
      const { copper, magical } = readPrice(entries);
      const terms = serviceTerms(stage.rules, town, copper, magical);
      const { value, why } = shown(terms.dc);
      return [
        word("market.total", { price: describeCopper(feeOf(stage.rules, terms)) }),
        `${word("market.availability", { dc: value })}: ${why.replaceAll("\n", ", ")}`,
      ];
    },
    read: (entries) => ({ ...shopper, name: readName(entries), ...readPrice(entries) }),
  });
}

export async function askToHire(shopper: Shopper, service: string): Promise<unknown> {
  const visit = visitNow(shopper);
  const find = visit.town.system.finds.find(({ id }) => id === service);
  if (!find) throw new Refusal("marketNoService");
  const fee = feeOf(visit.stage.rules, find);
  return askAndStart(hireService, {
    title: find.name,
    submit: word("market.pay"),
    sections: [{ fields: [purseField(visit, fee)] }],
    preview: () => [word("market.total", { price: describeCopper(fee) })],
    read: (entries) => ({ ...shopper, ...readPurse(shopper, entries), service, offer: find.offer }),
  });
}
