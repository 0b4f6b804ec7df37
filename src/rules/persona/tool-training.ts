import type { Creature } from "../creature";
import type { RuleModule } from "../ruleset";
import type { Ability, Tool } from "../vocabulary";

export const toolChecks: RuleModule = { id: "tool-checks", default: true };

const NOT_BY_DEXTERITY: Partial<Record<Tool, Ability>> = {
  smith: "str",
  mason: "str",
  alchemist: "int",
  brewer: "int",
  cartographer: "int",
  herbalist: "int",
  poisoner: "int",
  cook: "wis",
  gaming: "wis",
  navigator: "wis",
  landVehicles: "wis",
  waterVehicles: "wis",
  disguise: "cha",
  instrument: "cha",
};

export const usualAbility = (tool: Tool): Ability => NOT_BY_DEXTERITY[tool] ?? "dex";

/** As for a skill: 1 is proficiency, 2 expertise. */
export function toolRank({ system: { traits } }: Creature, tool: Tool): number {
  return traits.toolExpertise.includes(tool) ? 2 : Number(traits.tools.includes(tool));
}
