import { itemKey } from "../../catalog";
import { DAY, HOUR, MINUTE } from "../../core/clock";
import { condition, has } from "../../creature";
import type { Points } from "../../points";
import { t } from "../../text";

/** Hours for which healing past the maximum stays, as temporary hit points. */
const OVERFLOWS = new Map([
  ["potion-of-superior-healing", 8],
  ["potion-of-supreme-healing", 24],
]);

export const POTION_HOOKS: Partial<Points> = {
  // The healing comes in a later step, which does not know its source, so a mark carries the word.
  powerUsed(play, { item, targets }) {
    const { now } = play.stage;
    const key = itemKey(item);
    const hours = OVERFLOWS.get(key);
    for (const drinker of targets.map((id) => play.creature(id))) {
      if (hours) play.addCondition(drinker, "brimming", "magic", { count: hours, endsAt: now + MINUTE });
      if (key !== "potion-of-vitality") continue;
      play.removeCondition(drinker, "vital", "magic");
      play.addCondition(drinker, "vital", "magic", { endsAt: now + DAY });
      play.log?.say(drinker, t("mark.vital"), "good");
    }
  },

  healed(play, creature, amount) {
    const hours = condition(creature, "brimming")?.count;
    if (!hours) return;
    play.removeCondition(creature, "brimming", "healing");
    const { value, max, temp } = creature.system.attributes.hp;
    const spare = amount - (max - value);
    if (spare <= temp) return;
    play.add(creature, "temp", spare - temp, "healing");
    play.removeCondition(creature, "overflowing", "healing");
    play.addCondition(creature, "overflowing", "healing", { count: spare, endsAt: play.stage.now + hours * HOUR + 1 });
    play.log?.say(creature, t("crafts.overflows", { amount: spare, hours }), "good", { veiled: t("heal.veiled") });
  },

  // A second before the mark would run out by itself. More than it gave are from another source, and stay.
  nextDue(creature) {
    const entry = condition(creature, "overflowing");
    if (!entry?.endsAt) return [];
    return [
      {
        at: entry.endsAt - 1,
        run(play) {
          const { temp } = creature.system.attributes.hp;
          play.expire(creature, entry);
          if (temp === 0 || temp > entry.count) return;
          play.add(creature, "temp", -temp, "timeUp");
          play.log?.say(creature, t("crafts.overflowEnds"));
        },
      },
    ];
  },

  restBegins(_play, creature, rest) {
    if (has(creature, "vital")) rest.bestDice = t("status.vital");
  },
};
