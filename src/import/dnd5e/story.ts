import { type Field, isRecord } from "../field";
import { plainText } from "../plain-text";
import { note, topic } from "../report";
import type { Job } from "./job";

const SKETCHES = { appearance: "appearance", ideals: "ideal", bonds: "bond", flaws: "flaw" } as const;
const LOOKS = ["gender", "age", "height", "weight", "eyes", "hair", "skin"];

/** Facts that no rule of ours reads, by their path. */
const FACTS = {
  alignment: "details.alignment",
  faith: "details.faith",
  environment: "details.environment",
  subtype: "details.type.subtype",
  swarm: "details.type.swarm",
  customType: "details.type.custom",
  telepathy: "traits.languages.communication.telepathy.value",
  tempmax: "attributes.hp.tempmax",
  senses: "traits.senses",
  movement: "attributes.speed.special",
};

/** "fly 60 ft, hover", leaving out the one measure that we have a field for. */
function measures(group: Field | undefined, ours: string): string {
  const units = group?.at("units").text || "ft";
  const entries = [...(group?.entries ?? []), ...(group?.at("ranges").entries ?? [])];
  const told = entries.filter(
    ([key, { value }]) => key !== ours && key !== "units" && value && typeof value !== "object" && value !== "0",
  );
  return told
    .map(([key, { value, yes }]) => (value === true ? key : yes ? `${key} ${value} ${units}` : value))
    .join(", ");
}

/** What is kept as text reaches the actor's notes with the report. */
export function addStory({ creature, data, sources, report, say }: Job): void {
  const { persona, details } = creature.system;
  const textAt = (path: string) => plainText(data.at(`details.${path}`).inner.text);
  const joined = (...texts: string[]) => [...new Set(texts)].filter(Boolean).join("\n\n");
  const labelled = (key: string) => textAt(key) && `${say(topic(key))}: ${textAt(key)}`;
  for (const [ours, theirs] of Object.entries(SKETCHES)) persona[ours as keyof typeof SKETCHES] = textAt(theirs);
  persona.appearance = joined(LOOKS.map(labelled).filter(Boolean).join("\n"), persona.appearance);
  persona.biography = joined(textAt("biography"), textAt("biography.public"), labelled("trait"));
  // Sheets from modules add pages of notes.
  details.notes = joined(...data.at("details").entries.flatMap(([key]) => (/^notes\d?$/.test(key) ? textAt(key) : [])));

  for (const [key, path] of Object.entries(FACTS)) {
    const { text } = data.at(path).inner;
    if (text && text !== "0") report.add("text", topic(key), text);
  }
  const race = sources.find(({ type }) => type === "race")?.data;
  for (const [key, ours] of [
    ["movement", "walk"],
    ["senses", "darkvision"],
  ] as const) {
    // Once a phrase, `traits.senses` is a group of measures in some files.
    const early = [data.at(`traits.${key}`)].filter(({ value }) => isRecord(value));
    for (const text of [data.at(`attributes.${key}`), race?.at(key), ...early].map((group) => measures(group, ours)))
      if (text) report.add("text", topic(key), text);
  }
  if (creature.kind === "npc" && !race && textAt("race")) report.add("text", topic("race"), textAt("race"));
  if (data.at("attributes.inspiration").yes) report.add("text", topic("inspiration"), note("inspiration"));
  if (data.at("resources.lair.value").yes) report.add("text", topic("lair"), data.at("resources.lair.initiative").text);
}
