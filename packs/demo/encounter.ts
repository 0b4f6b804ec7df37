import { creatureFrom } from "../../src/rules/actor-source";
import { parseInput } from "../../src/rules/engine/action";
import { type Encounter, settingsSchema } from "../../src/rules/forecast/encounter";
import { DEFAULT_MASTERIES } from "../../src/rules/modules/subskills";
import { actorOf, plainHero } from "./actors";
import { BRIGANDS, PARTY } from "./cast";

/** The demo's four characters against its six brigands, for a forecast. */
export function demoEncounter(settings: Partial<Encounter> = {}, heroOf = plainHero): Encounter {
  return {
    ...parseInput(settingsSchema, {}),
    choices: {},
    masteries: DEFAULT_MASTERIES,
    now: 0,
    party: PARTY.map((hero) => creatureFrom(heroOf(hero))),
    foes: BRIGANDS.flatMap((foe) => foe.tokens.map((name) => creatureFrom(actorOf(foe, "npc"), name))),
    ...settings,
  };
}
