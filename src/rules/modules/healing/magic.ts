import { easeExhaustion, exhaustionFloor } from "../../core/exhaustion";
import type { Move } from "../../core/moves";
import { type Creature, isDead } from "../../creature";
import type { Play, Procedure } from "../../engine/play";
import { t } from "../../text";
import { closeWounds } from "../wounds/open-wounds";
import { isAlive } from "./treatment";

const CLOSES_WOUNDS_FROM = 5;
const REGENERATE = 7;

/** How many wounds a great healing closes is the GM's to say, so the button comes back after each. */
export const magicClosesWound: Procedure<{ actor: string; turn: string }> = {
  kind: "magicClosesWound",
  run(play, input) {
    const creature = play.creature(input.actor);
    if (creature.system.wounds.open.length === 0 || isDead(creature) || input.turn !== play.stage.turn) return;
    const options = [{ id: "close", label: t("care.closeWound"), hint: t("choice.gmsCall") }];
    if (play.choose({ key: "close", actor: null, label: creature.name, options, optional: true }) !== "close") return;
    closeWounds(play, creature, 1, "magic");
    play.next(magicClosesWound, input);
  },
};

export function offerToCloseWounds(play: Play, creature: Creature, level: number): void {
  if (level >= CLOSES_WOUNDS_FROM) play.next(magicClosesWound, { actor: creature.id, turn: play.stage.turn });
}

export function regenerate(play: Play, target: Creature): void {
  const held = exhaustionFloor(target, play.rules);
  closeWounds(play, target, Infinity, "magic");
  play.add(target, "closed", -target.system.wounds.closed, "magic");
  // The level that too many closed wounds held goes with them.
  easeExhaustion(play, target, held - exhaustionFloor(target, play.rules), "magic");
}

/** What a healing spell does beyond its hit points. `amount` is its level. */
export const healingMagic: Move = {
  costs: ["action"],
  care: true,
  target: "any",
  variants: () => ["divineMagic", "otherMagic", "regenerate"],
  amount: () => ({ min: 1, max: 9, initial: 1 }),
  forbids: isAlive,
  run(play, { target, variant, amount }) {
    const level = variant === "regenerate" ? Math.max(REGENERATE, amount) : amount;
    play.log?.say(target, t("care.magic", { level }), "good");
    if (variant === "regenerate") regenerate(play, target);
    for (const hook of play.rules.on.magicHealed) hook(play, target, level, variant !== "otherMagic");
  },
};
