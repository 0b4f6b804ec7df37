import * as v from "valibot";
import { attacksMade, spend } from "../core/economy";
import { attacksOn, grantedMove, offerFollowUp, provoke } from "../core/follow-up";
import { type Creature, has, hasMarkFrom } from "../creature";
import { defineAction, reference, references } from "../engine/action";
import type { Play } from "../engine/play";
import { Refusal, t } from "../text";
import { type Feature, SHELTERS } from "./board";
import { areFriends, isWithParty, knownAs, pressing } from "./company";
import { breakAway, engage, markOnBoard, placeIn, removeMarks, zoneOf } from "./position";
import {
  destinationEntries,
  findPlace,
  keepsEngagements,
  type Place,
  planRoute,
  type Route,
  refusalOf,
  routeSchema,
} from "./route";

/** One that intercepted the mover this turn may still strike, although its reaction went on that. */
function letStrike(play: Play, foe: Creature, mover: Creature): void {
  const intercepted = hasMarkFrom(mover, "intercepted", foe.id);
  if (intercepted) {
    const attacks = attacksOn(foe, mover.id, t("action.opportunity"), { opportunity: true, costs: [] });
    offerFollowUp(play, foe, `parting${play.sequels.length}`, attacks);
  } else provoke(play, foe, mover);
}

/** Breaks every engagement, and gives an opportunity attack to each foe that is left behind. */
export function breakOff(play: Play, mover: Creature, leaves = pressing(play.stage, mover)): void {
  breakAway(play, mover);
  for (const other of leaves) {
    if (!other.hidden) play.log?.say(mover, t("zone.breaksAway", { name: other.name }), "aside");
    if (!mover.hidden && !areFriends(mover, other)) letStrike(play, other, mover);
  }
}

function takeUp(play: Play, creature: Creature, { id, cover }: Feature): void {
  removeMarks(play, creature, ({ key }) => key === "atFeature");
  markOnBoard(play, creature, "atFeature", { source: id, count: SHELTERS.indexOf(cover) });
}

function arrive(play: Play, route: Route): void {
  const { mover, way, dashes, to, target, feature, interceptors } = route;
  if (dashes > 0) {
    placeIn(play, mover, to.id);
    play.log?.say(mover, t("zone.reaches", { zone: to.name }));
  }
  if (target) {
    const swarmsIn = way === "dash" && mover.system.crowd.kind === "swarm";
    engage(play, mover, target, swarmsIn);
    play.log?.say(mover, t(swarmsIn ? "zone.swarmsOver" : "zone.engages", { name: knownAs(target) }));
  } else if (feature) {
    takeUp(play, mover, feature);
    const cover = t(`shelter.${feature.cover}`);
    play.log?.say(
      mover,
      t(feature.cover === "none" ? "zone.engages" : "zone.takesCover", { name: feature.name, cover }),
    );
  }
  if (interceptors.length === 0) return;
  const approach = { other: target?.id, count: attacksMade(mover), ends: "turnEnd" as const };
  markOnBoard(play, mover, "approaching", approach);
  for (const [index, other] of interceptors.entries()) {
    const offer = grantedMove(other, "intercept", { target: mover.id }, t("cost.reaction"));
    offerFollowUp(play, other, `intercept${index}`, [offer], { reactsTo: mover.id });
  }
}

/** Engage, Dash and the other ways to move on the board. */
export const moveOnBoard = defineAction({
  kind: "moveOnBoard",
  askedBy: "owner",
  acts: true,
  schema: routeSchema,
  title: ({ way }) => t(`way.${way}`),
  run(play, order) {
    const route = planRoute(play.stage, order);
    if (route.refusal) throw refusalOf(route, route.refusal);
    const { mover, way, pay, costs, dashes, made, to, leaves } = route;
    if (!costs.every((cost) => spend(play, mover, cost))) return;
    if (pay === "free" && mover.inCombat) markOnBoard(play, mover, "dashedFreely", { ends: "turnStart" });
    removeMarks(play, mover, ({ key }) => key === "travelling" || key === "approaching");
    if (!keepsEngagements(route)) breakOff(play, mover, leaves);
    if (way === "withdraw") play.log?.say(mover, t("zone.withdraws"));
    if (way === "dash") for (const hook of play.rules.on.dashed) hook(play, mover);
    else for (const hook of play.rules.on.moved) hook(play, mover, "walk");
    if (made < dashes) {
      markOnBoard(play, mover, "travelling", { source: to.id, count: made });
      play.log?.say(mover, t("zone.underWay", { zone: to.name, made, dashes }));
    } else arrive(play, route);
    if (way !== "dash" && to.light === "bright" && has(mover, "hiding"))
      offerFollowUp(play, mover, "keepHidden", [grantedMove(mover, "keepHidden", {})]);
  },
});

function setDown(play: Play, creature: Creature, { to, target, feature }: Place): void {
  // Set beside one more foe in its own zone, it keeps the rest.
  const joins = (target ?? feature) && zoneOf(creature) === to.id;
  if (!joins) placeIn(play, creature, to.id);
  if (target && target !== creature) engage(play, creature, target);
  if (feature) takeUp(play, creature, feature);
}

/** The GM's hand: it costs nothing, provokes nobody and makes no card. With no destination they leave the board. */
export const placeOnBoard = defineAction({
  kind: "placeOnBoard",
  askedBy: "gm",
  schema: v.object({ actors: references, ...destinationEntries }),
  title: () => t("step.placeOnBoard"),
  run(play, { actors, ...destination }) {
    const place = Object.values(destination).some(Boolean) ? findPlace(play.stage, destination) : undefined;
    for (const creature of actors.map((id) => play.creature(id))) {
      if (!place) placeIn(play, creature, undefined);
      else if (creature.place) setDown(play, creature, place);
      else throw new Refusal("notInTracker", { name: creature.name });
    }
  },
});

/** For an NPC that fights beside the party, or a character turned against it. */
export const takeSide = defineAction({
  kind: "takeSide",
  askedBy: "gm",
  schema: v.object({ actor: reference, party: v.boolean() }),
  title: () => t("step.takeSide"),
  run(play, { actor, party }) {
    const creature = play.creature(actor);
    if (isWithParty(creature) === party) return;
    if (has(creature, "changedSides")) play.removeCondition(creature, "changedSides", "edited");
    else markOnBoard(play, creature, "changedSides");
  },
});
