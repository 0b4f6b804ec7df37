import type { ConditionEffects } from "../content/conditions";
import type { Creature } from "../creature";
import type { Ruleset } from "../ruleset";
import { type Explained, explained, type Part, sumOf, type Text, t } from "../text";
import { effectsOf } from "./conditions";

export interface Slowing {
  label: Text;
  by: NonNullable<ConditionEffects["speed"]>;
}

const CRAWL = 5;

export function conditionSlowing(creature: Creature): Slowing[] {
  const slowing: Slowing[] = effectsOf(creature).flatMap(({ key, effects }, index, all) =>
    effects.speed && (effects.stacks || all.findIndex((other) => other.key === key) === index)
      ? { label: t(`status.${key}`), by: effects.speed }
      : [],
  );
  const level = creature.system.attributes.exhaustion;
  if (level >= 2) slowing.push({ label: t("edge.exhaustion", { level }), by: level >= 5 ? "crawl" : "half" });
  return slowing;
}

const stageOf = ({ by }: Slowing) => (typeof by === "number" ? 0 : by === "half" ? 1 : 2);

/** Feet are taken off first, then comes halving, and last the limits. */
export function speedOf(creature: Creature, rules: Ruleset): Explained {
  const parts: Part[] = [{ label: t("part.base"), value: creature.system.attributes.movement.walk }];
  const slowing = rules.on.slowing.flatMap((hook) => hook(creature));
  for (const { label, by } of slowing.toSorted((a, b) => stageOf(a) - stageOf(b))) {
    const now = sumOf(parts);
    const after =
      typeof by === "number" ? now + by : { half: Math.floor(now / 2), crawl: Math.min(now, CRAWL), none: 0 }[by];
    parts.push({ label, value: Math.max(0, after) - now });
  }
  return explained(parts);
}
