import { rollTest } from "../../core/check";
import { mark } from "../../core/conditions";
import { sayContested } from "../../core/contest";
import { meleeWeapons } from "../../core/hands";
import { type Move, moveName } from "../../core/moves";
import { lean } from "../../core/trait-tools";
import { UNARMED, weaponOf, wield } from "../../core/weapon";
import { type Creature, condition, has } from "../../creature";
import type { Situation } from "../../dice/d20";
import type { Play } from "../../engine/play";
import type { Points } from "../../points";
import { sumOf, t } from "../../text";
import type { Trait } from "../../traits";

const OPENINGS = ["takingAim", "feintWon"] as const;
type Opening = (typeof OPENINGS)[number];

/** An action is paid for before anyone knows what it is. So each puts an opening in doubt, with a count of 1, until an attack clears it. */
function setDoubt(play: Play, creature: Creature, key: Opening, count: 0 | 1): void {
  const entry = condition(creature, key);
  if (entry && entry.count !== count) play.tick(creature, entry, { count });
}

function rollMelee(play: Play, creature: Creature, key: string, situation?: Situation) {
  const [{ ability, toHit }] = [
    wield(creature, weaponOf(creature, UNARMED, play.rules)),
    ...meleeWeapons(creature).map((weapon) => wield(creature, weapon)),
  ].sort((a, b) => sumOf(b.toHit) - sumOf(a.toHit)) as [ReturnType<typeof wield>];
  const more = { key, label: moveName("opposedFeint"), parts: toHit, situation };
  return rollTest(play, { kind: "attack", creature, ability, tags: ["melee"] }, more);
}

export const OPENING_MOVES: Record<string, Move> = {
  takeAim: {
    costs: ["action"],
    run(play, { actor }) {
      play.expireCondition(actor, "takingAim");
      mark(play, actor, "takingAim", { ends: "fightEnd" });
    },
  },
  opposedFeint: {
    costs: ["bonus"],
    target: "other",
    run(play, { actor, target, order }) {
      const test = moveName("opposedFeint");
      const roll = rollMelee(play, actor, "feint", order.situation);
      const answer = rollMelee(play, target, "resist");
      const wins = roll.total > answer.total;
      play.log?.say(target, t("armorPoints.readsFeint"), undefined, { total: answer.total, sum: answer.sum() });
      sayContested(play, actor, roll, test, wins);
      if (!wins) return;
      play.expireCondition(actor, "feintWon");
      mark(play, actor, "feintWon", { ends: "fightEnd", other: target.id });
    },
  },
};

export const OPENING_TRAITS: Record<string, Trait> = {
  afterAim: {
    aim: (aiming) => lean(aiming, t("status.takingAim"), 1),
    pay: (play, { attacker }) => play.expireCondition(attacker, "takingAim"),
  },
  /** The value is the foe who cannot answer it. */
  afterFeint: { pay: (play, { attacker }) => play.expireCondition(attacker, "feintWon") },
  keepsFeint: { pay: (play, { attacker }) => setDoubt(play, attacker, "feintWon", 0) },
};

export const OPENING_HOOKS: Partial<Points> = {
  attackTraits({ attacker, weapon, order }, into) {
    if (condition(attacker, "takingAim")?.count === 0) into.push({ key: "afterAim", value: "" });
    // Attacking ends its hiding, before the target is asked.
    if (has(attacker, "hiding")) into.push({ key: "fromHiding", value: "" });
    const feint = condition(attacker, "feintWon");
    if (feint?.count !== 0) return;
    if (weapon.melee && order.targets.includes(feint.other)) into.push({ key: "afterFeint", value: feint.other });
    else if (!weapon.spell) into.push({ key: "keepsFeint", value: "" });
  },
  beforeAction(play, creature) {
    for (const key of OPENINGS)
      if (condition(creature, key)?.count) play.expireCondition(creature, key);
      else setDoubt(play, creature, key, 1);
    return true;
  },
  powerUsed(play, { user, item, strikes }) {
    if (strikes.length > 0) setDoubt(play, user, "feintWon", 0);
    if (strikes.length > 0 || item.system.power.attack !== "none") setDoubt(play, user, "takingAim", 0);
  },
  settle(play, creature) {
    for (const key of OPENINGS) if (condition(creature, key)?.count) play.expireCondition(creature, key);
  },
};
