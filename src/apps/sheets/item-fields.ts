import { ITEM_MASSES, ITEM_SIZES } from "../../rules/inventory/data";
import { ATTUNEMENTS, RARITIES } from "../../rules/item-basics";
import { type AnyItem, isGear } from "../../rules/items";
import { levelsOf } from "../../rules/modules/degradation/levels";
import {
  ABILITIES,
  AMMUNITION_KINDS,
  ARMOR_SLOTS,
  BODY_REGIONS,
  BUILDS,
  COINS,
  CURE_NEEDS,
  DAMAGE_TYPES,
  FRAMES,
  KIT_KINDS,
  MASTERIES,
  MATERIALS,
  PHYSICAL_TYPES,
  SKILLS,
  SPELL_COMPONENTS,
  UPKEEPS,
  WEAPON_CATEGORIES,
  WEAPON_GROUPS,
} from "../../rules/vocabulary";
import { word } from "../../words";
import { advancementSections } from "../advancement/item-fields";
import type { Section } from "../dialogs/prompt";
import { options } from "../form";
import { contactSections } from "../persona/item-fields";
import { artillerySections } from "../siege/item-fields";
import { businessSections, hirelingSections } from "../world/business/item-fields";
import { householdSections } from "../world/downtime/household-fields";
import { factionSections } from "../world/pastimes/factions";
import { settlementSections } from "../world/settlement-fields";
import { mountSections, provisionFields } from "../world/stores/item-fields";
import { fieldsOf } from "./fields-of";
import { equipmentFields, featureFields, spellFields } from "./power-fields";

