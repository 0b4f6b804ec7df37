import { DAY, WEEK } from "../../../rules/core/clock";
import type { ItemOf } from "../../../rules/items";
import { challengeText } from "../../../rules/opponents/challenge";
import { type Business, gradeToBuild, isAtHand, netOfEntry } from "../../../rules/world/business/books";
import type { LedgerEntry } from "../../../rules/world/business/data";
import { canBuild } from "../../../rules/world/business/founding";
import { disloyalty } from "../../../rules/world/business/hiring";
import { buildersFor } from "../../../rules/world/business/settle";
import { gradeFigures } from "../../../rules/world/business/tables";
import { masterBonus, memberInCharge, operationEdges, whyIdle } from "../../../rules/world/business/week";
import { say, signed, timeUntil, word } from "../../../words";
import { describeEdges } from "../../dialogs/situation";
import { sayCopper } from "../../money";
import type { PartyView } from "../page";

function ledgerRow({ stage }: PartyView, entry: LedgerEntry) {
  const net = netOfEntry(entry);
  return {
    ago: Math.max(0, Math.floor((stage.now - entry.at) / DAY)),
    what: word(`ledger.kind.${entry.kind}`),
    roll: entry.roll === null ? "" : String(entry.roll),
    net: entry.parts.length > 0 ? sayCopper(net) : "",
    isLoss: net < 0,
    why: entry.parts.map(({ key, copper }) => `${word(`ledger.part.${key}`)} ${sayCopper(copper)}`).join("\n"),
    balance: sayCopper(entry.balance),
  };
}

function standing({ stage }: PartyView, { system }: Business): { text: string; isAlarming?: boolean } {
  if (system.state === "unlicensed" && system.retryAt > stage.now)
    return { text: word("business.state.refused", { time: timeUntil(system.retryAt) }), isAlarming: true };
  if (system.state !== "open")
    return { text: word(`business.state.${system.state}`), isAlarming: system.state === "requisitioned" };
  const idle = whyIdle(stage, system);
  if (idle) return { text: word("business.state.idle", { why: idle }), isAlarming: true };
  const due = system.settledAt + WEEK;
  return {
    text: due <= stage.now ? word("business.state.due") : word("business.state.open", { time: timeUntil(due) }),
  };
}

function buttonsFor(view: PartyView, { system }: Business): string[] {
  const mayAct =
    (view.acting || view.actor.isOwner) && isAtHand(view.party, system) && system.state !== "requisitioned";
  const offered = {
    permit: system.state === "unlicensed" && system.retryAt <= view.stage.now,
    [system.state === "open" ? "upgrade" : "build"]: canBuild(system),
    deposit: true,
    withdraw: system.account > 0,
    staff: true,
  };
  return [...Object.keys(offered).filter((key) => mayAct && offered[key]), ...(game.user.isGM ? ["close"] : [])];
}

export function businessRow(view: PartyView, business: Business) {
  const { stage, party, actor } = view;
  const { _id, name, system } = business;
  const figures = gradeFigures(stage.rules, system.grade);
  const needed = system.workdays > 0 && gradeFigures(stage.rules, gradeToBuild(system)).workdays;
  const master =
    memberInCharge(stage, system)?.name ?? (system.masterBonus === null ? undefined : word("business.hiredMaster"));
  const place = actor.items.get(system.settlement)?.name ?? word("party.inTheWilds");
  return {
    id: _id,
    name,
    img: actor.items.get(_id)?.img,
    about: [word(`businessKind.${system.kind}`), word("business.grade", { grade: system.grade }), place].join(" · "),
    standing: standing(view, business),
    account: sayCopper(system.account),
    accountWhy: word("business.seizedAt", { debt: sayCopper(Math.ceil(figures.cost / 2)) }),
    inDebt: system.account < 0,
    work: needed && {
      done: needed - system.workdays,
      needed,
      text: word("business.workLeft", { workdays: system.workdays, builders: buildersFor(party, system, stage.now) }),
    },
    facts: system.state !== "requisitioned" && [
      { label: word("field.master"), value: master ?? "–" },
      {
        label: word(`skill.${system.skill}`),
        value: signed(masterBonus(stage, system)),
        why: word("business.ask.needs", { skill: figures.skill, hands: figures.hands }),
      },
      { label: word("field.helpingHands"), value: String(system.hands) },
      { label: word("business.weeklyExpenses"), value: sayCopper(figures.expenses) },
      {
        label: word("business.weeklySalaries"),
        value: sayCopper(figures.master + figures.hand * system.hands),
        why: word("business.salaries", { master: sayCopper(figures.master), hand: sayCopper(figures.hand) }),
      },
    ],
    edges: system.state === "open" ? describeEdges(operationEdges(stage, party, system)) : [],
    isElsewhere: !isAtHand(party, system),
    buttons: buttonsFor(view, business).map((key) => ({ key, label: word(`business.button.${key}`) })),
    ledger: system.ledger.map((entry) => ledgerRow(view, entry)).toReversed(),
  };
}

export function hirelingRow({ stage, party, actor }: PartyView, { _id, name, system }: ItemOf<"hireling">) {
  const rank = {
    laborer: [],
    skilled: [signed(system.modifier)],
    mercenary: [word("hireling.cr", { cr: challengeText(system.cr) })],
  }[system.kind];
  const warning = disloyalty(stage, party, system);
  return {
    id: _id,
    name: system.count > 1 ? `${system.count} × ${name}` : name,
    img: actor.items.get(_id)?.img,
    about: [
      word(`hirelingKind.${system.kind}`),
      ...rank,
      word("hireling.daily", { sum: sayCopper(system.wage * system.count) }),
    ].join(" · "),
    paid:
      system.paidUntil > stage.now
        ? word("hireling.paidFor", { time: timeUntil(system.paidUntil) })
        : word(system.keptOn ? "hireling.payDue" : "hireling.unpaid"),
    keptOn: system.keptOn,
    canRoll: system.kind !== "mercenary",
    warning: warning && say(warning),
  };
}
