import { type CreatureActor, findActor } from "../../referee/actors";
import { start } from "../../referee/requests";
import { costWarning } from "../../rules/core/economy";
import { wielded } from "../../rules/core/hands";
import { costsOf, moveOrder } from "../../rules/core/moves";
import { type Creature, has } from "../../rules/creature";
import { isUsable } from "../../rules/items";
import { Refusal, unlessRefused } from "../../rules/text";
import { NEAR_FEET, zoneAround } from "../../rules/zones/board";
import { feetReached } from "../../rules/zones/casting";
import { areFriends, isWithParty, pressing } from "../../rules/zones/company";
import { mobilityOf } from "../../rules/zones/mobility";
import { areaTargetCount } from "../../rules/zones/position";
import { type Destination, findPlace, type Route, routesTo } from "../../rules/zones/route";
import { moveOnBoard, takeSide } from "../../rules/zones/travel";
import { inProse, say, word } from "../../words";
import { attackWith } from "../dialogs/attack-dialog";
import { judgeMoves, takeAction } from "../dialogs/move-dialog";
import { askToHide } from "../stealth/hide-dialog";
import type { Outlook } from "./board-view";
import { place } from "./editing";
import { isMissed } from "./in-view";

/** A button under the board. */
export interface Order {
  id: string;
  label: string;
  hint?: string;
  /** It provokes an attack, or takes what is already spent. */
  isRisky?: boolean;
  isPrimary?: boolean;
  run(): unknown;
}

const costsIn = (costs: readonly string[]) =>
  inProse(costs.map((cost) => word(`cost.${cost}`))) || word("zoneBoard.free");

function routeOrder({ stage, seen }: Outlook, route: Route, destination: Destination, index: number): Order {
  const { mover, way, pay, costs, dashes, made, leaves, interceptors } = route;
  const provoked = has(mover, "disengaged")
    ? []
    : leaves.filter((foe) => seen.includes(foe) && !areFriends(foe, mover));
  const warnings = costs.flatMap((cost) => costWarning(mover, cost) ?? []).map(say);
  const isSecret = !route.target && isMissed(stage, mover);
  const notes = [
    costsIn(costs),
    dashes > 1 && word("zoneBoard.leg", { made, dashes }),
    provoked.length > 0 && word("zoneBoard.provokes", { names: inProse(provoked.map(({ name }) => name)) }),
    interceptors.some((other) => seen.includes(other)) && word("zoneBoard.open"),
  ];
  return {
    id: [way, pay].filter(Boolean).join("-"),
    label: word(`way.${way}`),
    hint: [...notes.filter(Boolean), ...warnings].join(" · "),
    isRisky: provoked.length + warnings.length > 0,
    isPrimary: index === 0,
    run: () => start(moveOnBoard, { actor: mover.id, way, pay, ...destination }, isSecret ? { mode: "gm" } : {}),
  };
}

/** Refuses, with the reason, where there is no way. */
export function routeOrders(outlook: Outlook, mover: Creature, destination: Destination): Order[] {
  return routesTo(outlook.stage, mover.id, destination).map((route, at) => routeOrder(outlook, route, destination, at));
}

const AT_FOE = ["flank", "useFlank", "stepIn"];
const ALONE = ["disengage", "hide", "holdStill", "pickUp"];

function moveOrders({ stage }: Outlook, actor: CreatureActor, mover: Creature, target?: Creature): Order[] {
  const ids = target ? AT_FOE : ALONE.filter((id) => id !== "disengage" || pressing(stage, mover).length > 0);
  const given = { target: findActor(target?.id ?? ""), skipDialog: true };
  return judgeMoves(stage, moveOrder(mover, "dash", { target: target?.id }), (_, id) => ids.includes(id))
    .filter(({ refusal }) => !refusal)
    .map(({ id, name, move, context }) => ({
      id,
      label: name,
      hint: costsIn(costsOf(move, context)),
      run: () => (id === "hide" ? askToHide(actor) : takeAction(actor, id, given)),
    }));
}

