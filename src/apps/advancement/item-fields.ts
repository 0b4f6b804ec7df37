import { PROGRESSIONS, REPERTOIRES } from "../../rules/advancement/data";
import type { Source } from "../../rules/advancement/interview";
import type { ItemOf } from "../../rules/items";
import { ABILITIES, SIZES } from "../../rules/vocabulary";
import { word } from "../../words";
import type { Section } from "../dialogs/prompt";
import { type Field, field, type Option, options } from "../form";
import { fieldsOf } from "../sheets/fields-of";

/** A key that no class has stays on offer, so that the field shows what is stored. */
const orStored = (known: Option[], stored: string, none: string): Option[] => [
  { value: "", label: word(none) },
  ...known,
  ...(stored && !known.some(({ value }) => value === stored) ? [{ value: stored, label: stored }] : []),
];

function classFields(item: ItemOf<"class">, classes: Option[]): Field[] {
  const of = fieldsOf(item);
  const { casting } = item.system;
  const magic = [
    of("select", "casting.ability", "castingAbility", options(ABILITIES, "ability")),
    of("select", "casting.repertoire", "repertoire", options(REPERTOIRES, "builder.repertoire")),
    of("select", "casting.list", "classList", orStored(classes, casting.list, "builder.sheet.ownList")),
    { ...of("text", "casting.cantrips", "cantripsKnown"), placeholder: "2; 10: 3; 14: 4" },
    ...(casting.repertoire === "list"
      ? []
      : [{ ...of("text", "casting.known", "spellsKnown"), placeholder: "2; 2: 3; 3: 4" }]),
    of("check", "casting.rituals", "castsRituals"),
    of("check", "casting.divine", "divineCaster"),
  ];
  return [
    of(
      "select",
      "hitDie",
      "hitDie",
      [4, 6, 8, 10, 12].map((value) => ({ value, label: `d${value}` })),
    ),
    { ...of("text", "multiclass", "multiclass"), placeholder: "str/dex 13, cha 13" },
    of("select", "casting.progression", "progression", options(PROGRESSIONS, "builder.progression")),
    ...(casting.progression === "none" ? [] : magic),
  ];
}

function originFields(item: Source, classes: Option[]): Field[] {
  const of = fieldsOf(item);
  if (item.type === "race")
    return [of("select", "size", "size", options(SIZES, "size")), of("number", "speed", "speed")];
  if (item.type !== "subclass") return [];
  return [of("select", "class", "ofClass", orStored(classes, item.system.class, "builder.none"))];
}

/** All but the grants. `classes` are those that a subclass or a spell list can name. */
export function advancementSections(item: Source, classes: Option[] = [], isOwned = false): Section[] {
  const of = fieldsOf(item);
  const equipment = field("notes", "equipment", "startingEquipment", item.system.equipment.join("\n"));
  const rolls =
    item.type === "class" ? [field("text", "hitPoints", "hitDieRolls", item.system.hitPoints.join(", "))] : [];
  const standsFor = item.system.key ? [of("text", "key", "standsFor")] : [];
  const figures = item.type === "class" ? classFields(item, classes) : originFields(item, classes);
  return [
    { fields: [...figures, ...(isOwned ? rolls : standsFor)] },
    {
      fields: [of("notes", "description", "description"), ...(item.type === "subclass" || isOwned ? [] : [equipment])],
    },
  ];
}
