import { activeBoons } from "../../boons/circumstances";
import { originKey } from "../../catalog";
import { CONDITIONS } from "../../content/conditions";
import { type Creature, condition, has } from "../../creature";
import type { Reading } from "../../reading";
import type { RuleModule } from "../../ruleset";
import { t } from "../../text";
import { isWounded } from "./hurt";
import { strain } from "./strain";

const STUNNED_SPEED = 10;
export const [WOUNDED, SLOWED] = [t("status.wounded"), t("status.slowed")];

const EFFECTS: Reading["conditions"] = {
  stumbled: { speed: -5 },
  onHeels: { rolls: CONDITIONS.prone.rolls },
  slowed: { noReactions: true, limit: "actionOrBonus", oneAttack: true },
  terrified: { noReactions: true, limit: "actionOnly" },
  stunned: { rolls: CONDITIONS.stunned.rolls, incapacitates: true, hint: "oldSchool.stunnedHint" },
};

/** A rage is what ends when idle. */
const ignoresWounds = (creature: Creature) =>
  activeBoons(creature, "endsIdle").length > 0 || activeBoons(creature, "relentless").some(({ item }) => item);

export const woundedLevels = (creature: Creature) => Number(isWounded(creature) && !ignoresWounds(creature));
export const wounded = strain(WOUNDED, woundedLevels);

/** The spell brings the speed, the AC and the saves itself. */
export const isUnderSlow = ({ system }: Creature) =>
  system.conditions.some(({ key, origin }) => key === "affected" && origin && originKey(origin) === "slow");
export const isSlowed = (creature: Creature) => has(creature, "slowed") || isUnderSlow(creature);
export const isSlowedOtherwise = (creature: Creature) =>
  condition(creature, "slowed")?.ends === "never" && !isUnderSlow(creature);

/** What the conditions do to a creature's figures. */
export const hindrances: RuleModule = {
  id: "old-school-hindrances",
  default: false,
  on: {
    read(_creature, into) {
      into.conditions = { ...into.conditions, ...EFFECTS };
    },
    armorClass(guard, parts) {
      wounded.armorClass(guard, parts);
      if (isSlowedOtherwise(guard.creature)) parts.push({ label: SLOWED, value: -2 });
    },
    initiative: (creature) => [
      ...wounded.initiative(creature),
      ...(isSlowed(creature) ? [{ label: SLOWED, value: -5 }] : []),
    ],
    slowing(creature) {
      const stagger = Math.min(0, STUNNED_SPEED - creature.system.attributes.movement.walk);
      return [
        ...wounded.slowing(creature),
        ...(isSlowedOtherwise(creature) ? [{ label: SLOWED, by: "half" as const }] : []),
        ...(has(creature, "stunned") ? [{ label: t("status.stunned"), by: stagger }] : []),
      ];
    },
  },
};
