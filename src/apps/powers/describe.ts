import { wordsIn } from "../../rules/boons/held";
import { isCondition } from "../../rules/core/conditions";
import type { Creature } from "../../rules/creature";
import { formatFormula } from "../../rules/dice/formula";
import { itemById, type UsableItem } from "../../rules/items";
import { withAttackBoons } from "../../rules/powers/foreseen";
import { weaponsIn } from "../../rules/powers/plan";
import { effectOf, type Term, type Working, workOutPower } from "../../rules/powers/working";
import { asRead } from "../../rules/reading";
import { Refusal, sumOf, t } from "../../rules/text";
import { dotted, say, signed, word } from "../../words";

export function describeTerms(terms: readonly Term[]): string {
  return terms
    .map(
      ({ type, formula, bonuses }) =>
        `${formatFormula({ ...formula, flat: formula.flat + sumOf(bonuses) })} ${word(`damageType.${type}`)}`,
    )
    .join(" + ");
}

/** What a use would do, in a line: "+5 to hit · 1d10 fire". */
export function describeWorking(
  { system: { power } }: UsableItem,
  { figures, terms, shots, delivery }: Working,
): string {
  const { save, effects } = delivery;
  const amounts =
    "pool" in effects
      ? terms.map(({ formula }) => word("power.poolOf", { formula: formatFormula(formula) })).join()
      : describeTerms(terms);
  return dotted([
    power.attack !== "none" && word("power.toHit", { bonus: signed(figures.toHit.total) }),
    save && word("power.saveAt", { ability: t(`abilityShort.${save.ability}`), dc: save.dc }),
    shots > 1 && amounts ? `${shots} × (${amounts})` : amounts,
    wordsIn(effects.inflicts ?? "")
      .filter(isCondition)
      .map((key) => word(`status.${key}`))
      .join(", "),
    effects.grapples && word("statBlock.note.grapples", { dc: effects.grapples }),
    power.target === "area" && word(`power.area.${power.area.shape}`, { size: power.area.size }),
  ]);
}

/** "1 × Bite + 2 × Claw", for each routine of a power that attacks with weapons. */
function describeStrikes(creature: Creature, { system: { power } }: UsableItem): string {
  const routines = (effectOf(power, "strikes")?.split("/") ?? []).map((strikes) => {
    const weapons = weaponsIn(creature, { strikes, eachHead: effectOf(power, "eachHead") });
    return [...new Set(weapons)]
      .map((id) => {
        const name = itemById(creature, id)?.name ?? word("weapon.unarmed");
        return `${weapons.filter((other) => other === id).length} × ${name}`;
      })
      .join(" + ");
  });
  return routines.join(" / ");
}

/** The same at the item's own level, or why its formulas cannot be read. */
export function describePower(creature: Creature, item: UsableItem): string {
  try {
    const read = asRead(creature, item);
    const working = withAttackBoons(creature, read, workOutPower(creature, read));
    return dotted([describeStrikes(creature, read), describeWorking(read, working)]);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return say(error.reason);
  }
}
