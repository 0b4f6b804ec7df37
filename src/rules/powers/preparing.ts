import type { Creature } from "../creature";
import type { ItemOf } from "../items";
import { Refusal } from "../text";
import { castingClass, highestSpellLevel, preparedBy } from "./slots";

/** Whether a spell is one that its owner readies each day, as opposed to one that is simply known. */
export function needsPreparing(creature: Creature, { system }: ItemOf<"spell">): boolean {
  if (system.level === 0 || system.preparation === "always" || system.preparation === "innate") return false;
  const caster = castingClass(creature, system);
  return !caster || preparedBy(creature, caster) !== undefined;
}

/** Refuses to prepare one more spell than its class may, or one of too high a level. With no class there is no limit. */
export function requireRoomToPrepare(creature: Creature, { name, system }: ItemOf<"spell">): void {
  const caster = castingClass(creature, system);
  const prepared = caster && preparedBy(creature, caster);
  if (!prepared || system.level === 0) return;
  const { casting, levels } = caster.system;
  const about = { spell: name, class: caster.name };
  if (system.level > highestSpellLevel(casting, levels))
    throw new Refusal("spellTooHigh", { ...about, level: system.level, levels });
  if (prepared.count >= prepared.max) throw new Refusal("preparedFull", { ...about, max: prepared.max });
}
