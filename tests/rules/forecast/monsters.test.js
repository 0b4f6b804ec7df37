import { expect, test } from "vitest";
import { demoEncounter } from "../../../packs/demo/encounter.ts";
import { monsters } from "../../../packs/srd/monsters/index.ts";
import { creatureFrom } from "../../../src/rules/actor-source.ts";
import { has } from "../../../src/rules/creature.ts";
import { diceFor } from "../../../src/rules/forecast/choices.ts";
import { canAct } from "../../../src/rules/forecast/field.ts";
import { muster, playFight } from "../../../src/rules/forecast/fight.ts";
import { PRESETS } from "../../../src/rules/registry.ts";
import { build, figured } from "../advancement/support.js";
import { creature, hero } from "../powers/support.js";

const monster = (name) => creatureFrom(monsters.documents.find((source) => source.name === name));
const CRITICAL = { "critical-damage": true };

/** Plays 30 fights, with `on` added to the rules' own hooks. */
function watch(settings, on) {
  const mustered = muster(demoEncounter(settings));
  const hooks = Object.entries(on).map(([point, hook]) => [point, [hook, ...mustered.rules.on[point]]]);
  const rules = { ...mustered.rules, on: { ...mustered.rules.on, ...Object.fromEntries(hooks) } };
  const dice = diceFor(1, 0);
  return Array.from({ length: 30 }, () => playFight({ ...mustered, rules }, dice));
}

function firstChoice(who, foe) {
  const [{ repertoire }] = muster(demoEncounter({ party: [who], foes: [foe] })).roster;
  return who.items.find(({ _id }) => _id === repertoire.actions[0].item).name;
}

test("one in a crocodile's jaws breaks free", () => {
  let [wasHeld, escapes] = [false, 0];
  watch(
    { party: [hero("Fighter", 5, { str: 16, gear: ["Dagger"] })], foes: [monster("Crocodile")] },
    {
      turnStart(_, who) {
        wasHeld = has(who, "restrained");
      },
      turnEnd({ stage }, who, own) {
        if (own && wasHeld && !has(who, "restrained") && !has(stage.find("Crocodile"), "dead")) escapes++;
      },
    },
  );
  expect(escapes).toBeGreaterThan(5);
});

test("a condition that is settled before the fight does not swallow one that comes in it", () => {
  const porter = figured(build("fighter"));
  const settings = { party: [porter], foes: [monster("Guard")], choices: PRESETS["first-blood"] };
  expect(muster(demoEncounter(settings)).roster[0].creature.system.conditions).not.toEqual([]);
  let unpaid = 0;
  watch(settings, {
    turnEnd(_, who, own) {
      if (own && canAct({ creature: who }) && !has(who, "attackSpent") && !has(who, "surprised")) unpaid++;
    },
  });
  expect(unpaid).toBe(0);
});

test("nobody throws fire at a red dragon", () => {
  const wizard = hero("Wizard", 5, { int: 18, has: ["Fireball", "Magic Missile"] });
  expect(firstChoice(wizard, monster("Ogre"))).toBe("Fireball");
  expect(firstChoice(wizard, monster("Young Red Dragon"))).toBe("Magic Missile");
});

test("a ghoul uses the claws that paralyze", () => {
  expect(firstChoice(monster("Ghoul"), monster("Guard"))).toBe("Claws");
});

test("under Critical Damage, blood loss is stanched or runs its course, after a total loss too", () => {
  let leftBleeding = 0;
  const bleeder = creature("Page", { hp: 8, gear: ["Mace"] });
  bleeder.system.conditions.push({ id: "cut", key: "losingBlood", ends: "never", endsAt: null });
  const results = watch(
    { party: [bleeder], foes: [monster("Guard")], choices: CRITICAL },
    {
      aftermath(_, who) {
        if (has(who, "losingBlood") && !has(who, "dead")) leftBleeding++;
      },
    },
  );
  expect(results.filter(({ outcome }) => outcome === "loss").length).toBeGreaterThan(5);
  expect(leftBleeding).toBe(0);
});

test("under Critical Damage, a healer sees to a friend who is out cold", () => {
  const health = (spells) => {
    const page = creature("Page", { hp: 20 });
    page.system.attributes.hp.value = 0;
    const party = [hero("Cleric", 9, { has: spells, gear: ["Mace"], wis: 18 }), page];
    const results = watch({ party, foes: [monster("Guard")], choices: CRITICAL }, {});
    return results.filter(({ fates }) => fates[1].health > 0).length;
  };
  expect([health([]), health(["Healing Word"]) > 5]).toEqual([0, true]);
});
