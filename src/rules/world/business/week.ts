import { rollTest } from "../../core/check";
import { type Creature, isDead } from "../../creature";
import { rollD20 } from "../../dice/d20";
import type { Play, Stage } from "../../engine/play";
import type { Edge } from "../../engine/record";
import { itemsOfType } from "../../items";
import { addUp } from "../../numbers";
import { type Phrase, t } from "../../text";
import { SKILL_ABILITIES } from "../../vocabulary";
import { earn } from "../money";
import { rowFor } from "../table";
import { bonusIn } from "../trial";
import { type Business, book, isAtHand, placeOf } from "./books";
import type { BusinessData } from "./data";
import { gradeFigures, OPERATION, permitsIn, taxOn } from "./tables";

const PATIENCE = { master: 2, hands: 4 };

export function memberInCharge(stage: Stage, { master }: BusinessData): Creature | undefined {
  const member = stage.find(master);
  return member && !isDead(member) ? member : undefined;
}

/** Why an open business does no trade, and then costs nothing either. */
export function whyIdle(stage: Stage, business: BusinessData): Phrase | undefined {
  if (!memberInCharge(stage, business) && business.masterBonus === null) return t("business.noMaster");
  const { hands } = gradeFigures(stage.rules, business.grade);
  return business.hands < hands ? t("business.tooFewHands", { hands }) : undefined;
}

const subskillOf = (member: Creature, { subskill, skill }: BusinessData) =>
  itemsOfType(member, "subskill").find(
    ({ _id, system }) => _id === subskill && system.skill === skill && !system.learning,
  );

export function masterBonus(stage: Stage, business: BusinessData): number {
  const member = memberInCharge(stage, business);
  if (!member) return business.masterBonus ?? 0;
  const subskill = stage.rules.active.has("subskills") && subskillOf(member, business);
  return (
    bonusIn(member, { skill: business.skill }) + (subskill ? stage.rules.masteries[subskill.system.mastery].bonus : 0)
  );
}

export function operationEdges(stage: Stage, party: Creature, business: BusinessData): Edge[] {
  const { grade, trade, lucky } = business;
  const sources: [boolean, string, Edge["sign"]][] = [
    [grade > permitsIn(placeOf(party, business)).maxGrade, "tooLarge", -1],
    [masterBonus(stage, business) < gradeFigures(stage.rules, grade).skill, "greenMaster", -1],
    [Boolean(memberInCharge(stage, business)) && !isAtHand(party, business), "masterAway", -1],
    [trade !== "usual", trade, trade === "brisk" ? 1 : -1],
    [lucky, "lucky", 1],
  ];
  return sources.flatMap(([holds, key, sign]) => (holds ? { label: t(`business.edge.${key}`), sign } : []));
}

function rollOperation(play: Play, party: Creature, { _id, name, system }: Business) {
  const member = memberInCharge(play.stage, system);
  const { skill } = system;
  const asked = {
    key: `${_id}-${play.stage.now}`,
    label: t("business.operation", { name }),
    edges: operationEdges(play.stage, party, system),
    press: false,
    retry: false,
  };
  const roll = member
    ? rollTest(
        play,
        {
          kind: "check",
          creature: member,
          skill,
          ability: SKILL_ABILITIES[skill],
          subskill: subskillOf(member, system)?._id,
        },
        asked,
      )
    : rollD20(play, {
        ...asked,
        actor: party.id,
        parts: [{ label: t("business.hiredMaster"), value: system.masterBonus ?? 0 }],
      });
  play.log?.explain(party, roll.sum());
  return roll;
}

/** Up to a tenth of the base cost is lost on a natural 1, and a 20 brings in the expenses once more. */
function fortuneOf(play: Play, { _id, system }: Business, natural: number): Record<string, number> {
  const { expenses, cost } = gradeFigures(play.rules, system.grade);
  if (!system.fortunes || (natural !== 1 && natural !== 20)) return {};
  if (natural === 20) return { windfall: expenses };
  const key = `${_id}-${play.stage.now}-mishap`;
  const percent = play.rollTotal({ key, actor: null, label: t("ledger.part.mishap"), count: 1, faces: 100 });
  return { mishap: -Math.round((cost * percent) / 1000) };
}

/** Salaries come out of what the week leaves, the master's first. Staff who go unpaid too long walk out. */
function payStaff(
  play: Play,
  party: Creature,
  { name, system }: Business,
  shares: { master: number; hands: number },
  held: number,
) {
  const figures = gradeFigures(play.rules, system.grade);
  const affordable = (salary: number, left: number) => (system.borrows || salary <= left ? salary : 0);
  const master = affordable(Math.round(figures.master * shares.master), held);
  const hands = affordable(Math.round(figures.hand * shares.hands) * system.hands, held - master);
  const member = memberInCharge(play.stage, system);
  if (member) earn(play, member, master, "salary");
  const staff: Partial<BusinessData> = {
    masterUnpaid: master > 0 || member ? 0 : system.masterUnpaid + 1,
    handsUnpaid: hands > 0 || figures.hand * system.hands === 0 ? 0 : system.handsUnpaid + 1,
  };
  if (staff.masterUnpaid === PATIENCE.master) {
    Object.assign(staff, { masterBonus: null, masterUnpaid: 0 });
    play.log?.say(party, t("business.masterLeaves", { name }), "bad");
  }
  if (staff.handsUnpaid === PATIENCE.hands) {
    Object.assign(staff, { hands: 0, handsUnpaid: 0 });
    play.log?.say(party, t("business.handsLeave", { name }), "bad");
  }
  return { staff, salaries: { master: -master, hands: -hands } };
}

function trade(play: Play, party: Creature, business: Business, interest: number): void {
  const { _id, system } = business;
  const { expenses } = gradeFigures(play.rules, system.grade);
  const { natural, total } = rollOperation(play, party, business);
  const row = rowFor(OPERATION, total);
  const fortune = fortuneOf(play, business, natural);
  const profit = Math.round(expenses * row.profit);
  const gained = profit + addUp(Object.values(fortune));
  const tax = taxOn(play.rules, placeOf(party, system), expenses, gained);
  const { staff, salaries } = payStaff(play, party, business, row, system.account + gained - tax + interest);
  const parts = {
    expenses: -expenses,
    [profit < -expenses ? "losses" : "takings"]: expenses + profit,
    ...fortune,
    tax: -tax,
    ...salaries,
    interest,
  };
  book(play, party, _id, { kind: "week", roll: total, parts }, { ...staff, lucky: "windfall" in fortune });
}

/** Books one week, as of its end. */
export function runWeek(play: Play, party: Creature, business: Business): void {
  const { account, interest: percent } = business.system;
  const interest = account < 0 ? -Math.round((-account * percent) / 100) : 0;
  if (!whyIdle(play.stage, business.system)) trade(play, party, business, interest);
  else if (interest < 0) book(play, party, business._id, { kind: "idle", parts: { interest } });
}
