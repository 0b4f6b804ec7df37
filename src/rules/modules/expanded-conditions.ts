import { syncBody, syncMaximum } from "../core/body";
import { endConditions, isImmune, lingers, mark } from "../core/conditions";
import { easeExhaustion, gainExhaustion } from "../core/exhaustion";
import { fallProne } from "../core/life";
import { type Move, why } from "../core/moves";
import { isOvernight } from "../core/rest";
import { saveAgainst } from "../core/saves";
import {
  abilityModifier,
  type Condition,
  type Creature,
  condition,
  entriesOf,
  has,
  isDead,
  isUnconscious,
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
  if (worse && isImmune(creature, worse)) return false;
  if (worse) {
    for (const entry of entriesOf(creature, key)) play.expire(creature, entry);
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

function gainCondition(play: Play, creature: Creature, key: string, more: Partial<Condition>): boolean {
  // Panic is a degree of fright, and cannot outlast it.
  if (key === "panicked" && !has(creature, "frightened")) mark(play, creature, "frightened", more);
  if (key === "susceptible") {
    for (const entry of creature.system.conditions.filter((old) => old.key === key && old.source === more.source))
      play.expire(creature, entry);
  }
  return escalate(play, creature, key, more);
}

/** Ends a condition by its bearer's own effort. */
function shakeOff(play: Play, creature: Creature, key: string): void {
  const entries = entriesOf(creature, key);
  if (entries.some((entry) => lingers(play, creature, entry))) return;
  play.removeCondition(creature, key, "released");
  if (!has(creature, key)) play.log?.say(creature, t("condition.ended", { status: t(`status.${key}`) }), "good");
}

function calmDown(play: Play, creature: Creature): void {
  if (!has(creature, "frightened")) endConditions(play, creature, ({ key }) => key === "panicked");
}

/** What a creature in panic or agony goes through as its turn starts. */
export const torment: Procedure<{ actor: string; key: "panicked" | "painWracked" }> = {
  kind: "torment",
  consequence: true,
  urgent: true,
  run(play, { actor, key }) {
    const creature = play.creature(actor);
    calmDown(play, creature);
    const entry = condition(creature, key);
    const label = t(`status.${key}`);
    if (!has(creature, key) || isUnconscious(creature) || isDead(creature)) return;
    if (key === "panicked") {
      if (
        saveAgainst(play, creature, entry?.count || USUAL_DC, { label, ability: "wis", tags: ["fear"], press: true }) <
        0
      )
        return play.log?.say(creature, t("mark.panicked"), "bad");
      return shakeOff(play, creature, key);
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
    run: (play, { actor }) => shakeOff(play, actor, "nauseated"),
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
      shakeOff(play, actor, "painWracked");
    },
  },
};

function isSapped(creature: Creature): boolean {
  const { max, lost } = creature.system.attributes.hp;
  return has(creature, "envenomed") && max < lost;
}

/** The mark "envenomed" counts the maximum hit points that poison has taken. */
function changeVenom(play: Play, creature: Creature, by: number): void {
  const venom = condition(creature, "envenomed");
  const count = Math.max(0, (venom?.count ?? 0) + by);
  if (!venom && count === 0) return;
  const wasSapped = isSapped(creature);
  if (venom && count === 0) play.remove(creature, "conditions", venom, "poison");
  else if (venom) play.patch(creature, "conditions", venom, { count }, "poison");
  else play.addCondition(creature, "envenomed", "poison", { count });
  syncMaximum(play, creature, "poison");
  // The level comes on top of any that the creature has, and leaves with its cause.
  if (!wasSapped && isSapped(creature)) gainExhaustion(play, creature, "poison");
  if (wasSapped && !isSapped(creature)) easeExhaustion(play, creature, 1, "poison");
  syncBody(play, creature, "poison");
}

const POISONED_AT_DUSK = "poisonedAtDusk";

export const expandedConditions: RuleModule = {
  id: "expanded-conditions",
  default: true,
  moves: MOVES,
  on: {
    conditionGained: gainCondition,
    turnStart(play, creature) {
      for (const key of ["panicked", "painWracked"] as const)
        if (has(creature, key)) play.next(torment, { actor: creature.id, key }, key);
    },
    settle: calmDown,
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

    afterDamage(play, creature, { taken: { poison = 0 } }) {
      if (poison < Math.max(1, abilityModifier(creature, "con")) || !has(creature, "poisoned") || isDead(creature))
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
    lockedExhaustion: (creature) => Number(isSapped(creature)),
    restBegins(_play, creature, rest) {
      if (has(creature, "poisoned")) rest.notes.add(POISONED_AT_DUSK);
    },
    rested(play, creature, { kind, notes }) {
      if (isOvernight(kind) && !notes.has(POISONED_AT_DUSK)) changeVenom(play, creature, -Infinity);
    },
  },
};
