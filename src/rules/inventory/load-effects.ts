import { check, type RollEffect } from "../content/roll-effects";
import { conditionThat } from "../core/conditions";
import { applyRollEffects } from "../core/roll-effects";
import type { Slowing } from "../core/speed";
import type { Creature } from "../creature";
import type { RuleModule } from "../ruleset";
import { t } from "../text";
import type { Tuning } from "../tuning";
import { type LoadLevel, loadOf } from "./load";

interface LoadEffects {
  speed: Slowing["by"];
  /** The most that Dexterity adds to AC. */
  dexterity: number;
  rolls: readonly RollEffect[];
  /** Bearing it is all that one can do. */
  takesAll?: true;
}

const LABORING = (["check", "attack", "save"] as const).map(
  (on): RollEffect => ({ on, sign: -1, abilities: ["str", "dex", "con"] }),
);

const EFFECTS: Partial<Record<LoadLevel, LoadEffects>> = {
  medium: { speed: -10, dexterity: 3, rolls: [check(-1, { abilities: ["dex"] })] },
  heavy: { speed: -20, dexterity: 1, rolls: LABORING },
  staggering: { speed: "crawl", dexterity: 0, rolls: LABORING, takesAll: true },
  crushing: { speed: "none", dexterity: 0, rolls: LABORING, takesAll: true },
};

/** What a load does, in one place for every rule that can lay one on, so that no two add up. */
export function bearingLoads(tuning: Tuning): RuleModule {
  const burdenOf = (creature: Creature) => {
    const { level, label } = loadOf(creature, tuning);
    const effects = EFFECTS[level];
    return effects && { ...effects, label };
  };
  return {
    id: "loads",
    default: true,
    on: {
      rollModifiers(context, into) {
        const burden = burdenOf(context.creature);
        if (burden) applyRollEffects(burden.rolls, burden.label, context.creature, context, into);
      },
      armorClass({ creature, defense }, parts) {
        const burden = defense.dexterity > 0 ? burdenOf(creature) : undefined;
        if (burden && defense.dexterity > burden.dexterity && !conditionThat(creature, "losesDexterity"))
          parts.push({ label: burden.label, value: burden.dexterity - defense.dexterity });
      },
      slowing(creature) {
        const burden = burdenOf(creature);
        return burden ? [{ label: burden.label, by: burden.speed }] : [];
      },
      beforeAction(play, creature) {
        const burden = burdenOf(creature);
        if (burden?.takesAll) play.log?.say(creature, t("load.takesAll", { load: burden.label }), "bad");
        return !burden?.takesAll;
      },
    },
  };
}
