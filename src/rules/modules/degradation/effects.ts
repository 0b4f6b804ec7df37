import { figureIn, named, workingProperty } from "../../core/trait-tools";
import type { WeaponUse } from "../../core/weapon";
import { stackEdges } from "../../dice/d20";
import type { Play } from "../../engine/play";
import type { WeaponData } from "../../items";
import { t } from "../../text";
import type { Held, Setup, Swing, Trait } from "../../traits";
import type { PropertyKey } from "../../vocabulary";
import { breakWeapon, findWeapon, hasLevel, type Level, levelOf, levelsOf } from "./levels";

const LOST_AT: Partial<Record<PropertyKey, Level>> = {
  brutal: "dulled",
  critical: "dulled",
  vicious: "dulled",
  sharp: "chipped",
  sundering: "chipped",
  wounding: "chipped",
  bypass: "cracked",
  defensive: "cracked",
};

export function isLost(weapon: WeaponData, key: PropertyKey): boolean {
  const level = LOST_AT[key];
  return level !== undefined && hasLevel(weapon, level);
}

const SMALLER_DIE: Record<number, number> = { 20: 12, 12: 10, 10: 8, 8: 6, 6: 4, 4: 2 };

const label = (level: Level) => t(`degradation.${level}`);

function stringMisfire(weapon: WeaponData): number {
  return (hasLevel(weapon, "stringSnap") ? 5 : 2) + weapon.unwaxed;
}

export function levelTraits({ item: { system }, order }: Setup, into: Held[]): void {
  for (const level of levelsOf(system).slice(1, system.degradation + 1)) {
    const value = level === "stringFray" ? String(stringMisfire(system)) : order.maneuver;
    into.push({ key: level, value: value ?? "" });
  }
}

/** Only the worst level breaks the weapon, and not where Fragile has: one roll must not cost a stack two. */
function giveWay(play: Play, { actor, natural }: Swing, weapon: WeaponUse, level: Level): void {
  const owner = play.creature(actor);
  const item = findWeapon(owner, weapon.item);
  if (!item || levelOf(item.system) !== level) return;
  if (natural > figureIn(workingProperty(item, "fragile", play.rules))) breakWeapon(play, owner, weapon, label(level));
}

export const LEVEL_TRAITS: Record<string, Trait> = {
  dulled: { rerolls: (dice) => dice.reroll(label("dulled"), ({ result, faces }) => result === faces) },
  chipped: {
    prepare({ weapon, item }) {
      const [term] = weapon.damage;
      // Nothing impairs a masterwork weapon's damage die.
      if (!term || item.system.masterwork > 0) return;
      const dice = term.formula.dice.map((die) => ({ ...die, faces: SMALLER_DIE[die.faces] ?? die.faces }));
      Object.assign(term, { formula: { ...term.formula, dice }, source: label("chipped") });
    },
  },
  cracked: {
    rerolls: (dice) => dice.keepWorse(label("cracked")),
    rolled(play, [swing], weapon) {
      if (swing?.natural === 1) giveWay(play, swing, weapon, "cracked");
    },
  },
  /** The value is the maneuver used, if any. Every one but a plain off-hand blow is more than the weapon can bear. */
  splintered: {
    rolled(play, [swing], weapon, maneuver) {
      const isForced = maneuver !== "" && maneuver !== "offHand";
      if (swing && (swing.natural <= 10 || isForced)) giveWay(play, swing, weapon, "splintered");
    },
  },
  stringFray: {
    rolled(play, swings, weapon, value) {
      const [first] = swings;
      for (const swing of swings) swing.blunted = label("stringFray");
      if (!first || first.natural > Number(value)) return;
      for (const swing of swings) swing.fails = named("misfire");
      const owner = play.creature(first.actor);
      play.patchItem(owner, weapon.item, { unstrung: true }, "broke");
      play.log?.say(owner, t("gear.stringSnaps", { item: weapon.name }), "grave");
    },
    forbids: ({ item }) => (item.system.unstrung ? t("illegal.unstrung") : undefined),
  },
  stringSnap: {
    rolled(_play, swings, { range }) {
      for (const swing of swings) if (swing.distance > range.normal) swing.fails ??= label("stringSnap");
    },
  },
  frameDamage: {
    rolled(play, [swing], weapon) {
      if (!swing || swing.natural > 10 || stackEdges(swing.edges, play.rules).sign >= 0) return;
      breakWeapon(play, play.creature(swing.actor), weapon, label("frameDamage"));
    },
  },
};
