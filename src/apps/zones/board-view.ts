import { appearanceOf, findActor } from "../../referee/actors";
import { type Creature, condition, has, hasMarkFrom, isDead, isUnconscious } from "../../rules/creature";
import type { Stage } from "../../rules/engine/play";
import { healthAt } from "../../rules/modules/combat-conditions";
import { isObject } from "../../rules/siege/data";
import { OBJECT_STATES } from "../../rules/siege/objects";
import { type Board, dashesBetween, findZone, type Zone, zoneAround } from "../../rules/zones/board";
import { isStanding, isWithParty } from "../../rules/zones/company";
import { engagedWith, sharesSpaceWith, terrainOf, zoneOf } from "../../rules/zones/position";
import type { Destination } from "../../rules/zones/route";
import { inProse, word } from "../../words";
import { bySideAndName, knowsFiguresOf } from "../bystanders";
import { viewedCombat } from "./fighters";
import { picks } from "./picks";

export interface Outlook {
  stage: Stage;
  board: Board;
  /** The fighters that this user can see. */
  seen: Creature[];
  mover?: Creature;
  chosen?: Destination;
}

/** What anybody can tell by looking, in place of an NPC's hit points. */
const LOOKS = { unhurt: 100, bruised: 75, bloodied: 45, beaten: 20 };

function healthOf(creature: Creature) {
  const { hp } = creature.system.attributes;
  const health = healthAt(hp);
  const state = isDead(creature) ? "dead" : isUnconscious(creature) ? "unconscious" : health;
  const isKnown = knowsFiguresOf(creature);
  const looks = state === health ? LOOKS[health] : 0;
  return {
    state,
    fill: isKnown ? Math.round((100 * hp.value) / Math.max(1, hp.max)) : looks,
    text:
      isKnown && state === health
        ? `${hp.value}/${hp.max}`
        : word(
            isObject(creature)
              ? `siege.state.${state === health ? OBJECT_STATES[health] : "destroyed"}`
              : `status.${state}`,
          ),
  };
}

const foesInView = ({ seen }: Outlook, creature: Creature) =>
  seen.filter((other) => !isDead(other) && !isDead(creature) && hasMarkFrom(creature, "engaged", other.id));

function pieceOf(outlook: Outlook, creature: Creature) {
  const { board, mover, chosen } = outlook;
  const { id, name, hidden, place } = creature;
  const actor = findActor(id);
  const combatant = viewedCombat()?.turns.find((row) => row.actor === actor);
  const health = healthOf(creature);
  const journey = condition(creature, "travelling");
  const goal = findZone(board, journey?.source);
  const feature = zoneAround(board, creature)?.features.find((each) => each.id === terrainOf(creature));
  const foes = foesInView(outlook, creature).map((foe) => foe.name);
  const dashes = goal ? dashesBetween(board, zoneOf(creature) ?? "", goal.id) : 0;
  const badges = [
    hidden && { icon: "fa-eye-slash", label: word("zoneBoard.unseen") },
    has(creature, "hiding") && { icon: "fa-mask", label: word("status.hiding") },
    has(creature, "prone") && { icon: "fa-arrow-down", label: word("status.prone") },
    has(creature, "flankingFoe") && { icon: "fa-arrows-turn-to-dots", label: word("status.flankingFoe") },
    feature && { icon: "fa-shield-halved", label: `${feature.name}: ${word(`shelter.${feature.cover}`)}` },
    goal && {
      icon: "fa-person-running",
      label: word("zone.underWay", { zone: goal.name, made: journey?.count ?? 0, dashes }),
    },
  ].flatMap((badge) => badge || []);
  return {
    id,
    name,
    domId: id.replaceAll(".", "-"),
    img: actor && appearanceOf(actor, combatant).img,
    health,
    badges,
    label: [
      name,
      health.text,
      ...(place?.current ? [word("zoneBoard.acting")] : []),
      ...(foes.length > 0 ? [word("zoneBoard.engagedWith", { names: inProse(foes) })] : []),
      ...badges.map(({ label }) => label),
    ].join(", "),
    targetLabel: word("zoneBoard.target", { name }),
    isOnBoard: Boolean(zoneAround(board, creature)),
    isOwn: actor?.isOwner,
    isTargeted: picks.has(id),
    classes: Object.entries({
      party: isWithParty(creature),
      acting: place?.current,
      mover: creature === mover,
      chosen: chosen?.target === id,
      veiled: hidden,
      down: !isStanding(creature),
    })
      .flatMap(([key, holds]) => (holds ? `gg-${key}` : []))
      .join(" "),
  };
}

