import { syncBody } from "../core/body";
import { mark } from "../core/conditions";
import { fallProne } from "../core/life";
import { type Move, why } from "../core/moves";
import { isOvernight } from "../core/rest";
import { saveAgainst } from "../core/saves";
import {
  abilityModifier,
  type Condition,
  type Creature,
  condition,
  has,
  isDead,
  isUnconscious,
  proficiencyBonus,
} from "../creature";
import { parseFormula, rollFormula } from "../dice/formula";
import type { Play, Procedure } from "../engine/play";
import type { RuleModule } from "../ruleset";
import { t, unlessRefused } from "../text";
import { ABILITIES, type Ability } from "../vocabulary";

const USUAL_DC = 13;
const AGONY_DC = 15;

const ESCALATES: Record<string, string> = { shaken: "frightened", nauseated: "poisoned", dazed: "stunned" };

/** A condition's `count` is its source's DC. Returns whether a second dose has turned into something worse. */
function escalate(play: Play, creature: Creature, key: string, more: Partial<Condition>): boolean {
  if (!has(creature, key)) return false;
  const worse = ESCALATES[key];
  if (worse) {
    for (const entry of creature.system.conditions.filter((other) => other.key === key)) play.expire(creature, entry);
    mark(
      play,
      creature,
      worse,
      { ...more, ends: more.ends ?? (key === "nauseated" ? "never" : "nextTurnEnd") },
      t("condition.again", { status: t(`status.${key}`) }),
    );
  } else if (key === "frightened" && !has(creature, "panicked")) {
    const count = more.count || condition(creature, key)?.count || USUAL_DC;
    const margin = saveAgainst(play, creature, count, {
      label: t("status.frightened"),
      key: "panic",
      ability: "wis",
      tags: ["fear"],
    });
    if (margin < 0) mark(play, creature, "panicked", { count });
  }
  return worse !== undefined;
}

/** What a creature in panic or agony goes through as its turn starts. */
export const torment: Procedure<{ actor: string; key: "panicked" | "painWracked" }> = {
  kind: "torment",
  consequence: true,
  urgent: true,
  run(play, { actor, key }) {
    const creature = play.creature(actor);
    const entry = condition(creature, key);
    const label = t(`status.${key}`);
    if (!has(creature, key) || isUnconscious(creature) || isDead(creature)) return;
    if (key === "panicked") {
      if (
        saveAgainst(play, creature, entry?.count || USUAL_DC, { label, ability: "wis", tags: ["fear"], press: true }) <
        0
      )
        return play.log?.say(creature, t("mark.panicked"), "bad");
      if (entry) play.expire(creature, entry);
      return play.log?.say(creature, t("condition.ended", { status: label }), "good");
    }
    const margin = saveAgainst(play, creature, AGONY_DC, { label, press: true });
    if (margin >= 0) return;
    mark(play, creature, margin <= -5 ? "fleeingPain" : "writhing", { ends: "turnStart" });
    if (margin <= -10) fallProne(play, creature, true);
  },
};

const MOVES: Record<string, Move> = {
  retch: {
    costs: ["action"],
    forbids: ({ actor }) =>
      condition(actor, "nauseated") ? undefined : why("notAiling", { status: t("status.nauseated") }),
    run(play, { actor }) {
      play.removeCondition(actor, "nauseated", "released");
      play.log?.say(actor, t("condition.ended", { status: t("status.nauseated") }), "good");
    },
  },
  /** The variant is the ability that suits the pain, and `amount` the DC. */
  endPain: {
    costs: ["action"],
    variants: () => ["con", ...ABILITIES.filter((ability) => ability !== "con")],
    variantGroup: "ability",
    amount: ({ actor }) => ({ min: 1, max: 100, initial: condition(actor, "painWracked")?.count || AGONY_DC }),
    forbids: ({ actor }) =>
      condition(actor, "painWracked") ? undefined : why("notAiling", { status: t("status.painWracked") }),
    run(play, { actor, variant, amount }) {
      const status = t("status.painWracked");
      if (saveAgainst(play, actor, amount, { label: status, ability: variant as Ability, press: true }) < 0) return;
      play.removeCondition(actor, "painWracked", "released");
      play.log?.say(actor, t("condition.ended", { status }), "good");
    },
  },
};

