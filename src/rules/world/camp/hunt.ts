import { rollTest, sayVerdict } from "../../core/check";
import { UNARMED, weaponOf, wield } from "../../core/weapon";
import type { Creature } from "../../creature";
import type { Play, Procedure } from "../../engine/play";
import type { Edge } from "../../engine/record";
import { itemsOfType } from "../../items";
import { sumOf, t, unlessRefused } from "../../text";
import { rowFor } from "../table";
import { rollAmount, rollCheck } from "../trial";
import type { Biome } from "./forage-tables";
import { bringFood, type Outing, rollMeat, rollNumber } from "./haul";
import { FRESHWATER, GAME, type Quarry, SALTWATER } from "./prey-tables";

const CLOSE_STALK = 5;
const FISHING_DC = 12;
const SMALL_WATERS: Record<string, number> = { river: 5, pool: 10 };

/** Of the weapons that it has, the one that it hits best with. One that shoots or is thrown comes first. */
function huntingWeapon(play: Play, hunter: Creature) {
  const held = itemsOfType(hunter, "weapon").filter(({ system }) => system.quantity > 0 && !system.dropped);
  const uses = held.flatMap(({ _id }) => unlessRefused(() => wield(hunter, weaponOf(hunter, _id, play.rules))) ?? []);
  const reaching = uses.filter(({ range }) => range.normal > 0);
  const [best] = (reaching.length > 0 ? reaching : uses).sort((a, b) => sumOf(b.toHit) - sumOf(a.toHit));
  return best ?? wield(hunter, weaponOf(hunter, UNARMED, play.rules));
}

/** One attack on each. Returns how many fall. */
function shoot(play: Play, { member, terms, key }: Outing, count: number, dc: number, isClose: boolean): number {
  const { name, ability, toHit, melee } = huntingWeapon(play, member);
  const test = t("trial.named", { purpose: t("forage.kill"), test: name });
  const label = t("roll.against", { test, dc });
  const facts = melee ? ["weapon"] : ["weapon", "missile"];
  let kills = 0;
  for (let shot = 0; shot < count; shot++) {
    const edges: Edge[] = isClose && shot === 0 ? [{ label: t("forage.stalked"), sign: 1 }] : [];
    const roll = rollTest(
      play,
      { kind: "attack", creature: member, ability, tags: [melee ? "melee" : "ranged"], facts },
      { label, key: `${key}shot${shot}`, parts: toHit, edges, press: shot === 0 && terms.press !== false },
    );
    const success = roll.natural === 20 || (roll.natural > 1 && roll.total >= dc);
    if (count === 1) sayVerdict(play, member, roll, { test, dc, success });
    else play.log?.explain(member, roll.sum());
    kills += Number(success);
  }
  if (count > 1) play.log?.say(member, t("forage.kills", { kills, count, weapon: name, dc }));
  return kills;
}

/** The fight is played in the tracker, and the GM then says how it went. */
export const faceQuarry: Procedure<{ actor: string; party: string; quarry: Quarry }> = {
  kind: "faceQuarry",
  run(play, { actor, party, quarry }) {
    const member = play.creature(actor);
    const prey = t(`prey.${quarry.prey}`);
    const ask = (key: string, who: string | null, fallback: string, other: string) =>
      play.choose({
        key,
        actor: who,
        label: t(`forage.${key}`, { prey, name: member.name }),
        options: [fallback, other].map((id) => ({ id, label: t(`forage.${id}`) })),
        fallback,
      });
    if (ask("faces", actor, "withdraw", "fight") === "withdraw") return play.log?.say(member, t("forage.withdraws"));
    if (ask("fought", null, "escaped", "slain") === "escaped") return play.log?.say(member, t("forage.getsAway"));
    bringFood(play, { party: play.creature(party), member }, rollMeat(play, member, quarry, 1, ""));
  },
};

export function hunt(play: Play, outing: Outing, biome: Biome): void {
  const { party, member, terms, key } = outing;
  const quarry = rowFor(GAME[biome], rollAmount(play, member, "1d20", t("forage.table"), `${key}table`));
  const count = rollNumber(play, outing, quarry, "forage.spoor");
  const { margin } = rollCheck(play, member, t("forage.track"), [{ skill: "prc" }], {
    ...terms,
    key,
    dc: quarry.track,
  });
  if (margin < 0) bringFood(play, outing, 0);
  else if (!quarry.kill) play.next(faceQuarry, { actor: member.id, party: party.id, quarry }, key);
  else {
    const kills = shoot(play, outing, count, quarry.kill, margin >= CLOSE_STALK);
    bringFood(play, outing, rollMeat(play, member, quarry, kills, key));
  }
}

export function fish(play: Play, outing: Outing): void {
  const { member, land, terms, key } = outing;
  const { margin } = rollCheck(play, member, t("forage.fishing"), [{ skill: "sur" }], {
    ...terms,
    key,
    dc: FISHING_DC,
  });
  if (margin < 0) {
    bringFood(play, outing, 0);
    return;
  }
  const [table, die] =
    land.water === "sea" ? [SALTWATER, "1d12"] : [FRESHWATER, `1d20-${SMALL_WATERS[land.water] ?? 0}`];
  const row = rowFor(table, rollAmount(play, member, die, t("forage.table"), `${key}table`));
  bringFood(play, outing, rollMeat(play, member, row, rollNumber(play, outing, row, "forage.caught"), key));
}
