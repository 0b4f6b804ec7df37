import * as v from "valibot";
import type { Creature } from "../../creature";
import { flag, reference } from "../../engine/action";
import type { Play } from "../../engine/play";
import { requireRule } from "../../require-rule";
import type { RuleModule } from "../../ruleset";
import { Refusal } from "../../text";
import { actingFor } from "../company";

/** `id` is the party's item. For a new one the asker makes it up, so that asking twice makes one. */
export const orderFields = {
  actor: reference,
  party: reference,
  id: v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{16}$/)),
  ownPurse: flag,
};

export type Order = v.InferOutput<v.ObjectSchema<typeof orderFields, undefined>>;

export function takeOrder(play: Play, order: Order, rule: RuleModule) {
  requireRule(play.rules, rule);
  const { member, party } = actingFor(play.stage, order);
  return { member, party, purse: order.ownPurse ? member : party };
}

export function requireNew(party: Creature, id: string): void {
  if (party.items.some(({ _id }) => _id === id)) throw new Refusal("alreadyDone");
}
