import { itemsOfType } from "../../../rules/items";
import { Refusal } from "../../../rules/text";
import { type Business, gradeToBuild, placeOf } from "../../../rules/world/business/books";
import { BUSINESS_KINDS, MAX_GRADE, MAX_MODIFIER } from "../../../rules/world/business/data";
import { buildBusiness, buyBusiness, foundBusiness, retryPermit } from "../../../rules/world/business/founding";
import { BUSINESS_SKILLS, closeBusiness, fundBusiness, staffBusiness } from "../../../rules/world/business/managing";
import {
  askingPrice,
  bribeFor,
  gradeFigures,
  HEALTHS,
  LEAST_GRADE,
  permitFee,
  permitsIn,
} from "../../../rules/world/business/tables";
import { livingMembers } from "../../../rules/world/company";
import { describeCopper } from "../../../rules/world/money";
import { settlementOf } from "../../../rules/world/settlement";
import { word } from "../../../words";
import { type Entries, field, options, optionsByName } from "../../form";
import type { PartyView } from "../page";
import { askFor, copperEntered, orderFrom, purseField } from "./ask";

function planOf(entries?: Entries) {
  const kind = entries?.oneOf("kind", BUSINESS_KINDS) ?? BUSINESS_KINDS[0];
  const grade = Math.max(LEAST_GRADE[kind], Number(entries?.text("grade") ?? 0));
  return { kind, grade, name: entries?.text("name") || word(`businessKind.${kind}`) };
}

function planFields(entries?: Entries) {
  const { kind, grade } = planOf(entries);
  const grades = Array.from({ length: MAX_GRADE }, (_, index) => index + 1).filter(
    (other) => other >= LEAST_GRADE[kind],
  );
  return [
    field("text", "name", "name", "", { wide: true, autofocus: true }),
    field("select", "kind", "businessKind", kind, { options: options(BUSINESS_KINDS, "businessKind") }),
    field("select", "grade", "businessGrade", grade, {
      options: grades.map((value) => ({ value, label: String(value) })),
    }),
  ];
}

function runningLines({ stage, party }: PartyView, grade: number): string[] {
  const { expenses, master, hand, hands, skill } = gradeFigures(stage.rules, grade);
  const { maxGrade } = permitsIn(settlementOf(party)?.system);
  return [
    word("business.ask.running", {
      expenses: describeCopper(expenses),
      salaries: describeCopper(master + hand * hands),
      skill,
    }),
    ...(grade > maxGrade ? [word("business.ask.tooLarge", { maxGrade })] : []),
  ];
}

export function askFounding(view: PartyView) {
  const order = orderFrom(view);
  const place = settlementOf(view.party)?.system;
  return askFor(foundBusiness, {
    title: word("step.foundBusiness"),
    submit: word("business.ask.found"),
    sections: (entries) => [{ fields: [...planFields(entries), ...purseField(view)] }],
    preview(entries) {
      const { grade } = planOf(entries);
      const { cost, workdays } = gradeFigures(view.stage.rules, grade);
      const { dc, builders } = permitsIn(place);
      const fee = describeCopper(permitFee(view.stage.rules, place, grade));
      return [
        word(dc === undefined ? "business.ask.fee" : "business.ask.permit", {
          fee,
          dc: dc ?? 0,
          name: view.stage.find(order.actor)?.name ?? "",
        }),
        word("business.ask.building", { cost: describeCopper(cost), workdays, days: Math.ceil(workdays / builders) }),
        ...runningLines(view, grade),
      ];
    },
    read: (entries) => ({ ...order, ...planOf(entries) }),
  });
}

export function askBuying(view: PartyView) {
  const order = orderFrom(view);
  const healthOf = (entries: Entries) => entries.oneOf("health", HEALTHS) ?? HEALTHS[0];
  const terms = [
    field("select", "health", "businessHealth", HEALTHS[0], { options: options(HEALTHS, "business.health") }),
    field("number", "agreedPrice", "agreedPrice", ""),
  ];
  return askFor(buyBusiness, {
    title: word("step.buyBusiness"),
    submit: word("business.ask.buy"),
    sections: (entries) => [{ fields: [...planFields(entries), ...terms, ...purseField(view)] }],
    preview(entries) {
      const { grade } = planOf(entries);
      const price = askingPrice(view.stage.rules, settlementOf(view.party)?.system, grade, healthOf(entries));
      return [word("business.ask.asking", { price: describeCopper(price) }), ...runningLines(view, grade)];
    },
    read: (entries) => ({
      ...order,
      ...planOf(entries),
      health: healthOf(entries),
      price: copperEntered(entries, "agreedPrice"),
    }),
  });
}

