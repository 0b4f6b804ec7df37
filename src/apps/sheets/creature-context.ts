import { type CreatureActor, currentRoster, itemView, viewOf } from "../../referee/snapshot";
import { presentAc } from "../../rules/core/armor-class";
import { speedOf } from "../../rules/core/speed";
import { abilityModifier, type Creature, type CreatureData, proficiencyBonus } from "../../rules/creature";
import { initiativeBonus, saveBonus, skillBonus } from "../../rules/figures";
import { explained, t } from "../../rules/text";
import { ABILITIES, SKILL_ABILITIES, SKILLS } from "../../rules/vocabulary";
import { activeRules } from "../../settings";
import { shown, signed, word } from "../../words";
import { turnPips } from "../turn-pips";
import { armorContext } from "./armor-context";
import { detailSections, rankOptions } from "./creature-fields";
import { attackRows, gearRows, type Pictures } from "./gear-context";
import { healthContext } from "./health-context";

function abilityRows(creature: Creature, source: CreatureData) {
  return ABILITIES.map((key) => ({
    key,
    label: word(`ability.${key}`),
    short: word(`abilityShort.${key}`),
    ...source.abilities[key],
    mod: signed(abilityModifier(creature, key)),
    why: word("sheet.modifierWhy", { ability: t(`ability.${key}`), score: creature.system.abilities[key].value }),
    save: shown(saveBonus(creature, key), signed),
    saveLabel: word("roll.save", { ability: t(`ability.${key}`) }),
  }));
}

function skillRows(creature: Creature, source: CreatureData) {
  const { active, masteries } = activeRules();
  const subskills = active.has("subskills") ? creature.items.filter((item) => item.type === "subskill") : [];
  const rows = SKILLS.map((key) => {
    const bonus = skillBonus(creature, key);
    const own = subskills
      .filter(({ system }) => system.skill === key)
      .map(({ _id, name, system }) => {
        const mastery = word(`mastery.${system.mastery}`);
        const { bonus: value, reroll } = masteries[system.mastery];
        const total = shown(explained([...bonus.parts, { label: mastery, value }]), signed);
        const why = `${total.why}\n${word("sheet.rerolls", { reroll })}`;
        return { id: _id, name: system.specialty ? `${name} (${system.specialty})` : name, mastery, ...total, why };
      });
    const rank = source.skills[key].value;
    const labels = {
      label: word(`skill.${key}`),
      ability: word(`abilityShort.${SKILL_ABILITIES[key]}`),
      training: word(`training.${rank}`),
    };
    return { key, rank, ...labels, ...shown(bonus, signed), subskills: own };
  });
  return rows.sort((a, b) => a.label.localeCompare(b.label));
}

/** Everything that the sheet's templates draw. It reads the actor and writes nothing. */
export function creatureContext(actor: CreatureActor) {
  const items = actor.items.contents.toSorted((a, b) => a.sort - b.sort).map(itemView);
  const creature = viewOf(actor);
  const listed = { ...creature, items };
  const source = actor._source.system as unknown as CreatureData;
  const { figures } = actor.system;
  const pictures: Pictures = (id) => actor.items.get(id)?.img ?? "";
  const speed = speedOf(creature, activeRules());
  const isNpc = creature.kind === "npc";
  const rank = isNpc
    ? word("sheet.profWhyCr", { cr: source.details.cr })
    : word("sheet.profWhyLevel", { level: creature.system.details.level });
  return {
    name: actor._source.name,
    img: actor.img,
    source,
    isNpc,
    isGM: game.user.isGM,
    creatureType: word(`creatureType.${source.details.type.value}`),
    ranks: isNpc && rankOptions(source.details.cr),
    ac: shown(presentAc(creature, figures.defense, activeRules())),
    threshold: figures.wounds && shown(figures.wounds.threshold),
    initiative: shown(initiativeBonus(creature, activeRules()), signed),
    proficiency: { value: signed(proficiencyBonus(creature)), why: rank },
    slowed: speed.total !== source.attributes.movement.walk && shown(speed),
    turn: currentRoster().has(actor.uuid) && turnPips(creature),
    superiority: source.resources.superiority.max > 0 && source.resources.superiority,
    abilities: abilityRows(creature, source),
    skills: skillRows(listed, source),
    hasSubskills: activeRules().active.has("subskills"),
    health: healthContext(actor, listed, pictures),
    armor: armorContext(creature, figures),
    attacks: attackRows(listed, pictures),
    gear: gearRows(listed, pictures),
    details: detailSections(creature, source),
  };
}
