import { endConditions } from "../../core/conditions";
import { atPeace, type Move, why } from "../../core/moves";
import { type Creature, condition } from "../../creature";
import { itemsOfType } from "../../items";
import { SLOT_KEYS } from "../../powers/data";
import { powerFigures } from "../../powers/figures";
import type { PowerPlan } from "../../powers/plan";
import { slotsOf } from "../../powers/slots";
import { readItem } from "../../reading";
import type { RuleModule } from "../../ruleset";
import { t } from "../../text";
import { DAMAGE_TYPES, isOneOf } from "../../vocabulary";
import { dawnClock, emptiedSlots, lentSlots, noteEmptiedSlots } from "./item-slots";
import { HIGHEST_SPELL, MODE } from "./limits";

const CIRCLES = [
  { level: 4, casters: 3, components: "uncommon" },
  { level: 6, casters: 10, components: "rare" },
  { level: 9, casters: 30, components: "veryRare" },
] as const;

function highSpells(creature: Creature) {
  const spells = creature.kind === "character" ? itemsOfType(creature, "spell") : [];
  return spells.filter(({ system }) => system.level > HIGHEST_SPELL && system.preparation !== "innate");
}

/** A high spell that is paid for by no slot. */
const isRite = ({ user, item, slot, anchor }: PowerPlan) =>
  !slot && !anchor && highSpells(user).some(({ _id }) => _id === item._id);

const gatherCircle: Move = {
  costs: [],
  variantGroup: "hardGrit.circle",
  variants: () => CIRCLES.map(({ components }) => components),
  forbids: (context) => atPeace(context) ?? (highSpells(context.actor).length > 0 ? undefined : why("noHighSpell")),
  run(play, { actor, variant }) {
    const { level, components } = CIRCLES.find((circle) => circle.components === variant) ?? CIRCLES[0];
    play.expireCondition(actor, "ritualCircle");
    play.addCondition(actor, "ritualCircle", "cast", { count: level, untilRest: true });
    play.log?.say(actor, t("hardGrit.gathers", { circle: t(`hardGrit.circle.${components}`) }));
  },
};

export const highMagic: RuleModule = {
  id: "high-magic",
  default: false,
  requires: [MODE],
  moves: { gatherCircle },
  on: {
    read(creature, into) {
      if (creature.kind !== "character") return;
      const own = slotsOf({ ...creature, reading: into });
      for (const level of lentSlots(creature)) {
        const pool = own[level - 1];
        if (pool) into.slots = { ...into.slots, [pool.key]: ++pool.max };
      }
      for (const { _id, system } of highSpells(creature)) {
        const { attack, save, amounts } = system.power;
        const harms =
          (attack !== "none" || save !== "none") &&
          amounts.some(({ types }) => types.some((type) => isOneOf(DAMAGE_TYPES, type)));
        readItem(into, _id, { idle: undefined, ritual: !harms });
      }
    },
    slotSpent: noteEmptiedSlots,
    settle: noteEmptiedSlots,
    slotsWithheld: (creature, key) => emptiedSlots(creature, key).length,
    nextDue: dawnClock,
    gauges(creature) {
      const value = emptiedSlots(creature).length;
      return value > 0 ? [{ label: t("hardGrit.slotsAtDawn"), value }] : [];
    },
    forbidsPower(_stage, plan) {
      const needed = plan.item.type === "spell" ? plan.item.system.level : 0;
      if (!isRite(plan) || (condition(plan.user, "ritualCircle")?.count ?? 0) >= needed) return undefined;
      return why("noCircle", { casters: CIRCLES.find(({ level }) => level >= needed)?.casters ?? 0 });
    },
    powerUsed(play, plan) {
      if (isRite(plan)) play.removeCondition(plan.user, "ritualCircle", "cast");
    },
    turnStart(play, creature) {
      const level = condition(creature, "concentrating")?.origin?.level ?? 0;
      const key = SLOT_KEYS[level - 1];
      if (creature.kind !== "character" || level <= HIGHEST_SPELL || !key) return;
      if (creature.system.spells[key].spent > 0 && !lentSlots(creature).includes(level))
        endConditions(play, creature, (entry) => entry.key === "concentrating");
    },
  },
};

export const spellcastingLimits: RuleModule = {
  id: "spellcasting-limits",
  default: false,
  requires: [MODE],
  on: {
    read(creature, into) {
      for (const spell of creature.kind === "character" ? itemsOfType(creature, "spell") : []) {
        const { ability } = powerFigures(creature, spell);
        const score = 10 + spell.system.level;
        if (creature.system.abilities[ability].value < score && !into.items[spell._id]?.idle)
          readItem(into, spell._id, {
            ritual: false,
            idle: why("lowScore", { ability: t(`ability.${ability}`), score }),
          });
      }
    },
  },
};
