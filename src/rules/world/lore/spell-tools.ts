import { wordsIn } from "../../boons/held";
import type { Condition, Creature } from "../../creature";
import { parseFormula } from "../../dice/formula";
import type { Play, Procedure } from "../../engine/play";
import type { AmountType } from "../../powers/data";
import { deliverPower } from "../../powers/deliver";
import type { PowerPlan } from "../../powers/plan";
import type { Delivery, Term } from "../../powers/working";
import { type Text, t } from "../../text";

/** What a spell does once it is paid for, beyond what its power says. It may change the plan. */
export type Casting = (play: Play, plan: PowerPlan) => void;

/** The entry that the spell with this key has left on a creature. Of two castings the later counts. */
export const laidBy = ({ system }: Creature, spell: string): Condition | undefined =>
  system.conditions.findLast(({ key, source }) => key === "affected" && wordsIn(source).includes(`power:${spell}`));

export const termOf = (formula: string, type: AmountType): Term => ({
  type,
  formula: parseFormula(formula),
  bonuses: [],
});

export const tierOf = ({ system }: Creature): number =>
  [1, 5, 11, 17].filter((level) => Math.max(1, system.attributes.casterLevel, system.details.level) >= level).length;

/** An entry keeps a delivery's facts, and so a DC that is needed later travels among them. */
export const noteDc: Casting = (_play, { delivery, figures }) => void delivery.facts.push(`dc:${figures.dc.total}`);
export const dcIn = ({ source }: Condition): number => Number(/\bdc:(\d+)/.exec(source)?.[1] ?? 10);

export function refundSlot(play: Play, { user, slot }: PowerPlan): void {
  if (!slot) return;
  play.add(user, slot.key, -1, "cast");
  play.log?.say(user, t("casting.slotKept"), "aside");
}

/** One way that a spell can go on. It leaves nothing but what it names. */
export interface Sequel {
  label: Text;
  targets: string[];
  terms?: Term[];
  does?: Partial<Delivery>;
}

export const spellSequel: Procedure<{ delivery: Delivery; sequels: Sequel[] }> = {
  kind: "spellSequel",
  run(play, { delivery, sequels }) {
    const { from: actor, name } = delivery;
    const options = sequels.map(({ label }, index) => ({ id: String(index), label }));
    const chosen =
      sequels[Number.parseInt(play.choose({ key: "sequel", actor, label: name, options, optional: true }), 10)];
    if (!chosen) return;
    const { label, targets, terms = [], does } = chosen;
    play.log?.say(play.creature(actor), label);
    const bare = { ...delivery, save: undefined, effects: {}, boons: [], later: [], seconds: 0, anchor: "" };
    play.next(deliverPower, { actor, targets, terms, delivery: { ...bare, ...does } });
  },
};

export function offerSequels(play: Play, { delivery }: PowerPlan, sequels: Sequel[]): void {
  if (play.log && sequels.length > 0) play.next(spellSequel, { delivery, sequels });
}

export const SPELL_LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
