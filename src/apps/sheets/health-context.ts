import { activeRules } from "../../active-rules";
import { ICONS, iconPath } from "../../icons";
import { appearanceOf, type CreatureActor, findActor } from "../../referee/actors";
import { classesOf, hitDiceOf } from "../../rules/advancement/classes";
import { EFFECTS } from "../../rules/content/conditions";
import { hitDiceCount, hitDiceLeft } from "../../rules/core/body";
import { HOUR } from "../../rules/core/clock";
import { conditionsOf, isCondition } from "../../rules/core/conditions";
import { deathSaveDc } from "../../rules/core/dying";
import { gaugesOf } from "../../rules/core/gauges";
import { DEATH_SAVES } from "../../rules/core/life";
import { type Condition, type Creature, condition, conditionName, has, isUnconscious } from "../../rules/creature";
import { MAX_EXHAUSTION } from "../../rules/engine/changes";
import { healthAt } from "../../rules/modules/combat-conditions";
import { injuriesOf } from "../../rules/modules/injuries/effects";
import { closedLimit } from "../../rules/modules/perils/scars";
import { confirmationDc } from "../../rules/modules/wounds/confirmation";
import type { DamageType } from "../../rules/vocabulary";
import { say, shown, timeUntil, word } from "../../words";
import { conditionHint } from "../condition-hint";
import type { Pictures } from "./gear-context";
import { injuryContext } from "./injury-context";

/** Where the figure draws wounds, in order. The rules give a wound no place, so these only spread them over the body. */
const WOUND_SPOTS = [
  [96, 122, -35],
  [128, 176, 25],
  [60, 140, 60],
  [90, 246, -15],
  [126, 104, 40],
  [131, 300, -50],
  [100, 188, -60],
  [160, 128, 10],
  [90, 322, 20],
];

export const pips = (filled: number, of: number) =>
  Array.from({ length: Math.max(filled, of) }, (_, index) => index < filled);

function stateOf(creature: Creature): string {
  const grave = ["dead", "dying", "stable"].find((key) => has(creature, key));
  if (grave) return grave;
  if (isUnconscious(creature)) return "unconscious";
  const health = healthAt(creature.system.attributes.hp);
  return activeRules().active.has("combat-conditions") || health === "unhurt" ? health : "hurt";
}

function chips(
  list: string,
  entries: readonly { id: string; type: DamageType; source?: string; bleeding?: number; festering?: boolean }[],
) {
  return entries.map(({ id, type, source, bleeding, festering }) => ({
    id,
    list,
    label: festering ? word("sheet.festering", { type: word(`damageType.${type}`) }) : word(`damageType.${type}`),
    bleeding: Boolean(bleeding),
    why: [word(`entry.${list}`), source].filter(Boolean).join(": "),
  }));
}

function woundsOf({ system }: CreatureActor) {
  const { risks, open } = system.wounds;
  if (!system.figures.wounds) return false;
  const { max } = system.figures.wounds;
  return {
    limit: shown(max),
    count: open.length,
    pips: pips(open.length, max.total),
    open: chips("wounds", open),
    risks: chips("risks", risks),
    dc: risks.length > 0 && confirmationDc(risks.filter(({ due }) => due === risks[0]?.due).length),
    bleeding: system.bleeding,
    marks: open.flatMap(({ bleeding }, index) =>
      WOUND_SPOTS[index] ? { at: WOUND_SPOTS[index], bleeding: bleeding > 0 } : [],
    ),
  };
}

function endingOf(entry?: Condition): string[] {
  if (entry?.untilRest) return [word("ends.atRest")];
  const when =
    typeof entry?.endsAt === "number"
      ? word("ends.atTime", { time: timeUntil(entry.endsAt) })
      : word(`ends.${entry?.ends ?? "never"}`);
  return entry?.aggravated ? [when, word("ends.aggravated", { dc: entry.aggravated })] : [when];
}