/** Creatures joined by any chain of engagements. */
function meleesAmong(outlook: Outlook, creatures: readonly Creature[]): Creature[][] {
  const left = new Set(creatures.filter((creature) => foesInView(outlook, creature).length > 0));
  const melees: Creature[][] = [];
  for (const first of left) {
    const melee = new Set([first]);
    for (const member of melee) {
      left.delete(member);
      for (const foe of foesInView(outlook, member)) melee.add(foe);
    }
    melees.push([...melee]);
  }
  return melees;
}

/** The two sides face each other in rows of one height, so the lines between them need no measuring. */
function meleeOf(outlook: Outlook, members: Creature[]) {
  const sides = [members.filter(isWithParty), members.filter((member) => !isWithParty(member))];
  const rows = Math.max(...sides.map(({ length }) => length));
  const spot = (member: Creature) => {
    const x = Number(!isWithParty(member));
    const side = sides[x] ?? [];
    return `${x} ${(rows - side.length + 1) / 2 + side.indexOf(member)}`;
  };
  const links = members.flatMap((a, index) =>
    members
      .slice(index + 1)
      .filter((b) => engagedWith(a).includes(b.id))
      .map((b) => ({
        path: `M ${spot(a)} C ${[a, b].map((end) => spot(end).replace(/^\d/, "0.5")).join(" ")} ${spot(b)}`,
        isShared: sharesSpaceWith(a).includes(b.id),
        isIdle: !isStanding(a) || !isStanding(b),
      })),
  );
  const [left, right] = sides.map((side) => side.map((member) => pieceOf(outlook, member)));
  return { rows, links, left, right };
}

function zoneView(outlook: Outlook, zone: Zone) {
  const { board, seen, mover, chosen } = outlook;
  const within = seen.filter((creature) => zoneOf(creature) === zone.id);
  const melees = meleesAmong(outlook, within);
  const free = within.filter((creature) => !melees.some((melee) => melee.includes(creature))).toSorted(bySideAndName);
  const at = (feature?: string) =>
    free.filter((creature) => terrainOf(creature) === feature).map((creature) => pieceOf(outlook, creature));
  const from = mover && zoneAround(board, mover);
  return {
    ...zone,
    range: from && word(`zoneRange.${dashesBetween(board, from.id, zone.id)}`),
    isNear: from?.id === zone.id,
    isChosen: chosen?.zone === zone.id,
    tags: [zone.light !== "bright" && word(`zoneLight.${zone.light}`), zone.difficult && word("zone.difficult")].filter(
      Boolean,
    ),
    goLabel: word("zoneBoard.goTo", { name: zone.name }),
    editLabel: word("zoneBoard.editZone", { name: zone.name }),
    melees: melees.map((melee) => meleeOf(outlook, melee)),
    pieces: at(undefined),
    features: zone.features.map(({ id, name, cover }) => ({
      id,
      name,
      cover: cover !== "none" && word(`shelter.${cover}`),
      isChosen: chosen?.feature === id,
      pieces: at(id),
    })),
  };
}

export function boardView(outlook: Outlook) {
  const { board, seen } = outlook;
  return {
    zones: board.zones.map((zone) => zoneView(outlook, zone)),
    waiting: seen
      .filter((creature) => !zoneAround(board, creature))
      .toSorted(bySideAndName)
      .map((creature) => pieceOf(outlook, creature)),
  };
}
