import { why } from "../../core/moves";
import type { Creature } from "../../creature";
import { type Phrase, t } from "../../text";
import type { Doing } from "../activity";
import { isAble, livingMembers } from "../company";
import { describeCopper, heldBy } from "../money";

export const NOBODY = { id: "none", label: t("pastime.nobody") };

export function tooDear(actor: Creature, copper: number): Phrase | undefined {
  const held = heldBy(actor);
  return held < copper ? why("tooDear", { price: describeCopper(copper), held: describeCopper(held) }) : undefined;
}

/** The party's other characters that could lend a hand. */
export function companionsOf({ stage, actor, party }: Doing): Creature[] {
  return (party ? livingMembers(stage, party) : []).filter(
    (member) => member.id !== actor.id && member.kind === "character" && isAble(member),
  );
}

export const asOption = ({ id, name }: Creature) => ({ id, label: name });