/** What weeks of fighting have left on the body. */
function lastingHarm(creature: Creature) {
  const { attributes, wounds } = creature.system;
  const bleedsAt = condition(creature, "bleedingOut")?.endsAt;
  return [
    typeof bleedsAt === "number" && word("sheet.bleedingOut", { time: timeUntil(bleedsAt) }),
    attributes.hp.lost > 0 && word("sheet.maximumLost", { lost: attributes.hp.lost, max: attributes.hp.max }),
    attributes.mentalExhaustion > 0 && word("sheet.mental", { level: attributes.mentalExhaustion }),
    wounds.closed > 0 && word("sheet.closed", { closed: wounds.closed, limit: closedLimit(creature) }),
    wounds.scars + wounds.hideous > 0 && word("sheet.scars", { scars: wounds.scars, hideous: wounds.hideous }),
  ];
}

/** One chip for each kind of condition, and one for each spell or feature that is running. */
function conditionChips(creature: Creature) {
  const entries = creature.system.conditions.filter(({ key }) => EFFECTS.has(key));
  return [...new Set([...conditionsOf(creature), ...entries.map(({ key }) => key)])].flatMap((key) => {
    const held = key === "affected" ? entries.filter((entry) => entry.key === key) : [condition(creature, key)];
    return held.map((entry) => {
      const other = findActor(entry?.other ?? "");
      const name = say(conditionName({ key, origin: entry?.origin }));
      const label = name + (other && other.uuid !== creature.id ? ` (${appearanceOf(other).name})` : "");
      const why = [
        conditionHint(creature, key),
        ...(entry?.origin?.anchor ? [word("power.lastsWith", { name: entry.origin.name })] : endingOf(entry)),
      ].join("\n");
      return { key, id: key === "affected" && entry?.id, label, why, img: isCondition(key) && iconPath(ICONS[key]) };
    });
  });
}

function hitDiceFaces(creature: Creature): string {
  const faces = new Set([creature.system.attributes.hd.faces, ...hitDiceOf(creature)]);
  return [...faces].map((each) => `d${each}`).join(", ");
}

export function healthContext(actor: CreatureActor, creature: Creature, pictures: Pictures) {
  const { hp, death, exhaustion } = creature.system.attributes;

  const state = stateOf(creature);
  const hasInjuries = activeRules().active.has("injury-effects");
  const injuries = hasInjuries ? injuriesOf(creature) : [];
  const wakesAt = condition(creature, "knockedOut")?.endsAt ?? condition(creature, "stable")?.endsAt;
  const waiting = [
    condition(creature, "doomed") && word("tracker.doom", { count: condition(creature, "doomed")?.count ?? 0 }),
    typeof wakesAt === "number" &&
      state !== "dead" &&
      word("sheet.wakesIn", { hours: Math.max(1, Math.ceil((wakesAt - game.time.worldTime) / HOUR)) }),
    condition(creature, "wasBeaten")?.count && word("sheet.exhaustionWaits"),
    ...lastingHarm(creature),
  ];
  return {
    state,
    label: word(`status.${state}`),
    why: word("sheet.healthWhy", { bloodied: Math.floor(hp.max / 2), beaten: Math.ceil(hp.max / 4) - 1 }),
    percent: Math.min(100, Math.round((100 * hp.value) / Math.max(1, hp.max + hp.lost))),
    presentMax: hp.max !== actor.system._source.attributes.hp.max && String(hp.max),
    hitDice: `${hitDiceLeft(creature)}/${hitDiceCount(creature)} ${hitDiceFaces(creature)}`,
    hitDiceWhy: classesOf(creature)
      .map(({ name, system }) => `${name} ${system.levels}d${system.hitDie}`)
      .join("\n"),
    exhaustion: Array.from({ length: MAX_EXHAUSTION + 1 }, (_, value) => ({
      value,
      label: String(value),
      selected: value === exhaustion,
    })),
    wounds: woundsOf(actor),
    hasTokens: activeRules().active.has("injuries"),
    tokens: chips("tokens", creature.system.injuryTokens),
    hasInjuries,
    ...injuryContext(injuries, pictures),
    deathSaves: state === "dying" &&
      !activeRules().vitality.decline && {
        dc: shown(deathSaveDc(creature, activeRules())),
        successes: pips(death.success, DEATH_SAVES),
        failures: pips(death.failure, DEATH_SAVES),
      },
    conditions: conditionChips(creature),
    gauges: gaugesOf(creature, activeRules()).map(({ label, value, max, note, alarming, counter }) => ({
      label: say(label),
      value,
      max: max && shown(max),
      note: note && say(note),
      alarming,
      counter,
    })),
    waiting: waiting.filter(Boolean),
  };
}
