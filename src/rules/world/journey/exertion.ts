import { gainExhaustion } from "../../core/exhaustion";
import { wornPieces } from "../../core/worn-armor";
import type { Creature } from "../../creature";
import { t } from "../../text";
import type { Ability } from "../../vocabulary";
import { MINUTES_AN_HOUR } from "./hours";
import { isOffRoad, type MarchingRule, periodsEnded, walkersOf } from "./marching";

const HEAT_HOURS = 3;
const TO_WADE = 3;

/** The score that is so much above the Strength that its armor asks for, or 0 where that asks for none. */
function scoreAsked(member: Creature, margin: number): number {
  const asked = Math.max(0, ...wornPieces(member).map(({ system }) => system.strength));
  return asked && asked + margin;
}

const fallsShort = (member: Creature, ability: Ability, margin: number): boolean =>
  member.system.abilities[ability].value < scoreAsked(member, margin);

export const armorExertion: MarchingRule = (base) => ({
  limits(march) {
    const margin = 1 + Math.floor(march.state.marched / (2 * MINUTES_AN_HOUR));
    const lagging = walkersOf(march).filter((one) => fallsShort(one, "str", margin) || fallsShort(one, "con", margin));
    const own = lagging.map((one) => ({
      pace: "slow" as const,
      why: t("journey.tooWeak", { name: one.name, score: scoreAsked(one, margin) }),
    }));
    return [...base.limits(march), ...own];
  },
  forbids(march) {
    const wades = march.segment.terrain === "swamp" && isOffRoad(march);
    const sinking = wades && walkersOf(march).find((member) => fallsShort(member, "str", TO_WADE));
    return sinking
      ? t("journey.cannotWade", { name: sinking.name, score: scoreAsked(sinking, TO_WADE) })
      : base.forbids(march);
  },
  wear(play, march, member, span) {
    base.wear(play, march, member, span);
    const { weather, terrain } = march.segment;
    const swelters = weather === "hot" || terrain === "jungle" || terrain === "heavyJungle";
    if (!swelters || !fallsShort(member, "con", 1)) return;
    for (const _spell of periodsEnded(span, HEAT_HOURS * MINUTES_AN_HOUR)) gainExhaustion(play, member, "armoredHeat");
  },
});
