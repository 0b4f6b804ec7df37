import type { Report } from "../../import/report";
import type { StatBlock } from "../../import/statblock/block";
import { signed, topic } from "../../import/statblock/convert/job";
import { type ActorSource, creatureFrom } from "../../rules/actor-source";
import { abilityModifier } from "../../rules/creature";
import { saveBonus, skillBonus } from "../../rules/figures";
import { languageName } from "../../rules/languages";
import { challengeText } from "../../rules/opponents/challenge";
import { t } from "../../rules/text";
import { ABILITIES, SKILLS } from "../../rules/vocabulary";
import { say, word } from "../../words";

const OTHER_WAYS = /\b(?:burrow|climb|fly|swim|blindsight|tremorsense|truesight)\b[^,;]*/gi;

/** The figures are the new actor's own, so that a misreading shows. */
export function previewOf({ fields }: StatBlock, actor: ActorSource, report: Report) {
  const creature = creatureFrom(actor);
  const { abilities, attributes, details, skills, traits } = creature.system;
  const types = (field: "dv" | "dr" | "di") => [
    ...traits[field].value.map((type) => word(`damageType.${type}`)),
    ...(actor.items.some(({ system }) => system.description === fields[field]) ? [word("statBlock.someWeapons")] : []),
  ];
  const lists = {
    skills: SKILLS.filter((key) => skills[key].value > 0).map(
      (key) => `${word(`skill.${key}`)} ${signed(skillBonus(creature, key).total)}`,
    ),
    dv: types("dv"),
    dr: types("dr"),
    di: types("di"),
    ci: traits.ci.value.map((key) => word(`status.${key}`)),
    darkvision:
      attributes.senses.darkvision > 0 ? [say(t("statBlock.feet", { feet: attributes.senses.darkvision }))] : [],
    languages: traits.languages.map((language) => say(languageName(language))),
    // A sheet has one speed and one sense.
    notes: [fields.speed, fields.senses].flatMap((line) => line?.match(OTHER_WAYS) ?? []),
  };
  const figures = {
    ac: attributes.ac.flat,
    hp: attributes.hp.max,
    speed: attributes.movement.walk,
    cr: challengeText(details.cr),
  };
  return {
    name: actor.name,
    img: actor.img,
    kind: `${word(`size.${traits.size}`)} · ${word(`creatureType.${details.type.value}`)}`,
    figures: Object.entries(figures).map(([key, value]) => ({ label: say(topic(key)), value })),
    abilities: ABILITIES.map((key) => ({
      key,
      label: word(`ability.${key}`),
      score: abilities[key].value,
      modifier: signed(abilityModifier(creature, key)),
      save: signed(saveBonus(creature, key).total),
    })),
    lists: Object.entries(lists).flatMap(([key, words]) =>
      words.length > 0 ? { label: say(topic(key)), text: words.join(", ") } : [],
    ),
    sections: report
      .sections(say)
      .map((section) => ({ ...section, heading: word(`statBlock.outcome.${section.outcome}`) })),
  };
}
