import { appearanceOf, type CreatureActor, viewOf } from "../../referee/actors";
import type { Action } from "../../rules/engine/action";
import { countOf, describeCoins } from "../../rules/inventory/coins";
import { belongingsOf, loot, lootOwn } from "../../rules/inventory/loot";
import { describeLot } from "../../rules/inventory/transfer";
import { say, word } from "../../words";
import { askAndStart } from "../dialogs/ask-and-start";
import { field, optionsByName } from "../form";
import { livingParty } from "./giving";
import { lootersOf } from "./looting";

/** The window names the body's things, and none of its figures. */
export async function askLoot(body: CreatureActor): Promise<unknown> {
  const action = (body.isOwner ? lootOwn : loot) as Action;
  const belongings = belongingsOf(viewOf(body));
  const coins = { ...body.system.currency };
  const options = belongings.map(({ _id, name, system }) => {
    const lot = say(describeLot(name, system.quantity));
    const container = body.items.get(system.container)?.name;
    return { value: _id, label: container ? `${lot} (${word("carry.inside", { container })})` : lot };
  });
  const chips = field(
    "chips",
    "items",
    "item",
    belongings.map(({ _id }) => _id),
    { options },
  );
  const looter = field("select", "actor", "target", "", { options: optionsByName(lootersOf(body)) });
  const party = livingParty();
  const purse = [
    { ...field("check", "coins", "coin", true), label: say(describeCoins(coins)) },
    ...(party.length > 1 ? [{ ...field("check", "share", "coin", false), label: word("goods.shareCoins") }] : []),
  ];
  return askAndStart(action, {
    title: word("goods.lootTitle", { name: appearanceOf(body).name }),
    submit: word("goods.take"),
    sections: [
      { fields: [{ ...looter, label: word("goods.looter"), wide: true }] },
      { fields: belongings.length > 0 ? [{ ...chips, label: word("goods.belongings") }] : [] },
      { legend: word("goods.coins"), fields: countOf(coins) > 0 ? purse : [] },
    ],
    preview: (entries) =>
      belongings.some(({ system }) => entries.all("items").includes(system.container))
        ? [word("goods.wholeContainers")]
        : [],
    read(entries) {
      const ticked = new Set(entries.all("items"));
      return {
        actor: entries.text("actor"),
        from: body.uuid,
        items: belongings.flatMap(({ _id: id, system: { quantity } }) => (ticked.has(id) ? { id, quantity } : [])),
        coins: entries.has("coins") ? coins : {},
        among: entries.has("share") ? party : [],
      };
    },
  });
}
