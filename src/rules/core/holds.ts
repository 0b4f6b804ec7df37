import {
  abilityModifier,
  type Condition,
  type Creature,
  condition,
  entriesOf,
  has,
  isFelled,
  markFrom,
} from "../creature";
import type { Play, Procedure } from "../engine/play";
import { itemById } from "../items";
import { t } from "../text";
import { conditionThat, isImmune } from "./conditions";
import { loseHitPoints } from "./hit-points";
import { dropToZero } from "./life";

/** What a grip, or a weapon wound round a limb, puts on its victim. Each names the holder, and the weapon if any. */
const isHold = (key: string) =>
  ["grappled", "restrained", "pinned", "gagged", "suffocating"].includes(key) || key.startsWith("snared");

/** What holding someone puts on the holder. */
const HOLDER_MARKS = ["holding", "stealthHold", "bodyShielded"];

export function heldBy(victim: Creature, holder: Creature, key: string): Condition | undefined {
  return markFrom(victim, key, holder.id);
}

export function snares(victim: Creature): Condition[] {
  return victim.system.conditions.filter(({ key }) => key.startsWith("snared"));
}

export function isRestrained(creature: Creature): boolean {
  return ["restrained", "snaredAll", "snaredBody", "snaredLegs"].some((key) => has(creature, key));
}

/** `loose` is for a thrown weapon, which holds by itself. */
export function takeHold(
  play: Play,
  holder: Creature,
  victim: Creature,
  key: string,
  { item = "", loose = false, count = 0, source = "" } = {},
): void {
  if (victim.system.conditions.some((entry) => entry.key === key && entry.other === holder.id && entry.item === item))
    return;
  if (isImmune(victim, key)) return;
  play.addCondition(victim, key, "hold", { other: holder.id, item, count, source });
  play.log?.say(victim, t("hold.taken", { status: t(`status.${key}`), name: holder.name }), "bad", { offer: "held" });
  const grip = holder.system.conditions.find(
    (entry) => entry.key === "holding" && entry.other === victim.id && entry.item === item,
  );
  // A tighter hold rests on the first, which cannot then be undone from under it.
  if (grip) play.use(grip);
  else if (!loose) play.addCondition(holder, "holding", "hold", { other: victim.id, item });
}

/** Ends one grip: the bare hand's, or with `item` that weapon's. Either creature may have left the world. */
export function letGo(play: Play, holderId: string, victimId: string, item = ""): void {
  const [holder, victim] = [play.stage.find(holderId), play.stage.find(victimId)];
  const held =
    victim?.system.conditions.filter((entry) => isHold(entry.key) && entry.other === holderId && entry.item === item) ??
    [];
  if (victim && held.length > 0) {
    for (const entry of held) play.remove(victim, "conditions", entry, "released");
    play.log?.say(victim, t("hold.freed"), "good");
  }
  for (const entry of holder?.system.conditions.filter(
    ({ key, other }) => HOLDER_MARKS.includes(key) && other === victimId,
  ) ?? []) {
    if (holder && entry.item === item) play.remove(holder, "conditions", entry, "released");
  }
}

/** Ends every grip that it has by this weapon. */
export function letGoWith(play: Play, holder: Creature, weapon: string): void {
  for (const { other, item } of entriesOf(holder, "holding")) if (item === weapon) letGo(play, holder.id, other, item);
}

/** A grip ends when its holder can no longer keep it, or when the hold was taken off its victim by hand. */
export function dropLostHolds(play: Play, holder: Creature): void {
  if (!has(holder, "holding")) return;
  const isUnable = conditionThat(holder, "incapacitates") !== undefined;
  for (const { key, other, item } of [...holder.system.conditions]) {
    if (key !== "holding") continue;
    const victim = play.stage.find(other);
    const stillHeld = victim?.system.conditions.some(
      (entry) => entry.other === holder.id && (entry.key === "grappled" || entry.key.startsWith("snared")),
    );
    const weapon = itemById(holder, item);
    const disarmed = item !== "" && !(weapon?.type === "weapon" && weapon.system.equipped);
    if (isUnable || !stillHeld || disarmed) letGo(play, holder.id, other, item);
  }
}

/** An undo can bring back part of a hold whose grapple has since ended. */
export function dropStrayHolds(play: Play, creature: Creature): void {
  const { conditions } = creature.system;
  const strays = conditions.filter(({ key, other, item, manual, origin }) => {
    if (manual || origin) return false;
    const base = HOLDER_MARKS.includes(key) ? "holding" : isHold(key) ? "grappled" : undefined;
    return base && other && !item && !conditions.some((entry) => entry.key === base && entry.other === other);
  });
  for (const entry of strays) play.remove(creature, "conditions", entry, "released");
}

/** Being forced apart ends every bare-handed grip that a creature has or is in. */
export function breakGrapples(play: Play, creature: Creature): void {
  for (const { key, other, item } of [...creature.system.conditions]) {
    if (item || !other) continue;
    if (key === "holding") letGo(play, creature.id, other);
    if (key === "grappled") letGo(play, other, creature.id);
  }
}

/** A choking creature lasts as many of its turns as its Constitution modifier, and at least one. */
export const chokeTurn: Procedure<{ actor: string }> = {
  kind: "chokeTurn",
  consequence: true,
  run(play, { actor }) {
    const creature = play.creature(actor);
    const entry = condition(creature, "suffocating");
    const { hp } = creature.system.attributes;
    if (!entry || isFelled(creature)) return;
    const left = Math.max(1, abilityModifier(creature, "con")) - entry.count;
    play.patch(creature, "conditions", entry, { count: entry.count + 1 }, "turn");
    if (left > 0) return play.log?.say(creature, t("hold.choking", { count: left }), "grave");
    loseHitPoints(play, creature, hp.value + hp.temp, "suffocation");
    dropToZero(play, creature, false);
  },
};
