import { rehearse, start } from "../../../referee/requests";
import { canBeHarmed, MAX_ITEM_MODIFIER, saveItems } from "../../../rules/world/hazards/item-saves";
import { word } from "../../../words";
import { Prompt } from "../../dialogs/prompt";
import { field, optionsByName } from "../../form";
import { groupsAtHand } from "./victims";

export async function open() {
  const owners = [...new Set(groupsAtHand().flatMap(({ creatures }) => creatures))];
  const order = await Prompt.ask({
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
    async read(entries) {
      const modifier = entries.number("modifier", "itemSaveModifier", {
        min: -MAX_ITEM_MODIFIER,
        max: MAX_ITEM_MODIFIER,
      });
      const read = { actor: entries.text("actor"), items: entries.all("items"), modifier };
      await rehearse(saveItems, read);
      return read;
    },
  });
  return order && start(saveItems, order);
}
