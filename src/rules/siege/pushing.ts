import * as v from "valibot";
import { rollTest, sayOutcome } from "../core/check";
import { spend } from "../core/economy";
import { speedOf } from "../core/speed";
import type { Creature } from "../creature";
import { succeeds } from "../dice/margin";
import { defineAction, references } from "../engine/action";
import type { Play, Procedure } from "../engine/play";
import type { Edge } from "../engine/record";
import { Refusal, t } from "../text";
import { COMPASS } from "./data";
import {
  alter,
  checkEntries,
  manStation,
  requireWorker,
  type Station,
  stationOf,
  titleOf,
  training,
  UNAIMED,
  unnamedHands,
} from "./station";
import { PUSH_FIGURES } from "./tables";

const UNNAMED_SPEED = 30;
const CRAWL = 5;
/** Stacking Advantage counts no more sources than this. */
const USEFUL_HELPERS = 4;

/** With a `facing` it is turned, and without one moved. */
const orderSchema = v.object({
  ...checkEntries,
  facing: v.optional(v.picklist(COMPASS)),
  helpers: v.optional(references, []),
});
type PushOrder = v.InferOutput<typeof orderSchema>;

/** Nothing where it takes no effort. */
export function pushFigures({ weapon, gun }: Station, turns: boolean) {
  return turns && gun.mount === "platform" ? undefined : PUSH_FIGURES[weapon.system.object.size];
}

function shift(play: Play, station: Station, { facing }: PushOrder): void {
  const { worker, weapon, gun, isUnnamed } = station;
  const { size } = weapon.system.object;
  const speed = isUnnamed ? UNNAMED_SPEED : speedOf(worker, play.rules).total;
  const feet = size === "huge" || size === "grg" ? CRAWL : Math.floor(speed / 2);
  const text = facing ? t("siege.turned", { facing: t(`siege.facing.${facing}`) }) : t("siege.moved", { feet });
  play.log?.say(weapon, text, "good");
  if (gun.aims.length > 0) play.log?.say(weapon, t("siege.aimLost"), "warning");
  alter(play, station, { ...UNAIMED, ...(facing && { facing }) });
}

export const rollSiegePush: Procedure<PushOrder & { dc: number; edges: Edge[] }> = {
  kind: "rollSiegePush",
  run(play, order) {
    const station = stationOf(play.stage, order);
    const { situation, edges, dc } = order;
    const context = { kind: "check", creature: station.worker, ability: "str", skill: "ath" } as const;
    const roll = rollTest(play, context, { situation, edges, parts: station.isUnnamed ? [training(station)] : [] });
    sayOutcome(play, context, t("skill.ath"), roll, dc);
    if (succeeds(roll, dc)) shift(play, station, order);
  },
};

function requireStrength(creature: Creature, strength: number): void {
  requireWorker(creature);
  if (creature.system.abilities.str.value < strength)
    throw new Refusal("siegeTooWeak", { name: creature.name, strength });
}

/** The referee asks only who owns the pusher, so another's action is spent only where it has joined the crew. */
function helpersOf(play: Play, { worker, weapon, gun }: Station, { helpers }: PushOrder): Creature[] {
  return helpers
    .filter((id) => id !== worker.id)
    .map((id) => {
      const helper = play.creature(id);
      if (!gun.members.includes(id)) throw new Refusal("siegeNotCrew", { name: helper.name, weapon: weapon.name });
      return helper;
    });
}

export const pushSiege = defineAction({
  kind: "pushSiege",
  askedBy: "owner",
  acts: true,
  schema: orderSchema,
  worksOn: ({ weapon }) => weapon,
  title: ({ weapon }, stage) => titleOf("push", weapon, stage),
  run(play, order) {
    const station = manStation(play, order);
    const { worker, weapon, gun, isUnnamed } = station;
    const { size } = weapon.system.object;
    const figures = pushFigures(station, order.facing !== undefined);
    if (!figures) return shift(play, station, order);
    if (!order.facing && size === "grg" && gun.mount === "fixed")
      throw new Refusal("siegeRooted", { name: weapon.name });

    const helpers = helpersOf(play, station, order);
    for (const pusher of isUnnamed ? helpers : [worker, ...helpers]) requireStrength(pusher, figures.strength);
    if (!spend(play, worker, "action")) return;
    const named = helpers.filter((helper) => spend(play, helper, "action")).map(({ name }) => name);
    const hands = isUnnamed ? Math.min(USEFUL_HELPERS, unnamedHands(play.stage, gun) - 1) : 0;
    const sources = [
      ...[...named, ...Array.from({ length: hands }, () => t("siege.unnamed"))].map((name, index) =>
        t("siege.helper", { name, number: index + 1 }),
      ),
      ...(gun.mount === "fixed" ? [] : [t(`siege.mount.${gun.mount}`)]),
    ];
    play.next(rollSiegePush, { ...order, dc: figures.dc, edges: sources.map((label): Edge => ({ label, sign: 1 })) });
  },
});
