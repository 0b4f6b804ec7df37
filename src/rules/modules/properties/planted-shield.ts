import { type Guard, losesShield } from "../../core/armor-class";
import { mark } from "../../core/conditions";
import { type Move, why } from "../../core/moves";
import { named } from "../../core/trait-tools";
import { shieldStrength, wornArmor } from "../../core/worn-armor";
import { type Creature, condition, has } from "../../creature";
import type { Play } from "../../engine/play";
import { findProperty } from "../../items";
import type { Modifiers, RollContext, RuleModule } from "../../ruleset";
import { type Part, t } from "../../text";

function coverOf(creature: Creature): number {
  if (has(creature, "planted")) return 5;
  return has(creature, "sheltered") ? 2 : 0;
}

/** A planted shield faces one way, so a flanking attacker gets round it. */
function plantedCover({ creature, defense, flanked }: Guard, parts: Part[]): void {
  const cover = coverOf(creature);
  if (cover === 0) return;
  const offArm = has(creature, "planted") && !losesShield(creature) ? defense.shield : 0;
  parts.push({ label: named("cover"), value: (flanked ? 0 : cover) - offArm });
}

export function plantedSaves({ kind, ability, creature }: RollContext, into: Modifiers): void {
  if (kind === "save" && ability === "dex" && coverOf(creature) > 0)
    into.parts.push({ label: named("cover"), value: coverOf(creature) });
}

function uproot(play: Play, actor: Creature): void {
  const ally = play.stage.find(condition(actor, "planted")?.other ?? "");
  play.removeCondition(actor, "planted", "released");
  if (ally && ally !== actor) play.removeCondition(ally, "sheltered", "released");
}

export const SHIELD_MOVES: Record<string, Move> = {
  /** The target, if any, is the ally who shelters behind. Planting it again turns it. */
  plantShield: {
    costs: ["action"],
    target: "any",
    forbids({ actor }) {
      const { shield } = wornArmor(actor);
      return shield && shieldStrength(shield) > 0 && findProperty(shield.system, "cover")
        ? undefined
        : why("needsProperty", { property: named("cover") });
    },
    run(play, { actor, target }) {
      uproot(play, actor);
      mark(play, actor, "planted", { ends: "fightEnd", other: target.id });
      if (target !== actor) mark(play, target, "sheltered", { ends: "fightEnd", other: actor.id });
    },
  },
  liftShield: {
    costs: ["interaction"],
    forbids: ({ actor }) => (has(actor, "planted") ? undefined : why("notPlanted")),
    run(play, { actor }) {
      uproot(play, actor);
      play.log?.say(actor, t("move.liftShield.name"));
    },
  },
};

export const plantedShields: RuleModule = { id: "planted-shields", default: false, on: { armorClass: plantedCover } };