export function itemSections(item: AnyItem): Section[] {
  const of = fieldsOf(item);
  const damageTypes = options(DAMAGE_TYPES, "damageType");
  const description = { fields: [of("notes", "description", "description")] };
  const gear = () => ({
    legend: word("sheet.carrying"),
    fields: [
      of("number", "quantity", "quantity"),
      of("number", "weight", "weight"),
      of("number", "price.value", "price"),
      of("select", "price.denomination", "coin", options(COINS, "coin")),
      of("select", "size", "craft.bulk", options(ITEM_SIZES, "craft.bulk")),
      of("select", "mass", "craft.mass", options(ITEM_MASSES, "craft.mass")),
      of("select", "rarity", "craft.rarity", options(RARITIES, "craft.rarity")),
      of("select", "attunement", "craft.attunement", options(ATTUNEMENTS, "craft.attunement")),
      of("check", "equipped", "equipped"),
    ],
  });

  const make = () => [
    of("select", "material", "material", options(MATERIALS, "material")),
    of("number", "magicBonus", "magicBonus"),
    of("number", "masterwork", "masterwork"),
    ...(isGear(item) && (item.system.rarity !== "mundane" || item.system.plainValue > 0)
      ? [of("number", "plainValue", "plainValue")]
      : []),
  ];

  switch (item.type) {
    case "class":
    case "subclass":
    case "race":
    case "background":
      return advancementSections(item);
    case "artillery":
      return artillerySections(item);
    case "journey":
      return [description];
    case "mount":
      return mountSections(item);
    case "settlement":
      return settlementSections(item);
    case "faction":
      return factionSections(item);
    case "household":
      return householdSections(item);
    case "business":
      return businessSections(item);
    case "hireling":
      return hirelingSections(item);
    case "contact":
      return contactSections(item);
    case "equipment":
      return [description, { fields: [...equipmentFields(item), ...provisionFields(item)] }, gear()];
    case "spell":
      return [description, { fields: spellFields(item) }];
    case "feature":
      return [description, { fields: featureFields(item) }];
    case "ammunition": {
      const kind = of("select", "kind", "ammunitionKind", options(AMMUNITION_KINDS, "ammunition"));
      return [
        { fields: [kind, of("number", "spent", "spent"), of("check", "doublesRange", "doublesRange")] },
        gear(),
        description,
      ];
    }
    case "weapon": {
      const attack = [
        of("select", "category", "category", options(WEAPON_CATEGORIES, "category")),
        of("select", "group", "group", options(WEAPON_GROUPS, "group")),
        of("text", "base", "baseWeapon"),
        of("select", "ability", "ability", options(["auto", ...ABILITIES], "ability")),
        of("number", "attackBonus", "attackBonus"),
        of("number", "range.normal", "range"),
        of("number", "range.long", "longRange"),
        ...(item.system.ranged
          ? [
              of("select", "ammunition", "ammunition", options(["none", ...AMMUNITION_KINDS], "ammunition")),
              of("number", "scope", "scope"),
            ]
          : []),
        of("check", "ranged", "ranged"),
        of("check", "proficient", "proficient"),
        ...(item.system.category === "spell"
          ? [of("chips", "components", "components", options(SPELL_COMPONENTS, "component"))]
          : []),
      ];
      const levels = levelsOf(item.system).map((level, value) => ({ value, label: word(`degradation.${level}`) }));
      const condition = [
        ...make(),
        of("select", "degradation", "degradation", levels),
        of("select", "permanent", "permanent", levels),
        ...(item.system.ammunition === "none"
          ? []
          : [of("number", "fired", "fired"), of("check", "unstrung", "unstrung")]),
        of("check", "dropped", "dropped"),
      ];
      const damage = [
        of("text", "damage.formula", "damageDice"),
        of("number", "damageBonus", "damageBonus"),
        of("text", "extraDamage.formula", "extraDamage"),
        of("select", "extraDamage.type", "extraType", damageTypes),
        of("chips", "damage.types", "damageTypes", damageTypes),
      ];
      return [
        { legend: word("roll.attack"), fields: attack },
        { legend: word("step.damage"), fields: damage },
        { legend: word("sheet.make"), fields: condition },
        gear(),
        description,
      ];
    }
    case "armor": {
      const fields = [
        of("select", "slot", "layer", options(ARMOR_SLOTS, "slot")),
        of("select", "frame", "frame", options(FRAMES, "frame")),
        of("number", "ac", "ac"),
        ...PHYSICAL_TYPES.map((type) => of("number", `dr.${type}`, `dr.${type}`)),
        of("number", "coverage", "coverage"),
        of("number", "strength", "strength"),
        ...(item.system.slot === "shield" ? [of("number", "wear", "wear")] : []),
        of("chips", "soak", "soak", options(PHYSICAL_TYPES, "damageType")),
      ];
      const condition = [
        ...make(),
        of("select", "upkeep", "upkeep", options(UPKEEPS, "upkeep")),
        ...(item.system.frame === "cuirass" ? [of("select", "fit", "fit", options(BUILDS, "build"))] : []),
        of("check", "sundered", "sundered"),
      ];
      return [
        { legend: word("sheet.protection"), fields },
        { legend: word("sheet.make"), fields: condition },
        gear(),
        description,
      ];
    }
    case "kit": {
      const kind = of("select", "kind", "kitKind", options(KIT_KINDS, "kit"));
      return [
        { fields: [kind, of("number", "uses", "uses"), of("number", "maxUses", "maxUses")] },
        gear(),
        description,
      ];
    }
    case "subskill": {
      const skill = of("select", "skill", "skill", options(SKILLS, "skill"));
      return [
        {
          fields: [
            skill,
            of("select", "mastery", "mastery", options(MASTERIES, "mastery")),
            of("text", "specialty", "specialty"),
            of("number", "training", "trainingPoints"),
            of("check", "learning", "stillLearning"),
          ],
        },
        description,
      ];
    }
    case "injury":
      return [
        {
          fields: [
            of("select", "type", "damageType", damageTypes),
            of("select", "region", "region", options(BODY_REGIONS, "region")),
          ],
        },
        {
          legend: word("sheet.cure"),
          fields: [
            of("number", "cure.days", "cureDays"),
            of("select", "cure.needs", "cureNeeds", options(CURE_NEEDS, "needs")),
            of("number", "cure.restDays", "restDays"),
            of("number", "cure.surgeryDc", "surgeryDc"),
            of("number", "cure.successes", "successes"),
            of("number", "cure.every", "every"),
            of("number", "cure.magic", "cureMagic"),
            of("check", "cure.divine", "divine"),
          ],
        },
        ...(item.system.begun
          ? [
              {
                legend: word("sheet.progress"),
                fields: [
                  of("number", "rested", "rested"),
                  of("number", "tended", "tended"),
                  of("check", "operated", "operated"),
                ],
              },
            ]
          : []),
        description,
      ];
  }
}
