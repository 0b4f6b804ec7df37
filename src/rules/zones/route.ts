import * as v from "valibot";
import { conditionThat } from "../core/conditions";
import { type Cost, canReact, hasSpent } from "../core/economy";
import { why } from "../core/moves";
import { type Creature, condition, isDead } from "../creature";
import { reference } from "../engine/action";
import type { Stage } from "../engine/play";
import { isHorde } from "../hordes/crowd";
import { canMove, dashRefusal } from "../modules/actions/movement";
import { isHiddenFrom } from "../stealth/unseen";
import { type Phrase, Refusal, t } from "../text";
import { dashesBetween, type Feature, findZone, type Zone, zoneAround } from "./board";
import { areFriends, knownAs, occupants, pressing } from "./company";
import { cheapestDash, DASH_PAYMENTS, type DashPayment, dashPayments, mobilityOf } from "./mobility";
import { engagedWith, sharesSpaceWith, terrainOf } from "./position";

/** "join" keeps the present engagements, "trudge" is a whole turn's walk, and "withdraw" only breaks away. */
export const WAYS = ["engage", "join", "dash", "trudge", "withdraw"] as const;
export type Way = (typeof WAYS)[number];

/** A creature, or else a terrain feature, or else a zone. With none, it is the mover's own zone. */
export const destinationEntries = {
  target: v.optional(reference),
  feature: v.optional(reference),
  zone: v.optional(reference),
};

export const routeSchema = v.object({
  actor: reference,
  way: v.picklist(WAYS),
  ...destinationEntries,
  /** For a Dash. Left out, it is the cheapest that is left. */
  pay: v.optional(v.picklist(DASH_PAYMENTS)),
});
type RouteOrder = v.InferOutput<typeof routeSchema>;
export type Destination = Pick<RouteOrder, "target" | "feature" | "zone">;

export interface Place {
  to: Zone;
  target?: Creature;
  feature?: Feature;
}

export interface Route extends Place {
  mover: Creature;
  way: Way;
  pay?: DashPayment;
  costs: Cost[];
  /** The Dashes that the whole way takes, and how many are made once this one is. */
  dashes: number;
  made: number;
  /** Those that it breaks away from. */
  leaves: Creature[];
  interceptors: Creature[];
  refusal?: Phrase;
}

export function findPlace(stage: Stage, { target: id, feature: featureId, zone }: Destination): Place {
  const { board } = stage;
  const target = id ? stage.find(id) : undefined;
  const to = id
    ? target && zoneAround(board, target)
    : featureId
      ? board?.zones.find(({ features }) => features.some((each) => each.id === featureId))
      : findZone(board, zone);
  if (!to) throw new Refusal("notOnBoard");
  return { to, target, feature: id ? undefined : to.features.find((each) => each.id === featureId) };
}

const fillsZone = (creature: Creature) =>
  isHorde(creature) && creature.system.traits.size === "grg" && !isDead(creature);

function wayRefusal(stage: Stage, { mover, way, pay, dashes, target, feature }: Route): Phrase | undefined {
  const { sign, why: source = "" } = mobilityOf(stage, mover);
  const goal = target ?? feature;
  const isEngaged = pressing(stage, mover).length > 0 || terrainOf(mover) !== undefined;
  const isThere = target ? engagedWith(mover).includes(target.id) : feature && terrainOf(mover) === feature.id;
  if (way === "withdraw") return dashes > 0 || goal ? why("noVariant") : isEngaged ? undefined : why("notEngaged");
  if (way === "trudge") return dashes === 0 || goal || sign >= 0 ? why("noVariant") : undefined;
  if (way === "dash") {
    const swarmsIn = target && mover.system.crowd.kind === "swarm" && !sharesSpaceWith(mover).includes(target.id);
    const payments = dashPayments(stage, mover);
    if (dashes === 0 && (!goal || (isThere && !swarmsIn))) return why("alreadyThere");
    if (payments.length === 0) return why("slowed", { source });
    if (pay && !payments.includes(pay)) return why("dashPayment");
    return dashRefusal({ actor: mover, rules: stage.rules });
  }
  if (dashes > 0) return why("notNear");
  if (!goal) return why("needsTarget");
  if (isThere) return why("alreadyThere");
  return way === "join" && !isEngaged ? why("notEngaged") : undefined;
}

