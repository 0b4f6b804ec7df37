import type { Action } from "../../../rules/engine/action";
import { MAX_COINS } from "../../../rules/inventory/coins";
import { Refusal } from "../../../rules/text";
import { GP } from "../../../rules/world/money";
import { askAndStart } from "../../dialogs/ask-and-start";
import type { Question } from "../../dialogs/prompt";
import { type Entries, type Field, field } from "../../form";
import type { PartyView } from "../page";

/** Whoever owns the party can act on it with no member. */
export function orderFrom({ actor, party, acting }: PartyView, id: string = foundry.utils.randomID()) {
  if (!acting && !actor.isOwner) throw new Refusal("notYours");
  return { actor: acting || party.id, party: party.id, id };
}

export function purseField({ stage, acting }: PartyView): Field[] {
  const member = stage.find(acting);
  return member
    ? [
        field("check", "ownPurse", "ownPurse", false, {
          label: game.i18n.format("GG.field.ownPurse", { name: member.name }),
          wide: true,
        }),
      ]
    : [];
}

/** Gold as typed, such as 12.5, in copper. */
export function copperEntered(entries: Entries, name: string): number | undefined {
  const gold = entries.number(name, name, { min: 0, max: MAX_COINS, integer: false });
  return gold === undefined ? undefined : Math.round(gold * GP);
}

/** It adds the choice of a `purseField` to what is read. */
export function askFor<Input extends object, Raw>(action: Action<Input, Raw>, question: Question<object>) {
  const read = async (entries: Entries) =>
    ({ ownPurse: entries.has("ownPurse"), ...(await question.read(entries)) }) as Raw;
  return askAndStart(action, { ...question, read });
}
