import { type ActorSource, creatureFrom } from "../actor-source";
import { levelIn } from "../advancement/classes";
import { blankCreatureData } from "../blank";
import { type Boon, fixedAt } from "../boons/vocabulary";
import type { Listed } from "../catalog";
import type { Creature } from "../creature";
import { isGear, isUsable } from "../items";
import { effectOf } from "../powers/working";
import { KEYS } from "./features";

/** A copy that is unhurt and under no condition, whatever has befallen the original. A character's is an NPC. */
export function freshCopy({ name, type, img, system, items, prototypeToken }: ActorSource): ActorSource {
  const copy: ActorSource = structuredClone({ name, type, img, system, items, prototypeToken });
  const blank = blankCreatureData();
  const { attributes } = copy.system;
  Object.assign(attributes, { death: blank.attributes.death, exhaustion: 0, mentalExhaustion: 0 });
  Object.assign(attributes.hp, { temp: 0, lost: 0 });
  Object.assign(copy.system, {
    conditions: [],
    injuryTokens: [],
    vitality: blank.vitality,
    wounds: { ...blank.wounds, suffers: system.wounds.suffers },
  });
  copy.items = copy.items.filter((item) => item.type !== "injury");
  for (const item of copy.items) if (isUsable(item)) item.system.used = 0;
  const built = creatureFrom(copy).system;
  attributes.hp.value = built.attributes.hp.max;
  if (type !== "character") return copy;
  copy.system.details.cr = Math.ceil(built.details.level / 2);
  return { ...copy, type: "npc" };
}

export const makesStrikes = (item: Listed): boolean =>
  item.type === "feature" && effectOf(item.system.power, "strikes") !== undefined;

/** These are in a member's figures already, and would count twice. */
const BUILT_IN: readonly Boon["key"][] = ["score", "scoreBonus", "hitPoints", "attacks"];

/** A crowd has many Hit Dice, so whatever grows with level is fixed at its members' own. */
function atOwnLevel<Item extends Listed>(member: Creature, item: Item): Item {
  const copy: Listed = structuredClone(item);
  const level = levelIn(member, copy.type === "feature" ? copy.system.class : "");
  const fixed = (text: string) => fixedAt(text, level);
  if ("boons" in copy.system)
    copy.system.boons = copy.system.boons
      .filter(({ key, value }) => !BUILT_IN.includes(key) && (value === "" || fixed(value) !== ""))
      .map((boon) => ({ ...boon, value: fixed(boon.value) }));
  if (copy.type === "feature") {
    const { limit, power } = copy.system;
    copy.system.class = "";
    limit.max = fixed(limit.max);
    for (const amount of power.amounts) amount.formula = fixed(amount.formula);
  }
  return copy as Item;
}

const isLegendary = (item: Listed) =>
  item.type === "feature" && (item.system.power.activation === "legendary" || item.system.key === KEYS.legendary);

/** What a crowd keeps of its members' items: no classes or origins, and none of their own ways to attack again. */
export function sharedItems(member: Creature): Listed[] {
  return member.items
    .filter((item) => isGear(item) || ["feature", "spell", "subskill"].includes(item.type))
    .filter((item) => !makesStrikes(item) && !isLegendary(item))
    .map((item) => atOwnLevel(member, item));
}