function routeRefusal(stage: Stage, route: Route): Phrase | undefined {
  const { mover, to, dashes, target } = route;
  const unable = conditionThat(mover, "incapacitates");
  if (unable) return why("unable", { status: t(`status.${unable}`) });
  if (target === mover) return why("needsTarget");
  if (target && condition(target, "protected")?.count === 1 && !areFriends(mover, target))
    return why("isProtected", { name: knownAs(target) });
  const holder = dashes > 0 && fillsZone(mover) ? occupants(stage, to.id).find(fillsZone) : undefined;
  if (holder) return why("zoneFilled", { name: knownAs(holder) });
  return canMove({ actor: mover, rules: stage.rules }) ?? wayRefusal(stage, route);
}

/** A Dash within one zone cannot be intercepted, and nor can any Dash to terrain. */
function interceptorsOf(stage: Stage, { mover, way, dashes, made, to, target, feature }: Route): Creature[] {
  const isOpen = way === "dash" ? target && dashes > 0 && made >= dashes : (target ?? feature);
  if (!isOpen || mover.hidden || (target && areFriends(mover, target))) return [];
  const slipped = mover.system.conditions.flatMap(({ key, other }) => (key === "slippedAway" ? other : []));
  return occupants(stage, to.id).filter(
    (other) =>
      other !== target &&
      !areFriends(other, mover) &&
      !slipped.includes(other.id) &&
      !isHiddenFrom(mover, other, stage.rules) &&
      pressing(stage, other).length === 0 &&
      canReact(other, mover.id) &&
      !canMove({ actor: other, rules: stage.rules }),
  );
}

const COSTS: Record<Way | DashPayment, Cost[]> = {
  engage: ["movement"],
  join: ["bonus"],
  withdraw: ["movement"],
  trudge: ["action", "bonus", "movement"],
  dash: [],
  free: [],
  bonus: ["bonus"],
  action: ["action"],
};

/** A horde engages one more without letting go of the rest. */
export const keepsEngagements = ({ way, mover }: Pick<Route, "way" | "mover">): boolean =>
  way === "join" || (way === "engage" && isHorde(mover));

/** A move on the board as it would go, with why it cannot where it cannot. Pure. */
export function planRoute(stage: Stage, order: RouteOrder): Route {
  const mover = stage.find(order.actor);
  if (!mover) throw new Refusal("missingCreature");
  const from = zoneAround(stage.board, mover);
  if (!from || !stage.board) throw new Refusal("notOnBoard");
  const { way } = order;
  const place = findPlace(stage, { ...order, zone: order.zone ?? from.id });
  const pay = way === "dash" ? (order.pay ?? cheapestDash(stage, mover)) : undefined;
  const journey = condition(mover, "travelling");
  const route: Route = {
    ...place,
    mover,
    way,
    pay,
    costs: COSTS[pay ?? way],
    dashes: dashesBetween(stage.board, from.id, place.to.id),
    made: (journey?.source === place.to.id ? journey.count : 0) + 1,
    leaves: keepsEngagements({ way, mover }) ? [] : pressing(stage, mover).filter((foe) => foe !== place.target),
    interceptors: [],
  };
  route.interceptors = interceptorsOf(stage, route);
  route.refusal = routeRefusal(stage, route);
  return route;
}

/** Every lawful way to a place, the most usual first. With none, it refuses with the reason. */
export function routesTo(stage: Stage, actor: string, destination: Destination): Route[] {
  const all = WAYS.flatMap((way) =>
    (way === "dash" ? DASH_PAYMENTS : [undefined]).map((pay) => planRoute(stage, { actor, way, pay, ...destination })),
  );
  const isSpent = ({ mover, pay, costs }: Route) => Number(Boolean(pay) && costs.some((cost) => hasSpent(mover, cost)));
  const lawful = all.filter(({ refusal }) => !refusal).sort((a, b) => isSpent(a) - isSpent(b));
  const plain = all.find(({ pay }) => pay === "action");
  if (lawful.length === 0 && plain?.refusal) throw refusalOf(plain, plain.refusal);
  return lawful;
}

export function refusalOf({ mover, way }: Route, reason: Phrase): Refusal {
  return new Refusal("illegal", { name: mover.name, what: t(`way.${way}`), why: reason });
}
