import * as v from "valibot";
import { keyOf } from "../../catalog";
import { defineAction, flag, reference, wholeNumber } from "../../engine/action";
import type { Stage } from "../../engine/play";
import { MAX_COINS } from "../../inventory/coins";
import { requireRule } from "../../require-rule";
import type { Ruleset } from "../../ruleset";
import { Refusal, t } from "../../text";
import { describeCopper, pay, priceOf } from "../money";
import { acquisitionDc, dcOfPrice, NEVER_DC, priceAtDc } from "./acquisition";
import type { Find } from "./data";
import { localFactors, scaled } from "./local-price";
import { buyingItems } from "./rules";
import { askAround, daysUntil, findsIn, forget, payerOf, purseEntries, type Town, visitEntries, visitOf } from "./town";

const outlayOf = (magical: boolean) => (magical ? "magic" : "living");

export const feeOf = (rules: Ruleset, { offer, magical }: Pick<Find, "offer" | "magical">): number =>
  priceOf(rules, offer, outlayOf(magical));

/** `copper` is its usual price by the books. */
export function serviceTerms(rules: Ruleset, town: Town, copper: number, magical: boolean) {
  const offer = Math.max(
    1,
    Math.round(scaled(copper, localFactors(rules, town.system, { copper, outlay: outlayOf(magical) }))),
  );
  return { offer, magical, dc: acquisitionDc(town.system, offer) };
}

/** The price of the next DC up, while there is one. */
export function nextOffer({ offer, outcome, ware }: Find): number | undefined {
  const dc = dcOfPrice(offer);
  return !ware && outcome === "missed" && dc < NEVER_DC ? priceAtDc(dc + 1) : undefined;
}

function requireService(stage: Stage, town: Town, { service, offer }: { service: string; offer?: number }): Find {
  const find = findsIn(stage, town).find(({ id, ware }) => id === service && !ware);
  if (!find || (offer ?? find.offer) !== find.offer) throw new Refusal("marketNoService");
  return find;
}

/** `offer` is the last one that the user saw. */
const serviceEntries = { ...visitEntries, service: reference, offer: v.optional(v.number()) };

export const seekService = defineAction({
  kind: "seekService",
  askedBy: "owner",
  icon: "contact",
  schema: v.object({
    ...visitEntries,
    name: v.pipe(reference, v.maxLength(80)),
    copper: wholeNumber(1, MAX_COINS),
    magical: flag,
  }),
  title: () => t("step.seekService"),
  run(play, input) {
    requireRule(play.rules, buyingItems);
    const { name, copper, magical } = input;
    const visit = visitOf(play.stage, input);
    const id = `service ${keyOf(name)}`;
    const { offer, dc } = serviceTerms(play.rules, visit.town, copper, magical);
    const earlier = findsIn(play.stage, visit.town).find((find) => find.id === id);
    const barred = earlier ? (earlier.outcome === "missed" ? "missed" : "forSale") : dc.total >= NEVER_DC && "never";
    const days = daysUntil(play.stage, earlier?.until ?? 0);
    if (barred) throw new Refusal("marketBarred", { name, why: t(`market.barred.${barred}`, { days }) });
    play.log?.say(
      visit.member,
      t("market.offers", { name, price: describeCopper(feeOf(play.rules, { offer, magical })) }),
    );
    askAround(play, visit, { id, name, ware: "", masterwork: 0, dc: dc.total, offer, magical });
  },
});

/** More money buys another roll against the same DC. */
export const raiseOffer = defineAction({
  kind: "raiseOffer",
  askedBy: "owner",
  icon: "contact",
  schema: v.object(serviceEntries),
  title: () => t("step.raiseOffer"),
  run(play, input) {
    requireRule(play.rules, buyingItems);
    const visit = visitOf(play.stage, input);
    const find = requireService(play.stage, visit.town, input);
    const offer = nextOffer(find);
    if (!offer) throw new Refusal("marketNoHigher", { name: find.name });
    const raised = { ...find, offer };
    play.log?.say(
      visit.member,
      t("market.offers", { name: find.name, price: describeCopper(feeOf(play.rules, raised)) }),
    );
    askAround(play, visit, raised);
  },
});

export const hireService = defineAction({
  kind: "hireService",
  askedBy: "owner",
  icon: "contact",
  schema: v.object({ ...serviceEntries, ...purseEntries }),
  title: () => t("step.hireService"),
  run(play, input) {
    requireRule(play.rules, buyingItems);
    const visit = visitOf(play.stage, input);
    const find = requireService(play.stage, visit.town, input);
    const { name, outcome, until } = find;
    if (outcome === "missed")
      throw new Refusal("marketBarred", {
        name,
        why: t("market.barred.missed", { days: daysUntil(play.stage, until) }),
      });
    const [payer, fee] = [payerOf(visit, input), feeOf(play.rules, find)];
    pay(play, payer, fee, "spent");
    forget(play, visit, find.id);
    play.log?.say(payer, t("market.hired", { name, price: describeCopper(fee), town: visit.town.name }));
  },
});
