import type { Listed } from "../catalog";
import { type Creature, proficiencyBonus } from "../creature";
import { CURRENCIES } from "../inventory/data";
import { isGear, itemsOfType } from "../items";
import { slotsOf } from "../powers/slots";
import type { Ruleset } from "../ruleset";
import { type Text, t } from "../text";
import { ABILITIES } from "../vocabulary";
import { figured, Ledger } from "./ledger";
import { isTrained, TRAINING, TRAINING_KINDS } from "./training";

export interface Line {
  label: Text;
  things: Text[];
}

const line = (key: string, things: Text[]): Line => ({ label: t(`builder.line.${key}`), things });

/** The figures that differ, each from the one to the other. */
export function movedFigures(from: Creature, to: Creature, rules?: Ruleset): Line[] {
  const [before, after] = [figured(from, rules), figured(to, rules)];
  const moved = (label: Text, read: (creature: Creature) => Text): Line => ({
    label,
    things:
      read(before) === read(after) ? [] : [t("builder.moves", { before: read(before) || 0, after: read(after) || 0 })],
  });
  const slots = (creature: Creature) =>
    slotsOf(creature)
      .flatMap(({ max }) => max || [])
      .join("/");
  return [
    moved(t("field.maxHp"), ({ system }) => system.attributes.hp.max),
    moved(t("part.proficiency"), (creature) => `+${proficiencyBonus(creature)}`),
    ...ABILITIES.map((key) => moved(t(`ability.${key}`), ({ system }) => system.abilities[key].value)),
    moved(t("builder.line.slots"), slots),
    moved(t("counter.milestonePoints"), ({ system }) => system.vitality.milestonePoints),
  ].filter(({ things }) => things.length > 0);
}

/** What the second has that the first lacks. */
export function gains(before: Creature, after: Creature): Line[] {
  const [had, has] = [new Ledger(before), new Ledger(after)];
  const training = TRAINING_KINDS.map((kind) => {
    const { all, path, label, isOpen } = TRAINING[kind];
    const keys = isOpen ? (has.read(path("")) as string[]) : all;
    return line(kind, keys.filter((key) => isTrained(has, kind, key) && !isTrained(had, kind, key)).map(label));
  });
  const old = new Set(before.items.map(({ _id }) => _id));
  const fresh = { items: after.items.filter(({ _id }) => !old.has(_id)) };
  const nameOf = (item: Listed): Text =>
    isGear(item) && item.system.quantity > 1
      ? t("builder.several", { count: item.system.quantity, name: item.name })
      : item.name;
  const wasReady = new Set(
    itemsOfType(before, "spell").flatMap(({ _id, system }) => (system.preparation === "unprepared" ? [] : _id)),
  );
  const ready = itemsOfType(after, "spell").filter(
    ({ _id, system }) => system.preparation !== "unprepared" && !wasReady.has(_id),
  );
  const idle = itemsOfType(fresh, "spell").filter(({ system }) => system.preparation === "unprepared");
  const coins = CURRENCIES.map((coin) => ({ coin, count: after.system.currency[coin] - before.system.currency[coin] }));
  return [
    line("origin", fresh.items.filter(({ type }) => ["race", "background"].includes(type)).map(nameOf)),
    line("subclass", itemsOfType(fresh, "subclass").map(nameOf)),
    ...training,
    line("subskill", itemsOfType(fresh, "subskill").map(nameOf)),
    line("feature", itemsOfType(fresh, "feature").map(nameOf)),
    line("spell", ready.map(nameOf)),
    line("unprepared", idle.length > 6 ? [t("builder.spellCount", { count: idle.length })] : idle.map(nameOf)),
    line("gear", [
      ...fresh.items.filter(isGear).map(nameOf),
      ...coins.filter(({ count }) => count > 0).map(({ coin, count }) => `${count} ${coin}`),
    ]),
  ].filter(({ things }) => things.length > 0);
}

export function losses(before: Creature, after: Creature): Line[] {
  return gains(after, before).map(({ label, things }) => ({ label: t("builder.lostLine", { label }), things }));
}

export function differences(before: Creature, after: Creature, rules?: Ruleset): Line[] {
  return [...movedFigures(before, after, rules), ...gains(before, after), ...losses(before, after)];
}
