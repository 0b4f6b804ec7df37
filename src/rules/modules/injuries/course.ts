import { familyOf, findInjuryRow, injuryData, parseEffect } from "../../content/injury-rules";
import { MADNESS } from "../../content/madness";
import { type InjuryRow, rowCovering } from "../../content/types";
import { syncMaximum } from "../../core/body";
import { DAY, type Due, MINUTE, WEEK } from "../../core/clock";
import { die } from "../../core/life";
import { saveAgainst } from "../../core/saves";
import { type Creature, isDead } from "../../creature";
import type { Play } from "../../engine/play";
import type { Sum } from "../../engine/record";
import type { InjuryData } from "../../items";
import { t, type Worded, written } from "../../text";
import { DAMAGE_TYPES, type DamageType, isOneOf } from "../../vocabulary";
import { hasEffect, type Injury, injuriesOf } from "./effects";
import { rollInjury } from "./injury-roll";
import { syncToll } from "./toll";

const SECOND_BURNING_DC = 15;

const madnessOf = ({ rollsOn }: InjuryData) => (Object.hasOwn(MADNESS, rollsOn) ? MADNESS[rollsOn] : undefined);

function rollMadness(play: Play, creature: Creature, system: InjuryData, key: string): Partial<InjuryData> {
  const table = madnessOf(system);
  if (!table) return {};
  const ask = { actor: creature.id, label: t("roll.madness"), count: 1 };
  const total = play.rollTotal({ ...ask, key: `madness${key}`, faces: 100 });
  const { text, effects } = rowCovering(table.rows, total);
  const minutes = table.minutes && table.minutes * play.rollTotal({ ...ask, key: `madness${key}`, faces: 10 });
  play.log?.say(creature, ask.label, "grave", { total, detail: text });
  // One that was copied from another creature still tells of that one's madness.
  const lines = system.description.split("\n").filter((line) => !table.rows.some((row) => written(row.text) === line));
  return {
    description: [written(text), ...lines].join("\n"),
    effects: effects.map(parseEffect),
    healsAt: minutes ? (system.since ?? play.stage.now) + minutes * MINUTE : null,
  };
}

/**
 * The times that follow from an injury's cure, which a GM may edit at any point. A date that a splint, a dressing or
 * surgery has set stands, and so does a madness's rolled one.
 */
function clockOf(system: InjuryData, since: number): Pick<InjuryData, "healsAt" | "splintBy"> {
  const { cure, healsAt, tendAt, operated } = system;
  const splintBy = cure.needs === "splint" ? (system.splintBy ?? since + WEEK) : null;
  if (cure.days === 0) return { splintBy, healsAt: madnessOf(system) ? healsAt : null };
  const unaided = since + mendingTime(system);
  if (cure.needs === "nothing") return { splintBy, healsAt: operated && healsAt !== null ? healsAt : unaided };
  // A date that no treatment set is left over from when it needed none.
  return { splintBy, healsAt: tendAt === null && healsAt === unaided ? null : healsAt };
}

/** Seconds that it takes to mend by itself. */
export function mendingTime({ cure, operated }: InjuryData): number {
  return (cure.days * DAY) / (operated ? 2 : 1);
}

/** An injury's data once somebody has it: its clock set, and its own table rolled. */
function begun(play: Play, creature: Creature, system: InjuryData, key: string): InjuryData {
  const since = system.since ?? play.stage.now;
  return { ...system, since, ...clockOf(system, since), ...rollMadness(play, creature, system, key), begun: true };
}

/** What happens in place of a plain new injury, if anything does. Returns whether it has dealt with it. */
function turnsOutOtherwise(play: Play, creature: Creature, { _id, name, system }: Injury): boolean {
  if (isOneOf(DAMAGE_TYPES, system.rollsOn)) {
    const roll = { grade: "major", adds: "nothing", faces: 20, edge: 0 } as const;
    play.next(
      rollInjury,
      { actor: creature.id, type: system.rollsOn, mild: false, exhaustion: 0, roll },
      play.sequels.length,
    );
    return true;
  }
  const earlier = injuriesOf(creature).find(
    (other) =>
      other._id !== _id &&
      other.system.begun &&
      system.key !== "" &&
      familyOf(other.system.key) === familyOf(system.key),
  );
  if (!earlier || !system.twice) return false;
  if (system.twice === "death") {
    if (saveAgainst(play, creature, SECOND_BURNING_DC, { label: name, key: "twice" }) < 0)
      die(play, creature, "injury");
    return true;
  }
  return worsen(play, creature, earlier, system.twice);
}

