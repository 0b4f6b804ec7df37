import { activeBoons, says } from "../../boons/circumstances";
import { featureWithKey } from "../../catalog";
import { rollTest } from "../../core/check";
import { sayContested } from "../../core/contest";
import { isHeldInHand, meleeWeapons, wielded } from "../../core/hands";
import { sees } from "../../core/senses";
import { isBroken } from "../../core/trait-tools";
import { wield } from "../../core/weapon";
import type { Creature } from "../../creature";
import { succeeds } from "../../dice/margin";
import type { Play } from "../../engine/play";
import { abilityPart, checkBonus, proficiencyPart } from "../../figures";
import { findProperty, type ItemOf } from "../../items";
import type { Reaction, Ruleset } from "../../ruleset";
import { isObject } from "../../siege/data";
import { type Part, sumOf, type Text, t } from "../../text";
import { heldValue, type Landing } from "../../traits";
import type { Ability } from "../../vocabulary";
import { GUARDING, nimbleness, parryFeatures, shiftedToParry } from "./boons";
import { shieldOf } from "./points";

/** One way to turn a blow. `parts` are what the roll adds beyond what any roll of its kind does, and `bonus` is all of it. */
export interface Guarding {
  kind: "check" | "attack";
  ability: Ability;
  parts: Part[];
  bonus: Part[];
  with?: Text;
  item?: string;
}

function featBonuses(creature: Creature, melee: boolean): Part[] {
  const duelist = melee && featureWithKey(creature, "defensive-duelist");
  const isFencing = () =>
    meleeWeapons(creature).some(({ system }) => system.proficient && findProperty(system, "finesse"));
  return duelist && isFencing() ? [{ ...proficiencyPart(creature), label: duelist.name }] : [];
}

export function dodging(creature: Creature, melee: boolean): Guarding {
  const parts = [proficiencyPart(creature), ...nimbleness(creature), ...featBonuses(creature, melee)];
  const bonus = [...checkBonus(creature, "dex", undefined, ["proficient"]).parts, ...parts];
  return { kind: "check", ability: "dex", parts, bonus };
}

function withWeapon(creature: Creature, weapon: ItemOf<"weapon">, more: Part[]): Guarding {
  const { ability, toHit } = wield(creature, weapon);
  const parts = [...toHit, ...more];
  return { kind: "attack", ability, parts, bonus: parts, with: weapon.name, item: weapon._id };
}

const bestOf = (ways: Guarding[]) => ways.sort((a, b) => sumOf(b.bonus) - sumOf(a.bonus))[0];

/** With the best of its weapons and its shield. Teeth and claws do not parry, and only a shield stops a shot. */
export function parrying(creature: Creature, melee: boolean, rules: Ruleset): Guarding | undefined {
  const arms = meleeWeapons(creature).filter(
    (weapon) => weapon.system.category !== "natural" && !isBroken(weapon, rules),
  );
  const shield = shieldOf(creature);
  if (!shield && (!melee || arms.length === 0)) return undefined;
  const dual = arms.filter(isHeldInHand).length > 1 ? featureWithKey(creature, "dual-wielder") : undefined;
  const trained = melee && arms.length > 0 ? parryFeatures(creature) : [];
  const more = [
    ...nimbleness(creature),
    ...shiftedToParry(creature),
    ...featBonuses(creature, melee),
    ...trained.map(({ item, bonus }) => ({ label: item.name, value: bonus })),
    ...(dual ? [{ label: dual.name, value: 1 }] : []),
  ];
  const ways = melee ? arms.map((weapon) => withWeapon(creature, weapon, more)) : [];
  if (shield) {
    const isProficient = creature.kind === "npc" || creature.system.traits.armorProf.includes("shield");
    const parts = [abilityPart(creature, "str"), proficiencyPart(creature, isProficient ? 1 : 0), shield, ...more];
    ways.push({ kind: "attack", ability: "str", parts, bonus: parts, with: shield.label });
  }
  return bestOf(ways);
}

function canAnswer({ stage }: Play, defender: Creature, { swing, traits }: Landing): boolean {
  const isUnseen = !sees(defender, stage.find(swing.actor)) || heldValue(traits, "fromHiding") !== undefined;
  return !isUnseen && !swing.sure && !isObject(defender) && heldValue(traits, "afterFeint") !== defender.id;
}

function guard(id: "dodge" | "parry"): Reaction {
  const label = t(`reaction.${id}`);
  const waysOf = ({ rules }: Play, defender: Creature, { swing }: Landing) => ({
    dodge: dodging(defender, swing.melee),
    parry: parrying(defender, swing.melee, rules),
  });
  return {
    id,
    offer(play, defender, landing) {
      if (!canAnswer(play, defender, landing)) return undefined;
      const ways = waysOf(play, defender, landing);
      const way = ways[id];
      if (!way) return undefined;
      const needs = Math.max(1, landing.swing.total - sumOf(way.bonus));
      const isBest = way === bestOf([ways.dodge, ...(ways.parry ? [ways.parry] : [])]);
      return t(`armorPoints.${needs > 20 ? "hopeless" : isBest ? "mayMiss" : "needs"}`, { needs });
    },
    take(play, defender, landing) {
      const way = play.recall(id, waysOf(play, defender, landing)[id] ?? null);
      if (!way) return;
      const { kind, ability, parts } = way;
      const context = kind === "check" ? { facts: ["proficient"] } : { tags: ["melee" as const] };
      const roll = rollTest(
        play,
        { kind, creature: defender, ability, ...context },
        { key: id, label, parts, press: false },
      );
      for (const boon of activeBoons(defender, "ac", [GUARDING]))
        if (boon.entry && says(boon, GUARDING) && says(boon, "next")) play.expire(defender, boon.entry);
      const { swing } = landing;
      const isTurned = succeeds(roll, swing.total);
      const test = way.with ? t("condition.from", { text: label, source: way.with }) : label;
      sayContested(play, defender, roll, test, isTurned);
      if (isTurned) {
        swing.fails = label;
        landing.outcome = "miss";
        play.log?.say(defender, t("attack.after.miss"), "good");
      } else if (!roll.fails) swing.ac = Math.max(swing.ac, roll.total);
      const used = wielded(defender).find(({ _id }) => _id === way.item);
      if (used) for (const hook of play.rules.on.weaponUsed) hook(play, defender, used);
    },
  };
}

export const GUARDS = [guard("dodge"), guard("parry")];
