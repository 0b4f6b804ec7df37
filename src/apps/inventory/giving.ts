import { type CreatureActor, findActor } from "../../referee/actors";
import { rehearse, start } from "../../referee/requests";
import { snapshotStage } from "../../referee/snapshot";
import type { Creature } from "../../rules/creature";
import { isDead } from "../../rules/creature";
import { handOver, splitCoins } from "../../rules/inventory/giving";
import type { GearItem } from "../../rules/items";
import { Refusal } from "../../rules/text";
import { word } from "../../words";
import { bystanders } from "../bystanders";
import { askAndStart } from "../dialogs/ask-and-start";
import { Prompt } from "../dialogs/prompt";
import { field, optionsByName } from "../form";
import { playerCharacters, targeted } from "../targets";
import { amongField, coinFields, readCoins, sharesPreview } from "./coin-fields";
import { countField, readCount } from "./count-field";

/** The living whom this user can see: the target, the party, and those on the scene. */
function othersThan(actor: CreatureActor): Creature[] {
  const own = game.actors.filter(({ type, isOwner }) => type === "character" && isOwner).map(({ uuid }) => uuid);
  const known = bystanders(snapshotStage(), [...targeted(), ...playerCharacters(), ...own]);
  const others = known.filter((other) => other.id !== actor.uuid && !isDead(other));
  if (others.length === 0) throw new Refusal("nobodyToGiveTo");
  return others;
}

export function livingParty(): string[] {
  const stage = snapshotStage();
  return playerCharacters().filter((id) => !isDead(stage.find(id) as Creature));
}

function recipientField(others: readonly Pick<Creature, "id" | "name">[]) {
  return {
    ...field("select", "to", "target", "", { options: optionsByName(others) }),
    label: word("goods.to"),
    wide: true,
    autofocus: true,
  };
}

/** With `to`, only a stack has anything left to ask. */
export async function askToGive(actor: CreatureActor, item: GearItem, to?: CreatureActor): Promise<unknown> {
  const orderFor = (taker: string, quantity?: number) => ({
    actor: actor.uuid,
    to: taker,
    items: [{ id: item._id, quantity }],
  });
  if (to) await rehearse(handOver, orderFor(to.uuid));
  if (to && item.system.quantity === 1) return start(handOver, orderFor(to.uuid, 1));
  const order = await Prompt.ask({
    title: word("goods.giveTitle", { item: item.name }),
    submit: word("carry.give"),
    sections: [
      {
        fields: [
          recipientField(to ? bystanders(snapshotStage(), [to.uuid]).slice(0, 1) : othersThan(actor)),
          ...countField(item),
        ],
      },
    ],
    read: (entries) => orderFor(entries.text("to"), readCount(item, entries)),
  });
  return order && start(handOver, order);
}

export async function askToGiveCoins(actor: CreatureActor): Promise<unknown> {
  return askAndStart(handOver, {
    title: word("goods.giveCoinsTitle"),
    submit: word("goods.giveCoins"),
    sections: [{ fields: [recipientField(othersThan(actor)), ...coinFields(actor, false)] }],
    read: (entries) => ({ actor: actor.uuid, to: entries.text("to"), coins: readCoins(actor, entries) }),
  });
}

export async function askToSplitCoins(actor: CreatureActor): Promise<unknown> {
  const others = othersThan(actor).filter(({ id }) => findActor(id)?.type === "character");
  const sharers = [{ id: actor.uuid, name: actor.name }, ...others];
  return askAndStart(splitCoins, {
    title: word("step.splitCoins"),
    submit: word("goods.split"),
    sections: [{ fields: [...coinFields(actor, true), amongField(sharers, livingParty())] }],
    preview: (entries) => sharesPreview(actor, sharers, entries),
    read: (entries) => ({ actor: actor.uuid, among: entries.all("among"), coins: readCoins(actor, entries) }),
  });
}
