import { MAX_TEXT } from "../../../rules/engine/action";
import { itemsOfType } from "../../../rules/items";
import { Refusal } from "../../../rules/text";
import {
  blankSegment,
  DIRECTIONS,
  type JourneyData,
  MAX_MILES,
  MAX_SEGMENTS,
  PATHS,
  type Segment,
} from "../../../rules/world/journey/data";
import { ABUNDANCES, landOf, SEASONS, TERRAINS, WATERS, WEATHERS } from "../../../rules/world/journey/land";
import { journeyOf, wayBack } from "../../../rules/world/journey/route";
import { word } from "../../../words";
import { Prompt } from "../../dialogs/prompt";
import { type Entries, field, options } from "../../form";
import type { PartyView } from "../page";

const LISTS = {
  terrain: [TERRAINS, "terrain", "terrain"],
  path: [PATHS, "journey.path", "routePath"],
  season: [SEASONS, "season", "season"],
  weather: [WEATHERS, "weather", "weather"],
  abundance: [ABUNDANCES, "abundance", "abundance"],
  water: [WATERS, "water", "water"],
  directions: [DIRECTIONS, "journey.directions", "directions"],
} as const;

function sectionsFor({ party }: PartyView, given: Segment, entries?: Entries) {
  const select = (name: keyof typeof LISTS) => {
    const [values, group, label] = LISTS[name];
    return field("select", name, label, given[name], { options: options(values, group) });
  };
  const towns = itemsOfType(party, "settlement").map(({ _id, name }) => ({ value: _id, label: name }));
  const tracks = (entries?.text("directions") ?? given.directions) === "tracks";
  return [
    {
      fields: [
        field("text", "name", "name", given.name, { autofocus: true }),
        field("number", "miles", "routeMiles", given.miles),
        ...(["terrain", "path", "directions"] as const).map(select),
        field("select", "settlement", "endsIn", given.settlement, {
          options: [{ value: "", label: word("journey.noSettlement") }, ...towns],
        }),
        ...(["season", "weather", "abundance", "water"] as const).map(select),
        field("check", "recentRain", "recentRain", given.recentRain),
      ],
    },
    {
      legend: word("journey.secrets"),
      fields: [
        field("text", "stop", "plannedStop", given.stop),
        field("number", "stopAt", "stopAt", given.stopAt || "", { placeholder: word("journey.atItsEnd") }),
        ...(tracks ? [field("number", "quarry", "quarry", given.quarry)] : []),
      ],
    },
  ];
}

function readSegment(given: Segment, entries: Entries): Segment {
  const miles = entries.number("miles", "routeMiles", { min: 1, max: MAX_MILES }) ?? given.miles;
  const [name = "", stop = ""] = ["name", "stop"].map((key) => entries.text(key));
  if (Math.max(name.length, stop.length) > MAX_TEXT) throw new Refusal("routeTextTooLong", { most: MAX_TEXT });
  return {
    ...given,
    ...Object.fromEntries(Object.keys(LISTS).map((key) => [key, entries.text(key)])),
    name,
    miles,
    stop,
    settlement: entries.text("settlement"),
    recentRain: entries.has("recentRain"),
    stopAt: entries.number("stopAt", "stopAt", { min: 0, max: miles }) ?? 0,
    quarry: entries.number("quarry", "quarry", { min: 0, max: 100 }) ?? 0,
  };
}

/** Read afresh, as the party may have moved while a window was open. */
function routeOf({ actor }: PartyView) {
  const item = actor.items.contents.findLast(({ type }) => type === "journey");
  return item && { item, state: item.toObject().system as unknown as JourneyData };
}

async function beginJourney(view: PartyView, system: Partial<JourneyData>): Promise<void> {
  const earlier = routeOf(view)?.item;
  await view.actor.createEmbeddedDocuments("Item", [{ name: word("journey.name"), type: "journey", system }] as never);
  await earlier?.delete();
}

const save = (item: Item.Implementation, system: Partial<JourneyData>) => item.update({ system } as never);

/** With no id it adds a segment, which starts out like the one before. `anew` begins another journey with it. */
export async function editSegment(view: PartyView, id?: string, anew = false): Promise<unknown> {
  const segments = journeyOf(view.party)?.system.segments ?? [];
  const held = segments.find((segment) => segment.id === id);
  const last = segments.at(-1);
  if (!held && !anew && segments.length >= MAX_SEGMENTS) throw new Refusal("routeTooLong", { most: MAX_SEGMENTS });
  const given = held ?? { ...blankSegment(), ...(last && landOf(last)), id: foundry.utils.randomID() };
  const segment = await Prompt.ask({
    title: word(held ? "journey.editSegment" : anew ? "journey.another" : "journey.addSegment"),
    submit: word("journey.saveSegment"),
    width: 480,
    sections: (entries) => sectionsFor(view, given, entries),
    preview: () => (anew ? [word("journey.replaces")] : []),
    read: (entries) => readSegment(given, entries),
  });
  if (!segment) return;
  const route = routeOf(view);
  if (!route || anew) return beginJourney(view, { segments: [segment] });
  const now = route.state.segments;
  return save(route.item, {
    segments: held ? now.map((other) => (other.id === id ? segment : other)) : [...now, segment],
  });
}

/** What lies behind the party, and the segment that it has begun, keep their places. */
export const firstMovable = ({ passed, along, astray }: JourneyData): number => passed + Number(along + astray > 0);

export function rearrange(view: PartyView, id: string, how: "up" | "remove"): Promise<unknown> | undefined {
  const route = routeOf(view);
  const index = route?.state.segments.findIndex((segment) => segment.id === id) ?? -1;
  const segment = route?.state.segments[index];
  if (!route || !segment || index < firstMovable(route.state) + Number(how === "up")) return undefined;
  const others = route.state.segments.toSpliced(index, 1);
  return save(route.item, { segments: how === "up" ? others.toSpliced(index - 1, 0, segment) : others });
}

export async function turnBack(view: PartyView): Promise<void> {
  const state = routeOf(view)?.state;
  if (state && state.passed >= state.segments.length)
    await beginJourney(view, { segments: wayBack(state), pace: state.pace, hours: state.hours, mends: state.mends });
}
