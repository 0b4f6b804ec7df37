import { IMMUNITY_KEYS } from "../../rules/content/conditions";
import { COMBAT_OPTIONS } from "../../rules/core/options";
import { type Creature, type CreatureData, suffersWounds } from "../../rules/creature";
import { BUILDS, CREATURE_TYPES, DAMAGE_TYPES, SIZES, TOOLS } from "../../rules/vocabulary";
import { activeRules } from "../../settings";
import { word } from "../../words";
import type { Section } from "../dialogs/prompt";
import { options } from "../form";
import { fieldsOf } from "./fields-of";

const FRACTIONS: Record<number, string> = { 0.125: "1/8", 0.25: "1/4", 0.5: "1/2" };
const CHOSEN = ["concentrating", "dead", "dodging", "gagged", "hiding", "invisible", "mounted", "readyToStrike"];
const RESISTIBLE = IMMUNITY_KEYS.filter((key) => !CHOSEN.includes(key));
const HIT_DICE = [4, 6, 8, 10, 12, 20];

export function rankOptions(cr: number) {
  const ratings = new Set([0, 0.125, 0.25, 0.5, ...Array.from({ length: 30 }, (_, index) => index + 1), cr]);
  return [...ratings].map((value) => ({ value, label: FRACTIONS[value] ?? String(value), selected: value === cr }));
}

export function detailSections(creature: Creature, source: CreatureData): Section[] {
  const of = fieldsOf({ system: source });
  const damageTypes = options(DAMAGE_TYPES, "damageType");
  const { active } = activeRules();
  const wounds = { ...of("check", "wounds.suffers", "suffersWounds"), value: suffersWounds(creature) };
  const npc = [
    of("check", "details.important", "important"),
    ...(active.has("wounds") || active.has("injuries") ? [wounds] : []),
  ];
  return [
    {
      legend: word("sheet.body"),
      fields: [
        of("select", "details.type.value", "creatureType", options(CREATURE_TYPES, "creatureType")),
        of(
          "select",
          "attributes.hd.faces",
          "hitDie",
          HIT_DICE.map((value) => ({ value, label: `d${value}` })),
        ),
        ...(creature.kind === "npc" ? [of("number", "details.level", "hitDice")] : []),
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
        of("check", "attributes.ac.natural", "naturalArmor"),
        ...(creature.kind === "npc" ? npc : []),
      ],
    },
    {
      legend: word("sheet.training"),
      fields: [
        of("number", "attributes.attacks", "attacksPerAction"),
        of("number", "resources.superiority.value", "superiorityLeft"),
        of("number", "resources.superiority.max", "superiorityMax"),
        of(
          "select",
          "resources.superiority.faces",
          "superiorityDie",
          HIT_DICE.map((value) => ({ value, label: `d${value}` })),
        ),
        of("number", "resources.parts", "parts"),
        ...(active.has("fighting-styles")
          ? [of("chips", "details.style", "style", options(COMBAT_OPTIONS, "option"))]
          : []),
        of("chips", "traits.tools", "tools", options(TOOLS, "tool")),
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
