import { mark } from "../core/conditions";
import { rollSave } from "../core/damage-save";
import { canReact, hasMoved, spend } from "../core/economy";
import { provoke } from "../core/follow-up";
import { type Condition, type Creature, condition, endOf, has, isBloodied, isUnconscious, markFrom } from "../creature";
import type { Play, Procedure } from "../engine/play";
import { castingFigures } from "../powers/figures";
import type { Blow } from "../ruleset";
import { t } from "../text";
import { endEngagement, engage, engagedWith, placeIn, zoneOf } from "../zones/position";
import { bearersOf, isApart, isCrowd } from "./crowd";

/** The marks that a crowd puts on those in its space. Each names the crowd as its `other`. */
const GRIPS = ["surrounded", "covered"];
const IN_ITS_SPACE = [...GRIPS, "protected"];

const latestMove = ({ system }: Creature) => system.conditions.findLast(({ key }) => key === "movementSpent")?.id ?? "";

/** The mark's `source` is the last of its bearer's moves that the crowd has answered. */
export function grip(play: Play, crowd: Creature, target: Creature, key: string): void {
  if (!markFrom(target, key, crowd.id)) mark(play, target, key, { other: crowd.id, source: latestMove(target) });
}

function release(play: Play, bearer: Creature, entry: Condition): void {
  play.expire(bearer, entry);
  play.log?.say(bearer, endOf(entry));
}

export function releaseAll(play: Play, crowd: Creature): void {
  for (const key of IN_ITS_SPACE) {
    for (const bearer of bearersOf(play.stage, crowd, key)) {
      const entry = markFrom(bearer, key, crowd.id);
      if (entry) release(play, bearer, entry);
    }
  }
}

function savesAgainst(play: Play, creature: Creature, crowd: Creature): boolean {
  const { dc } = castingFigures(crowd, "dex");
  play.log?.explain(crowd, { label: t("field.dc"), ...dc });
  return rollSave(play, creature, { ability: "dex", dc: play.recall("dc", dc.total) }, crowd.id, []);
}

export const resistCrowd: Procedure<{ actor: string; crowd: string; key: string }> = {
  kind: "resistCrowd",
  run(play, { actor, crowd: id, key }) {
    const [target, crowd] = [play.creature(actor), play.creature(id)];
    if (!savesAgainst(play, target, crowd)) grip(play, crowd, target, key);
  },
};

export const breakOut: Procedure<{ actor: string; crowd: string }> = {
  kind: "breakOut",
  consequence: true,
  run(play, { actor, crowd: id }) {
    const [creature, crowd] = [play.creature(actor), play.stage.find(id)];
    const entry = GRIPS.map((key) => markFrom(creature, key, id)).find(Boolean);
    if (!crowd || !entry) return;
    play.log?.say(creature, t("crowd.breaksOut", { name: crowd.name }));
    if (!savesAgainst(play, creature, crowd)) return;
    play.remove(creature, "conditions", entry, "released");
    endEngagement(play, creature, id);
    play.log?.say(creature, t("crowd.free", { ended: endOf(entry) }), "good");
  },
};

/** Only an attack names who made it. Any other blow is taken for the work of one who is acting and has what it came from. */
function hasDealt(creature: Creature, crowd: Creature, { source, hit }: Blow): boolean {
  if (hit.attack) return hit.attack.actor === creature.id;
  const isActing = creature.place?.current || markFrom(creature, "reactionSpent", crowd.id);
  return Boolean(isActing) && (source === "" || creature.items.some(({ name }) => name === source));
}

export function noteFightingBack(play: Play, crowd: Creature, blow: Blow): void {
  for (const held of GRIPS.flatMap((key) => bearersOf(play.stage, crowd, key)))
    if (hasDealt(held, crowd, blow) && !markFrom(held, "foughtBack", crowd.id))
      play.addCondition(held, "foughtBack", "turn", { ends: "fightEnd", other: crowd.id });
}

