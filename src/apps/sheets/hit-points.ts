import type { CreatureActor } from "../../referee/actors";
import { MAX_AMOUNT } from "../../rules/engine/action";
import { isRelative, readNumber } from "../form";
import { type Control, labelOf } from "./editing";

/** "12" sets them; "+3" and "-5" change them. */
export async function saveHitPoints(actor: CreatureActor, control: Control): Promise<void> {
  const isDelta = isRelative(control.value);
  const bounds = isDelta ? { min: -MAX_AMOUNT, max: MAX_AMOUNT } : { min: 0, max: actor.system.attributes.hp.max };
  await actor.modifyTokenAttribute("attributes.hp", readNumber(control.value, labelOf(control), bounds), isDelta, true);
}
