import { findActor } from "../../../referee/actors";
import { start } from "../../../referee/requests";
import { snapshotStage } from "../../../referee/snapshot";
import { MAX_AMOUNT } from "../../../rules/engine/action";
import { adjustRunner } from "../../../rules/world/chases/adjust";
import { boutOf } from "../../../rules/world/chases/bout";
import { beginBrawl, MOST_MUGS } from "../../../rules/world/chases/brawl";
import { beginDistance, LONGEST_LEAD } from "../../../rules/world/chases/distance";
import { FASTEST, SCALES } from "../../../rules/world/chases/runner";
import { ESCAPE_ODDS, slipAway } from "../../../rules/world/chases/slip-away";
import { tally } from "../../../rules/world/chases/tally";
import { beginTrack, SECTIONS } from "../../../rules/world/chases/track";
import { word } from "../../../words";
import { livingPeople } from "../../bystanders";
import { Prompt } from "../../dialogs/prompt";
import { type Entries, type Field, field, options, optionsByName } from "../../form";

const sections = () => options(Object.keys(SECTIONS), "chase.section");

type Sides = { first: string[]; second: string[] };

function askForSides(
  step: string,
  labels: [string, string],
  more: Field[],
  begin: (sides: Sides, entries: Entries) => Promise<unknown>,
) {
  const able = livingPeople(snapshotStage());
  const side = (name: string, label: string) => field("chips", name, label, [], { options: optionsByName(able) });
  return Prompt.ask({
    title: word(`step.${step}`),
    submit: word("bout.begin"),
    sections: [{ fields: [side("first", labels[0]), side("second", labels[1]), ...more] }],
    read: (entries) => begin({ first: entries.all("first"), second: entries.all("second") }, entries),
  });
}

const CHASE_SIDES: [string, string] = ["chaseQuarry", "chasePursuers"];

export function askForTrack() {
  const more = [
    field("select", "section", "chaseStart", 2, { options: sections() }),
    field("select", "scale", "chaseScale", 1, { options: options(SCALES.map(String), "chase.scale") }),
  ];
  return askForSides(beginTrack.kind, CHASE_SIDES, more, (sides, entries) =>
    start(beginTrack, {
      ...sides,
      section: Number(entries.text("section")),
      scale: entries.oneOf("scale", SCALES),
    }),
  );
}

export function askForDistance() {
  return askForSides(beginDistance.kind, CHASE_SIDES, [field("number", "lead", "chaseLead", "")], (sides, entries) =>
    start(beginDistance, { ...sides, lead: entries.number("lead", "chaseLead", { min: 0, max: LONGEST_LEAD }) }),
  );
}

export function askForBrawl() {
  return askForSides(
    beginBrawl.kind,
    ["brawlFirst", "brawlSecond"],
    [field("number", "mugs", "brawlMugs", 0)],
    (sides, entries) =>
      start(beginBrawl, { ...sides, mugs: entries.number("mugs", "brawlMugs", { min: 0, max: MOST_MUGS }) }),
  );
}

export function askToAdjust(actor: string) {
  const stage = snapshotStage();
  const runner = stage.find(actor);
  if (!runner) return undefined;
  const place = tally(runner, "place");
  const fields = [
    boutOf(stage, runner)?.kind === "racing"
      ? field("select", "place", "chaseSection", place, { options: sections() })
      : field("number", "place", "chaseFeet", place),
    field("number", "speed", "chaseSpeed", tally(runner, "speed") || ""),
  ];
  return Prompt.ask({
    title: `${word("step.adjustRunner")}: ${runner.name}`,
    submit: word("chase.adjust"),
    sections: [{ fields }],
    read: (entries) =>
      start(adjustRunner, {
        actor,
        place: entries.number("place", "chaseFeet", { min: 0, max: MAX_AMOUNT }) ?? place,
        speed: entries.number("speed", "chaseSpeed", { min: 0, max: FASTEST }) ?? 0,
      }),
  });
}

export function askToSlipAway(actor: string) {
  const presses = findActor(actor)?.hasPlayerOwner ? "none" : "first";
  return Prompt.ask({
    title: word("step.slipAway"),
    submit: word("chase.callForStealth"),
    sections: [
      { fields: [field("select", "odds", "chaseOdds", "even", { options: options(ESCAPE_ODDS, "chase.odds") })] },
    ],
    read: (entries) => start(slipAway, { actor, odds: entries.oneOf("odds", ESCAPE_ODDS) }, { presses }),
  });
}
