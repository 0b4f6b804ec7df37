import { iconPath } from "../../src/icons";
import type { ActorSource } from "../../src/rules/actor-source";
import { blankCreatureData } from "../../src/rules/blank";
import type { CreatureData } from "../../src/rules/creature";
import { keyed, SKILLS } from "../../src/rules/vocabulary";
import { packItem } from "..";
import { stableId } from "../keys";
import { abilitiesOf, type Fighter } from "./cast";

function itemsOf({ gear, subskills = {} }: Fighter) {
  const worn = gear.map((name) => packItem<"weapon" | "armor" | "ammunition">(name));
  // Only the first weapon is in hand.
  for (const [index, { type, system }] of worn.entries()) system.equipped = type !== "weapon" || index === 0;
  const trained = Object.entries(subskills).map(([name, mastery]) => {
    const item = packItem<"subskill">(name);
    item.system.mastery = mastery;
    return item;
  });
  return [...worn, ...trained];
}

/** A whole actor, so that the rules can read it with no data model to fill it in. */
export function actorOf(fighter: Fighter & { cr?: number; important?: boolean }, type: "character" | "npc") {
  const { name, hp, hitDie, level, notes, skills, style = [], attacks = 1, cr = 0, important = false } = fighter;
  const blank = blankCreatureData();
  const system: CreatureData = {
    ...blank,
    abilities: abilitiesOf(fighter),
    skills: keyed(SKILLS, (key) => ({ value: skills?.[key] ?? 0 })),
    attributes: {
      ...blank.attributes,
      attacks,
      hp: { value: hp, max: hp, temp: 0, lost: 0 },
      hd: { faces: hitDie, spent: 0 },
    },
    details: { ...blank.details, level, cr, important, style, notes },
  };
  const img = iconPath(fighter.icon);
  const isHero = type === "character";
  const prototypeToken = {
    name,
    texture: { src: img },
    actorLink: isHero,
    disposition: isHero ? 1 : -1,
    // Bars show to everyone for the party, and only to the GM for its foes.
    displayBars: isHero ? 50 : 40,
    bar1: { attribute: "attributes.hp" },
  };
  return { _id: stableId("demo", name), name, type, img, system, items: itemsOf(fighter), prototypeToken };
}

/** With typed figures and no class, so that the benchmarks and the tests do not move with the builder. */
export const plainHero = (fighter: Fighter): ActorSource & Pick<ReturnType<typeof actorOf>, "_id" | "prototypeToken"> =>
  actorOf(fighter, "character");