function attackOrders(actor: CreatureActor, mover: Creature, target: Creature): Order[] {
  const targets = [findActor(target.id) as CreatureActor];
  return (areFriends(mover, target) ? [] : wielded(mover)).map(({ _id, name }) => ({
    id: `attack-${_id}`,
    label: name,
    hint: word("cost.attack"),
    run: () => attackWith(actor, _id, { targets }),
  }));
}

function gmOrders({ board, seen, mover }: Outlook, chosen: Destination, subject?: Creature): Order[] {
  const waiting = seen.filter((creature) => !zoneAround(board, creature)).map(({ id }) => id);
  const isPlace = !subject || (subject !== mover && zoneAround(board, subject));
  const names = { name: subject?.name ?? "", mover: mover?.name ?? "" };
  const order = (id: string, run: Order["run"]): Order => ({ id, label: word(`zoneBoard.${id}`, names), run });
  const orders = [
    mover && isPlace && { ...order("place", () => place([mover.id], chosen)), hint: word("zoneBoard.placeHint") },
    chosen.zone && waiting.length > 0 && order("placeAll", () => place(waiting, chosen)),
    subject &&
      order(isWithParty(subject) ? "joinFoes" : "joinParty", () =>
        start(takeSide, { actor: subject.id, party: !isWithParty(subject) }, { mode: "gm" }),
      ),
    subject && zoneAround(board, subject) && order("takeOff", () => place([subject.id], {})),
  ];
  return orders.flatMap((each) => each || []);
}

/** Its area powers as the book writes them down, such as "Fireball: Far 4". */
function areasOf({ items }: Creature): string[] {
  return items.filter(isUsable).flatMap(({ name, system: { power } }) => {
    if (power.target !== "area" || power.activation === "none") return [];
    const range = word(`zoneRange.${Number(feetReached(power) > NEAR_FEET)}`);
    return word("zoneBoard.area", { name, range, count: areaTargetCount(power.area) });
  });
}

/** What the creature in hand can do about the place that is chosen, or else where it stands. */
export function ordersFor(outlook: Outlook): { heading: string; notes: string[]; orders: Order[] } {
  const { stage, board, seen, mover, chosen = {} } = outlook;
  const subject = seen.find(({ id }) => id === chosen.target);
  const forGm = game.user.isGM && outlook.chosen ? gmOrders(outlook, chosen, subject) : [];
  const actor = findActor(mover?.id ?? "");
  if (!mover || !actor || !zoneAround(board, mover)) {
    const hint = game.user.isGM && mover ? word("zoneBoard.placeFirst") : "";
    return { heading: subject?.name ?? hint, notes: [], orders: forGm };
  }

  const { sign, why = "" } = mobilityOf(stage, mover);
  const notes = sign === 0 ? [] : [word(sign > 0 ? "zoneBoard.advantage" : "zoneBoard.disadvantage", { why })];
  if (!outlook.chosen || subject === mover) {
    const clear = unlessRefused(() => routeOrders(outlook, mover, {})) ?? [];
    const own = [...moveOrders(outlook, actor, mover), ...clear.map((order) => ({ ...order, isPrimary: false }))];
    const heading = word("zoneBoard.pickHint", { name: mover.name });
    return { heading, notes: [...notes, ...areasOf(mover)], orders: [...own, ...forGm] };
  }
  const found = unlessRefused(() => findPlace(stage, chosen));
  const name = (subject ?? found?.feature ?? found?.to)?.name ?? "";
  const orders =
    subject && found ? [...attackOrders(actor, mover, subject), ...moveOrders(outlook, actor, mover, subject)] : [];
  try {
    orders.unshift(...routeOrders(outlook, mover, chosen));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (orders.length === 0) notes.push(say(error.reason));
  }
  return {
    heading: word("zoneBoard.toward", { mover: mover.name, place: name }),
    notes,
    orders: [...orders, ...forGm],
  };
}
