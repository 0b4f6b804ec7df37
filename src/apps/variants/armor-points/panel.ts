import type { Creature } from "../../../rules/creature";
import type { Ruleset } from "../../../rules/ruleset";
import { explained } from "../../../rules/text";
import { bodyPlanOf } from "../../../rules/variants/armor-points/body-plan";
import { dodging, parrying } from "../../../rules/variants/armor-points/guards";
import { BODY_PLANS, type Location, locationName } from "../../../rules/variants/armor-points/locations";
import { armorPoints, toughness } from "../../../rules/variants/armor-points/points";
import { say, shown, signed, word } from "../../../words";

/** Where each location lies on the figure, which faces us with its shield on its left arm. */
const ON_FIGURE: Partial<Record<Location, [x: number, y: number]>> = {
  head: [70, 24],
  body: [110, 106],
  rightArm: [40, 128],
  leftArm: [180, 128],
  rightLeg: [82, 338],
  leftLeg: [138, 338],
};

export function locationsContext(creature: Creature, rules: Ruleset) {
  const plan = bodyPlanOf(creature);
  const rows = Object.entries(BODY_PLANS[plan]) as [Location, number][];
  const locations = rows.map(([location, highest], index) => {
    const lowest = (rows[index - 1]?.[1] ?? 0) + 1;
    return {
      name: say(locationName(location)),
      roll: lowest === highest ? String(highest) : `${lowest}–${highest}`,
      at: plan === "humanoid" || plan === "humanoidPlus" ? ON_FIGURE[location] : undefined,
      ...shown(armorPoints(creature, location)),
    };
  });
  const guards = rules.active.has("dodge-and-parry")
    ? { dodge: dodging(creature, true), parry: parrying(creature, true, rules) }
    : {};
  return {
    plan: word(`bodyPlan.${plan}`),
    locations,
    figures: [
      { label: word("armorPoints.toughness"), ...shown(toughness(creature)) },
      ...Object.entries(guards).flatMap(([id, way]) =>
        way ? { label: word(`reaction.${id}`), ...shown(explained(way.bonus), signed) } : [],
      ),
    ],
  };
}
