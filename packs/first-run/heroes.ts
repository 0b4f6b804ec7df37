import { english } from "../../scripts/english";
import { creatureFrom } from "../../src/rules/actor-source";
import { experienceFor } from "../../src/rules/advancement/experience";
import type { Answers } from "../../src/rules/advancement/interview";
import { planLevel } from "../../src/rules/advancement/plan";
import { blankCreatureData } from "../../src/rules/blank";
import type { Creature } from "../../src/rules/creature";
import { buildRuleset } from "../../src/rules/registry";
import { ABILITIES } from "../../src/rules/vocabulary";
import { actorOf } from "../demo/actors";
import type { Fighter } from "../demo/cast";
import { stableId } from "../keys";
import { catalog } from "../srd";

const LEVEL = 3;

interface Build {
  /** The standard array, from Strength to Charisma. */
  scores: Fighter["scores"];
  /** To the builder's questions, at whichever level it asks them. The rest take its defaults. */
  answers: Answers;
}

const ownPast = (skills: string[], tool: string) => ({
  background: ["custom-background"],
  "custom-background.skill.0": skills,
  "custom-background.tool.1": [tool],
});

const BUILDS: Record<string, Build> = {
  Brenna: {
    scores: [15, 13, 14, 8, 12, 10],
    answers: {
      class: ["fighter"],
      ...ownPast(["end", "itm"], "landVehicles"),
      "fighter.feature.6": ["fighting-style-great-weapon-fighting"],
      subskills: ["pain-tolerance", "guarding"],
    },
  },
  Osric: {
    scores: [15, 10, 14, 8, 12, 13],
    answers: {
      class: ["paladin"],
      ...ownPast(["his", "ani"], "smith"),
      "paladin.skill.5": ["ath", "per"],
      subskills: ["heraldry", "horsemanship"],
    },
  },
  Wren: {
    scores: [12, 15, 13, 10, 14, 8],
    answers: {
      class: ["rogue"],
      ...ownPast(["sur", "nat"], "leatherworker"),
      "rogue.skill.6": ["ste", "acr", "prc", "slt"],
      "rogue.expertise.7": ["ste", "prc"],
      subskills: ["camouflage", "tracking"],
    },
  },
  Maud: {
    scores: [13, 10, 14, 8, 15, 12],
    answers: { class: ["cleric"], subskills: ["apothecary", "empathy"] },
  },
};

/** The builder would pass over an answer that it does not offer, and take its default. */
function checkTaken(name: string, answers: Answers, taken: Answers): void {
  for (const [id, values] of Object.entries(answers))
    if (!values.every((value) => taken[id]?.includes(value)))
      throw new Error(`The builder did not give ${name} ${values.join(", ")} for ${id}`);
}

/** One of the demo's characters with the same gear, made level by level as a player would make it. */
export function heroOf(fighter: Fighter) {
  const { name, notes } = fighter;
  const build = BUILDS[name];
  if (!build) throw new Error(`${name} has no build`);
  const scores = ABILITIES.map((key, index) => [`array.${key}`, [String(build.scores[index])]]);
  const answers: Answers = { ...Object.fromEntries(scores), ...build.answers };
  let ids = 0;
  const setting = { catalog, active: buildRuleset({}).active, newId: () => stableId("starter", `${name}/${ids++}`) };

  const actor = actorOf(fighter, "character");
  const gear = actor.items.filter(({ type }) => type !== "subskill");
  let hero: Creature = creatureFrom({ ...actor, system: blankCreatureData(), items: gear });
  const taken: Answers = {};
  for (let level = 1; level <= LEVEL; level++) {
    Object.assign(hero.system.details, { notes, xp: { value: experienceFor(level) } });
    const { after, choices, refusals } = planLevel(hero, setting, answers);
    if (refusals[0]) throw new Error(`${name} cannot take level ${level}: ${english(refusals[0].reason)}`);
    for (const { id, chosen } of choices) taken[id] = chosen;
    hero = after;
  }
  checkTaken(name, answers, taken);
  return { ...actor, system: hero.system, items: hero.items };
}
