import * as v from "valibot";
import { WEEK } from "../../core/clock";
import type { Creature } from "../../creature";
import { defineAction, flag, reference, wholeNumber } from "../../engine/action";
import type { Play } from "../../engine/play";
import { blankBasics } from "../../item-basics";
import { Refusal, t } from "../../text";
import { describeCopper, heldBy, pay, requireFunds } from "../money";
import { settlementOf } from "../settlement";
import { rollCheck } from "../trial";
import { book, gradeToBuild, placeOf, requireAtHand, requireBusiness } from "./books";
import { BUSINESS_KINDS, type BusinessData, MAX_GRADE } from "./data";
import { type Order, orderFields, requireNew, takeOrder } from "./order";
import { runningABusiness } from "./rules";
import { askingPrice, bribeFor, gradeFigures, HEALTHS, LEAST_GRADE, permitFee, permitsIn } from "./tables";

type Dealing = ReturnType<typeof takeOrder>;

const planSchema = v.object({
  ...orderFields,
  name: reference,
  kind: v.picklist(BUSINESS_KINDS),
  grade: wholeNumber(1, MAX_GRADE),
});

/** It starts with the least staff that its grade calls for. */
function addBusiness(
  play: Play,
  party: Creature,
  { id, name, kind, grade }: v.InferOutput<typeof planSchema>,
  state: BusinessData["state"],
): void {
  requireNew(party, id);
  if (grade < LEAST_GRADE[kind])
    throw new Refusal("gradeTooLow", { kind: t(`businessKind.${kind}`), grade: LEAST_GRADE[kind] });
  const { skill, hands } = gradeFigures(play.rules, grade);
  const { now } = play.stage;
  const system: BusinessData = {
    ...blankBasics(),
    kind,
    grade,
    state,
    settlement: settlementOf(party)?._id ?? "",
    retryAt: now,
    workdays: 0,
    builtAt: now,
    settledAt: now,
    skill: "per",
    master: "",
    subskill: "",
    masterBonus: skill,
    hands,
    masterUnpaid: 0,
    handsUnpaid: 0,
    account: 0,
    borrows: true,
    interest: 0,
    trade: "usual",
    fortunes: true,
    lucky: false,
    ledger: [],
  };
  play.insert(party, "items", { _id: id, name, type: "business", system }, "business");
}

/** The lines are the member's, so that the card tells them in order around that member's roll. */
function spend(play: Play, { member, purse }: Dealing, copper: number, what: string): void {
  if (copper === 0) return;
  pay(play, purse, copper, "business");
  play.log?.say(member, t(`business.pays.${what}`, { name: purse.name, sum: describeCopper(copper) }));
}

function startWork(play: Play, dealing: Dealing, id: string): void {
  const { party } = dealing;
  const { name, system } = requireBusiness(party, id);
  const isNew = system.state !== "open";
  const { cost, workdays } = gradeFigures(play.rules, gradeToBuild(system));
  spend(play, dealing, cost, "building");
  book(play, party, id, { kind: "begun" }, { workdays, builtAt: play.stage.now, ...(isNew && { state: "building" }) });
  play.log?.say(dealing.member, t("business.workBegins", { name, workdays }), "good");
}

/** With the permit in hand the work starts, if the purse runs to it. */
function applyForPermit(play: Play, order: Order, isHindered: boolean): void {
  const dealing = takeOrder(play, order, runningABusiness);
  const { member, party, purse } = dealing;
  const { name, system } = requireBusiness(party, order.id);
  const { dc } = permitsIn(placeOf(party, system));
  if (dc !== undefined && member === party) throw new Refusal("needsApplicant");
  const edges = isHindered ? [{ label: t("business.edge.noBribe"), sign: -1 as const }] : [];
  if (
    dc !== undefined &&
    rollCheck(play, member, t("business.permit"), [{ skill: "per" }, { skill: "dec" }], { dc, edges }).margin < 0
  ) {
    play.patchItem(party, order.id, { retryAt: play.stage.now + WEEK }, "business");
    play.log?.say(dealing.member, t("business.permitRefused", { name }), "bad");
    return;
  }
  play.patchItem(party, order.id, { state: "planned" }, "business");
  const { cost } = gradeFigures(play.rules, system.grade);
  if (heldBy(purse) >= cost) startWork(play, dealing, order.id);
  else play.log?.say(dealing.member, t("business.awaitsMoney", { name, sum: describeCopper(cost) }), "warning");
}

export const foundBusiness = defineAction({
  kind: "foundBusiness",
  askedBy: "owner",
  icon: "business",
  schema: planSchema,
  title: ({ name }) => name,
  run(play, order) {
    const dealing = takeOrder(play, order, runningABusiness);
    const { party, purse } = dealing;
    const fee = permitFee(play.rules, settlementOf(party)?.system, order.grade);
    requireFunds([purse], fee + gradeFigures(play.rules, order.grade).cost);
    addBusiness(play, party, order, "unlicensed");
    spend(play, dealing, fee, "permit");
    applyForPermit(play, order, false);
  },
});

export const retryPermit = defineAction({
  kind: "retryPermit",
  askedBy: "owner",
  icon: "business",
  schema: v.object({ ...orderFields, bribes: flag }),
  title: () => t("step.retryPermit"),
  run(play, order) {
    const dealing = takeOrder(play, order, runningABusiness);
    const { party } = dealing;
    const { name, system } = requireAtHand(party, order.id);
    if (system.state !== "unlicensed") throw new Refusal("alreadyDone");
    if (system.retryAt > play.stage.now) throw new Refusal("permitTooSoon", { name });
    if (order.bribes) spend(play, dealing, bribeFor(play.rules, placeOf(party, system), system.grade), "bribes");
    applyForPermit(play, order, !order.bribes);
  },
});

/** Starts on one that has its permit, or on the next grade of one that is open. */
export const buildBusiness = defineAction({
  kind: "buildBusiness",
  askedBy: "owner",
  icon: "business",
  schema: v.object(orderFields),
  title: () => t("step.buildBusiness"),
  run(play, order) {
    const dealing = takeOrder(play, order, runningABusiness);
    const { party } = dealing;
    const { name, system } = requireAtHand(party, order.id);
    if (!canBuild(system)) throw new Refusal("nothingToBuild", { name });
    startWork(play, dealing, order.id);
  },
});

export const canBuild = ({ state, workdays, grade }: BusinessData): boolean =>
  state === "planned" || (state === "open" && workdays === 0 && grade < MAX_GRADE);

/** What is for sale, and how it fares, is the GM's to say. */
export const buyBusiness = defineAction({
  kind: "buyBusiness",
  askedBy: "gm",
  icon: "business",
  schema: v.object({
    ...planSchema.entries,
    health: v.picklist(HEALTHS),
    price: v.optional(wholeNumber(0, Number.MAX_SAFE_INTEGER)),
  }),
  title: ({ name }) => name,
  run(play, order) {
    const dealing = takeOrder(play, order, runningABusiness);
    const { party } = dealing;
    addBusiness(play, party, order, "open");
    spend(
      play,
      dealing,
      order.price ?? askingPrice(play.rules, settlementOf(party)?.system, order.grade, order.health),
      "purchase",
    );
    book(play, party, order.id, { kind: "bought" });
    play.log?.say(dealing.member, t("business.opens", { name: order.name }), "good");
  },
});