function worsen(play: Play, creature: Creature, injury: Injury, into: string, replaces = true): boolean {
  const worse = findInjuryRow(into, injury.system.type);
  if (!worse) return false;
  if (replaces) play.remove(creature, "items", injury, "worsened");
  play.log?.say(creature, t("injury.worsens", { injury: injury.name }), "grave");
  sufferInjury(play, creature, worse.type, worse.row);
  return true;
}

export function sufferInjury(play: Play, creature: Creature, type: DamageType, row: InjuryRow, roll?: Sum): void {
  takeInjury(play, creature, row, injuryData(type, row), roll);
}

export function takeInjury(
  play: Play,
  creature: Creature,
  { name, text }: Worded,
  data: Omit<InjuryData, "description">,
  roll?: Sum,
): void {
  const system = { ...data, description: written(text) };
  const fresh: Injury = { _id: play.stage.newId(), name: written(name), type: "injury", system };
  const { key, type } = system;
  play.log?.say(creature, name, "grave", { total: roll?.total, sum: roll, detail: text });
  if (turnsOutOtherwise(play, creature, fresh)) return;
  const item = { ...fresh, system: begun(play, creature, fresh.system, "") };
  play.insert(creature, "items", item, "injury");
  play.log?.announce("injury", creature, { item: item._id, key, type, total: roll?.total ?? null });
  syncToll(play, creature);
}

/** Follows the sheet, where injuries are dragged on, edited and deleted. Safe to repeat. */
export function settleInjuries(play: Play, creature: Creature): void {
  for (const { _id, system } of injuriesOf(creature)) {
    if (system.begun && system.since !== null) play.patchItem(creature, _id, clockOf(system, system.since), "edited");
  }
  for (const injury of injuriesOf(creature).filter(({ system }) => !system.begun)) {
    if (isDead(creature)) break;
    if (turnsOutOtherwise(play, creature, injury)) play.remove(creature, "items", injury, "worsened");
    else play.patchItem(creature, injury._id, begun(play, creature, injury.system, injury._id), "injury");
  }
  syncToll(play, creature);
}

/** `route` is a key under "reason". */
export function cureInjury(play: Play, creature: Creature, injury: Injury, route: string): void {
  play.remove(creature, "items", injury, route);
  play.log?.say(creature, t("injury.healed", { injury: injury.name, route: t(`reason.${route}`) }), "good");
  syncToll(play, creature, route);
}

export function injuryClocks(creature: Creature): Due[] {
  return injuriesOf(creature).flatMap((injury) => {
    const { begun: isBegun, since, healsAt, drained, worsensAfter, worsensInto, type } = injury.system;
    if (!isBegun || since === null) return [];
    const due: Due[] = [];
    if (healsAt !== null) due.push({ at: healsAt, run: (play) => cureInjury(play, creature, injury, "timeUp") });
    if (hasEffect(injury.system, "festers")) {
      const waste = (play: Play) => {
        play.addToItem(creature, injury._id, "drained", 1, "festering");
        syncMaximum(play, creature, "festering");
      };
      due.push({ at: since + (drained + 1) * DAY, run: waste });
    }
    if (worsensAfter > 0) {
      // One that turns into an injury of another kind brings that on beside it.
      const turn = (play: Play) => {
        const replaces = worsensInto.startsWith(type) && worsensInto !== injury.system.key;
        if (!worsen(play, creature, injury, worsensInto, replaces) || !replaces)
          play.patchItem(creature, injury._id, { worsensAfter: 0 }, "worsened");
      };
      due.push({ at: since + worsensAfter * DAY, run: turn });
    }
    return due;
  });
}

/** The spell level that cures it now, or 0 where none does. */
export function magicNeeded({ cure, operated }: InjuryData): number {
  return cure.magic > 0 && operated ? Math.max(1, cure.magic - 2) : cure.magic;
}

export function snapOut(play: Play, creature: Creature): void {
  for (const injury of injuriesOf(creature))
    if (!isDead(creature) && hasEffect(injury.system, "snapsOut")) cureInjury(play, creature, injury, "damage");
}

export function cureByMagic(play: Play, creature: Creature, level: number, divine: boolean): void {
  for (const injury of injuriesOf(creature)) {
    const needed = magicNeeded(injury.system);
    if (needed > 0 && level >= needed && (divine || !injury.system.cure.divine))
      cureInjury(play, creature, injury, "magic");
  }
}
