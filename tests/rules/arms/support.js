import { presentAc } from "../../../src/rules/core/armor-class.ts";
import { camp, creature, d20, english, item } from "../support/index.js";

const HP = 200;

/** Rules that roll dice of their own on a hard hit, and have their own tests. */
const QUIET = { "critical-hits": false, injuries: false, wounds: false, "combat-conditions": false };

/** A pack's item with one property set to `value`, or stripped where that is undefined. */
export function withProperty(name, key, value, changes) {
  const gear = item(name, changes);
  const others = gear.system.properties.filter((property) => property.key !== key);
  gear.system.properties = value === undefined ? others : [...others, { key, value }];
  return gear;
}

/**
 * Hero, Foe and Other have AC 10 and 10 in every ability. They attack at +2, so a d20 of 8 hits, 13 hits by 5 and 18
 * is exceptional. `attack` is Hero's, with the first of `gear`.
 */
export function duel(gear, { hero: own, foe: theirs, rules, peace = false } = {}) {
  const [table, hero, foe, other] = camp(
    creature("Hero", { hp: HP, ...own, gear: [gear].flat() }),
    creature("Foe", { hp: HP, ...theirs }),
    creature("Other", { hp: HP }),
    { rules: { ...QUIET, ...rules } },
  );
  if (!peace) table.startCombat();
  const weapon = hero.data.items[0]?.name;
  return {
    table,
    hero,
    foe,
    other,
    attack: (dice = [], { at = foe, using = weapon, ...more } = {}) => table.attack(hero, using, at, { dice, ...more }),
    act: (move, dice = [], more = {}) => table.act(hero, move, { dice, ...more }),
    /** Hero's first item, as it now stands. */
    held: () => hero.item(weapon).system,
    lost: (seat = foe) => HP - seat.hp,
    acOf: (seat) => presentAc(seat.data, seat.figures.defense, table.rules).total,
  };
}

/** An NPC that was given no ammunition, and so shoots freely. */
export const SHOOTER = { kind: "npc", str: 14 };

/** Hits by 5, and winds the weapon round Foe. */
export function snare({ attack }, place, damage = [], more = {}) {
  return attack([d20(13), damage, d20(10)], { choices: [place], ...more });
}

export const outcome = ({ lines }) => lines.find((line) => /^(Miss|Hit|Exceptional hit|Critical hit)/.test(line));

/** The reason alone from "Hero cannot use it: reason.", or "allowed". */
export async function ruling(attempt) {
  try {
    await attempt;
    return "allowed";
  } catch (error) {
    if (!error.reason) throw error;
    return english(error.reason.with?.why ?? error.reason);
  }
}

export const buttons = ({ steps }) => steps.flatMap(({ ask }) => ask?.options ?? []).map(({ label }) => english(label));

/** The weapon's sacrifices that the cards still offer. */
export const sacrifices = ({ steps }) =>
  steps
    .flatMap((step) => step.twists ?? [])
    .filter(({ inspired }) => !inspired)
    .map(({ label }) => english(label));

/** Every word that the table's cards show, their sums and buttons included. */
export function wording(table) {
  const texts = [...table.history.values()]
    .flatMap(({ steps }) => steps)
    .flatMap(({ notes, ask }) => [
      ...notes.flatMap(({ text, sum }) => [
        text,
        ...(sum ? [sum, ...sum.parts, ...(sum.edges ?? [])].map(({ label }) => label) : []),
      ]),
      ...(ask?.options ?? []).flatMap(({ label, hint }) => [label, hint]),
    ]);
  return texts.filter(Boolean).map(english).join("\n");
}
