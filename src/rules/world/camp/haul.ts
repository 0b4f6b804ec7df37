import type { Creature } from "../../creature";
import { formatFormula, parseFormula } from "../../dice/formula";
import type { Play } from "../../engine/play";
import { t } from "../../text";
import type { Land } from "../journey/land";
import { addFood, addWater } from "../party/supplies";
import { rollAmount, type Terms } from "../trial";
import type { Catch } from "./prey-tables";

/** One member's search for food or water. `key` tells its rolls from others in the same step. */
export interface Outing {
  party: Creature;
  member: Creature;
  land: Land;
  terms: Terms;
  key: string;
}

type Bringers = Pick<Outing, "party" | "member">;

function sayFound(play: Play, member: Creature, what: string, count: number): void {
  play.log?.say(member, count > 0 ? t(`forage.${what}`, { count }) : t("forage.nothing"), count > 0 ? "good" : "bad");
}

export function bringFood(play: Play, { party, member }: Bringers, rations: number): void {
  addFood(play, party, rations, { fresh: true });
  sayFound(play, member, "rations", rations);
}

export function bringWater(play: Play, { party, member }: Bringers, gallons: number, isDirty = false): void {
  addWater(play, party, gallons, { dirty: isDirty });
  sayFound(play, member, isDirty ? "dirtyGallons" : "gallons", gallons);
}

/** The whole pounds on so many of them. A pound is a fresh ration. */
export function rollMeat(
  play: Play,
  member: Creature,
  { meat }: Pick<Catch, "meat">,
  count: number,
  key: string,
): number {
  if (!meat || count === 0) return Math.ceil(count / 4);
  const { dice, flat } = parseFormula(meat);
  const all = formatFormula({ dice: dice.map((term) => ({ ...term, count: term.count * count })), flat: flat * count });
  return rollAmount(play, member, all, t("forage.pounds"), `${key}meat`);
}

/** Says what has turned up, and returns how many. */
export function rollNumber(play: Play, { member, key }: Outing, { prey, number = "1" }: Catch, line: string): number {
  const count = rollAmount(play, member, number, t("forage.number"), `${key}number`);
  play.log?.say(member, t(line, { prey: t(`prey.${prey}`), count }));
  return count;
}
