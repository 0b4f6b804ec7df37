import type { Play } from "../../engine/play";
import { highestBy } from "../../numbers";
import { t } from "../../text";
import type { Skill } from "../../vocabulary";
import type { Abundance } from "../journey/land";
import { bonusIn, rollAmount, rollCheck } from "../trial";
import type { Forage } from "./forage";
import { MOST_FOUND } from "./forage-tables";
import { bringFood, bringWater, type Outing } from "./haul";

interface Method {
  /** Each skill that serves, with its DC. */
  ways: [Skill, number][];
  /** Units of food, to which the skill's modifier is added, or with `times` by which it is multiplied. */
  units: string;
  times?: true;
}

const HUNTS = {
  smallGame: {
    ways: [
      ["nat", 10],
      ["ste", 10],
    ],
    units: "2",
  },
  bigGame: {
    ways: [
      ["nat", 12],
      ["ste", 15],
    ],
    units: "1d10",
    times: true,
  },
  snares: {
    ways: [
      ["sur", 15],
      ["nat", 15],
    ],
    units: "1",
  },
} satisfies Record<string, Method>;

const SPARSE = { dc: 20, food: "1", water: "1" };
/** With no figure for water, there is as much as can be carried. */
const BIOMES: Record<Abundance, { dc: number; food: string; water?: string }> = {
  plenty: { dc: 10, food: "2d12" },
  average: { dc: 15, food: "2d4", water: "2d12" },
  scarce: SPARSE,
  barren: SPARSE,
};
const QUARTS_A_GALLON = 4;

function unitsFound(play: Play, { member, terms, key }: Outing, name: string, { ways, units, times }: Method): number {
  const [skill, dc] = highestBy(ways, ([skill, dc]) => bonusIn(member, { skill }) - dc);
  if (rollCheck(play, member, t(`forage.${name}`), [{ skill }], { ...terms, key, dc }).margin < 0) return 0;
  const rolled = rollAmount(play, member, units, t("forage.units"), `${key}units`);
  const modifier = bonusIn(member, { skill });
  return Math.max(1, times ? rolled * Math.max(1, modifier) : rolled + modifier);
}

function chooseHunt(play: Play, { member, key }: Outing): keyof typeof HUNTS {
  return play.choose({
    key: `${key}method`,
    actor: member.id,
    label: t("forage.method"),
    options: Object.keys(HUNTS).map((id) => ({ id, label: t(`forage.${id}`), hint: t(`forage.hint.${id}`) })),
    fallback: "smallGame",
  }) as keyof typeof HUNTS;
}

/** Old School's yields, in place of the book's. */
export function forageByUnits(play: Play, outing: Outing, what: Forage): void {
  const { dc, food, water } = BIOMES[outing.land.abundance];
  const gather = (units: string) => unitsFound(play, outing, what, { ways: [["sur", dc]], units });
  if (what === "plants") bringFood(play, outing, gather(food));
  else if (what === "water")
    bringWater(play, outing, water ? gather(water) / QUARTS_A_GALLON : gather("1") && MOST_FOUND);
  else if (what === "fishing") bringFood(play, outing, unitsFound(play, outing, what, HUNTS.smallGame));
  else {
    const method = chooseHunt(play, outing);
    bringFood(play, outing, unitsFound(play, outing, method, HUNTS[method]));
  }
}
