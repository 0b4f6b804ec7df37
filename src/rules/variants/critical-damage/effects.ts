import { itemKey } from "../../catalog";
import type { Creature } from "../../creature";
import type { Play } from "../../engine/play";
import { isGear } from "../../items";
import { injuriesOf } from "../../modules/injuries/effects";
import type { Blow } from "../../ruleset";
import { t } from "../../text";
import type { BodyRegion } from "../../vocabulary";
import { bodyPlanOf, hasLocation } from "../armor-points/body-plan";
import { type BodyPart, bodyPartOf, locationAt, locationName } from "../armor-points/locations";
import { inflictInjury, type LingeringKey } from "./injuries";
import { criticalEffects } from "./tables";

const REGIONS: Record<BodyPart, BodyRegion> = { head: "head", body: "torso", arm: "arms", leg: "legs" };

/** Each loss, with the lesser one that it takes in. */
const LOSSES: Partial<Record<LingeringKey, LingeringKey>> = {
  "lose-an-arm": "lose-a-hand",
  "lose-a-leg": "lose-a-foot",
};

/** The worn magic that keeps its blood in. The ring does so only below 0 hit points. */
export function sealedBy({ items, system }: Creature): string | undefined {
  const keys = ["periapt-of-wound-closure", ...(system.vitality.criticalDamage > 0 ? ["ring-of-regeneration"] : [])];
  return items.find(
    (item) =>
      isGear(item) && item.system.equipped && item.system.attunement !== "required" && keys.includes(itemKey(item)),
  )?.name;
}

function startBleeding(play: Play, creature: Creature): void {
  const name = sealedBy(creature);
  if (name) {
    play.log?.say(creature, t("critical.sealed", { name }), "good");
    return;
  }
  play.addCondition(creature, "losingBlood", "criticalDamage");
  play.log?.say(creature, t("status.losingBlood"), "grave", { detail: t("mark.losingBlood"), offer: "bloodLoss" });
}

/** A limb is lost once. Returns whether this loss is news, and takes away the lesser one that it replaces. */
function losesMore(play: Play, creature: Creature, key: LingeringKey, location: string): boolean {
  const held = (loss?: string) => injuriesOf(creature).find(({ system }) => system.key === `${loss}-${location}`);
  const greater = Object.entries(LOSSES).find(([, lesser]) => lesser === key)?.[0];
  if (held(key) || held(greater)) return false;
  const lesser = held(LOSSES[key]);
  if (lesser) play.remove(creature, "items", lesser, "worsened");
  return true;
}

/** The row for all the critical damage that it now has, on the table for where this blow fell. */
export function sufferEffects(play: Play, creature: Creature, { hit, type }: Blow): void {
  const ask = { key: "criticalLocation", actor: creature.id, label: t("critical.location"), count: 1, faces: 20 };
  const named = hit.internal ? "body" : hit.location;
  const location = hasLocation(creature, named) ? named : locationAt(bodyPlanOf(creature), play.rollTotal(ask));
  const [part, total] = [bodyPartOf(location), creature.system.vitality.criticalDamage];
  const where = locationName(location);
  play.log?.say(creature, t("critical.row", { location: where, total }), "grave", { veiled: where });
  const isHandless = part === "arm" && location !== "leftArm" && location !== "rightArm";
  for (const effect of criticalEffects(part, total)) {
    const key = isHandless && effect.startsWith("lose-") ? "lose-a-limb" : effect;
    if (key === "blood") startBleeding(play, creature);
    else if (!key.startsWith("lose-")) inflictInjury(play, creature, key, { type, region: REGIONS[part] });
    else if (losesMore(play, creature, key, location)) inflictInjury(play, creature, key, { type, location });
  }
}
