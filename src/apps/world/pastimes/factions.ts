import type { Creature } from "../../../rules/creature";
import { type ItemOf, itemsOfType } from "../../../rules/items";
import { MAX_RANK, renownNeeded } from "../../../rules/world/pastimes/faction";
import { word } from "../../../words";
import type { Section } from "../../dialogs/prompt";
import { fieldsOf } from "../../sheets/fields-of";
import type { Pictures } from "../../sheets/gear-context";

export function factionSections(item: ItemOf<"faction">): Section[] {
  const of = fieldsOf(item);
  return [
    { fields: [of("number", "rank", "factionRank"), of("number", "renown", "renownPoints")] },
    {
      fields: [
        { ...of("text", "requirement", "rankRequirement"), wide: true },
        of("check", "requirementMet", "requirementMet"),
      ],
    },
    { fields: [of("notes", "description", "notes")] },
  ];
}

/** For the Renown panel of the Story tab. */
export function factionsContext(creature: Creature, pictures: Pictures) {
  const rows = itemsOfType(creature, "faction").map(({ _id, name, system }) => {
    const { rank, renown: held, requirement, requirementMet } = system;
    const needed = renownNeeded(system);
    return {
      id: _id,
      name,
      img: pictures(_id),
      rank: rank > 0 ? word("renown.rank", { rank }) : word("renown.noRank"),
      next: rank < MAX_RANK && {
        held,
        needed,
        text: word("renown.toward", { held, needed, rank: rank + 1 }),
        state: word(requirementMet ? "renown.met" : requirement ? "renown.first" : "renown.unmet", { requirement }),
      },
    };
  });
  return creature.kind === "character" && { rows };
}