/** The mark "envenomed" counts the maximum hit points that poison has taken. */
function changeVenom(play: Play, creature: Creature, by: number): void {
  const venom = condition(creature, "envenomed");
  const count = Math.max(0, (venom?.count ?? 0) + by);
  if (venom && count === 0) play.remove(creature, "conditions", venom, "poison");
  else if (venom) play.patch(creature, "conditions", venom, { count }, "poison");
  else if (count > 0) play.addCondition(creature, "envenomed", "poison", { count });
  if (venom || count > 0) syncBody(play, creature, "poison");
}

const POISONED_AT_DUSK = "poisonedAtDusk";

export const expandedConditions: RuleModule = {
  id: "expanded-conditions",
  default: true,
  moves: MOVES,
  on: {
    conditionGained: escalate,
    turnStart(play, creature) {
      for (const key of ["panicked", "painWracked"] as const)
        if (has(creature, key)) play.next(torment, { actor: creature.id, key }, key);
    },
    settle(play, creature) {
      const panic = condition(creature, "panicked");
      if (panic && !panic.manual && !has(creature, "frightened")) play.expire(creature, panic);
    },
    extraDamage: (play, creature, type) =>
      creature.system.conditions.flatMap(({ id, key, source, item }) => {
        const formula =
          key === "susceptible" && source === type ? unlessRefused(() => parseFormula(item || "5")) : undefined;
        const label = t("status.susceptible");
        return formula
          ? {
              label,
              value: Math.max(
                0,
                rollFormula(play, formula, { key: `susceptible${id}`, actor: creature.id, label }).total,
              ),
            }
          : [];
      }),

    afterDamage(play, creature, { type, amount }) {
      if (
        type !== "poison" ||
        !has(creature, "poisoned") ||
        isDead(creature) ||
        amount < Math.max(1, abilityModifier(creature, "con"))
      )
        return;
      const total = play.rollTotal({
        key: "venom",
        actor: creature.id,
        label: t("status.poisoned"),
        count: 1,
        faces: 6,
      });
      play.log?.say(creature, t("condition.venom"), "grave", { total });
      changeVenom(play, creature, total);
    },
    healed: (play, creature, amount) => changeVenom(play, creature, -amount),
    drain: (creature) => condition(creature, "envenomed")?.count ?? 0,
    lockedExhaustion(creature) {
      const { max, lost } = creature.system.attributes.hp;
      return Number(has(creature, "envenomed") && max < lost);
    },
    restBegins(_play, creature, rest) {
      if (has(creature, "poisoned")) rest.notes.add(POISONED_AT_DUSK);
    },
    rested(play, creature, { kind, notes }) {
      if (isOvernight(kind) && !notes.has(POISONED_AT_DUSK)) changeVenom(play, creature, -Infinity);
    },
  },
};

export const AGGRAVATED = "aggravated ";

/** The DC to shake off what a blow inflicts, or 0 where the blow was an ordinary one. */
export function aggravationIn(riders: readonly string[]): number {
  return Number(riders.find((rider) => rider.startsWith(AGGRAVATED))?.slice(AGGRAVATED.length) ?? 0);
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
    lingers(play, creature, { id, key, aggravated }) {
      if (aggravated === 0) return false;
      const ability = ["frightened", "shaken", "charmed"].includes(key) ? "wis" : "con";
      return (
        saveAgainst(play, creature, aggravated, {
          label: t("condition.aggravated", { status: t(`status.${key}`) }),
          key: `linger${id}`,
          ability,
        }) < 0
      );
    },
  },
};
