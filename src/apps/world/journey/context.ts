import { findActor } from "../../../referee/actors";
import { DAY, HOUR } from "../../../rules/core/clock";
import { itemsOfType } from "../../../rules/items";
import { toHundredths } from "../../../rules/numbers";
import { t } from "../../../rules/text";
import { makingCamp } from "../../../rules/world/camp/rules";
import { describeSite, isEncamped } from "../../../rules/world/camp/site";
import { isAble } from "../../../rules/world/company";
import { paceName } from "../../../rules/world/journey/book";
import { type JourneyData, MAX_HOURS, SAFE_HOURS } from "../../../rules/world/journey/data";
import { isRunningOut } from "../../../rules/world/journey/days";
import { dcsOf, marchingUnder, needsGuide, nextMarch, speedOn } from "../../../rules/world/journey/going";
import {
  clockFace,
  FRESH_DAY,
  isDark,
  legMinutes,
  MINUTES_AN_HOUR,
  nextSunrise,
  sinceMidnight,
} from "../../../rules/world/journey/hours";
import { DAYLIGHT, isParching } from "../../../rules/world/journey/land";
import type { March } from "../../../rules/world/journey/marching";
import { offerName, offersOn, offerTerms, offerTraits, usualPicks } from "../../../rules/world/journey/picks";
import {
  hasArrived,
  journeyOf,
  milesDone,
  milesLeft,
  milesOf,
  placeName,
  tenths,
} from "../../../rules/world/journey/route";
import { realisticTravel } from "../../../rules/world/journey/rules";
import { holdsUpTravel, journeyNow } from "../../../rules/world/journey/turns";
import { isAfoot } from "../../../rules/world/party/mounts";
import { daysOfSupplies } from "../../../rules/world/party/supplies";
import { settlementOf } from "../../../rules/world/settlement";
import { dotted, say, shown, word } from "../../../words";
import type { PartyView } from "../page";
import { dayToUndo, openAsks } from "./cards";
import { firstMovable } from "./route-editing";

type Now = ReturnType<typeof journeyNow>;

const percent = (part: number, whole: number) => tenths((100 * part) / whole);

function routeRows({ party }: PartyView, state: JourneyData) {
  const { isGM } = game.user;
  const total = milesOf(state.segments);
  return state.segments.map((segment, index) => {
    const { id, miles, path, terrain, weather, season, stop, stopAt } = segment;
    const isHere = index === state.passed;
    return {
      id,
      miles,
      path,
      isHere,
      name: say(placeName(segment)),
      about: dotted([
        segment.name && word(`terrain.${terrain}`),
        word(`journey.path.${path}`),
        (isGM || isHere) && word(`season.${season}`),
        (isGM || isHere) && word(`weather.${weather}`),
      ]),
      town: itemsOfType(party, "settlement").find(({ _id }) => _id === segment.settlement)?.name,
      stop: isGM && stop && word("journey.stopAt", { stop, mile: stopAt || miles }),
      stopAt: percent(Math.min(stopAt || miles, miles), miles),
      share: percent(miles, total),
      isBehind: index < state.passed,
      canRemove: index >= firstMovable(state),
      canRaise: index > firstMovable(state),
    };
  });
}

function roster(march: March) {
  const offers = offersOn(march);
  const picks = usualPicks(march, offers);
  return march.members.map((member) => {
    const picked = offers.find(({ id }) => id === picks.get(member.id));
    const notes =
      picked && isAble(member) ? [offerTerms(picked, march.state.toiled.includes(member.id)), offerTraits(picked)] : [];
    return {
      id: member.id,
      name: member.name,
      img: findActor(member.id)?.img,
      pick: picked && isAble(member) ? say(offerName(picked.id)) : word("journey.carried"),
      terms: [!isAfoot(march.ride, member) && t("journey.rides"), ...notes]
        .flatMap((text) => (text ? say(text) : []))
        .join(", "),
      options:
        isAble(member) &&
        findActor(member.id)?.isOwner &&
        offers.map(({ id }) => ({ value: id, label: say(offerName(id)), selected: id === picked?.id })),
    };
  });
}

function ordersOf({ stage, acting }: PartyView, { state, pace, heldBy }: ReturnType<typeof nextMarch>) {
  const { paces } = marchingUnder(stage.rules);
  const chosen = paces.includes(state.pace) ? state.pace : pace;
  return {
    mayOrder: game.user.isGM || acting !== "",
    paces: paces.map((value) => ({ value, label: say(paceName(value)), selected: value === chosen })),
    hours: Array.from({ length: MAX_HOURS }, (_, index) => index + 1).map((value) => ({
      value,
      label: word(value > SAFE_HOURS ? "journey.forcedHours" : "journey.hours", { hours: value }),
      selected: value === state.hours,
    })),
    mends: state.mends,
    held: heldBy && word("journey.heldTo", { pace: paceName(pace), why: heldBy }),
  };
}

