import { type CreatureActor, isCreature } from "../../referee/actors";

import type { Creature } from "../../rules/creature";

import { storedView } from "./stored-view";

async function follow(actor: CreatureActor, before: Creature): Promise<void> {
  const { retrained } = await import("../../rules/advancement/training");
  const updates = retrained(before, storedView(actor)).map(({ _id, proficient }) => ({ _id, system: { proficient } }));
  if (updates.length > 0) await actor.updateEmbeddedDocuments("Item", updates);
}

/** Weapons also follow training that is edited by hand. A level sees to its own. */
export function registerWeaponTraining(): void {
  const earlier = new WeakMap<object, Creature>();
  Hooks.on("preUpdateActor", (actor, changes) => {
    const has = (path: string) => foundry.utils.hasProperty(changes, `system.${path}`);
    if (isCreature(actor) && has("traits.weaponProf") && !has("advancement"))
      earlier.set(actor, structuredClone(storedView(actor)));
  });
  Hooks.on("updateActor", (actor) => {
    const before = earlier.get(actor);
    earlier.delete(actor);
    if (before && isCreature(actor)) void follow(actor, before);
  });
}
