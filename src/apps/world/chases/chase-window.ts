import { templatePath } from "../../../foundry/applications";
import { start } from "../../../referee/requests";
import type { Creature } from "../../../rules/creature";
import type { Stage } from "../../../rules/engine/play";
import { clamp } from "../../../rules/numbers";
import { type Bout, exitOf, foesOf, isFirstSide } from "../../../rules/world/chases/bout";
import {
  chaseSpeed,
  DISTANCE_PACES,
  distanceRefusal,
  freeDashes,
  runDistance,
} from "../../../rules/world/chases/distance";
import { escapeRefusal } from "../../../rules/world/chases/slip-away";
import { tally } from "../../../rules/world/chases/tally";
import {
  BEYOND,
  moveDc,
  runTrack,
  SECTIONS,
  scaleOf,
  TRACK_PACES,
  trackRefusal,
} from "../../../rules/world/chases/track";
import { shown, word } from "../../../words";
import { BoutWindow, faceOf, isSeen, type Orders, turnButton } from "./bout-window";
import { askForDistance, askForTrack, askToAdjust, askToSlipAway } from "./dialogs";

/** The least stretch of road that is drawn, in feet. */
const SHORTEST_ROAD = 60;

function onTrack({ rules }: Stage, runner: Creature) {
  const place = tally(runner, "place");
  return {
    along: (100 * (BEYOND - place + 0.5)) / SECTIONS.length,
    where: word(`chase.section.${place}`),
    figures: [{ label: word("chase.moveDc"), ...shown(moveDc(runner, rules)) }],
  };
}

/** The road is drawn from the last runner to the first, with a margin at each end. */
function onRoad({ rules }: Stage, bout: Bout, runner: Creature) {
  const seen = bout.cast.filter(isSeen);
  const places = seen
    .filter((each) => ["caught", "holding", undefined].includes(exitOf(each)))
    .map((each) => tally(each, "place"));
  const place = tally(runner, "place");
  const [last, first] = places.length > 0 ? [Math.min(...places), Math.max(...places)] : [place, place];
  const share = 1 - (first - place) / Math.max(SHORTEST_ROAD, first - last);
  const gaps = foesOf(bout, runner)
    .filter(isSeen)
    .map((foe) => tally(foe, "place") - place);
  const [gap] = gaps.sort((a, b) => Math.abs(a) - Math.abs(b));
  const left = Math.max(0, freeDashes(runner) - tally(runner, "dashes"));
  const gapText =
    gap !== undefined &&
    !exitOf(runner) &&
    word(gap === 0 ? "chase.level" : gap > 0 ? "chase.behind" : "chase.ahead", { feet: Math.abs(gap) });
  return {
    along: 8 + 84 * clamp(share, 0, 1),
    where: word("chase.placedAt", { feet: place }),
    gap: gapText,
    figures: [
      { label: word("chase.speed"), ...shown(chaseSpeed(runner, rules)) },
      {
        label: word("chase.dashesLeft"),
        value: String(left),
        why: word("chase.dashesHint", { free: freeDashes(runner) }),
      },
    ],
    maySlip: game.user.isGM && !escapeRefusal(bout, runner),
  };
}

function sectionsOf({ cast: [first] }: Bout) {
  return SECTIONS.map((feet, index) => ({
    name: word(`chase.section.${index}`),
    feet:
      feet > 0 &&
      word(index === BEYOND ? "chase.overFeet" : "chase.feet", { feet: feet * (first ? scaleOf(first) : 1) }),
  })).toReversed();
}

/** Each runner in its lane, under either chase rule. */
class ChaseWindow extends BoutWindow {
  static override DEFAULT_OPTIONS = {
    ...BoutWindow.DEFAULT_OPTIONS,
    id: "gg-chase",
    window: { title: "GG.gmTool.chase.name", resizable: true },
  };
  static override PARTS = {
    body: { template: templatePath("chases/chase"), templates: [templatePath("chases/bout")], scrollable: [""] },
  };

  protected readonly kinds = ["racing", "chasing"] as const;

  protected readonly orders: Orders = {
    begin: ({ choice }) => (choice === "racing" ? askForTrack() : askForDistance()),
    adjust: ({ actor }) => askToAdjust(actor),
    slip: ({ actor }) => askToSlipAway(actor),
    racing: ({ actor, seen, choice }) =>
      start(runTrack, { actor, deeds: seen, pace: TRACK_PACES.find((id) => id === choice) }),
    chasing: ({ actor, seen, choice }) =>
      start(runDistance, { actor, deeds: seen, pace: DISTANCE_PACES.find((id) => id === choice) }),
  };

  protected draw(stage: Stage, bout: Bout) {
    const isTrack = bout.kind === "racing";
    const runners = bout.cast.filter(isSeen).map((runner) => ({
      ...faceOf(bout, runner),
      isQuarry: isFirstSide(runner),
      ...(isTrack ? onTrack(stage, runner) : onRoad(stage, bout, runner)),
    }));
    return { runners, sections: isTrack && sectionsOf(bout) };
  }

  protected offer(stage: Stage, bout: Bout, runner: Creature) {
    const buttons =
      bout.kind === "racing"
        ? TRACK_PACES.filter((id) => id !== (isFirstSide(runner) ? "seize" : "veer")).map((id) =>
            turnButton("chase.pace", id, trackRefusal(stage, bout, runner, id)),
          )
        : DISTANCE_PACES.map((id) => turnButton("chase.pace", id, distanceRefusal(stage, runner, id)));
    return { buttons };
  }
}

export const open = (): Promise<unknown> => ChaseWindow.show();
