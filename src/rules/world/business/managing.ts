import * as v from "valibot";
import { defineAction, flag, reference, wholeNumber, words } from "../../engine/action";
import { Refusal, t } from "../../text";
import { isOneOf, SKILLS } from "../../vocabulary";
import { settleAccounts, skipAccounts } from "../accounts";
import { requireParty } from "../company";
import { describeCopper, earn, pay } from "../money";
import { unattended } from "../unattended";
import { book, placeOf, requireAtHand, requireBusiness } from "./books";
import { MAX_MODIFIER } from "./data";
import { orderFields, takeOrder } from "./order";
import { runningABusiness } from "./rules";
import { forHireIn } from "./wages";

/** Any other needs a subskill behind it. */
export const BUSINESS_SKILLS = ["per", "prf", "itm", "dec", "ins"] as const;

const copper = wholeNumber(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

/** Below 0 it is taken out. `balance` is the account as the asker saw it. */
export const fundBusiness = defineAction({
  kind: "fundBusiness",
  askedBy: "owner",
  icon: "coins",
  schema: v.object({ ...orderFields, copper, balance: copper }),
  title: ({ copper: sum }) => t(sum < 0 ? "ledger.kind.withdrawal" : "ledger.kind.deposit"),
  run(play, order) {
    const { party, purse } = takeOrder(play, order, runningABusiness);
    const { name, system } = requireAtHand(party, order.id);
    const { account } = system;
    if (order.copper === 0) throw new Refusal("nothingChosen");
    if (system.state === "requisitioned") throw new Refusal("businessLost", { name });
    if (account !== order.balance) throw new Refusal("accountChanged", { name, account: describeCopper(account) });
    if (order.copper < 0 && -order.copper > account)
      throw new Refusal("cannotAfford", { name, price: describeCopper(-order.copper), held: describeCopper(account) });
    if (order.copper > 0) pay(play, purse, order.copper, "business");
    else earn(play, purse, -order.copper, "business");
    const kind = order.copper > 0 ? "deposit" : "withdrawal";
    book(play, party, order.id, { kind, parts: { [kind]: order.copper } });
    play.log?.say(purse, t(`business.${kind}`, { name, sum: describeCopper(Math.abs(order.copper)) }));
  },
});

export const staffBusiness = defineAction({
  kind: "staffBusiness",
  askedBy: "owner",
  icon: "business",
  schema: v.object({
    ...orderFields,
    master: v.optional(words, ""),
    masterBonus: v.optional(v.nullable(wholeNumber(0, MAX_MODIFIER)), null),
    skill: v.picklist(SKILLS),
    subskill: v.optional(words, ""),
    hands: wholeNumber(0, 100),
    borrows: flag,
  }),
  title: () => t("step.staffBusiness"),
  run(play, order) {
    const { party } = takeOrder(play, order, runningABusiness);
    const { name, system } = requireAtHand(party, order.id);
    const { master, skill, subskill, hands, borrows } = order;
    if (master && !party.system.members?.includes(master))
      throw new Refusal("noMember", { name: play.creature(master).name, party: party.name });
    const knows =
      master &&
      play
        .creature(master)
        .items.some((item) => item._id === subskill && item.type === "subskill" && item.system.skill === skill);
    if (!knows && !isOneOf(BUSINESS_SKILLS, skill))
      throw new Refusal("notABusinessSkill", { skill: t(`skill.${skill}`) });
    const masterBonus = master ? null : order.masterBonus;
    const best = Math.max(forHireIn(placeOf(party, system)).modifier[1], system.masterBonus ?? 0);
    if ((masterBonus ?? 0) > best) throw new Refusal("noSuchMaster", { best });
    play.patchItem(
      party,
      order.id,
      { master, masterBonus, skill, subskill: knows ? subskill : "", hands, borrows },
      "business",
    );
    play.log?.say(party, t("business.staffed", { name }));
  },
});

/** Its account goes to the purse, and so does its debt. */
export const closeBusiness = defineAction({
  kind: "closeBusiness",
  askedBy: "gm",
  icon: "business",
  schema: v.object({ ...orderFields, price: v.optional(wholeNumber(0, Number.MAX_SAFE_INTEGER), 0) }),
  title: () => t("step.closeBusiness"),
  run(play, order) {
    const { party, purse } = takeOrder(play, order, runningABusiness);
    const business = requireBusiness(party, order.id);
    const left = business.system.account + order.price;
    if (left < 0) pay(play, purse, -left, "business");
    else earn(play, purse, left, "business");
    play.remove(party, "items", business, "business");
    play.log?.say(purse, t("business.closed", { name: business.name, sum: describeCopper(left) }));
  },
});

/** For time that has passed in some other way than a journey or downtime. With `skips` that time does not count. */
export const settleBooks = defineAction({
  kind: "settleBooks",
  askedBy: "gm",
  icon: "business",
  schema: v.object({ party: reference, skips: flag }),
  title: () => t("step.settleBooks"),
  run(play, { party: id, skips }) {
    const party = requireParty(play.stage, id);
    const { now } = play.stage;
    if (skips) skipAccounts(play, party, now);
    const notes = skips ? [] : unattended(play, (days) => settleAccounts(days, party, now));
    if (play.log?.changes.length === 0) throw new Refusal("nothingDue");
    play.log?.notes.push(...notes);
    play.log?.say(party, t(skips ? "business.skipped" : "business.settled"));
  },
});
