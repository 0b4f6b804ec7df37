import { appearanceOf, type CreatureActor, viewOf } from "../../referee/actors";
import { hasWaiting, records } from "../../referee/cards";
import { start } from "../../referee/requests";
import { type Creature, isDead } from "../../rules/creature";
import { askToLoot, isFairGame, isWorthLooting } from "../../rules/inventory/loot";
import { Refusal } from "../../rules/text";
import { healersFor } from "../dialogs/treatment-dialog";

/** This user's creatures that can act, characters first. */
export function lootersOf(body: CreatureActor): [Creature, ...Creature[]] {
  const able = healersFor(body).filter(({ id }) => id !== body.uuid);
  const [first, ...rest] = able.sort((a, b) => Number(a.kind === "npc") - Number(b.kind === "npc"));
  if (!first) throw new Refusal("noLooter");
  return [first, ...rest];
}

const isInView = (body: CreatureActor) => body.type === "npc" && !appearanceOf(body).hidden;

export function mayLoot(body: CreatureActor): boolean {
  const creature = viewOf(body);
  if (!isWorthLooting(creature)) return false;
  return body.isOwner ? body.type === "npc" || isDead(creature) : isInView(body) && isFairGame(creature);
}

export function mayAskToLoot(body: CreatureActor): boolean {
  const isAsked = () =>
    records().some((card) =>
      hasWaiting(card, ({ kind, input }) => kind === askToLoot.kind && "from" in input && input.from === body.uuid),
    );
  return isWorthLooting(viewOf(body)) && isInView(body) && !mayLoot(body) && !isAsked();
}

export const askForConsent = (body: CreatureActor) =>
  start(askToLoot, { actor: lootersOf(body)[0].id, from: body.uuid });

export const openLoot = async (body: CreatureActor) => (await import("./loot-dialog")).askLoot(body);
