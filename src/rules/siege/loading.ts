import * as v from "valibot";
import { spend } from "../core/economy";
import { defineAction, flag } from "../engine/action";
import type { Play } from "../engine/play";
import { requireRule } from "../require-rule";
import { Refusal, t } from "../text";
import { siegeWeapons } from "./module";
import {
  alter,
  livingMembers,
  manStation,
  requireWorker,
  type Station,
  stationEntries,
  stationOf,
  titleOf,
  unnamedHands,
} from "./station";

function takePlace(play: Play, station: Station): void {
  const { worker, weapon, gun } = station;
  const members = livingMembers(play.stage, gun);
  if (members.includes(worker.id)) return;
  if (members.length >= gun.crew) throw new Refusal("siegeCrewFull", { name: weapon.name });
  alter(play, station, { members: [...members, worker.id] });
  play.log?.say(worker, t("siege.joins"));
}

export const crewSiege = defineAction({
  kind: "crewSiege",
  askedBy: "owner",
  schema: v.object({ ...stationEntries, joins: v.boolean() }),
  worksOn: ({ weapon }) => weapon,
  title: ({ weapon }, stage) => titleOf("crew", weapon, stage),
  run(play, order) {
    requireRule(play.rules, siegeWeapons);
    const station = stationOf(play.stage, order);
    const { worker, gun } = station;
    if (order.joins) {
      requireWorker(worker);
      return takePlace(play, station);
    }
    alter(play, station, { members: gun.members.filter((id) => id !== worker.id) });
    play.log?.say(worker, t("siege.leaves"));
  },
});

/** One action from a named member, or one from each unnamed hand. With `fully` they keep at it until it is done. */
export const loadSiege = defineAction({
  kind: "loadSiege",
  askedBy: "owner",
  acts: true,
  schema: v.object({ ...stationEntries, fully: flag }),
  worksOn: ({ weapon }) => weapon,
  title: ({ weapon }, stage) => titleOf("load", weapon, stage),
  run(play, order) {
    const station = manStation(play, order);
    const { worker, weapon, gun, isUnnamed } = station;
    const left = gun.loading - gun.loaded;
    if (left <= 0) throw new Refusal("siegeLoaded", { name: weapon.name });
    if (order.fully && !isUnnamed && worker.inCombat) throw new Refusal("siegeOneAction", { name: worker.name });
    if (!isUnnamed) takePlace(play, station);
    if (!spend(play, worker, "action")) return;

    const hands = isUnnamed ? unnamedHands(play.stage, gun) : 1;
    const loaded = gun.loaded + (order.fully ? left : Math.min(left, hands));
    alter(play, station, { loaded });
    const rounds = Math.ceil(left / hands);
    const veiled = t("siege.loadingVeiled");
    if (loaded < gun.loading)
      play.log?.say(weapon, t("siege.loading", { loaded, of: gun.loading }), undefined, { veiled });
    else if (rounds === 1) play.log?.say(weapon, t("siege.ready"), "good");
    else play.log?.say(weapon, t("siege.readyAfter", { rounds }), "good", { veiled: t("siege.ready") });
  },
});
