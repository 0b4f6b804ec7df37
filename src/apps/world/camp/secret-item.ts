import { itemView } from "../../../referee/actors";
import { type AnyItem, isGear } from "../../../rules/items";
import { concealed, revealed } from "../../../rules/world/camp/unidentified";
import { word } from "../../../words";

/** The GM's button on the sheet of a magic item. */
export function secretButton(item: AnyItem) {
  if (!game.user.isGM || !isGear(item)) return undefined;
  const { secret, rarity } = item.system;
  if (secret) return { label: word("secret.reveal", { name: secret.name }), hint: word("secret.revealHint") };
  return rarity === "mundane" ? undefined : { label: word("secret.conceal"), hint: word("secret.concealHint") };
}

export async function switchSecret(document: Item.Implementation): Promise<void> {
  const item = itemView(document);
  if (!game.user.isGM || !isGear(item)) return;
  const kind = (item.type === "weapon" && item.system.base.replaceAll("-", " ")) || word(`secret.kind.${item.type}`);
  const { name, system } = item.system.secret ? revealed(item) : concealed(item, word("secret.name", { kind }));
  await document.update({ name, system } as never);
}
