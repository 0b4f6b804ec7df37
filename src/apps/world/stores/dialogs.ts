import { type CreatureActor, findActor, viewOf } from "../../../referee/actors";
import { start } from "../../../referee/requests";
import type { Action } from "../../../rules/engine/action";
import { isBelonging } from "../../../rules/inventory/bulk";
import type { GearItem } from "../../../rules/items";
import { Refusal } from "../../../rules/text";
import { livingMembers } from "../../../rules/world/company";
import { spendDay } from "../../../rules/world/party/day";
import {
  MOST_STOCKED,
  putInStores,
  STOCK_KINDS,
  sharePurse,
  stockUp,
  takeFromStores,
  tallyOf,
} from "../../../rules/world/party/stores";
import { word } from "../../../words";
import { askAndStart } from "../../dialogs/ask-and-start";
import type { Question } from "../../dialogs/prompt";
import { type Entries, field, options, optionsByName, readNumber } from "../../form";
import { amongField, coinFields, readCoins, sharesPreview } from "../../inventory/coin-fields";
import { countField, readCount } from "../../inventory/count-field";
import type { PartyView } from "../page";

/** The window and its button are named for the step. */
function ask<Input extends object, Raw extends object>(
  action: Action<Input, Raw>,
  question: Omit<Question<object>, "title" | "submit"> & { title?: string },
): Promise<unknown> {
  const name = word(`step.${action.kind}`);
  return askAndStart(action, { title: name, submit: name, ...question } as Question<Raw>, { presses: "none" });
}

function memberActing({ acting, party }: PartyView): CreatureActor {
  const member = findActor(acting);
  if (!member) throw new Refusal("ownsNoMember", { party: party.name });
  return member;
}

/** A GM needs no member to act through. */
export const whoActs = (view: PartyView) => ({
  actor: view.actor.isOwner ? view.party.id : memberActing(view).uuid,
  party: view.party.id,
});

export function askToMoveCoins(view: PartyView, way: "in" | "out"): Promise<unknown> {
  const member = memberActing(view);
  const [action, from] = way === "in" ? [putInStores, member] : [takeFromStores, view.actor];
  const fields = coinFields(from, false);
  if (fields.length === 0) throw new Refusal("emptyPurse", { name: from.name });
  const seen = tallyOf(viewOf(from));
  return ask(action, {
    title: `${member.name}: ${word(`step.${action.kind}`)}`,
    sections: [{ fields }],
    read: (entries) => ({ actor: member.uuid, party: view.party.id, coins: readCoins(from, entries), seen }),
  });
}

export function askToShare(view: PartyView): Promise<unknown> {
  const { actor, stage, party } = view;
  const sharers = livingMembers(stage, party);
  const chosen = sharers.filter(({ kind }) => kind === "character").map(({ id }) => id);
  const who = { ...whoActs(view), seen: tallyOf(party) };
  return ask(sharePurse, {
    sections: [{ fields: [...coinFields(actor, true), amongField(sharers, chosen)] }],
    preview: (entries) => sharesPreview(actor, sharers, entries),
    read: (entries) => ({ ...who, among: entries.all("among"), coins: readCoins(actor, entries) }),
  });
}

/** Only a stack has anything to ask. */
export function askToMoveItem(party: string, member: string, item: GearItem, way: "in" | "out"): Promise<unknown> {
  const action = way === "in" ? putInStores : takeFromStores;
  const { _id: id, name, system } = item;
  const orderFor = (quantity: number) => ({ actor: member, party, items: [{ id, quantity }], seen: system.quantity });
  if (system.quantity <= 1) return start(action, orderFor(1));
  return ask(action, {
    title: `${findActor(member)?.name}: ${name}`,
    sections: [{ fields: countField(item) }],
    read: (entries) => orderFor(readCount(item, entries)),
  });
}

export const askToTake = (view: PartyView, item: GearItem): Promise<unknown> =>
  askToMoveItem(view.party.id, memberActing(view).uuid, item, "out");

/** What dragging does, for the keyboard. */
export function askToPutIn(view: PartyView): Promise<unknown> {
  const member = memberActing(view);
  const held = viewOf(member)
    .items.filter(isBelonging)
    .filter(({ system }) => system.quantity > 0);
  const [first] = held;
  if (!first) throw new Refusal("carriesNothing", { name: member.name });
  const chosen = (entries?: Entries) => held.find(({ _id }) => _id === entries?.text("item")) ?? first;
  const choices = optionsByName(held.map(({ _id, name }) => ({ id: _id, name })));
  return ask(putInStores, {
    title: `${member.name}: ${word("step.putInStores")}`,
    sections: (entries) => [
      {
        fields: [
          field("select", "item", "provision", first._id, { options: choices, autofocus: true, wide: true }),
          ...countField(chosen(entries), chosen(entries)._id),
        ],
      },
    ],
    read(entries) {
      const item = chosen(entries);
      const items = [{ id: item._id, quantity: readCount(item, entries, item._id) }];
      return { actor: member.uuid, party: view.party.id, items, seen: item.system.quantity };
    },
  });
}

export function askToStock({ party }: PartyView): Promise<unknown> {
  const what = field("select", "what", "provision", "rations", {
    options: options(STOCK_KINDS, "stores.kind"),
    autofocus: true,
  });
  return ask(stockUp, {
    sections: [{ fields: [what, field("number", "count", "quantity", 10)] }],
    read: (entries) => ({
      party: party.id,
      what: entries.text("what"),
      count: readNumber(entries.text("count"), word("field.quantity"), { min: 1, max: MOST_STOCKED }),
    }),
  });
}

export function askForDay({ party }: PartyView): Promise<unknown> {
  return ask(spendDay, {
    sections: [{ fields: [field("check", "hot", "hotDay", false), field("check", "hazardous", "sicklyDay", false)] }],
    preview: () => [word("stores.dayHint")],
    read: (entries) => ({ party: party.id, hot: entries.has("hot"), hazardous: entries.has("hazardous") }),
  });
}
