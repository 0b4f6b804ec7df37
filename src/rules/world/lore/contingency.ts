import { itemKey } from "../../catalog";
import { DAY } from "../../core/clock";
import { endConditions } from "../../core/conditions";
import { type Move, why } from "../../core/moves";
import { type Creature, entriesOf } from "../../creature";
import type { Play, Procedure } from "../../engine/play";
import { itemById, itemsOfType } from "../../items";
import { deliverPower } from "../../powers/deliver";
import { sustain } from "../../powers/lasting";
import { powerOrder, sketchPower, slotsFor } from "../../powers/plan";
import { spendSlot } from "../../powers/slots";
import { asRevised } from "../../reading";
import { t } from "../../text";
import { DAMAGE_TYPES, isOneOf } from "../../vocabulary";
import { type Casting, offer } from "./spell-tools";

/** As a ritual a spell takes no slot, and so is worked out at its own level. */
const onItself = ({ stage }: Play, caster: Creature, spell: string) =>
  sketchPower(stage, powerOrder(caster, spell, { targets: [caster.id], slot: "ritual" }));

/** Prepared spells that its caster could take for its own good, and has a slot for. */
function storable(play: Play, caster: Creature, levels: number) {
  return itemsOfType(caster, "spell").flatMap((stored) => {
    const spell = asRevised(caster, stored, play.rules);
    const { level, preparation, power } = spell.system;
    const [slot] = slotsFor(caster, spell);
    const isReady = preparation !== "unprepared" && !caster.reading?.items[spell._id]?.idle;
    const isForSelf = power.target === "self" || (power.target === "creatures" && power.save === "none");
    const harms = power.attack !== "none" || power.amounts.some(({ types }) => isOneOf(DAMAGE_TYPES, types[0]));
    const isItself = itemKey(spell) === "lesser-contingency";
    if (!slot || level > levels || !isReady || !isForSelf || harms || isItself) return [];
    return { id: spell._id, spell, slot, label: t("casting.store", { name: spell.name }) };
  });
}

export const storeSpell: Procedure<{ actor: string; levels: number; endsAt: number }> = {
  kind: "storeSpell",
  run(play, { actor, levels, endsAt }) {
    const caster = play.creature(actor);
    const chosen = offer(play, actor, caster.name, storable(play, caster, levels));
    if (!chosen) return;
    const { spell, slot } = chosen;
    const left = levels - spell.system.level;
    spendSlot(play, caster, slot);
    play.addCondition(caster, "spellStored", "cast", { item: spell._id, endsAt });
    play.log?.say(caster, t("casting.stored", { name: spell.name, left }), "good");
    play.next(storeSpell, { actor, levels: left, endsAt });
  },
};

function forgetStored(play: Play, caster: Creature): void {
  endConditions(play, caster, ({ key }) => key === "spellStored");
}

export const beginContingency: Casting = (play, { user, delivery }) => {
  forgetStored(play, user);
  play.next(storeSpell, { actor: user.id, levels: delivery.level, endsAt: play.stage.now + DAY });
};

/** It was paid for when it was stored, and needs no word or gesture. */
export const releaseSpell: Procedure<{ actor: string; spell: string }> = {
  kind: "releaseSpell",
  run(play, { actor, spell }) {
    const caster = play.creature(actor);
    const plan = onItself(play, caster, spell);
    const { item, targets, terms, delivery } = plan;
    play.log?.say(caster, t("power.cast", { name: item.name }));
    for (const hook of play.rules.on.powerUsed) hook(play, plan);
    delivery.anchor = sustain(play, caster, item, delivery, targets);
    play.next(deliverPower, { actor, targets: plan.shotsAt, terms, delivery });
  },
};

const storedIn = (caster: Creature) => entriesOf(caster, "spellStored").filter(({ item }) => itemById(caster, item));

export const releaseContingency: Move = {
  costs: ["reaction"],
  forbids: ({ actor }) => (storedIn(actor).length > 0 ? undefined : why("nothingStored")),
  run(play, { actor }) {
    for (const { id, item } of storedIn(actor)) play.next(releaseSpell, { actor: actor.id, spell: item }, id);
    forgetStored(play, actor);
  },
};
