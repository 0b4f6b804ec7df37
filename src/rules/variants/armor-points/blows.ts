import { type Hit, resistances } from "../../core/damage";
import type { Creature } from "../../creature";
import type { Play } from "../../engine/play";
import { isObject } from "../../siege/data";
import { type Part, sumOf, t } from "../../text";
import { hasLocation } from "./body-plan";
import { corrodeByHit } from "./corrosion";
import { type Location, locationName } from "./locations";
import { armorPoints, isBare, toughness } from "./points";
import { rollLocation } from "./rolling";

// biome-ignore format: a list
const PIERCING_POWERS = [
  "abi-dalzims-horrid-wilting", "blight", "circle-of-death", "cloudkill", "elemental-bane", "geas", "harm", "heat-metal",
  "life-transference", "maddening-darkness", "mental-prison", "mind-spike", "phantasmal-killer", "poison-spray",
  "psychic-scream", "synaptic-static", "toll-the-dead", "vicious-mockery", "weird", "wish",
];
const IGNORES_ARMOR = new Set(["ignoresArmor", "falling", ...PIERCING_POWERS.map((key) => `power:${key}`)]);

function locate(play: Play, creature: Creature, hit: Hit): Location {
  if (!hasLocation(creature, hit.location)) return rollLocation(play, creature, hit.attack?.actor ?? null);
  play.log?.say(creature, t("armorPoints.called", { location: locationName(hit.location) }));
  return hit.location;
}

/** Finds where a blow lands, and what stands in its way there. */
export function meetArmor(play: Play, creature: Creature, hit: Hit): void {
  if (hit.internal || isObject(creature)) return;
  const location = locate(play, creature, hit);
  const isIgnored = hit.facts?.some(
    (fact) =>
      IGNORES_ARMOR.has(fact) ||
      fact.startsWith("power:psychic-drain") ||
      (fact === "power:draining-kiss" && isBare(creature, location)),
  );
  if (isIgnored) play.log?.say(creature, t("armorPoints.ignored"), "aside");
  const points = isIgnored ? undefined : armorPoints(creature, location);
  const label = t("armorPoints.on", { location: locationName(location) });
  if (points?.total) play.log?.explain(creature, { label, ...points });
  hit.location = location;
  hit.armor = [{ label, value: points?.total ?? 0 }, ...toughness(creature).parts];
  // The attacker chooses what gets through, and so spends the armor on what the target would feel least.
  if (hit.damage.length > 1) {
    const felt = ({ type }: Hit["damage"][number]) => sumOf(resistances(creature, type, 2, hit));
    hit.damage = hit.damage.toSorted((a, b) => felt(a) - felt(b));
  }
  corrodeByHit(play, creature, hit, location);
}

/** Armor and Constitution count once against a blow, so what one type of damage uses up is not there for the next. */
export function absorb(amount: number, { armor = [] }: Hit): Part[] {
  const parts: Part[] = [];
  for (const layer of armor) {
    const stopped = Math.min(layer.value, amount + sumOf(parts));
    if (stopped <= 0) continue;
    parts.push({ label: layer.label, value: -stopped });
    layer.value -= stopped;
  }
  return parts;
}
