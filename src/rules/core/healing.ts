import { activeBoons } from "../boons/circumstances";
import { isDead } from "../creature";
import type { Procedure } from "../engine/play";
import { t } from "../text";
import { healsPoorly } from "./body";

export interface Healing {
  actor: string;
  amount: number;
  temporary: boolean;
  /** What its dice would give at their lowest. */
  least?: number;
  /** The level of the spell, where it is magic. */
  magic?: number;
  divine?: boolean;
}

export const takeHealing: Procedure<Healing> = {
  kind: "healing",
  run(play, { actor, amount, temporary, least = amount, magic = 0, divine = false }) {
    const creature = play.creature(actor);
    if (isDead(creature)) return play.log?.say(creature, t("heal.dead"));
    if (!temporary) {
      const [blight] = activeBoons(creature, "noHealing");
      if (blight) return play.log?.say(creature, t("heal.barred", { name: blight.name }), "bad");
      const isSpoiled = least < amount && healsPoorly(creature);
      if (isSpoiled) play.log?.say(creature, t("heal.spoiled"), "warning");
      // An injury that the magic cures gives its maximum back first.
      if (magic > 0) for (const hook of play.rules.on.magicHealed) hook(play, creature, magic, divine);
      return play.rules.vitality.heal(play, creature, isSpoiled ? least : amount, magic);
    }
    // Temporary hit points do not add up: the larger amount stays.
    play.add(creature, "temp", Math.max(0, amount - creature.system.attributes.hp.temp), "healing");
    const text = t("heal.temporary", { amount: creature.system.attributes.hp.temp });
    play.log?.say(creature, text, "good", { veiled: t("heal.veiled") });
  },
};
