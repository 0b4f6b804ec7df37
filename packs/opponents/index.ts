import { ICONS, iconPath } from "../../src/icons";
import { type ActorSource, creatureFrom } from "../../src/rules/actor-source";
import { blankCreatureData } from "../../src/rules/blank";
import { fixAtLevel } from "../../src/rules/opponents/abilities";
import { healthOf } from "../../src/rules/opponents/build";
import { readConcept } from "../../src/rules/opponents/concept";
import { equip, feature, foeToken, required, striking } from "../../src/rules/opponents/parts";
import { ABILITIES } from "../../src/rules/vocabulary";
import { actorPack } from "../documents";
import { catalog } from "../srd";
import { HUMANS, type Human } from "./humans";

const FEATURE_LEVEL = 5;
/** From this CR on, it is proficient in the save of its best ability. */
const SEASONED = 1;

function gearOf(list: string) {
  return list.split(", ").map((entry) => {
    const [, count, name = entry] = /^(\d+) (.*)$/.exec(entry) ?? [];
    const item = required(catalog, ["weapon", "armor", "ammunition"], name);
    if (count) item.system.quantity = Number(count);
    return item;
  });
}

function humanOf(human: Human): ActorSource {
  const { name, cr, scores, style, notes, attacks = 1, skills = [], coins } = human;
  const system = blankCreatureData();
  const best = scores.indexOf(Math.max(...scores));
  for (const [index, key] of ABILITIES.entries())
    system.abilities[key] = { value: scores[index] ?? 10, proficient: Number(cr >= SEASONED && index === best) };
  for (const skill of skills) system.skills[skill].value = 1;
  [system.currency.gp, system.currency.sp, system.currency.cp] = coins;
  system.traits.languages = ["Common"];

  const gear = equip(catalog, gearOf(human.gear));
  const multiattack = feature("multiattack", "Multiattack", {
    description: `It makes ${attacks} attacks with one weapon.`,
    power: striking(
      "action",
      attacks,
      gear.filter((item) => item.type === "weapon").filter(({ system }) => system.quantity === 1),
    ),
  });
  const features = (human.features ?? []).map((key) => required(catalog, "feature", key));
  for (const item of features) fixAtLevel(item, FEATURE_LEVEL);
  const img = iconPath(human.icon);
  const items = [...gear, ...(attacks > 1 ? [{ ...multiattack, img: iconPath(ICONS.action) }] : []), ...features];
  const source: ActorSource = { name, type: "npc", img, system, items, prototypeToken: foeToken(name, img) };

  const { hitDie } = required(catalog, "class", human.class).system;
  const { count, hitPoints } = healthOf(readConcept({ cr }), hitDie, creatureFrom(source));
  Object.assign(system.details, { level: count, cr, style, notes });
  Object.assign(system.attributes.hp, { value: hitPoints.total, max: hitPoints.total });
  system.attributes.attacks = attacks;
  return source;
}

const folders = Object.entries(HUMANS).map(([folder, humans]) => [folder, humans.map(humanOf)]);

export const opponents = actorPack("opponents", "Human Opponents", Object.fromEntries(folders));
