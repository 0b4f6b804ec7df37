import { ICONS, iconPath } from "../../../icons";
import { type CreatureActor, findActor, viewOf } from "../../../referee/actors";
import { Refusal } from "../../../rules/text";
import { householdOf } from "../../../rules/world/downtime/household";

export function requireOwn(uuid = ""): CreatureActor {
  const actor = findActor(uuid);
  if (!actor?.isOwner) throw new Refusal(actor ? "notYours" : "missingCreature");
  return actor;
}

/** Made when it is first needed. */
export async function householdItem(actor: CreatureActor): Promise<Item.Implementation> {
  const data = { ...householdOf(viewOf(actor)), img: iconPath(ICONS.household) };
  if (!actor.items.has(data._id)) await actor.createEmbeddedDocuments("Item", [data], { keepId: true });
  return actor.items.get(data._id) as Item.Implementation;
}

export async function updateHousehold(actor: CreatureActor, system: object): Promise<unknown> {
  return (await householdItem(actor)).update({ system });
}