function figuresOf(march: March) {
  const { stage, party, segment } = march;
  const { food, water } = daysOfSupplies(stage, party, { hot: isParching(segment) });

  return [
    { label: word("journey.speed"), ...shown(speedOn(march), (miles) => String(toHundredths(miles))) },
    ...(needsGuide(march) ? [{ label: word("journey.navigationDc"), ...shown(dcsOf(march).navigation) }] : []),
    {
      label: word("journey.stores"),
      value: Math.min(food, water),
      why: word("journey.storesLast", { food, water }),
      isLow: isRunningOut(stage, party, segment),
    },
  ];
}

function nextUp({ stage }: PartyView, { party, state, stint, turn, camps }: Now, march: March) {
  const waiting = [...new Set(openAsks(turn).map((ask) => stage.find(ask.actor ?? "")?.name ?? word("journey.gm")))];
  const heldUp = stint !== "done" && holdsUpTravel(stage, party);
  const why = heldUp || (stint === "leg" && marchingUnder(stage.rules).forbids(march));
  const isOpen = waiting.length > 0;
  const step = stint === "leg" && march.ride.broken ? "mend" : stint === "leg" && state.marched > 0 ? "onward" : stint;
  return {
    ...turn,
    stint,
    label: word(`journey.next.${step}`, { hours: tenths(legMinutes(state) / MINUTES_AN_HOUR) }),
    waiting: isOpen && word("journey.waitingFor", { names: new Intl.ListFormat(game.i18n.lang).format(waiting) }),
    blocked: why && word("refusal.cannotTravel", { why }),
    isDone: stint === "done",
    early: !isOpen && !heldUp && stint === "leg" && (camps ? "camp" : "night"),
    canSkip: !isOpen && !why && !hasArrived(state),
    undoes: dayToUndo(turn),
  };
}

/** The camp that stands, and whether one can be made outside a journey. */
function campOf({ stage, party }: PartyView) {
  const camps = stage.rules.active.has(makingCamp.id);
  const stands = camps && isEncamped(stage, party);
  return {
    stands,
    site: stands ? describeSite(party).map(say) : [],
    canMake: camps && !stands && !settlementOf(party),
  };
}

export function journeyContext(view: PartyView) {
  const { stage, party } = view;
  const travels = stage.rules.active.has(realisticTravel.id);
  if (!travels || !journeyOf(party)?.system.segments.length) return { isEmpty: true, travels, camp: campOf(view) };
  const now = journeyNow(stage, party.id);
  const { state, segment } = now;
  // Once the day's march is over, the figures and the picks are tomorrow's.
  const march =
    now.stint === "leg"
      ? nextMarch(stage, party, state, segment)
      : nextMarch(stage, party, { ...state, ...FRESH_DAY }, segment, nextSunrise(stage.now, segment.season));
  const { rise, set } = DAYLIGHT[segment.season];
  const { hex } = marchingUnder(stage.rules);
  const [done, total] = [milesDone(state), milesOf(state.segments)];
  const arrived = hasArrived(state);
  return {
    arrived,
    camp: campOf(view),
    progress: dotted([
      word("journey.progress", { done, total }),
      state.astray > 0 && word("journey.astray", { miles: state.astray }),
      hex && !arrived && word("journey.hexesLeft", { hexes: Math.ceil(milesLeft(state) / hex) }),
    ]),
    at: percent(done, total),
    segments: routeRows(view, state),
    day: {
      title: word("journey.day", { day: state.day }),
      time: clockFace(stage.now),
      marched: word("journey.marched", { marched: tenths(state.marched / MINUTES_AN_HOUR), hours: state.hours }),
      light: word("journey.daylight", { rise: clockFace(rise * HOUR), set: clockFace(set * HOUR) }),
      rise: percent(rise * HOUR, DAY),
      set: percent(set * HOUR, DAY),
      now: percent(sinceMidnight(stage.now), DAY),
      icon: isDark(stage.now, segment.season) ? "moon" : "sun",
    },
    halt: state.halt !== "none" && !(arrived && state.halt === "settlement") && word(`journey.halt.${state.halt}`),
    reached: game.user.isGM && state.reached,
    figures: arrived ? [] : figuresOf(march),
    next: nextUp(view, now, march),
    orders: ordersOf(view, march),
    roster: roster(march),
    log: state.log.toReversed().map(({ day, say: line, miles, place }, index, all) => ({
      day: day !== all[index - 1]?.day && word("journey.day", { day }),
      text: dotted([word(`journey.log.${line}`, { miles, place }), line !== "town" && place]),
    })),
  };
}
