import { PROGRESSIONS, REPERTOIRES } from "../../rules/advancement/data";
import type { Source } from "../../rules/advancement/interview";
import type { ItemOf } from "../../rules/items";
import { ABILITIES, SIZES } from "../../rules/vocabulary";
import { word } from "../../words";
import type { Section } from "../dialogs/prompt";
import { field, type Option, options } from "../form";
import { fieldsOf } from "../sheets/fields-of";

/** A key that no class has stays on offer, so that the field shows what is stored. */
const orStored = (known: Option[], stored: string, none: string): Option[] => [
  { value: "", label: word(none) },
  ...known,
  ...(stored && !known.some(({ value }) => value === stored) ? [{ value: stored, label: stored }] : []),
];

function classSections(item: ItemOf<"class">, classes: Option[]): Section[] {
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
    {
      fields: [
        of(
          "select",
          "hitDie",
          "hitDie",
          [4, 6, 8, 10, 12].map((value) => ({ value, label: `d${value}` })),
        ),
        { ...of("text", "multiclass", "multiclass"), placeholder: "str/dex 13, cha 13" },
        of("select", "casting.progression", "progression", options(PROGRESSIONS, "builder.progression")),
        ...(casting.progression === "none" ? [] : magic),
      ],
    },
  ];
}

/** All but the grants. `classes` are those that a subclass or a spell list can name. */
export function advancementSections(item: Source, classes: Option[] = []): Section[] {
  const of = fieldsOf(item);
  const equipment = field("notes", "equipment", "startingEquipment", item.system.equipment.join("\n"));
  const own = {
    race: [of("select", "size", "size", options(SIZES, "size")), of("number", "speed", "speed")],
    subclass:
      item.type === "subclass"
        ? [of("select", "class", "ofClass", orStored(classes, item.system.class, "builder.none"))]
        : [],
    background: [],
  };
  return [
    ...(item.type === "class" ? classSections(item, classes) : [{ fields: own[item.type] }]),
    { fields: [of("notes", "description", "description"), ...(item.type === "subclass" ? [] : [equipment])] },
  ];
}
