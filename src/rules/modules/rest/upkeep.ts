import { rollTest, sayVerdict } from "../../core/check";
import { isOvernight, type Rest, termsOf } from "../../core/rest";
import { type Creature, condition } from "../../creature";
import type { Play } from "../../engine/play";
import { proficiencyPart } from "../../figures";
import { t } from "../../text";
import { hasLevel } from "../degradation/levels";
import { sleepsInHardArmor } from "./resting";

/** A magical shield mends as many points overnight as its bonus, unless it was destroyed. */
export function mendShields(play: Play, creature: Creature, { kind }: Rest): void {
  for (const { _id, name, type, system } of isOvernight(kind) ? creature.items : []) {
    const mended = type === "armor" && system.wear < system.ac ? Math.min(system.wear, system.magicBonus) : 0;
    if (mended === 0) continue;
    play.addToItem(creature, _id, "wear", -mended, "rest");
    play.log?.say(creature, t("rest.shieldMends", { item: name, points: mended }), "good");
  }
}

/** A frayed string has to be waxed every night, or it grows more likely to snap. */
export function waxStrings(play: Play, creature: Creature, { kind, day }: Rest): void {
  for (const { _id, name, type, system } of isOvernight(kind) ? creature.items : []) {
    if (type !== "weapon" || !hasLevel(system, "stringFray") || system.unstrung || hasLevel(system, "broken")) continue;
    const [dc, worsens] = hasLevel(system, "stringSnap") ? [12, 2] : [10, 1];
    const test = t("rest.waxing", { item: name });
    const parts = [proficiencyPart(creature, Number(creature.system.traits.tools.includes("carpenter")))];
    const roll = rollTest(
      play,
      { kind: "check", creature, ability: "dex" },
      { label: test, key: `wax${day}${_id}`, parts, press: false },
    );
    sayVerdict(play, creature, roll, { test, dc, success: roll.total >= dc });
    if (roll.total < dc) play.patchItem(creature, _id, { unwaxed: system.unwaxed + worsens }, "rest");
  }
}

/** Armor taken off for the night starts its hours afresh in the morning. */
export function shedBurden(play: Play, creature: Creature, rest: Rest): void {
  const isOff = rest.armorOff ?? !sleepsInHardArmor(creature, rest);
  const burden = condition(creature, "burdened");
  if (burden && termsOf(play.rules, rest.kind).needsSleep && isOff) play.expire(creature, burden);
}
