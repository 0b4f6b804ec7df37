import { rehearse, start } from "../../referee/requests";
import { type CreatureActor, findActor, snapshotStage } from "../../referee/snapshot";
import type { Creature } from "../../rules/creature";
import { isDead } from "../../rules/creature";
import { describeCoins, shareOut } from "../../rules/inventory/coins";
import { CURRENCIES } from "../../rules/inventory/data";
import { handOver, splitCoins } from "../../rules/inventory/giving";
import type { GearItem } from "../../rules/items";
import { Refusal } from "../../rules/text";
import { keyed } from "../../rules/vocabulary";
import { word } from "../../words";
import { bystanders } from "../dialogs/move-dialog";
import { Prompt } from "../dialogs/prompt";
import { type Entries, field, optionsByName, readNumber } from "../form";
import { playerCharacters, targeted } from "../targets";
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

export function coinFields({ system: { currency } }: CreatureActor, filled: boolean) {
  return CURRENCIES.filter((coin) => currency[coin] > 0).map((coin) => ({
    ...field("number", coin, "amount", filled ? currency[coin] : "", { placeholder: `0–${currency[coin]}` }),
    label: word(`counter.${coin}`),
  }));
}

export const readCoins = ({ system: { currency } }: CreatureActor, entries: Entries) =>
  keyed(CURRENCIES, (coin) =>
    readNumber(entries.text(coin) || "0", word(`counter.${coin}`), { min: 0, max: currency[coin] }),
  );

export async function askToGiveCoins(actor: CreatureActor): Promise<unknown> {
  const order = await Prompt.ask({
    title: word("goods.giveCoinsTitle"),
    submit: word("goods.giveCoins"),
    sections: [{ fields: [recipientField(othersThan(actor)), ...coinFields(actor, false)] }],
    async read(entries) {
      const asked = { actor: actor.uuid, to: entries.text("to"), coins: readCoins(actor, entries) };
      await rehearse(handOver, asked);
      return asked;
    },
  });
  return order && start(handOver, order);
}

type Sharers = readonly Pick<Creature, "id" | "name">[];

export function amongField(sharers: Sharers, chosen: string[]) {
  return {
    ...field("chips", "among", "targets", chosen, { options: optionsByName(sharers) }),
    label: word("goods.among"),
  };
}

export function sharesPreview(actor: CreatureActor, sharers: Sharers, entries: Entries): string[] {
  const chosen = sharers.filter(({ id }) => entries.all("among").includes(id));
  const shares = chosen.length > 0 ? shareOut(readCoins(actor, entries), chosen.length) : [];
  return shares.map((share, index) =>
    word("goods.share", { name: chosen[index]?.name ?? "", coins: describeCoins(share) }),
  );
}

export async function askToSplitCoins(actor: CreatureActor): Promise<unknown> {
  const others = othersThan(actor).filter(({ id }) => findActor(id)?.type === "character");
  const sharers = [{ id: actor.uuid, name: actor.name }, ...others];
  const order = await Prompt.ask({
    title: word("step.splitCoins"),
    submit: word("goods.split"),
    sections: [{ fields: [...coinFields(actor, true), amongField(sharers, livingParty())] }],
    preview: (entries) => sharesPreview(actor, sharers, entries),
    async read(entries) {
      const asked = { actor: actor.uuid, among: entries.all("among"), coins: readCoins(actor, entries) };
      await rehearse(splitCoins, asked);
      return asked;
    },
  });
  return order && start(splitCoins, order);
}
