import { passive } from "../../core/contest";
import type { Play } from "../../engine/play";
import { passivePerception } from "../../stealth/perception";
import { type Explained, explained, type Part, t } from "../../text";
import { isAble } from "../company";
import { rowFor } from "../table";
import { dcsOf, marchingUnder, needsGuide } from "./going";
import { bestGuide } from "./guide";
import { type Course, isOffRoad, type March } from "./marching";
import { bestAt, type Effort, effortsAt, TASKS } from "./tasks";

const DISTRACTED = -5;
const UNGUIDED = -5;
const GUIDED = 5;

/** With nobody at it, the best passive Survival finds the way. */
function unguided(play: Play, march: March): number {
  const guide = bestGuide(march.members);
  const off = { label: t("journey.path.wild"), value: isOffRoad(march) ? UNGUIDED : 0 };
  const sum = explained(guide ? [...passive(guide, ["sur"], play.rules).parts, off] : []);
  const label = t("journey.unguided");
  play.log?.say(null, label, "aside", { total: sum.total, sum: { label, ...sum } });
  return sum.total;
}

export function steer(play: Play, march: March, efforts: readonly Effort[]): Course & { isGuided: boolean } {
  const { stray } = marchingUnder(play.rules);
  if (!needsGuide(march)) return { heading: "true", isGuided: true };
  const { directions, quarry } = march.segment;
  const tracks = directions === "tracks";
  const total = bestAt(efforts, tracks ? "track" : "navigate")?.total ?? unguided(play, march);
  const margin = total - Math.max(dcsOf(march).navigation.total, tracks ? quarry : 0);
  const course: Course = margin >= 0 ? { heading: "true" } : stray(play, march, total, margin);
  const outcome = course.lost ? "lost" : course.heading;
  play.log?.say(null, t(`journey.course.${outcome}`), margin >= 0 ? "good" : course.lost ? "grave" : "bad");
  return { ...course, isGuided: margin >= 0 };
}

/** By the margin: the miles an hour of the terrain's penalty that are lifted. */
const TRAILS = [
  { from: -5, cleared: 0 },
  { from: -4, cleared: 1 },
  { from: 5, cleared: 2 },
] as const;

export function blaze(march: March, efforts: readonly Effort[]): number {
  const best = bestAt(efforts, "trailblaze");
  return best ? rowFor(TRAILS, best.total - dcsOf(march).terrain.total).cleared : 0;
}

const DRIVES = [
  { from: -10, driven: 0, breaks: true },
  { from: -9, driven: 0, breaks: false },
  { from: 5, driven: 1, breaks: false },
] as const;

export function drive(march: March, efforts: readonly Effort[]): { driven: number; breaks: boolean } {
  const best = bestAt(efforts, "drive");
  if (!best) return DRIVES[1];
  return best.natural === 1 ? DRIVES[0] : rowFor(DRIVES, best.total - dcsOf(march).driving.total);
}

/** Returns whether this leg was drawn well. */
export function draw(play: Play, march: March, efforts: readonly Effort[], course: ReturnType<typeof steer>): boolean {
  const best = bestAt(efforts, "map");
  if (!best) return false;
  if (course.lost) {
    play.log?.say(null, t("journey.mapLost"), "bad");
    return false;
  }
  const label = t("journey.task.map");
  const guide = { label: t("journey.task.navigate"), value: course.isGuided ? GUIDED : -GUIDED };
  const sum = explained([{ label: t("journey.check"), value: best.total }, guide]);
  const dc = dcsOf(march).terrain.total;
  const isDrawn = sum.total >= dc;
  const text = t(isDrawn ? "journey.mapDrawn" : "journey.mapSpoilt", { dc });
  play.log?.say(null, text, isDrawn ? "good" : "bad", { total: sum.total, sum: { label, ...sum } });
  return isDrawn;
}

export function sneak(play: Play, { members }: March, efforts: readonly Effort[]): void {
  const parts: Part[] = effortsAt(efforts, "sneak").map(({ actor, total }) => ({
    label: play.creature(actor).name,
    value: total,
  }));
  if (parts.length === 0) return;
  const pooled = explained(parts).total;
  const total = Math.floor(pooled / members.length);
  parts.push({ label: t("journey.sharedAmong", { count: members.length }), value: total - pooled });
  const label = t("journey.stealth");
  play.log?.say(null, label, undefined, { total, sum: { label, ...explained(parts) } });
}

/** The best of the watch and of everybody's passive Perception. */
export function lookOut(play: Play, { members }: March, efforts: readonly Effort[]): void {
  const senses = members.filter(isAble).map((member): Explained & { name: string } => {
    const { task = "none", total = 0 } = efforts.find(({ actor }) => actor === member.id) ?? {};
    const distracted = { label: t("journey.trait.distracting"), value: TASKS[task].distracting ? DISTRACTED : 0 };
    const own = explained([...passivePerception(member, play.rules).parts, distracted]);
    const watches = task === "watch" && total >= own.total;
    return { name: member.name, ...(watches ? explained([{ label: t("journey.task.watch"), value: total }]) : own) };
  });
  const [best] = senses.sort((a, b) => b.total - a.total);
  if (!best) return;
  const { name, ...sum } = best;
  const label = t("journey.lookout", { name });
  play.log?.say(null, label, undefined, { total: sum.total, sum: { label, ...sum } });
}
