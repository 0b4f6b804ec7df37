/** Effects and cures that several injuries share, so that one rule always reads one way. */

export const HARMLESS = "No penalty.";
export const ONE_HAND = "One usable hand: one item at a time, and nothing two-handed.";
export const POOR_SIGHT = "Ranged attacks and sight-based Perception checks are at disadvantage.";
export const DULLED_MIND = "Checks and saves with Intelligence, Wisdom or Charisma are at disadvantage.";
export const FAILING_BODY = "Checks and saves with Strength, Dexterity or Constitution are at disadvantage.";
export const DULLED_WITS = "Wisdom checks and saves are at disadvantage.";
export const CONCUSSED = "Concentration saves and all Intelligence, Wisdom and Charisma checks are at disadvantage.";
export const FEARSOME = "Persuasion checks are at disadvantage, but Intimidation checks have advantage.";
export const TENDER = "Bludgeoning and force damage hurt you 1 point more each time.";
export const LASTING_EXHAUSTION = "You carry one level of exhaustion that no ordinary recovery lifts.";
export const LIMP = "You walk 5 feet slower, and each Dash ends with a DC 10 Dexterity save to avoid falling prone.";

const HOBBLED = "Every Dash ends with you prone, and Dexterity checks for balance are at disadvantage.";
export const LAME = `You walk at half speed, and only with a crutch or cane. ${HOBBLED}`;
export const LEGLESS = `You walk at half speed, and only with a prosthesis, crutch or cane. ${HOBBLED}`;

export const STUNNED_BY_SHOCKS = stunnedBy("bludgeoning, force or psychic");

export function stunnedBy(types: string): string {
  return `A failed save against ${types} damage also leaves you stunned through your next turn.`;
}

export function hindered(ability: string): string {
  return `${ability} checks are at disadvantage.`;
}

export function pain(dc: number): string {
  return `Each action in combat first needs a DC ${dc} Constitution save. Failure wastes it and leaves you without reactions until your next turn begins.`;
}

export function sickly(dc: number): string {
  return `Each long rest ends with a DC ${dc} Constitution save. Failure leaves you poisoned until you finish another.`;
}

export const REGENERATE = "Regenerate or similar magic";
export const GREATER_HEALING = "healing magic of at least 6th level (Heal, Regenerate)";
export const ANY_HEALING = "any healing magic";

export function time(span: string): string {
  return `waiting ${span}`;
}

export function rest(days: number): string {
  return `${days} days of complete rest`;
}

export function care(successes: number, interval: "day" | "week"): string {
  return `${successes} successful DC 15 Medicine checks by a carer, who may try once a ${interval}`;
}

export function cure(...ways: string[]): string {
  return `Cure: ${ways.join(", or ")}.`;
}
