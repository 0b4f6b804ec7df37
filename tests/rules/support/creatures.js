import { packItem } from "../../../packs/index.ts";
import { blankCreatureData } from "../../../src/rules/blank.ts";
import { applyBuild } from "../../../src/rules/build.ts";
import { ABILITIES } from "../../../src/rules/vocabulary.ts";

function merge(into, changes) {
  for (const [key, value] of Object.entries(changes)) {
    if (value?.constructor === Object && into[key]) merge(into[key], value);
    else into[key] = value;
  }
  return into;
}

/** A pack's item, worn or wielded, with `changes` merged into its data. */
export function item(name, changes = {}) {
  const { _id, type, system, name: title } = packItem(name);
  if ("equipped" in system) system.equipped = true;
  return { _id, name: title, type, system: merge(system, changes) };
}

/**
 * A snapshot. Ability scores go by their keys (`con: 14`), `gear` takes names or items, and `system` is merged in
 * last for whatever has no shorthand. `hp` is the maximum, and `hurtTo` what is left of it.
 */
export function creature(name, options = {}) {
  const { kind = "character", hp = 10, hurtTo = hp, level = 1, exhaustion = 0, gear = [], hidden = false } = options;
  const { cr = 0, important = false, type = "humanoid", saves = [], skills = {}, resists = [] } = options;
  const system = merge(blankCreatureData(), {
    attributes: { hp: { value: hurtTo, max: hp }, exhaustion },
    details: { level, cr, important, type: { value: type } },
    traits: { dr: { value: resists } },
  });
  for (const key of ABILITIES) system.abilities[key] = { value: options[key] ?? 10, proficient: +saves.includes(key) };
  for (const [key, value] of Object.entries(skills)) system.skills[key].value = value;
  merge(system, options.system ?? {});
  const items = gear.map((entry) => (typeof entry === "string" ? item(entry) : entry));
  const made = { id: name, name, kind, system, items, statuses: [], inCombat: false, hidden };
  const typed = system.attributes.hp.max;
  applyBuild(made);
  if (options.hurtTo === undefined && system.attributes.hp.max !== typed)
    system.attributes.hp.value = system.attributes.hp.max;
  return made;
}

const preset =
  (usualName, usual) =>
  ({ name = usualName, ...options } = {}) =>
    creature(name, { ...usual, ...options });

/** AC 15, Wound Threshold 14, wound limit 5, and +4 on a Confirmation Roll. */
export const brenna = preset("Brenna", {
  level: 5,
  con: 14,
  dex: 14,
  hp: 44,
  gear: ["Aketon", "Coat of Plates", "Chain Shirt", "Chain Coif"],
});

/** AC 10, Wound Threshold 14, wound limit 4, a d8 Hit Die, and +2 on a Confirmation Roll. */
export const ada = preset("Ada", { level: 4, con: 14, hp: 30 });

/** AC 10 and Wound Threshold 12. Attacks at +2 and adds nothing to damage; the Mace deals 1d8 bludgeoning. */
export const bandit = preset("Bandit", { kind: "npc", hp: 30, gear: ["Mace", "Longsword", "Shortbow"] });