export function askPermit(view: PartyView, { _id, name, system }: Business) {
  const bribe = bribeFor(view.stage.rules, placeOf(view.party, system), system.grade);
  return askFor(retryPermit, {
    title: `${name}: ${word("step.retryPermit")}`,
    submit: word("action.roll"),
    sections: [{ fields: [field("check", "bribes", "bribes", true), ...purseField(view)] }],
    preview: () => [word("business.ask.bribes", { sum: describeCopper(bribe) })],
    read: (entries) => ({ ...orderFrom(view, _id), bribes: entries.has("bribes") }),
  });
}

export function askBuilding(view: PartyView, { _id, name, system }: Business) {
  const grade = gradeToBuild(system);
  const { cost, workdays } = gradeFigures(view.stage.rules, grade);
  const days = Math.ceil(workdays / permitsIn(placeOf(view.party, system)).builders);
  return askFor(buildBusiness, {
    title: `${name}: ${word("business.grade", { grade })}`,
    submit: word("world.begin"),
    sections: [{ fields: purseField(view) }],
    preview: () => [
      word("business.ask.building", { cost: describeCopper(cost), workdays, days }),
      ...runningLines(view, grade),
    ],
    read: () => orderFrom(view, _id),
  });
}

export function askFunding(view: PartyView, { _id, name, system }: Business, sign: 1 | -1) {
  const kind = word(sign > 0 ? "ledger.kind.deposit" : "ledger.kind.withdrawal");
  return askFor(fundBusiness, {
    title: `${name}: ${kind}`,
    submit: word(sign > 0 ? "business.button.deposit" : "business.button.withdraw"),
    sections: [{ fields: [field("number", "sumInGold", "sumInGold", "", { autofocus: true }), ...purseField(view)] }],
    preview: () => [word("business.ask.holds", { account: describeCopper(system.account) })],
    read(entries) {
      const copper = copperEntered(entries, "sumInGold");
      if (!copper) throw new Refusal("nothingChosen");
      return { ...orderFrom(view, _id), copper: sign * copper, balance: system.account };
    },
  });
}

export function askStaff(view: PartyView, { _id, name, system }: Business) {
  const masters = [
    { value: "", label: word("business.hiredMaster") },
    ...optionsByName(livingMembers(view.stage, view.party)),
  ];
  const masterOf = (entries?: Entries) => view.stage.find(entries?.text("master") ?? system.master);
  const subskillsOf = (entries?: Entries) => {
    const master = masterOf(entries);
    return master ? itemsOfType(master, "subskill").filter((item) => !item.system.learning) : [];
  };
  const { skill, hands } = gradeFigures(view.stage.rules, system.grade);
  return askFor(staffBusiness, {
    title: `${name}: ${word("step.staffBusiness")}`,
    submit: word("business.ask.save"),
    sections(entries) {
      const ways = [
        ...options(BUSINESS_SKILLS, "skill"),
        ...subskillsOf(entries).map((item) => ({ value: item._id, label: item.name })),
      ];
      return [
        {
          fields: [
            field("select", "master", "master", system.master, { options: masters }),
            field("select", "way", "skill", system.subskill || system.skill, { options: ways }),
            ...(masterOf(entries)
              ? []
              : [field("number", "masterBonus", "hirelingModifier", system.masterBonus ?? skill)]),
            field("number", "hands", "helpingHands", system.hands || hands),
            field("check", "borrows", "borrows", system.borrows, { wide: true }),
          ],
        },
      ];
    },
    preview: () => [word("business.ask.needs", { skill, hands })],
    read(entries) {
      const subskill = subskillsOf(entries).find((item) => item._id === entries.text("way"));
      return {
        ...orderFrom(view, _id),
        master: entries.text("master"),
        masterBonus: entries.number("masterBonus", "hirelingModifier", { min: 0, max: MAX_MODIFIER }),
        skill: subskill?.system.skill ?? entries.text("way"),
        subskill: subskill?._id,
        hands: entries.number("hands", "helpingHands", { min: 0, max: 100 }) ?? 0,
        borrows: entries.has("borrows"),
      };
    },
  });
}

export function askClosing(view: PartyView, { _id, name, system }: Business) {
  return askFor(closeBusiness, {
    title: `${name}: ${word("step.closeBusiness")}`,
    submit: word("business.button.close"),
    sections: [{ fields: [field("number", "soldFor", "soldFor", 0), ...purseField(view)] }],
    preview: () => [word("business.ask.holds", { account: describeCopper(system.account) })],
    read: (entries) => ({ ...orderFrom(view, _id), price: copperEntered(entries, "soldFor") }),
  });
}
