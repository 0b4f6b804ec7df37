import type { RollLink } from "../../rules/roll-links";
import { dealDamage } from "../dialogs/damage-dialog";
import type { RollOptions } from "../dialogs/situation";
import { rollFreeTest } from "../dialogs/test-dialog";
import { targeted } from "../targets";
import { linkLabel } from "./labels";
import { performers } from "./performers";

/** Damage goes to the user's targets if there are any, unless a GM asked the user to take it. */
export async function followLink(link: RollLink, options: RollOptions, isRequest = false): Promise<void> {
  const own = () => performers({ title: linkLabel(link), several: true });
  if ("test" in link) {
    for (const actor of await own()) if (!(await rollFreeTest(actor, link.test, { ...options, dc: link.dc }))) return;
    return;
  }
  const targets = isRequest || targeted().length === 0 ? (await own()).map(({ uuid }) => uuid) : targeted();
  if (targets.length > 0) await dealDamage(targets, link.amounts, options);
}
