import type { Creature } from "../creature";
import { succeeds } from "../dice/margin";
import type { Play } from "../engine/play";
import { proficiencyPart } from "../figures";
import type { Gear } from "../item-basics";
import { toolRank } from "../persona/tool-training";
import { t } from "../text";
import type { Tool } from "../vocabulary";
import { isInSilver } from "../world/money";
import { contextOf, rollTest, sayVerdict } from "./check";
import type { MoveContext } from "./moves";

const IN_SILVER = { cp: 0.1, sp: 1, gp: 10 };

/** A workshop doubles proficiency, which is never doubled twice. */
export function toolCheck(
  play: Play,
  { actor, order }: MoveContext,
  tool: Tool,
  dc: number,
  inWorkshop = false,
): boolean {
  const rank = toolRank(actor, tool);
  const training = proficiencyPart(actor, rank > 0 && inWorkshop ? 2 : rank);
  const test = t(`tool.${tool}`);
  const context = contextOf(actor, { kind: "tool", tool });
  const roll = rollTest(play, context, { situation: order.situation, label: test, parts: [training] });
  const success = succeeds(roll, dc);
  sayVerdict(play, actor, roll, { test, dc, success });
  return success;
}

/** A share of what an item costs without any magic, in whole silver pieces. Under the silver standard they are copper. */
export function worthOf({ price, plainValue }: Gear, share: number): number {
  return Math.floor((plainValue * IN_SILVER.gp || price.value * IN_SILVER[price.denomination]) * share);
}

/** Salvaged parts are used first, and the card says what is left to buy. */
export function payInParts(play: Play, creature: Creature, gear: Gear, share: number): void {
  const cost = worthOf(gear, share);
  const used = Math.min(cost, creature.system.resources.parts);
  play.add(creature, "parts", -used, "repaired");
  play.log?.say(
    creature,
    t(isInSilver(play.rules, "goods") ? "gear.partsUsedInCopper" : "gear.partsUsed", { cost, used, rest: cost - used }),
  );
}
