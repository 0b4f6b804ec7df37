import { wordsIn } from "../../boons/held";
import { endConditions } from "../../core/conditions";
import type { Condition, Creature } from "../../creature";
import { parseFormula } from "../../dice/formula";
import type { Play, Procedure } from "../../engine/play";
import type { AmountType } from "../../powers/data";
import { deliverPower, doesSomething } from "../../powers/deliver";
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

/** An entry keeps a delivery's facts, and so a DC that is needed later travels among them. */
export const noteDc: Casting = (_play, { delivery, figures }) => void delivery.facts.push(`dc:${figures.dc.total}`);
export const dcIn = ({ source }: Condition): number => Number(/\bdc:(\d+)/.exec(source)?.[1] ?? 10);

export function refundSlot(play: Play, { user, slot }: PowerPlan): void {
  if (!slot) return;
  play.add(user, slot.key, -1, "cast");
  play.log?.say(user, t("casting.slotKept"), "aside");
}

/** Buttons that hold nothing up. Returns the one that was pressed. */
export function offer<Way extends { label: Text; id?: string }>(
  play: Play,
  actor: string,
  label: Text,
  ways: Way[],
): Way | undefined {
  if (!play.log || ways.length === 0) return undefined;
  const options = ways.map((way, index) => ({ id: way.id ?? String(index), label: way.label }));
  const answer = play.choose({ key: "sequel", actor, label, options, optional: true });
  return ways[options.findIndex(({ id }) => id === answer)];
}

/** One way that a spell can go on. It leaves nothing but what it names. */
export interface Sequel {
  label: Text;
  targets: string[];
  terms?: Term[];
  does?: Partial<Delivery>;
  /** It ends the spell. */
  ends?: true;
}

export const spellSequel: Procedure<{ delivery: Delivery; sequels: Sequel[] }> = {
  kind: "spellSequel",
  run(play, { delivery, sequels }) {
    const { from: actor, name } = delivery;
    const chosen = offer(play, actor, name, sequels);
    if (!chosen) return;
    const { label, targets, terms = [], does, ends } = chosen;
    const caster = play.creature(actor);
    play.log?.say(caster, label);
    if (ends) endConditions(play, caster, ({ id }) => id === delivery.anchor);
    const bare = { ...delivery, save: undefined, effects: {}, boons: [], later: [], seconds: 0, anchor: "" };
    play.next(deliverPower, { actor, targets, terms, delivery: { ...bare, ...does } });
  },
};

export function offerSequels(play: Play, plan: PowerPlan, sequels: Sequel[]): void {
  const { delivery } = plan;
  play.next(spellSequel, { delivery, sequels });
  // Where the buttons are all that it does, the card must not say that it has taken effect.
  if (!doesSomething(delivery)) plan.shotsAt = [];
}

export const SPELL_LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
