import { canBeHarmed, MAX_ITEM_MODIFIER, saveItems } from "../../../rules/world/hazards/item-saves";
import { word } from "../../../words";
import { askAndStart } from "../../dialogs/ask-and-start";
import { field, optionsByName } from "../../form";
import { groupsAtHand } from "./victims";

export async function open() {
  const owners = [...new Set(groupsAtHand().flatMap(({ creatures }) => creatures))];
  return askAndStart(saveItems, {
    title: word("gmTool.itemSaves.name"),
    submit: word("action.roll"),
    sections(entries) {
      const owner = owners.find(({ id }) => id === entries?.text("actor")) ?? owners[0];
      const items = (owner ? canBeHarmed(owner) : []).map(({ _id, name }) => ({ value: _id, label: name }));
      return [
        {
          fields: [
            field("select", "actor", "target", owner?.id, { options: optionsByName(owners), autofocus: true }),
            field("number", "modifier", "itemSaveModifier", 0),
            field("chips", "items", "itemsExposed", [], { options: items }),
          ],
        },
      ];
    },
    read(entries) {
      const modifier = entries.number("modifier", "itemSaveModifier", {
        min: -MAX_ITEM_MODIFIER,
        max: MAX_ITEM_MODIFIER,
      });
      return { actor: entries.text("actor"), items: entries.all("items"), modifier };
    },
  });
}
