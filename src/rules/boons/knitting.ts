import { type Due, MINUTE } from "../core/clock";
import { takeHealing } from "../core/healing";
import { type Creature, condition, isDead } from "../creature";
import { formatFormula, rollFormula } from "../dice/formula";
import type { Play } from "../engine/play";
import { boonsOf, formulaOf, type HeldBoon } from "./held";

type State = "standing" | "down";

function stateOf(creature: Creature): State | undefined {
  const { value, max } = creature.system.attributes.hp;
  if (value >= max || boonsOf(creature, "slowRegeneration").length === 0 || isDead(creature)) return undefined;
  return value > 0 ? "standing" : "down";
}

/** The mark keeps the time. It starts anew with each change of state, so that time at 0 hit points earns nothing after. */
export function keepKnitting(play: Play, creature: Creature): void {
  const [entry, source] = [condition(creature, "knitting"), stateOf(creature)];
  if (entry?.source === source) return;
  if (entry) play.expire(creature, entry);
  if (source) play.addCondition(creature, "knitting", "healing", { source });
}

/** `heal` returns whether it did any good. If not the clock stops until the creature next changes, so a long leap is short. */
export function knitsEvery(
  seconds: number,
  state: State,
  heal: (play: Play, creature: Creature, boon: HeldBoon) => boolean,
) {
  return (creature: Creature): Due[] => {
    const [boon] = boonsOf(creature, "slowRegeneration");
    const entry = boon && condition(creature, "knitting");
    if (!boon || entry?.source !== state || stateOf(creature) !== state) return [];
    const run = (play: Play) => {
      if (!play.log?.notes.some(({ text }) => text === boon.name)) play.log?.say(creature, boon.name, "aside");
      play.tick(creature, entry, { since: play.stage.now });
      if (heal(play, creature, boon)) keepKnitting(play, creature);
      else play.removeCondition(creature, "knitting", "healing");
    };
    return [{ at: entry.since + seconds, run }];
  };
}

/** Returns whether it regained anything. */
export function knit(play: Play, creature: Creature, amount: number): boolean {
  const before = creature.system.attributes.hp.value;
  takeHealing.run(play, { actor: creature.id, amount, temporary: false });
  return creature.system.attributes.hp.value > before;
}

export const knittingClock = knitsEvery(10 * MINUTE, "standing", (play, creature, boon) => {
  const formula = formulaOf(creature, boon);
  const ask = { key: `knit ${creature.id} ${play.stage.now} `, actor: creature.id, label: boon.name };
  const { total, dice } = rollFormula(play, formula, ask);
  play.log?.explain(creature, {
    label: boon.name,
    total,
    dice,
    parts: [{ label: formatFormula(formula), value: total }],
  });
  return knit(play, creature, total);
});
