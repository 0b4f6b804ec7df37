import type { Usable } from "../../rules/powers/data";
import { DAMAGE_TYPES, isOneOf } from "../../rules/vocabulary";

export const TOUCH = 5;

export function isHarmful({ power }: Usable): boolean {
  return (
    power.attack !== "none" ||
    power.save !== "none" ||
    power.amounts.some(({ types }) => types.some((type) => isOneOf(DAMAGE_TYPES, type))) ||
    power.grants.some(({ key, when }) => key === "disadvantage" && !when.includes("attacked"))
  );
}

/** What only helps is for its user when nothing is targeted. From afar, a power that gives nothing may be meant for anybody. */
export function isHelpful(usable: Usable): boolean {
  const { target, range, effects, amounts, grants } = usable.power;
  const aims = effects.some(({ key }) => ["marks", "strikes", "kills", "stabilizes", "revives"].includes(key));
  const gives = range <= TOUCH || amounts.length + grants.length > 0;
  return target === "creatures" && gives && !aims && !isHarmful(usable);
}
