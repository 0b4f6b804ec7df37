import { activeRules } from "../../active-rules";
import { type CreatureActor, viewOf } from "../../referee/actors";
import { roomOf } from "../../rules/inventory/arrangement";
import { isContainer } from "../../rules/inventory/bulk";
import type { Spot } from "../../rules/inventory/room";
import type { GearItem } from "../../rules/items";
import { say, word } from "../../words";
import { Prompt } from "../dialogs/prompt";
import { type Entries, field } from "../form";
import { moveItem, requireBelonging, whyNot } from "./arranging";
import { countField, readCount } from "./count-field";

function destinations(actor: CreatureActor, item: GearItem) {
  const { slotted, holds } = roomOf(viewOf(actor), activeRules().tuning);
  const inside = [...holds.values()].flatMap(({ item: { _id: container, name, system } }) =>
    (slotted && system.capacity.slots > 0 ? (["stowed", "other"] as const) : (["other"] as const)).map((place) => ({
      spot: { place, container },
      label: slotted ? word(`carry.spot.${place}`, { container: name }) : name,
    })),
  );
  const loose = (place: Spot["place"], key: string) => ({
    spot: { place, container: "" },
    label: word(`carry.place.${key}`),
  });
  return [
    ...(slotted && !isContainer(item) ? [loose("prepared", "prepared")] : []),
    ...inside.filter(({ spot }) => spot.container !== item._id),
    loose("other", slotted && !isContainer(item) ? "other" : "carried"),
  ];
}

export function askMove(actor: CreatureActor, item: GearItem): Promise<unknown> {
  const choices = destinations(actor, item);
  const { place, container } = roomOf(viewOf(actor), activeRules().tuning).placements.get(item._id) ?? {};
  const likeliest = choices.findIndex(
    ({ spot }) =>
      (spot.place !== place || spot.container !== container) && !whyNot(actor, item, spot, item.system.quantity),
  );
  const options = choices.map(({ label }, value) => ({ value, label }));
  const where = field("select", "spot", "target", likeliest, { options, autofocus: true });
  const spotsIn = (entries: Entries) =>
    choices.flatMap(({ spot }, index) => (entries.text("spot") === String(index) ? spot : []));
  return Prompt.ask({
    title: word("carry.moveTitle", { item: item.name }),
    submit: word("carry.move"),
    sections: [{ fields: [{ ...where, label: word("carry.where") }, ...countField(item)] }],
    preview: (entries) =>
      spotsIn(entries).map((spot) => say(whyNot(actor, item, spot, readCount(item, entries)) ?? "")),
    read(entries) {
      const now = requireBelonging(actor, item._id);
      return moveItem(actor, now, spotsIn(entries), readCount(now, entries));
    },
  });
}
