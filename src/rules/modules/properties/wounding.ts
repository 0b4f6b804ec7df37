import { mark } from "../../core/conditions";
import { attempt, fixedDc } from "../../core/contest";
import { takeDamage } from "../../core/damage";
import { type Move, why } from "../../core/moves";
import { named } from "../../core/trait-tools";
import { type Creature, condition, has, isDead } from "../../creature";
import type { Play } from "../../engine/play";
import type { Blow } from "../../ruleset";
import { t } from "../../text";
import type { Trait } from "../../traits";
import { aggravationIn } from "../aggravated-conditions";

type WoundCause = Pick<Blow, "type" | "critical" | "riders">;

export const wounding: Trait = {
  landed(_play, { riders }) {
    riders.push("wounding");
  },
};

function inflict(play: Play, creature: Creature, { type, critical, riders }: WoundCause): void {
  const aggravated = aggravationIn(riders);
  const source = named("wounding");
  const bleeds = !["construct", "elemental"].includes(creature.system.details.type.value);
  if (type === "slashing") mark(play, creature, "torn", { ends: "nextTurnEnd", aggravated }, source);
  else if (type === "bludgeoning") mark(play, creature, "dazed", { aggravated }, source);
  else if (type === "piercing" && bleeds && creature.inCombat)
    mark(play, creature, "gaping", { ends: "fightEnd", count: critical ? 2 : 1 }, source);
}

/** A critical brings the effect on at once, so a wound that it opens later does not bring it again. */
export function woundingOnCritical(play: Play, creature: Creature, blow: Blow): void {
  if (blow.critical && !isDead(creature) && blow.riders.includes("wounding")) inflict(play, creature, blow);
}

export function woundingOnWound(play: Play, creature: Creature, cause: WoundCause): void {
  if (!cause.critical && cause.riders.includes("wounding")) inflict(play, creature, cause);
}

/** Each rider is also the key of the mark that it leaves. */
const MISSILES = ["lodgedArrow", "lodgedWeapon", "lodgedFragment"] as const;

export function lodgeMissile(play: Play, creature: Creature, { riders }: WoundCause): void {
  const isShot = riders.includes("buckshot");
  const key = isShot ? "lodgedFragment" : MISSILES.find((missile) => riders.includes(missile));
  if (!key) return;
  const count = isShot
    ? play.rollTotal({ key: "fragments", actor: creature.id, label: named("buckshot"), count: 1, faces: 4 })
    : 1;
  mark(play, creature, key, { count });
}

export function missilesTear(play: Play, creature: Creature): true {
  const key = has(creature, "lodgedArrow") ? "lodgedArrow" : has(creature, "lodgedWeapon") && "lodgedWeapon";
  if (!key) return true;
  const label = t(`status.${key}`);
  const value = play.rollTotal({ key: "lodged", actor: creature.id, label, count: 1, faces: 4 });
  play.log?.say(creature, t("lodged.tears", { missile: label }), "bad", { total: value });
  play.next(
    takeDamage,
    { actor: creature.id, damage: [{ type: "piercing", value }], source: "", internal: true },
    "lodged",
  );
  return true;
}

const ARROW_DC = 10;

export const pullMissile: Move = {
  care: true,
  costs: ["action"],
  target: "any",
  variants: ({ target }) => ["lodgedArrow", "lodgedWeapon"].filter((key) => has(target, key)),
  forbids: ({ variant }) => (variant ? undefined : why("nothingLodged")),
  run(play, context) {
    const { target, variant } = context;
    const entry = condition(target, variant);
    if (!entry) return;
    const isClean = variant === "lodgedWeapon" || attempt(play, context, { using: ["med"] }, fixedDc(ARROW_DC)).success;
    play.remove(target, "conditions", entry, "medicine");
    play.log?.say(target, t(isClean ? "lodged.out" : "lodged.snaps"), isClean ? "good" : "bad");
    if (!isClean) mark(play, target, "lodgedFragment", { count: 1 });
  },
};
