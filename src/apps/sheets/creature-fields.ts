import { activeRules } from "../../active-rules";
import { classesOf } from "../../rules/advancement/classes";
import { ARMOR_TRAINING } from "../../rules/advancement/training";
import { IMMUNITY_KEYS } from "../../rules/content/conditions";
import { COMBAT_OPTIONS } from "../../rules/core/options";
import { type Creature, type CreatureData, suffersWounds } from "../../rules/creature";
import { LANGUAGES, languageName } from "../../rules/languages";
import { CHALLENGES, challengeText } from "../../rules/opponents/challenge";
import { ABILITIES, BUILDS, CREATURE_TYPES, DAMAGE_TYPES, SIZES, TOOLS } from "../../rules/vocabulary";
import { isInSilver } from "../../rules/world/money";
import { say, word } from "../../words";
import type { Section } from "../dialogs/prompt";
import { field, options } from "../form";
import { viewsOf } from "../rule-views";
import { fieldsOf } from "./fields-of";

const CHOSEN = ["concentrating", "dead", "dodging", "gagged", "hiding", "invisible", "mounted", "readyToStrike"];
const RESISTIBLE = IMMUNITY_KEYS.filter((key) => !CHOSEN.includes(key));
const HIT_DICE = [4, 6, 8, 10, 12, 20];

const WEAPON_TRAINING = [
  "simple",
  "martial",
  "martial finesse",
  ...["axe", "blade", "bludgeon", "polearm", "flexible", "bow", "crossbow", "firearm"].map(
    (group) => `martial ${group}`,
  ),
];

/** The usual words, and any others that the creature has. */
function wordOptions(usual: readonly string[], held: readonly string[]) {
  return [...new Set([...usual, ...held])].map((value) => ({
    value,
    label: value.replaceAll("-", " ").replace(/^./, (first) => first.toUpperCase()),
  }));
}

export function rankOptions(cr: number) {
  const ratings = new Set([...CHALLENGES, cr]);
  return [...ratings].map((value) => ({ value, label: challengeText(value), selected: value === cr }));
}

export function detailSections(creature: Creature, source: CreatureData): Section[] {
  const of = fieldsOf({ system: source });
  const damageTypes = options(DAMAGE_TYPES, "damageType");
  const { active } = activeRules();
  const wounds = { ...of("check", "wounds.suffers", "suffersWounds"), value: suffersWounds(creature) };
  const dice = HIT_DICE.map((value) => ({ value, label: `d${value}` }));
  const hasClass = classesOf(creature).length > 0;
  const { languages, weaponProf } = source.traits;
  const feet = creature.system.attributes.senses.darkvision;
  const darkvision = of("number", "attributes.senses.darkvision", "darkvision");
  if (feet > source.attributes.senses.darkvision) darkvision.label = word("builder.darkvisionNow", { feet });
  const casting = [
    of("select", "attributes.spellcasting", "castingAbility", options(ABILITIES, "ability")),
    of("number", "attributes.casterLevel", "casterLevel"),
  ];
  const npc = [
    of("check", "details.important", "important"),
    ...(active.has("wounds") || active.has("injury-effects") ? [wounds] : []),
  ];
  return [
    {
      legend: word("sheet.body"),
      fields: [
        of("select", "details.type.value", "creatureType", options(CREATURE_TYPES, "creatureType")),
        ...(hasClass ? [] : [of("select", "attributes.hd.faces", "hitDie", dice)]),
        ...(creature.kind === "npc" && !hasClass ? [of("number", "details.level", "hitDice")] : []),
        of("number", "attributes.hd.spent", "hitDiceSpent"),
        ...(active.has("mental-exhaustion") ? [of("number", "attributes.mentalExhaustion", "mentalExhaustion")] : []),
        ...(active.has("closed-wounds-and-scars")
          ? [
              of("number", "wounds.closed", "closedWounds"),
              of("number", "wounds.scars", "scars"),
              of("number", "wounds.hideous", "hideous"),
            ]
          : []),
        of("number", "attributes.ac.flat", "fixedAc"),
        of("select", "traits.size", "size", options(SIZES, "size")),
        of("select", "details.build", "build", options(BUILDS, "build")),
        ...viewsOf("bodyFields").flatMap((fields) => fields(source)),
        darkvision,
        of("check", "attributes.ac.natural", "naturalArmor"),
        ...(creature.kind === "npc" ? npc : []),
        ...(active.has("hordes") && source.crowd.kind !== "none"
          ? [of("select", "crowd.memberSize", "memberSize", options(SIZES, "size"))]
          : []),
      ],
    },
    {
      legend: word("sheet.training"),
      fields: [
        of("number", "attributes.attacks", "attacksPerAction"),
        of("number", "resources.superiority.value", "superiorityLeft"),
        of("number", "resources.superiority.max", "superiorityMax"),
        of("select", "resources.superiority.faces", "superiorityDie", dice),
        of("number", "resources.parts", isInSilver(activeRules(), "goods") ? "partsInCopper" : "parts"),
        ...(hasClass ? [] : casting),
        ...(active.has("fighting-styles")
          ? [of("chips", "details.style", "style", options(COMBAT_OPTIONS, "option"))]
          : []),
        of("chips", "traits.tools", "tools", options(TOOLS, "tool")),
        ...(source.traits.tools.length > 0
          ? [of("chips", "traits.toolExpertise", "toolExpertise", options(source.traits.tools, "tool"))]
          : []),
        of("chips", "traits.armorProf", "armorTraining", options(ARMOR_TRAINING, "builder.armor")),
        of("chips", "traits.weaponProf", "weaponTraining", wordOptions(WEAPON_TRAINING, weaponProf)),
        of(
          "chips",
          "traits.languages",
          "languages",
          wordOptions(LANGUAGES, languages).map(({ value }) => ({ value, label: say(languageName(value)) })),
        ),
        { ...field("text", "add.weaponProf", "addWeapon", ""), placeholder: word("builder.example.oneWeapon") },
        field("text", "add.languages", "addLanguage", ""),
      ],
    },
    {
      legend: word("sheet.bonuses"),
      fields: [
        of("number", "attributes.ac.bonus", "ac"),
        of("number", "attributes.init.bonus", "initiative"),
        of("number", "bonuses.attack", "attacks"),
        of("number", "bonuses.damage", "damage"),
        of("number", "bonuses.save", "saves"),
        of("number", "bonuses.check", "checks"),
      ],
    },
    {
      legend: word("sheet.defenses"),
      fields: [
        of("chips", "traits.dr.value", "resistances", damageTypes),
        of("chips", "traits.di.value", "immunities", damageTypes),
        of("chips", "traits.dv.value", "vulnerabilities", damageTypes),
        of("chips", "traits.ci.value", "conditionImmunities", options(RESISTIBLE, "status")),
      ],
    },
    { fields: [of("notes", "details.notes", "notes")] },
  ];
}
