import { dropMarks } from "../../core/conditions";
import type { Condition, Creature } from "../../creature";
import type { Play } from "../../engine/play";
import type { Edge } from "../../engine/record";
import { type Text, t } from "../../text";
import { forageChoicesIn } from "../camp/forage";
import { dcsOf, marchingUnder, needsGuide } from "./going";
import { bestOf } from "./guide";
import type { March } from "./marching";
import { TASK_KEYS, TASKS, type Task, TRAITS } from "./tasks";

/** An activity that is open on this leg. Its id is the task's, or for Hunt & Forage "forage" and what is sought. */
export interface Offer {
  id: string;
  edges: Edge[];
  dc?: number;
}

export const taskOf = (id: string) => id.split(" ")[0] as Task;
export const soughtIn = (id: string) => id.split(" ")[1];

export const offerName = (id: string): Text => (soughtIn(id) ? t(`forage.${soughtIn(id)}`) : t(`journey.task.${id}`));

const joined = (texts: Text[]): Text | undefined =>
  texts.length > 0 ? texts.reduce((first, second) => t("journey.and", { first, second })) : undefined;

/** Its DC, its edge, and its toll on one who has had an Exhausting activity today. */
export function offerTerms({ id, edges, dc }: Offer, hasToiled = false): Text | undefined {
  const signs = [...new Set(edges.map(({ sign }) => sign))];
  return joined([
    ...(dc === undefined ? [] : [t("journey.dc", { dc })]),
    ...signs.map((sign) => t(sign > 0 ? "journey.favored" : "journey.hindered")),
    ...(hasToiled && TASKS[taskOf(id)].exhausting ? [t("journey.costsExhaustion")] : []),
  ]);
}

export const offerTraits = ({ id }: Offer): Text | undefined =>
  joined(TRAITS.filter((trait) => TASKS[taskOf(id)][trait]).map((trait) => t(`journey.trait.${trait}`)));

function fits(task: Task, march: March): boolean {
  const { ride, segment } = march;
  if (ride.broken) return ["mend", "watch", "forage", "scout", "none"].includes(task);
  if (task === "navigate") return segment.directions !== "tracks" && needsGuide(march);
  if (task === "trailblaze") return !ride.allRide;
  return task === "drive" ? ride.wagon : task !== "mend";
}

export function offersOn(march: March): Offer[] {
  const { paceEdges, weatherEdges } = marchingUnder(march.stage.rules);
  const dcs = dcsOf(march);
  return TASK_KEYS.filter((task) => fits(task, march)).flatMap((task) => {
    const edges = march.ride.broken ? [] : paceEdges(task, march.pace);
    if (!edges) return [];
    const { against } = TASKS[task];
    const offer = { edges: [...edges, ...weatherEdges(task, march)], ...(against && { dc: dcs[against].total }) };
    const ids = task === "forage" ? forageChoicesIn(march.segment).map((what) => `forage ${what}`) : [task];
    return ids.map((id) => ({ id, ...offer }));
  });
}

/** Marks that no sheet shows: what its player last picked, and what it did on its last leg, which may be a stopgap. */
const [PICKED, PLAYED] = ["travelTask", "travelDone"];

const latest = ({ system }: Creature, mark: string) => system.conditions.findLast(({ key }) => key === mark);

function replace(play: Play, member: Creature, mark: string, more: Partial<Condition>): void {
  dropMarks(play, member, mark);
  play.addCondition(member, mark, "travelled", more);
}

export const notePick = (play: Play, member: Creature, source: string): void =>
  replace(play, member, PICKED, { source });

export function notePlayed(play: Play, member: Creature, source: string, journey: string, turn: number): void {
  replace(play, member, PLAYED, { source, item: journey, count: turn });
}

/** Those who took this activity in this turn of the journey. */
export function playedBy(members: readonly Creature[], id: string, journey: string, turn: number): string[] {
  return members.flatMap((member) => {
    const { source, item, count } = latest(member, PLAYED) ?? {};
    return source === id && item === journey && count === turn ? member.id : [];
  });
}

/** Each member's last pick while it is open. Of the others, the best find the way and see to the wagon. */
export function usualPicks({ members, segment, ride }: March, offers: readonly Offer[]): Map<string, string> {
  const isOpen = (id: string) => offers.some((offer) => offer.id === id);
  const picks = new Map<string, string>();
  for (const member of members) {
    const source = latest(member, PICKED)?.source ?? "";
    if (isOpen(source)) picks.set(member.id, source);
  }
  const needed: Task[] = [segment.directions === "tracks" ? "track" : "navigate", "drive"];
  for (const task of ride.broken ? (["mend"] as const) : needed) {
    if (!isOpen(task) || [...picks.values()].includes(task)) continue;
    // Nothing else matters until the wheel is mended.
    const free = members.filter(({ id }) => ride.broken || !picks.has(id));
    const { ways } = TASKS[task];
    const best = ways && bestOf(free, ways);
    if (best) picks.set(best.id, task);
  }
  return new Map(members.map(({ id }) => [id, picks.get(id) ?? "watch"]));
}
