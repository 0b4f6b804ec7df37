import type { Creature } from "../creature";
import type { Play } from "../engine/play";
import type { DefenseFigures, Ruleset } from "../ruleset";
import { type Explained, explained, type Part, t } from "../text";
import { effectsOf } from "./conditions";

export interface Guard {
  creature: Creature;
  defense: DefenseFigures;
  attacker?: Creature;
  flanked?: boolean;
}

export function losesShield(creature: Creature): boolean {
  return effectsOf(creature).some(({ effects }) => effects.losesShield);
}

export function conditionArmor({ creature, defense, attacker }: Guard, parts: Part[]): void {
  let { dexterity, shield } = defense;
  const counted = new Set<string>();
  for (const { key, effects, entry } of effectsOf(creature)) {
    let value = counted.has(key) ? 0 : (effects.ac ?? 0);
    counted.add(key);
    if (attacker && entry?.other === attacker.id) value += effects.acAgainstOther ?? 0;
    if (effects.losesDexterity && dexterity > 0) [value, dexterity] = [value - dexterity, 0];
    if (effects.losesShield) [value, shield] = [value - shield, 0];
    if (value !== 0) parts.push({ label: t(`status.${key}`), value });
  }
}

/** AC as it stands now, against one attacker where there is one. */
export function armorClass(guard: Guard, rules: Ruleset): Part[] {
  const parts = [...guard.defense.ac.parts];
  for (const hook of rules.on.armorClass) hook(guard, parts, rules);
  return parts;
}

export function presentAc(creature: Creature, defense: DefenseFigures, rules: Ruleset): Explained {
  return explained(armorClass({ creature, defense }, rules));
}

export function acAgainst(play: Play, creature: Creature, attacker: Creature | undefined): Explained {
  return explained(armorClass({ creature, defense: play.figures(creature).defense, attacker }, play.rules));
}
