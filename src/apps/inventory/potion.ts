import { appearanceOf, type CreatureActor, findActor, viewOf } from "../../referee/actors";
import { isAtZero } from "../../rules/creature";
import type { AnyItem } from "../../rules/items";
import { word } from "../../words";
import { Prompt } from "../dialogs/prompt";
import { healersFor } from "../dialogs/treatment-dialog";
import { field } from "../form";

function isHealingPotion({ type, system }: AnyItem): boolean {
  if (type !== "equipment" || system.kind !== "potion" || system.quantity === 0) return false;
  return system.power.activation !== "none" && system.power.amounts.some(({ types }) => types.includes("healing"));
}

/** Those that this user's other creatures carry, and are able to give. */
export function potionsFor(friend: CreatureActor) {
  if (!isAtZero(viewOf(friend))) return [];
  return healersFor(friend)
    .filter(({ id }) => id !== friend.uuid)
    .flatMap((giver) => giver.items.filter(isHealingPotion).map((potion) => ({ giver, potion })));
}

export async function givePotion(friend: CreatureActor): Promise<unknown> {
  const potions = potionsFor(friend);
  const options = potions.map(({ giver, potion }, value) => ({
    value,
    label: word("goods.potionOf", { name: giver.name, item: potion.name }),
  }));
  const choice = { ...field("select", "potion", "item", 0, { options, wide: true }), label: word("goods.potion") };
  const chosen =
    potions.length > 1
      ? await Prompt.ask({
          title: word("goods.potionTitle", { name: appearanceOf(friend).name }),
          submit: word("action.givePotion"),
          sections: [{ fields: [choice] }],
          read: (entries) => potions[Number(entries.text("potion"))],
        })
      : potions[0];
  return (
    chosen &&
    findActor(chosen.giver.id)
      ?.items.get(chosen.potion._id)
      ?.use({ targets: [friend], skipDialog: true })
  );
}
