import { ICONS, iconPath } from "../../../icons";
import { type CreatureActor, findActor, viewOf } from "../../../referee/actors";
import { Refusal } from "../../../rules/text";
import { householdOf } from "../../../rules/world/downtime/household";
import { word } from "../../../words";

export function requireOwn(uuid = ""): CreatureActor {
  const actor = findActor(uuid);
  if (!actor?.isOwner) throw new Refusal(actor ? "notYours" : "missingCreature");
  return actor;
}

/** Made when it is first needed. */
export async function householdItem(actor: CreatureActor): Promise<Item.Implementation> {
  const data = {
    ...householdOf(viewOf(actor)),
    name: word("upkeep.householdOf", { name: actor.name }),
    img: iconPath(ICONS.household),
  };
  try {
    if (!actor.items.has(data._id)) await actor.createEmbeddedDocuments("Item", [data], { keepId: true });
  } catch (error) {
    // Another user may have made it at the same moment, and that one will do.
    if (!actor.items.has(data._id)) throw error;
  }
  return actor.items.get(data._id) as Item.Implementation;
}

export async function updateHousehold(actor: CreatureActor, system: object): Promise<unknown> {
  return (await householdItem(actor)).update({ system });
}
