import { onlyHeals, type RollLink } from "../../rules/roll-links";
import { askDamage, dealDamage } from "../dialogs/damage-dialog";
import type { RollOptions } from "../dialogs/situation";
import { rollFreeTest } from "../dialogs/test-dialog";
import { targeted, targetedFriends } from "../targets";
import { linkLabel } from "./labels";
import { performers } from "./performers";

/** Damage goes to the user's targets if there are any, unless a GM asked the user to take it. */
export async function followLink(link: RollLink, options: RollOptions, isRequest = false): Promise<void> {
  const own = () => performers({ title: linkLabel(link), several: true });
  if ("test" in link) {
    for (const actor of await own()) if (!(await rollFreeTest(actor, link.test, { ...options, dc: link.dc }))) return;
    return;
  }
  const marked = isRequest ? [] : targeted();
  // A foe that is still targeted from the last attack is offered a player's healing, but is not ticked for it.
  const sparesFoes = onlyHeals(link) && !game.user.isGM && !options.skipDialog;
  const meant = sparesFoes && !isRequest ? targetedFriends(true) : marked;
  const targets = meant.length > 0 ? meant : (await own()).map(({ uuid }) => uuid);
  if (targets.length === 0) return;
  await (sparesFoes ? askDamage(targets, link.amounts, marked) : dealDamage(targets, link.amounts, options));
}
