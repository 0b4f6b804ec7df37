import * as v from "valibot";
import { DAY } from "../../core/clock";
import type { Creature } from "../../creature";
import { rollD20 } from "../../dice/d20";
import { defineAction, flag, reference, wholeNumber } from "../../engine/action";
import type { Stage } from "../../engine/play";
import { blankBasics } from "../../item-basics";
import { type ItemOf, itemsOfType } from "../../items";
import { challengeText } from "../../opponents/challenge";
import { type Phrase, Refusal, t } from "../../text";
import { livingMembers } from "../company";
import { describeCopper, pay } from "../money";
import { settlementOf } from "../settlement";
import { DANGERS, DEMANDS, HIRELING_KINDS, type HirelingData, MAX_HIRED, MAX_MODIFIER, TEMPERS } from "./data";
import { orderFields, requireNew, takeOrder } from "./order";
import { hirelings } from "./rules";
import { forHireIn, leastDays, type Offer, wageFor } from "./wages";

export const MAX_TERM = 3650;
const MOST_ABOVE_THE_PARTY = 3;

/** One who is chaotic or evil and far outranks every member cannot be relied on. */
export function disloyalty(
  stage: Stage,
  party: Creature,
  { kind, cr, temper }: Pick<HirelingData, "kind" | "cr" | "temper">,
): Phrase | undefined {
  const level = Math.max(0, ...livingMembers(stage, party).map(({ system }) => system.details.level));
  return kind === "mercenary" && temper !== "steady" && cr - level > MOST_ABOVE_THE_PARTY
    ? t(`hireling.${temper}`)
    : undefined;
}

function requireForHire(party: Creature, { kind, modifier, cr }: Offer): void {
  const place = settlementOf(party);
  if (!place) throw new Refusal("nobodyForHire");
  if (kind === "laborer") return;
  const spans = forHireIn(place.system);
  const [value, [least, most]] = kind === "skilled" ? [modifier, spans.modifier] : [cr, spans.cr];
  if (value < least || value > most)
    throw new Refusal(kind === "skilled" ? "noSuchWorker" : "noSuchMercenary", {
      place: place.name,
      least: challengeText(least),
      most,
    });
}

/** Wages are paid in advance. Only whoever owns the party can hire `anyway`, outside what the settlement offers. */
export const hire = defineAction({
  kind: "hire",
  askedBy: "owner",
  icon: "hireling",
  schema: v.object({
    ...orderFields,
    name: reference,
    kind: v.picklist(HIRELING_KINDS),
    count: v.optional(wholeNumber(1, MAX_HIRED), 1),
    days: wholeNumber(1, MAX_TERM),
    modifier: v.optional(wholeNumber(1, MAX_MODIFIER), 1),
    demand: v.optional(v.picklist(DEMANDS), "usual"),
    cr: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(30)), 0),
    spellLevel: v.optional(wholeNumber(0, 9), 0),
    danger: v.optional(v.picklist(DANGERS), "retainer"),
    temper: v.optional(v.picklist(TEMPERS), "steady"),
    keptOn: flag,
    anyway: flag,
  }),
  title: () => t("step.hire"),
  run(play, order) {
    const { member, party, purse } = takeOrder(play, order, hirelings);
    const { id, name, kind, count, days, cr, temper, keptOn } = order;
    requireNew(party, id);
    if (!order.anyway || member !== party) requireForHire(party, order);
    if (days < leastDays(order)) throw new Refusal("termTooShort", { days: leastDays(order) });
    const wage = wageFor(play.rules, settlementOf(party)?.system, order);
    pay(play, purse, wage * count * days, "wages");
    const modifier = kind === "skilled" ? order.modifier : 0;
    const system = {
      ...blankBasics(),
      kind,
      count,
      modifier,
      cr,
      temper,
      wage,
      keptOn,
      paidUntil: play.stage.now + days * DAY,
    };
    play.insert(party, "items", { _id: id, name, type: "hireling", system }, "wages");
    play.log?.say(
      purse,
      t("hireling.hired", { name, count, days, wage: describeCopper(wage), sum: describeCopper(wage * count * days) }),
    );
    const warning = disloyalty(play.stage, party, system);
    if (warning) play.log?.say(party, warning, "warning");
  },
});

function requireHireling(party: Creature, id: string): ItemOf<"hireling"> {
  const hireling = itemsOfType(party, "hireling").find(({ _id }) => _id === id);
  if (!hireling) throw new Refusal("missingEntry");
  return hireling;
}

export const keepHireling = defineAction({
  kind: "keepHireling",
  askedBy: "owner",
  icon: "hireling",
  schema: v.object({ ...orderFields, keptOn: v.boolean() }),
  title: () => t("step.keepHireling"),
  run(play, order) {
    const { party } = takeOrder(play, order, hirelings);
    const { name, system } = requireHireling(party, order.id);
    if (system.keptOn === order.keptOn) throw new Refusal("alreadyDone");
    play.patchItem(party, order.id, { keptOn: order.keptOn }, "wages");
    play.log?.say(party, t(order.keptOn ? "hireling.keptOn" : "hireling.givenNotice", { name }));
  },
});

export const dismissHireling = defineAction({
  kind: "dismissHireling",
  askedBy: "owner",
  icon: "hireling",
  schema: v.object(orderFields),
  title: () => t("step.dismissHireling"),
  run(play, order) {
    const { party } = takeOrder(play, order, hirelings);
    const hireling = requireHireling(party, order.id);
    play.remove(party, "items", hireling, "wages");
    play.log?.say(party, t("hireling.leaves", { name: hireling.name }));
  },
});

export const hirelingCheck = defineAction({
  kind: "hirelingCheck",
  askedBy: "owner",
  icon: "hireling",
  schema: v.object(orderFields),
  title: () => t("step.hirelingCheck"),
  run(play, order) {
    const { party } = takeOrder(play, order, hirelings);
    const { name, system } = requireHireling(party, order.id);
    const parts = [{ label: t("field.hirelingModifier"), value: system.modifier }];
    const roll = rollD20(play, {
      key: "test",
      actor: order.actor,
      label: name,
      parts,
      edges: [],
      press: true,
      retry: false,
    });
    play.log?.say(party, name, undefined, { total: roll.total, sum: roll.sum() });
  },
});
