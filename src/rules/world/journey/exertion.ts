import { gainExhaustion } from "../../core/exhaustion";
import { wornPieces } from "../../core/worn-armor";
import type { Creature } from "../../creature";
import { t } from "../../text";
import type { Ability } from "../../vocabulary";
import { MINUTES_AN_HOUR } from "./hours";
import { isOffRoad, type MarchingRule, periodsEnded } from "./marching";

const HEAT_HOURS = 3;
const TO_WADE = 3;

/** Whether a score is less than so much above the Strength that its armor asks for. */
function fallsShort(member: Creature, ability: Ability, margin: number): boolean {
  const asked = Math.max(0, ...wornPieces(member).map(({ system }) => system.strength));
  return asked > 0 && member.system.abilities[ability].value < asked + margin;
}

export const armorExertion: MarchingRule = (base) => ({
  limits(march) {
    const margin = 1 + Math.floor(march.state.marched / (2 * MINUTES_AN_HOUR));
    const lagging = march.members.filter((one) => fallsShort(one, "str", margin) || fallsShort(one, "con", margin));
    const own = lagging.map(({ name }) => ({ pace: "slow" as const, why: t("journey.inArmor", { name }) }));
    return [...base.limits(march), ...(march.ride.allRide ? [] : own)];
  },
  forbids(march) {
    const wades = march.segment.terrain === "swamp" && isOffRoad(march) && !march.ride.allRide;
    const sinking = wades && march.members.find((member) => fallsShort(member, "str", TO_WADE));
    return sinking ? t("journey.cannotWade", { name: sinking.name }) : base.forbids(march);
  },
  wear(play, march, member, span) {
    base.wear(play, march, member, span);
    const { weather, terrain } = march.segment;
    const swelters = weather === "hot" || terrain === "jungle" || terrain === "heavyJungle";
    if (!swelters || !fallsShort(member, "con", 1)) return;
    for (const _spell of periodsEnded(span, HEAT_HOURS * MINUTES_AN_HOUR)) gainExhaustion(play, member, "armoredHeat");
  },
});
