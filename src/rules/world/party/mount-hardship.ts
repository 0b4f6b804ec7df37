import { SOFT_LIMIT } from "../../core/exhaustion";
import type { Creature } from "../../creature";
import { rollD20 } from "../../dice/d20";
import { MAX_EXHAUSTION } from "../../engine/changes";
import type { Play, Procedure } from "../../engine/play";
import type { Edge } from "../../engine/record";
import { type Part, type Text, t } from "../../text";
import { drawFrom, isFeedFor, lotsOf, useUpLots } from "./larder";
import { animalsOf, carriersOf, type Mount, mountName, SLOWED, vehiclesOf } from "./mounts";

const DAYS_UNFED = 2;

interface MountTest {
  test: Text;
  dc: number;
  key: string;
  parts: Part[];
  edges: Edge[];
}

function passes(play: Play, party: Creature, mount: Mount, { test: named, dc, key, parts, edges }: MountTest): boolean {
  const test = t("mount.test", { name: mountName(party, mount), test: named });
  const label = t("roll.against", { test, dc });
  const { total, sum } = rollD20(play, { key: `${key}${mount._id}`, actor: party.id, label, parts, edges });
  const success = total >= dc;
  play.log?.say(null, t(success ? "test.success" : "test.failure", { test, dc }), success ? "good" : "bad", {
    total,
    sum: sum(),
  });
  return success;
}

const weariness = ({ system: { exhaustion: level } }: Mount, from: number): Edge[] =>
  level >= from ? [{ label: t("edge.exhaustion", { level }), sign: -1 }] : [];

function tire(play: Play, party: Creature, mount: Mount): void {
  const level = mount.system.exhaustion + 1;
  play.patchItem(party, mount._id, { exhaustion: level }, "hardship");
  play.log?.say(
    null,
    t(level < MAX_EXHAUSTION ? "mount.tires" : "mount.dies", { name: mountName(party, mount), level }),
    "bad",
  );
}

/** One hour of a forced march: each animal saves, or gains a level of exhaustion. */
export function strainMounts(play: Play, party: Creature, dc: number, key: string, more: Part[] = []): void {
  const teams = carriersOf(play.stage, party).map(({ team }) => team?._id);
  for (const mount of animalsOf(play.stage, party)) {
    const isBurdened = mount.system.barded || teams.includes(mount._id);
    const burden: Edge[] = isBurdened ? [{ label: t("mount.burdened"), sign: -1 }] : [];
    const parts = [{ label: t("ability.con"), value: mount.system.stamina }, ...more];
    const edges = [...burden, ...weariness(mount, SOFT_LIMIT)];
    if (!passes(play, party, mount, { test: t("mount.forcedMarch"), dc, key, parts, edges })) tire(play, party, mount);
  }
}

function setWheel(play: Play, party: Creature, vehicles: Mount[], broken: boolean): void {
  const vehicle = vehicles.find(({ system }) => system.broken !== broken);
  if (!vehicle) return;
  play.patchItem(party, vehicle._id, { broken }, broken ? "broke" : "repaired");
  play.log?.say(
    null,
    t(broken ? "mount.breaks" : "mount.mended", { name: mountName(party, vehicle) }),
    broken ? "bad" : "good",
  );
}

export function breakWheel(play: Play, party: Creature): void {
  const drawn = carriersOf(play.stage, party).flatMap(({ mount, team }) => (team ? mount : []));
  setWheel(play, party, drawn, true);
}

export function mendWheel(play: Play, party: Creature): void {
  setWheel(play, party, vehiclesOf(play.stage, party), false);
}

function findsFeed(play: Play, party: Creature, mount: Mount, dc: number): boolean {
  const { diet, survival } = mount.system;
  const lots = lotsOf(play.stage, party, isFeedFor(diet));
  const isFed = drawFrom(lots, 1) > 0;
  useUpLots(play, lots, "eaten");
  const parts = [{ label: t("skill.sur"), value: survival }];
  const edges = weariness(mount, SLOWED);
  return isFed || passes(play, party, mount, { test: t("mount.forages"), dc, key: "forage", parts, edges });
}

/** The animals' night: each eats its feed or looks for its own, and is the better or the worse for it. */
export const feedMounts: Procedure<{ party: string; dc: number }> = {
  kind: "feedMounts",
  run(play, { party: id, dc }) {
    const party = play.creature(id);
    for (const mount of animalsOf(play.stage, party)) {
      const { _id, system } = mount;
      if (findsFeed(play, party, mount, dc)) {
        play.patchItem(party, _id, { unfed: 0, exhaustion: Math.max(0, system.exhaustion - 1) }, "rest");
        continue;
      }
      const days = system.unfed + 1;
      play.patchItem(party, _id, { unfed: days }, "hardship");
      play.log?.say(null, t("mount.goesHungry", { name: mountName(party, mount), days }), "warning");
      if (days > DAYS_UNFED) tire(play, party, mount);
    }
  },
};
