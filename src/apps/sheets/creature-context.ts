import { activeRules } from "../../active-rules";
import { type CreatureActor, currentRoster, itemView, viewOf } from "../../referee/actors";
import { presentAc } from "../../rules/core/armor-class";
import { speedOf } from "../../rules/core/speed";
import { abilityModifier, type Creature, type CreatureData, proficiencyBonus } from "../../rules/creature";
import { gatherModifiers } from "../../rules/dice/d20";
import { initiativeBonus } from "../../rules/figures";
import { explained, t } from "../../rules/text";
import { ABILITIES } from "../../rules/vocabulary";
import { shown, signed, word } from "../../words";
import { turnPips } from "../turn-pips";
import { armorContext } from "./armor-context";
import { detailSections, rankOptions } from "./creature-fields";
import { attackRows, handsWarning, type Pictures } from "./gear-context";
import { healthContext } from "./health-context";
import { SHEET_PARTS } from "./tabs/index";

function abilityRows(creature: Creature, source: CreatureData) {
  return ABILITIES.map((key) => ({
    key,
    label: word(`ability.${key}`),
    short: word(`abilityShort.${key}`),
    ...source.abilities[key],
    mod: signed(abilityModifier(creature, key)),
    changed:
      creature.system.abilities[key].value !== source.abilities[key].value &&
      word("sheet.scoreNow", { score: creature.system.abilities[key].value }),
    why: word("sheet.modifierWhy", { ability: t(`ability.${key}`), score: creature.system.abilities[key].value }),
    save: shown(explained(gatherModifiers({ kind: "save", creature, ability: key }, activeRules()).parts), signed),
    saveLabel: word("roll.save", { ability: t(`ability.${key}`) }),
  }));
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
    presentSpeed: speed.total !== source.attributes.movement.walk && {
      ...shown(speed),
      isSlower: speed.total < source.attributes.movement.walk,
    },
    turn: currentRoster().has(actor.uuid) && turnPips(creature),
    superiority: source.resources.superiority.max > 0 && source.resources.superiority,
    abilities: abilityRows(creature, source),

    health: healthContext(actor, listed, pictures),
    armor: armorContext(creature, figures),
    attacks: attackRows(listed, pictures),
    handsFull: handsWarning(creature),
    ...Object.fromEntries(SHEET_PARTS.map(({ id, context }) => [id, context(actor, listed, pictures)])),
    details: detailSections(creature, source),
  };
}
