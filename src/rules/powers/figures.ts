import type { Creature } from "../creature";
import { abilityPart, proficiencyPart } from "../figures";
import { isGear, type UsableItem } from "../items";
import { type Explained, explained, t } from "../text";
import type { Ability } from "../vocabulary";
import { castingClass } from "./slots";

export interface PowerFigures {
  ability: Ability;
  toHit: Explained;
  dc: Explained;
  divine: boolean;
}

/** What a creature attacks with and is saved against at, with one ability. */
export function castingFigures(creature: Creature, ability: Ability): Pick<PowerFigures, "toHit" | "dc"> {
  const parts = [abilityPart(creature, ability), proficiencyPart(creature)];
  return { toHit: explained(parts), dc: explained([{ label: t("part.base"), value: 8 }, ...parts]) };
}

export function powerFigures(creature: Creature, item: UsableItem): PowerFigures {
  const { power } = item.system;
  const source =
    item.type === "spell" ? item.system : { class: item.type === "feature" ? item.system.class : "", lists: [] };
  const casting = castingClass(creature, source)?.system.casting;
  const ability =
    power.ability === "auto" ? (casting?.ability ?? creature.system.attributes.spellcasting) : power.ability;
  const { toHit, dc } = castingFigures(creature, ability);
  const fixed = (value: number | null) => (value === null ? undefined : explained([{ label: item.name, value }]));
  // With no class to say, a Wisdom caster is taken for a priest.
  const divine = !isGear(item) && (casting?.divine ?? ability === "wis");
  return { ability, toHit: fixed(power.toHit) ?? toHit, dc: fixed(power.dc) ?? dc, divine };
}