export function offerBreakOut(play: Play, creature: Creature): void {
  for (let entry = condition(creature, "foughtBack"); entry; entry = condition(creature, "foughtBack")) {
    play.expire(creature, entry);
    play.next(breakOut, { actor: creature.id, crowd: entry.other }, entry.id);
  }
}

/** A swarm keeps its cover only by spending its reaction to go along. */
export const followCovered: Procedure<{ actor: string; target: string }> = {
  kind: "followCovered",
  consequence: true,
  run(play, { actor, target: id }) {
    const [swarm, target] = [play.creature(actor), play.creature(id)];
    const entry = markFrom(target, "covered", actor);
    if (!entry) return;
    const options = ["follow", "stay"].map((option) => ({ id: option, label: t(`crowd.${option}`) }));
    const ask = { key: "follow", actor, label: t("crowd.moves", { name: target.name }), options, fallback: "follow" };
    if (!canReact(swarm, id) || play.choose(ask) !== "follow") return release(play, target, entry);
    spend(play, swarm, "reaction", { other: id });
    play.tick(target, entry, { count: 0 });
    play.log?.say(swarm, t("crowd.follows", { name: target.name }));
    if (zoneOf(target) === undefined) return;
    placeIn(play, swarm, zoneOf(target));
    engage(play, swarm, target, true);
  },
};

const hasMovedAgain = (bearer: Creature, { source }: Condition) =>
  Boolean(bearer.place?.current) && hasMoved(bearer) && source !== latestMove(bearer);

/** The mark counts 1 while the swarm has yet to say whether it follows. */
function reviewCover(play: Play, bearer: Creature, swarm: Creature, entry: Condition): void {
  const hasLeft = isApart(swarm, bearer);
  if (hasLeft && !bearer.place?.current) release(play, bearer, entry);
  else if (entry.count === 0 && (hasLeft || hasMovedAgain(bearer, entry))) {
    play.tick(bearer, entry, { source: latestMove(bearer), count: 1 });
    play.next(followCovered, { actor: swarm.id, target: bearer.id }, entry.id);
  }
}

/** On the zone board, nobody but the horde stays engaged with one that it shields. */
function keepAway(play: Play, ward: Creature, horde: Creature): void {
  for (const id of engagedWith(ward).filter((other) => other !== horde.id)) {
    endEngagement(play, ward, id);
    play.log?.say(ward, t("crowd.keptClear", { name: horde.name }), "good");
  }
}

/** A protected creature's mark counts 1 while its horde is strong enough to shield it. */
export function reviewProtection(play: Play, horde: Creature): void {
  const count = Number(!isBloodied(horde));
  for (const ward of bearersOf(play.stage, horde, "protected")) {
    const entry = markFrom(ward, "protected", horde.id);
    if (entry && entry.count !== count) play.tick(ward, entry, { count });
  }
}

/** Ends the marks whose crowd has fallen, spread or been left behind, and answers a move. Safe to repeat. */
export function reviewGrips(play: Play, bearer: Creature): void {
  for (const entry of bearer.system.conditions.filter(({ key }) => IN_ITS_SPACE.includes(key))) {
    const crowd = play.stage.find(entry.other);
    if (!crowd || !isCrowd(crowd) || isUnconscious(crowd) || has(crowd, "spread")) release(play, bearer, entry);
    else if (entry.key === "covered") reviewCover(play, bearer, crowd, entry);
    else if (isApart(crowd, bearer)) release(play, bearer, entry);
    else if (entry.key === "protected") {
      if (entry.count === 1) keepAway(play, bearer, crowd);
    } else if (zoneOf(bearer) === undefined && hasMovedAgain(bearer, entry)) {
      // On the zone board, leaving an engagement provokes by itself.
      play.tick(bearer, entry, { source: latestMove(bearer) });
      provoke(play, crowd, bearer);
    }
  }
}
