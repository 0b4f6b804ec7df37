import { DAY } from "../../core/clock";
import { conditionThat } from "../../core/conditions";
import { type Creature, isDead } from "../../creature";
import { applyToStage, inverseOf } from "../../engine/changes";
import { Play, Transcript } from "../../engine/play";
import type { Note } from "../../engine/record";
import { playOut } from "../../engine/straight";
import { type Phrase, Refusal } from "../../text";
import { heldBy } from "../money";
import { nightKind } from "../overnight";
import { busyUntil } from "../undertake";
import { rest } from "./activities";
import { householdOf } from "./household";
import { changeHousehold, liveADay, noBills, type Shortfall } from "./living";
import { planOf, type Task, taskFor } from "./plans";
import { daysOfBedRest, endRest, isAiling } from "./resting";
import { hasUpkeep } from "./upkeep";

/** Plays something apart from the rest, and moves its lines to `notes`. One that refuses leaves nothing but its reason. */
function apart(play: Play, notes: Note[], happen: (play: Play) => void): Phrase | undefined {
  const log = new Transcript(play.log?.secret ?? false);
  try {
    playOut(new Play(play.stage, play.oracle, log), happen);
  } catch (error) {
    for (const change of log.changes.toReversed()) applyToStage(play.stage, inverseOf(change));
    if (error instanceof Refusal) return error.reason;
    throw error;
  }
  notes.push(...log.notes);
  play.log?.changes.push(...log.changes);
  play.log?.events.push(...log.events.filter(({ hook }) => hook !== "rest"));
  for (const id of log.uses) play.log?.uses.add(id);
  return undefined;
}

/** One member's days, and all that the summary will need to know of them. */
export class Stay {
  readonly before: { hp: number; exhaustion: number };
  readonly bills = noBills();
  readonly notes: Record<"living" | "work" | "asides" | "health", Note[]> = {
    living: [],
    work: [],
    asides: [],
    health: [],
  };
  /** Days by activity, and those on which it could do nothing. */
  readonly spent = new Map<string, number>();
  lost = 0;
  /** What its plan did to its purse, and what the party's businesses paid it. */
  earned = 0;
  salary = 0;
  stopped?: { activity: string; day: number; why: Phrase };
  /** A task that is begun, and the days that it has had. */
  underWay?: { done: number; of: number };

  constructor(
    readonly party: Creature,
    readonly member: Creature,
    readonly shortfall: Shortfall,
  ) {
    const { hp, exhaustion } = member.system.attributes;
    this.before = { hp: hp.value, exhaustion };
  }

  /** The day that ends now. Its first and last nights are always played, as they give back spells and uses. */
  passDay(play: Play, day: number, isLast: boolean): void {
    const { party, member, notes } = this;
    if (isDead(member)) return;
    const sleeps = day === 1 || isLast || isAiling(member);
    const isFree = busyUntil(member) <= play.stage.now - DAY && !conditionThat(member, "incapacitates");
    if (!isFree) this.lost++;
    const hasRested = isFree && this.#spendDay(play, day, sleeps);
    if (sleeps && !hasRested) apart(play, notes.health, (own) => endRest(own, member, nightKind(own.rules), party));
    if (hasUpkeep(member, play.rules) && !isDead(member))
      apart(play, notes.living, (own) => liveADay(own, party, member, this.shortfall, this.bills));
  }

  /** Returns whether the day's rest has been taken. */
  #spendDay(play: Play, day: number, needsRest: boolean): boolean {
    const plan = planOf(play.stage, this.party, this.member);
    if (plan.activity !== rest.id && !this.stopped) {
      const task = taskFor(play.stage, this.party, this.member, plan);
      const why = "why" in task ? task.why : this.#work(play, task, plan.id);
      if (!why) return false;
      this.stopped = { activity: plan.activity, day, why };
    }
    this.#count(rest.id);
    const isDue = this.#staysInBed(play) && needsRest;
    const doing = { stage: play.stage, actor: this.member, party: this.party, choices: {} };
    if (isDue) apart(play, this.notes.health, (own) => rest.run(own, doing));
    return isDue;
  }

  /** Returns whether this day completes a bed rest, which under some rules takes a week. */
  #staysInBed(play: Play): boolean {
    const days = daysOfBedRest(play.rules);
    if (days === 1) return true;
    const abed = (householdOf(this.member).system.abed + 1) % days;
    changeHousehold(play, this.member, { abed });
    return abed === 0;
  }

  /** A task is rolled on the last of its days. */
  #work(play: Play, { activity, doing, days }: Task, plan: string): Phrase | undefined {
    const { progress } = householdOf(this.member).system;
    const done = (progress.plan === plan ? progress.days : 0) + 1;
    const held = heldBy(this.member);
    const said: Note[] = [];
    const why = apart(play, said, (own) => {
      if (done >= days) activity.run(own, doing);
      changeHousehold(own, this.member, {
        abed: 0,
        progress: { plan, days: done < days ? done : 0, done: done >= days },
      });
    });
    if (why) return why;
    // An aside tells how things stand, so only the latest run's still hold.
    if (done >= days) this.notes.asides = said.filter(({ tone }) => tone === "aside");
    this.notes.work.push(...said.filter(({ tone }) => tone !== "aside"));
    this.earned += heldBy(this.member) - held;
    this.underWay = done < days ? { done, of: days } : undefined;
    this.#count(activity.id);
    return undefined;
  }

  #count(activity: string): void {
    this.spent.set(activity, (this.spent.get(activity) ?? 0) + 1);
  }
}
