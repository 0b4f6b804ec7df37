import { type CreatureActor, findActor, isCreature, isOnPartySide, viewOf } from "../../referee/actors";
import { isDead } from "../../rules/creature";
import { Refusal } from "../../rules/text";
import { playerCharacters, selected } from "../targets";

export const SIDES = ["party", "foes"] as const;
export type Side = (typeof SIDES)[number];

/** Like creatures, in one row of the window. Those beyond `actors` are copies of `model`. */
export interface Troop {
  key: string;
  side: Side;
  actors: CreatureActor[];
  model: CreatureActor;
  count: number;
}

export const fights = (actor: unknown): actor is CreatureActor =>
  isCreature(actor) && (actor.type === "character" || actor.type === "npc");

export function enlist(troops: Troop[], actor: unknown, side: Side): void {
  if (!fights(actor)) throw new Refusal("forecast.cannotFight");
  const base: unknown = actor.token?.baseActor;
  const model = fights(base) ? base : actor;
  const key = `${side} ${model.uuid}`;
  const troop = troops.find((other) => other.key === key);
  if (!troop) troops.push({ key, side, actors: [actor], model, count: 1 });
  else {
    if (!troop.actors.includes(actor)) troop.actors.splice(troop.count, 0, actor);
    troop.count++;
  }
}

/** The tracker's combatants, or else the players' characters against the selected tokens. */
export function troopsAtTheTable(): Troop[] {
  const troops: Troop[] = [];
  const rows = game.combat?.turns ?? [];
  const present =
    rows.length > 0
      ? rows.map((row) => ({ actor: row.actor, row }))
      : [...new Set([...playerCharacters(), ...selected()])].map((id) => ({ actor: findActor(id), row: undefined }));
  for (const { actor, row } of present)
    if (fights(actor) && !isDead(viewOf(actor))) enlist(troops, actor, isOnPartySide(actor, row) ? "party" : "foes");
  return troops;
}

const exists = (actor: CreatureActor) => Boolean(actor.pack) || findActor(actor.uuid) !== undefined;

/** Leaves out the actors and tokens that have been deleted since they were enlisted. */
export function withoutDeleted(troops: readonly Troop[]): Troop[] {
  return troops.flatMap((troop) => {
    const actors = troop.actors.filter(exists);
    if (actors.length === 0) return [];
    const gone = troop.actors.slice(0, troop.count).filter((actor) => !actors.includes(actor));
    return { ...troop, actors, count: troop.count - gone.length };
  });
}

export function actorsOn(troops: readonly Troop[], side: Side): CreatureActor[] {
  return troops
    .filter((troop) => troop.side === side)
    .flatMap(({ actors, model, count }) => Array.from({ length: count }, (_, index) => actors[index] ?? model));
}

/** Every actor that could be added, by a name that tells it from the others. */
export function recruits(): Map<string, string> {
  const found = new Map<string, string>();
  const add = (name: string, uuid: string, source: string) =>
    found.set(found.has(name) ? `${name} (${source})` : name, uuid);
  for (const actor of game.actors.filter(fights)) add(actor.name, actor.uuid, actor.id ?? "");
  for (const pack of game.packs.filter(({ documentName, visible }) => documentName === "Actor" && visible))
    for (const entry of pack.index)
      if ("type" in entry && entry.type === "npc") add(entry.name ?? "", entry.uuid, pack.title);
  return found;
}
