import * as v from "valibot";
import { activeRules } from "../../active-rules";
import { type CreatureActor, findActor, isCreature, viewOf } from "../../referee/actors";
import type { Creature, CreatureData } from "../../rules/creature";
import { parseInput } from "../../rules/engine/action";
import { asStored } from "../../rules/engine/record";
import { type Encounter, type ForecastSettings, MAX_FIGHTERS, settingsSchema } from "../../rules/forecast/encounter";
import type { Forecast } from "../../rules/forecast/tally";
import { Refusal } from "../../rules/text";
import { ruleChoices } from "../../settings";
import { runForecast, type Watching } from "./run";
import { fights } from "./sides";

/** A copy of an actor as it stands, from the world, a token or a compendium. */
function creatureOf(actor: CreatureActor): Creature {
  const { id, kind, statuses, items, reading } = viewOf(actor);
  const system = actor.system.toObject(false) as CreatureData;
  return asStored({
    id,
    name: actor.token?.name ?? actor.name,
    kind,
    system,
    items,
    statuses,
    reading,
    inCombat: false,
    hidden: false,
  });
}

export function encounterOf(party: CreatureActor[], foes: CreatureActor[], settings: object): Encounter {
  if (!game.user.isGM) throw new Refusal("gmOnly");
  if (party.length + foes.length > MAX_FIGHTERS) throw new Refusal("forecast.crowded", { limit: MAX_FIGHTERS });
  return {
    ...parseInput(settingsSchema, settings),
    party: party.map(creatureOf),
    foes: foes.map(creatureOf),
    choices: ruleChoices(),
    masteries: activeRules().masteries,
    now: Math.floor(game.time.worldTime),
  };
}

function actorsIn(field: string, given: unknown): CreatureActor[] {
  if (!Array.isArray(given)) throw new Refusal("badInput", { field, received: typeof given, expected: "Array" });
  return given.map((target) => {
    const actor: unknown =
      typeof target === "string" ? findActor(target) : target instanceof Actor ? target : target?.actor;
    if (!isCreature(actor)) throw new Refusal("missingCreature");
    if (!fights(actor)) throw new Refusal("forecast.cannotFight");
    return actor;
  });
}

export type ForecastOptions = Partial<ForecastSettings> & Watching & { party?: unknown; foes?: unknown };

const watchingSchema = v.object({ signal: v.optional(v.instance(AbortSignal)), onProgress: v.optional(v.function()) });

export function forecast(options: ForecastOptions = {}): Promise<Forecast | null> {
  parseInput(watchingSchema, options);
  const { party, foes, signal, onProgress, ...settings } = options;
  return runForecast(encounterOf(actorsIn("party", party), actorsIn("foes", foes), settings), { signal, onProgress });
}
