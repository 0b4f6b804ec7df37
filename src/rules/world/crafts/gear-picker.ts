import type { Creature } from "../../creature";
import { type GearItem, isGear } from "../../items";
import { t } from "../../text";
import type { Doing, Input } from "../activity";
import { livingMembers } from "../company";

/** The doer first, then its party's stores and its companions. */
export function companyOf({ stage, actor, party }: Doing): Creature[] {
  return [actor, ...(party ? [party, ...livingMembers(stage, party)] : []).filter(({ id }) => id !== actor.id)];
}

/** An input that picks a piece of gear, and the way to read it. The doer's own go by their plain ids. */
export function gearPicker<Item extends GearItem>(
  name: string,
  fits: (item: GearItem, owner: Creature, doing: Doing) => boolean,
  owners = companyOf,
) {
  const found = (doing: Doing) =>
    owners(doing).flatMap((owner) =>
      owner.items
        .filter(isGear)
        .filter((item) => item.system.quantity > 0 && fits(item, owner, doing))
        .map((item) => {
          const isOwn = owner.id === doing.actor.id;
          const label = isOwn ? item.name : t("crafts.whose", { item: item.name, name: owner.name });
          return { id: isOwn ? item._id : `${owner.id}.${item._id}`, label, owner, item: item as Item };
        }),
    );
  const input: Input = { name, kind: "choice", options: found };
  // The choice has been checked against the options before anything reads it.
  const picked = (doing: Doing) =>
    found(doing).find(({ id }) => id === doing.choices[name]) as ReturnType<typeof found>[number];
  return { input, picked, found };
}

export const alone = ({ actor }: Doing): Creature[] => [actor];
