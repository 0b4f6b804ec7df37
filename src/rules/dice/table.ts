import type { Play } from "../engine/play";
import { type Text, t } from "../text";
import { hasSecondChance } from "./d20";

/** A roll on a table. Where a rule gives a second, `roll` is called again and the creature's owner picks between the two. */
export function rollOnTable<Result extends { total: number; name: Text }>(
  play: Play,
  involved: string[],
  key: string,
  roll: (key: string) => Result,
): Result {
  const first = roll(key);
  if (!hasSecondChance(play, involved, "table", key)) return first;
  const results = [first, roll(`${key}Again`)];
  const options = results.map(({ name, total }, index) => ({ id: String(index), label: name, hint: total }));
  const actor = involved.find((id) => play.stage.find(id)?.kind === "character") ?? null;
  return results[Number(play.choose({ key: `${key}Pick`, actor, label: t("choice.pickResult"), options }))] ?? first;
}
