import { saveAgainst } from "../core/saves";
import { proficiencyBonus } from "../creature";
import type { RuleModule } from "../ruleset";
import { t } from "../text";
import type { Ability } from "../vocabulary";

const AGGRAVATED = "aggravated ";

/** The DC to shake off what a blow inflicts, or 0 where the blow was an ordinary one. */
export function aggravationIn(riders: readonly string[]): number {
  return Number(riders.find((rider) => rider.startsWith(AGGRAVATED))?.slice(AGGRAVATED.length) ?? 0);
}

const FEARS = ["shaken", "frightened", "panicked"];

const TANGLES = ["grappled", "restrained", "pinned", "prone"];

function abilityAgainst(key: string): Ability {
  if (key === "charmed" || FEARS.includes(key)) return "wis";
  return TANGLES.includes(key) ? "dex" : "con";
}

export const aggravatedConditions: RuleModule = {
  id: "aggravated-conditions",
  default: false,
  traits: {
    aggravating: {
      landed(_play, { swing, outcome, riders }, dc) {
        if (swing.melee && (outcome === "exceptional" || outcome === "critical")) riders.push(AGGRAVATED + dc);
      },
    },
  },
  on: {
    attackTraits: ({ attacker }, into) =>
      void into.push({ key: "aggravating", value: String(10 + proficiencyBonus(attacker)) }),
    lingers(play, creature, { id, key, aggravated, endsAt }) {
      if (aggravated === 0) return false;
      return (
        saveAgainst(play, creature, aggravated, {
          label: t("condition.aggravated", { status: t(`status.${key}`) }),
          key: `linger${id}-${endsAt ?? ""}`,
          ability: abilityAgainst(key),
          tags: FEARS.includes(key) ? ["fear"] : undefined,
        }) < 0
      );
    },
  },
};
